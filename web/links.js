// A maze in a link's fragment: `#maze=`, and then its text, gzipped, in URL-safe base 64.
import { packed, unpacked } from "./bytes.js";
import { element } from "./cover.js";

const mark = "#maze=";
const mostMazeBytes = 1 << 20;

/** @param {Uint8Array} maze */
export async function offerLink(maze) {
  const letters = btoa(Array.from(await packed(maze), (byte) => String.fromCharCode(byte)).join(""));
  const code = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  element("link").value = location.origin + location.pathname + mark + code;
  element("copy-link").onclick = () => {
    element("link").select();
    document.execCommand("copy");
  };
  element("link-dialog").showModal();
  element("link").select();
}

/** The maze in the page's address, if there is one. It is taken out, so that a reload does not begin it again. */
export async function takeLinkedMaze() {
  if (!location.hash.startsWith(mark)) return undefined;
  const code = location.hash.slice(mark.length);
  history.replaceState(null, "", location.pathname + location.search);
  try {
    // A link that is copied from a sentence may bring its full stop or bracket along.
    const [bare] = decodeURIComponent(code).split(/[^\w\s-]/, 1);
    const letters = atob(bare.replaceAll("-", "+").replaceAll("_", "/"));
    return await unpacked(Uint8Array.from(letters, (letter) => letter.charCodeAt(0)), mostMazeBytes);
  } catch {
    throw new Error("The maze in this link is cut short, damaged or over 1 MiB");
  }
}
