"""Drives the browser build in headless Chromium, on loopback, with real key presses and touches.

The page's title names the scene. Wait for what you expect, and never for a length of time.
"""

import functools
import http.client
import http.server
import os
import shutil
import sqlite3
import sys
import tempfile
import threading
import time
import unittest
from contextlib import closing
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "build" / "web"
sys.path.append(str(ROOT / "tests" / "e2e"))
from harness import FURTHER_ROWS, wait_until

KEY_CODES = {"Enter": 13, "Escape": 27, "Space": 32, "Tab": 9, "Backspace": 8, "F2": 113, "PageDown": 34}
KEY_CODES |= {"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}
QUIET = ["disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update"]
QUIET += ["disable-sync", "no-proxy-server", "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

STORED_FILES = """
const done = arguments[0], opening = indexedDB.open("pearlwake");
opening.onsuccess = () => {
  const store = opening.result.transaction("files").objectStore("files"), paths = store.getAllKeys();
  store.getAll().onsuccess = ({target}) => {
    opening.result.close();
    done(Object.fromEntries(paths.result.map((path, index) => [path, [...target.result[index].bytes]])));
  };
};"""


class PlainHost(http.server.ThreadingHTTPServer):
    """A static host that knows nothing of the game. `asked` lists the requests, and `missing` are refused."""

    def __init__(self):
        self.asked, self.missing = [], set()
        host = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                path = self.path.partition("?")[0]
                host.asked.append(path)
                self.send_error(404) if path in host.missing else super().do_GET()

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=WEB.parent))
        self.url = f"http://127.0.0.1:{self.server_port}/web/"
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Proxy(http.server.ThreadingHTTPServer):
    """Offers a server under the path /games/reef/, and nothing outside it."""

    def __init__(self, server):
        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                if not self.path.startswith("/games/reef/"):
                    return self.send_error(404)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as inner:
                    inner.request(self.command, self.path.removeprefix("/games/reef"), body or None, self.headers)
                    answer = inner.getresponse()
                    self.send_response(answer.status)
                    for name, value in answer.getheaders():
                        if name != "Connection":
                            self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(answer.read())

            do_POST = do_GET

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/games/reef/"
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Browser:
    """One run of Chromium. Another with the same `folder` has the same storage."""

    def __init__(self, folder, size=(1280, 800), density=1, touch=False):
        self.folder = Path(folder)
        self.downloads = self.folder / "downloads"
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", f"user-data-dir={self.folder / 'profile'}", *QUIET]:
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        metrics = {"width": size[0], "height": size[1], "pixelRatio": density, "touch": touch, "mobile": touch}
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def command(self, name, **values):
        return self.driver.execute_cdp_cmd(name, values)

    def run(self, script, *values):
        return self.driver.execute_script(script, *values)

    def before_each_page(self, script):
        self.command("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, url, until=None):
        self.driver.get(url)
        self.expect(until)

    def scene(self):
        return self.run("return document.title").removeprefix("Pearlwake - ")

    def message(self):
        return self.run("return document.querySelector('#cover:not([hidden]) #message')?.textContent ?? ''")

    def expect(self, scene):
        if scene:
            wait_until(lambda: self.scene() == scene, lambda: f"{scene}; it is {self.scene()} {self.message()}")

    def frames(self, count=2):
        self.driver.execute_async_script(
            "let [left, done] = arguments; const next = () => left-- ? requestAnimationFrame(next) : done(); next()", count
        )

    def key(self, name, down, ctrl=False):
        is_letter = len(name) == 1
        text = name if is_letter else {"Space": " ", "Enter": "\r"}.get(name, "")
        self.command(
            "Input.dispatchKeyEvent",
            type="keyDown" if down else "keyUp",
            key=text if is_letter or name == "Space" else name,
            code=f"Key{name.upper()}" if is_letter else name,
            windowsVirtualKeyCode=ord(name.upper()) if is_letter else KEY_CODES.get(name, 17),
            text=text if down and not ctrl else "",
            modifiers=2 if ctrl else 0,
            commands=["paste"] if down and ctrl and name == "v" else [],
        )

    def press(self, *names, until=None):
        for name in names:
            ctrl, _, key = name.rpartition("+")
            if ctrl:
                self.key("ControlLeft", True, True)
            self.key(key, True, bool(ctrl))
            self.key(key, False, bool(ctrl))
            if ctrl:
                self.key("ControlLeft", False)
            self.frames()
        self.expect(until)

    def choose_on_title(self, row):
        """One of the rows under More."""
        self.press("PageDown", "Enter", *["ArrowDown"] * FURTHER_ROWS.index(row), "Enter", until=row)

    def touch(self, *points, until=None):
        """A tap, or with several points a swipe, in the page's pixels."""
        for index, (x, y) in enumerate(points):
            point = {"x": x, "y": y}
            self.command("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart", touchPoints=[point])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.frames()
        self.expect(until)

    def choose_file(self, file, until=None):
        self.driver.find_element("id", "picker").send_keys(str(file))
        self.expect(until)

    def stored(self):
        return {path: bytes(file) for path, file in self.driver.execute_async_script(STORED_FILES).items()}

    def query(self, sql):
        """Of the player's games, as the browser has stored them."""
        with closing(sqlite3.connect(":memory:")) as games:
            games.deserialize(self.stored()["/saved/games.sqlite"])
            return games.execute(sql).fetchall()

    def downloaded(self, pattern):
        return wait_until(lambda: list(self.downloads.glob(pattern)), f"a download of {pattern}")[0]

    def photograph(self, name):
        """Kept in the folder that PEARLWAKE_SCREENSHOTS names, if it is set."""
        if folder := os.environ.get("PEARLWAKE_SCREENSHOTS"):
            time.sleep(0.4)  # for the fade between scenes
            self.driver.save_screenshot(f"{folder}/{name}.png")


class BrowserTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

    def start(self, **screen):
        browser = Browser(self.folder, **screen)
        self.addCleanup(browser.driver.quit)
        return browser

    def keep(self, host):
        self.enterContext(host)
        self.addCleanup(host.shutdown)
        return host
