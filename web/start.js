// A plain script, so that it can still say what is wrong where the modules cannot load.
"use strict";

(async () => {
  const fail = (/** @type {string} */ cause) => {
    document.getElementById("progress")?.setAttribute("hidden", "");
    document.getElementById("message")?.replaceChildren(cause);
  };
  if (location.protocol === "file:") {
    return fail("A browser will not run the game from a folder.\nServe this one: python3 -m http.server");
  }
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    return fail("This browser is too old for the game, or has WebAssembly turned off.");
  }
  await import("./main.js").catch((error) => fail(`The game could not be loaded.\n${error}`));
})();
