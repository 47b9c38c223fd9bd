// Files, the clipboard and the keys that belong to the browser: all that reaches the game from around it.
import { element } from "./cover.js";
import { takeLinkedMaze } from "./links.js";

/** @typedef {import("./game.js").Game} Game */

const mostFileBytes = 64 << 20;

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * The newer clipboard interface is closed to a page that is served without TLS.
 * @param {string} text
 */
export function copyText(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
}

/** @param {Game} game */
export function toggleFullscreen(game) {
  if (!document.fullscreenEnabled) return game.call("warn", "This browser has no full screen for a page");
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/**
 * @param {Game} game
 * @param {File | undefined} file
 */
async function openFile(game, file) {
  if (!file) return;
  if (file.size > mostFileBytes) return game.call("warn", `${file.name} is over the limit of 64 MiB`);
  await file.arrayBuffer().then(
    (bytes) => game.openFile(file.name, new Uint8Array(bytes)),
    () => game.call("warn", `${file.name} cannot be read. A pack's folder must be zipped first`),
  );
}

/** @param {Game} game */
export async function openLinkedMaze(game) {
  const maze = await takeLinkedMaze().catch((error) => void game.call("warn", error.message));
  if (!maze) return;
  game.openFile("linked-maze.txt", maze);
  // Paused, since whoever followed the link may not be looking yet.
  game.call("hide");
}

/**
 * Before SDL listens, so that it can be kept from hearing a key.
 * @param {Game} game
 */
export function listen(game) {
  let withShift = false;
  const filter = (/** @type {KeyboardEvent} */ event) => {
    const pastes = (event.ctrlKey || event.metaKey) && !event.altKey && event.code === "KeyV";
    const isOurs = element("cover").hidden && !element("link-dialog").open;
    if (pastes || !isOurs || event.key === "F11" || event.key === "F12") event.stopImmediatePropagation();
    withShift = event.shiftKey;
  };
  addEventListener("keydown", filter, true);
  addEventListener("keypress", filter, true);
  addEventListener("paste", (event) => {
    game.call("paste", /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text/plain") ?? "", withShift);
  });

  element("picker").onchange = () => openFile(game, element("picker").files[0]).then(() => (element("picker").value = ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(game, event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", () => game.isOpen && openLinkedMaze(game));
  element("canvas").oncontextmenu = () => false;
  // In a frame, SDL's handling of a press would otherwise keep the keyboard away.
  element("canvas").onpointerdown = () => element("canvas").focus();
}
