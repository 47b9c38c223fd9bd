// What lies over the canvas while the game loads, and after it has stopped.

/** @param {string} id */
export const element = (id) => /** @type {any} */ (document.getElementById(id));

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  element("progress").value = share;
}

export function uncover() {
  element("cover").hidden = true;
  element("canvas").focus();
}

/**
 * @param {string} message
 * @param {string} [again] the label of a button that loads the page again
 */
export function cover(message, again) {
  element("link-dialog").close();
  element("cover").hidden = false;
  element("message").textContent = message;
  element("progress").hidden = again !== undefined;
  element("again").hidden = again === undefined;
  element("again").textContent = again ?? "";
  element("again").onclick = () => location.reload();
  element("again").focus();
}
