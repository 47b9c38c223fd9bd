// Loads the game, runs its frames, and saves whenever the page may be about to end.
import { fetchOwn, unpacked } from "./bytes.js";
import { cover, element, showProgress, uncover } from "./cover.js";
import { copyText, download, listen, openLinkedMaze, toggleFullscreen } from "./desk.js";
import { Game } from "./game.js";
import { offerLink } from "./links.js";
import { Requests } from "./requests.js";
import { Storage, filesUnder, putFile } from "./storage.js";

const saveInterval = 250;
const retryInterval = 5000;
const mostReplayBytes = 16 << 20;

/** @param {string} name */
const fetchJson = async (name) => JSON.parse(new TextDecoder().decode(await fetchOwn(name, { cache: "no-cache" })));

/**
 * The stamp keeps a cached half of an older build from meeting a newer half.
 * @param {{stamp: number, size: number}} contents
 */
async function loadProgram({ stamp, size }) {
  const [script, bytes] = await Promise.all([
    import(`./pearlwake.js?${stamp}`),
    fetchOwn(`pearlwake.data?${stamp}`, { report: (count) => showProgress(count / size) }),
  ]);
  const program = await script.default({ wasmBinary: await unpacked(bytes, Infinity), canvas: element("canvas") });
  // The editor then saves a shipped maze as a copy among the player's own.
  for (const [path] of filesUnder(program.FS, "/data")) program.FS.chmod(path, 0o444);
  return program;
}

/**
 * The game looks again for a file that it misses, so these come in their own time.
 * @param {any} disk
 * @param {string} path
 */
async function fetchAsset(disk, path) {
  for (;;) {
    const bytes = await fetchOwn(path).catch(() => undefined);
    if (bytes) return putFile(disk, `/${path}`, bytes);
    await new Promise((resolve) => setTimeout(resolve, retryInterval));
  }
}

/**
 * @param {any} disk
 * @param {string[]} paths
 */
function fetchSounds(disk, paths) {
  const queue = paths.values();
  const work = async () => {
    for (const path of queue) await fetchAsset(disk, path);
  };
  return Promise.all([work(), work(), work()]);
}

/**
 * What src/web/bridge.js calls.
 * @param {any} program
 * @param {Game} game
 */
function pageFor(program, game) {
  const sentFor = new Set();
  return {
    context: element("canvas").getContext("2d", { alpha: false }),
    requests: new Requests(),
    askForFile: () => element("picker").click(),
    download,
    offerLink,
    copyText,
    toggleFullscreen: () => toggleFullscreen(game),
    async sendFor(/** @type {string} */ path) {
      if (sentFor.has(path)) return;
      sentFor.add(path);
      await fetchAsset(program.FS, path.slice(1));
      game.call("take_font");
    },
    fail(/** @type {string} */ cause) {
      game.abandon();
      cover(cause, "Try again");
    },
  };
}

/**
 * Until the last scene closes. The game is told the display's rate, as the median of the latest frames gives it.
 * @param {Game} game
 */
async function runFrames(game) {
  const gaps = [];
  let rate = 60;
  for (let last = performance.now(); game.call("frame", rate); ) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
    if (gaps.length === 61) rate = Math.round(1000 / Math.max(gaps.splice(0).sort((a, b) => a - b)[30], 2));
  }
}

/**
 * Returns a function that saves at once.
 * @param {Storage} storage
 * @param {Game} game
 */
function keepSaving(storage, game) {
  let hasFailed = false;
  const save = () =>
    storage.save().then(
      () => (hasFailed = false),
      (error) => {
        if (!hasFailed) game.call("warn", `The browser will not save your latest games: ${error?.name}`);
        hasFailed = true;
      },
    );
  (async () => {
    for (;;) {
      await save();
      await new Promise((resolve) => setTimeout(resolve, hasFailed ? retryInterval : saveInterval));
    }
  })();
  const leave = () => {
    game.call("hide");
    save();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  return save;
}

async function main() {
  const wishes = new URLSearchParams(location.search);
  const watched = wishes.get("replay");
  const [contents, site, replay] = await Promise.all([
    fetchJson("contents.json"),
    fetchJson("site.json"),
    watched && fetchOwn(watched, { mostBytes: mostReplayBytes }),
  ]);
  const program = await loadProgram(contents);
  const game = new Game(program);
  program.page = pageFor(program, game);
  listen(game);
  for (const event of ["visibilitychange", "pointerup", "keydown"]) {
    document.addEventListener(event, () => game.followVisibility());
  }

  const storage = new Storage(program.FS);
  const save = keepSaving(storage, game);
  let isTaken = false;
  const giveWay = () => {
    isTaken = true;
    game.call("hide");
    game.close();
    save();
    cover("The game is open in another tab.", "Play here");
  };
  const wait = () => cover("Waiting for the game in another tab. Close that tab to go on.");
  const isRefused = await (replay ? storage.read() : storage.takeOver(wait, giveWay)).then(() => false, () => true);
  if (isTaken) return;

  if (replay) putFile(program.FS, "/opened/replay.json", replay);
  game.open({
    board: site.board && !replay ? new URL(site.board, location.href).href : "",
    replay: replay ? "/opened/replay.json" : "",
    atDaily: wishes.has("daily"),
    hasTouchScreen: matchMedia("(pointer: coarse)").matches,
  });
  if (!game.isOpen) return;
  if (isRefused && !replay) game.call("warn", "This browser refuses storage, so nothing is kept after this page");
  await openLinkedMaze(game);
  uncover();
  const frames = runFrames(game);
  fetchSounds(program.FS, contents.sounds);
  try {
    await frames;
  } catch (crash) {
    game.abandon();
    throw crash;
  }
  if (!game.isOpen) return;
  game.close();
  await save();
  cover("", replay ? "Watch again" : "Play again");
}

main().catch((error) => cover(`The game cannot go on.\n${error.message ?? error}`, "Try again"));
