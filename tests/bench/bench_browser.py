"""The browser build in headless Chromium. It is left out unless `make web` has been run."""

import importlib
import sys
from typing import Any

from harness import ROOT, Bench

# A frame counts when it puts pixels on the canvas. Its time is that of the game's own work.
COUNT_FRAMES = """
window.spent = [];
let painted = false;
const put = CanvasRenderingContext2D.prototype.putImageData, ask = requestAnimationFrame;
CanvasRenderingContext2D.prototype.putImageData = function (...values) {
  painted = true;
  window.firstFrame ??= performance.now();
  return put.apply(this, values);
};
window.requestAnimationFrame = (work) => ask((now) => {
  const began = performance.now();
  work(now);
  Promise.resolve().then(() => {}).then(() => { if (painted) spent.push(performance.now() - began); painted = false; });
});"""
WATCH = "const done = arguments[0]; spent.length = 0; setTimeout(() => done(spent), 4000)"
SCREENS = {"1280x800": ((1280, 800), 1), "1920x1080": ((1920, 1080), 1), "390x844 at density 3": ((390, 844), 3)}


def load_driver() -> Any:
    """It has a `harness` of its own."""
    ours = sys.modules.pop("harness")
    sys.path[:0] = [str(ROOT / "tests/e2e"), str(ROOT / "tests/browser")]
    driver = importlib.import_module("driver")
    del sys.path[:2]
    sys.modules["harness"] = ours
    return driver


def measure(bench: Bench) -> None:
    if not (ROOT / "build/web/index.html").exists():
        return
    driver = load_driver()
    with driver.PlainHost() as host:
        for name, (size, density) in SCREENS.items():
            browser = driver.Browser(bench.scratch / name, size, density)
            browser.before_each_page(COUNT_FRAMES)
            browser.open(host.url, until="Title")
            bench.figure(f"Browser, {name}: to the title", browser.run("return firstFrame"), "ms")
            browser.press("Space", until="Play")
            browser.key("ArrowUp", True)
            browser.frames(240)
            frames = sorted(browser.driver.execute_async_script(WATCH))
            bench.figure(f"Browser, {name}: frames a second", len(frames) / 4, "", "60")
            bench.figure(f"Browser, {name}: a frame of play", frames[len(frames) // 2], "ms")
            bench.figure(f"Browser, {name}: the worst", frames[-1], "ms", "16 ms")
            browser.driver.quit()
        host.shutdown()
