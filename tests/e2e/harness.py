"""Drives the real window, on an X server of its own, with real keys and clicks.

    class Pausing(WindowTest):
        def test_escape_pauses(self):
            game = self.launch(self.write("maze.txt", text))
            game.press("space", until="Play")
            game.press("Escape", until="Paused")

The window's title names the scene. Wait for what you expect, and never for a length of time.
"""

import os
import signal
import sqlite3
import struct
import subprocess
import tempfile
import time
import unittest
import zlib
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("PEARLWAKE_BIN", ROOT)) / "pearlwake"
PATIENCE = 30  # seconds; only a failing test waits so long
# The title's rows below Play and Continue, and those under More.
TITLE_ROWS = ["Dive", "Adventure", "Together", "Daily", "More"]
FURTHER_ROWS = ["Practice", "Mazes", "Editor", "Rules", "Scores", "Statistics", "Options", "Help", "My mazes folder"]


def wait_until(condition, what):
    """Returns the condition's first true value. `what` is a text, or a function that gives one."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what() if callable(what) else what}")
        time.sleep(0.02)
    return value


class Picture:
    def __init__(self, width, height, rgb):
        self.width, self.height, self.rgb = width, height, bytes(rgb)

    def __eq__(self, other):
        return (self.width, self.rgb) == (other.width, other.rgb)

    def rows(self):
        return [self.rgb[3 * self.width * y : 3 * self.width * (y + 1)] for y in range(self.height)]

    def crop(self, x, y, width, height):
        return Picture(width, height, b"".join(row[3 * x : 3 * (x + width)] for row in self.rows()[y : y + height]))

    def count(self, colour):
        """How many pixels have exactly this colour, given as 0xRRGGBB."""
        wanted = tuple(colour.to_bytes(3, "big"))
        return sum(pixel == wanted for pixel in struct.iter_unpack("BBB", self.rgb))

    def save(self, path):
        def chunk(body):
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0)
        pixels = zlib.compress(b"".join(b"\0" + row for row in self.rows()))
        Path(path).write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + pixels) + chunk(b"IEND"))


class Display:
    """An Xvfb on a free display number."""

    def __init__(self, size="1280x1024"):
        self._folder = tempfile.TemporaryDirectory()
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(
            [*command, "-fbdir", self._folder.name], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.name = ":" + self._server.stdout.readline().strip()
        if self.name == ":":
            raise RuntimeError("Xvfb did not start")
        self.run("xdotool", "mousemove", *size.split("x"))  # out of the picture

    def close(self):
        self._server.terminate()
        self._server.communicate()
        self._folder.cleanup()

    def run(self, *command, check=True):
        environment = {**os.environ, "DISPLAY": self.name, "LC_ALL": "C.UTF-8"}
        done = subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True, check=check)
        return done.stdout.strip()

    def picture(self, x, y, width, height):
        dump = (Path(self._folder.name) / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])
        stride = header[12]
        start = header[0] + 12 * header[19] + y * stride + 4 * x
        bgrx = b"".join(dump[start + row * stride : start + row * stride + 4 * width] for row in range(height))
        rgb = bytearray(3 * width * height)
        rgb[0::3], rgb[1::3], rgb[2::3] = bgrx[2::4], bgrx[1::4], bgrx[0::4]
        return Picture(width, height, rgb)


class Game:
    """One run of the program. It starts in `home`, which also holds the player's data."""

    def __init__(self, display, home, arguments=(), program=PROGRAM, environment=None):
        self.display = display
        self._messages = tempfile.TemporaryFile("w+")
        own = {"DISPLAY": display.name, "HOME": str(home), "XDG_DATA_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        own["TMPDIR"] = str(home)
        own["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # or SDL starts a bus, or talks to the desktop's
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND_"))}
        self.process = subprocess.Popen(
            [program, *map(str, arguments)], cwd=home, env=inherited | own | (environment or {}), stderr=self._messages
        )
        self.window = None

    def find_window(self):
        def search():
            self.assert_running()
            return self.display.run("xdotool", "search", "--all", "--pid", self.process.pid, "--name", "^Pearlwake - ", check=False)

        self.window = wait_until(search, "the window")
        self.focus()

    def assert_running(self):
        assert self.process.poll() is None, f"the game ended with status {self.process.returncode}\n{self.messages()}"

    def messages(self):
        self._messages.seek(0)
        return self._messages.read()

    def xdotool(self, *arguments):
        return self.display.run("xdotool", *arguments)

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.window)

    def scene(self):
        self.assert_running()
        return self.display.run("xdotool", "getwindowname", self.window, check=False).removeprefix("Pearlwake - ")

    def wait_for(self, scene):
        wait_until(lambda: self.scene() == scene, lambda: f"the scene '{scene}'; it is '{self.scene()}'")

    def press(self, *keys, until=None):
        """Keys go by X's names: "space", "Return", "ctrl+r"."""
        self.xdotool("key", *keys)
        if until:
            self.wait_for(until)

    def choose_on_title(self, name, until=None):
        """From anywhere in the title's menus."""
        if name == "Play":
            way = []
        elif name in TITLE_ROWS:
            way = ["Up"] * (len(TITLE_ROWS) - TITLE_ROWS.index(name))
        else:
            way = ["Up", "Return", *["Down"] * FURTHER_ROWS.index(name)]
        self.press("Escape", "Prior", *way, "Return", until=until)

    def hold(self, key):
        self.xdotool("keydown", key)

    def release(self, key):
        self.xdotool("keyup", key)

    def type(self, text):
        self.xdotool("type", "--", text)

    def point(self, x, y):
        """In the window's pixels."""
        self.xdotool("mousemove", "--window", self.window, x, y)

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", "--delay", 0, button)

    def drag(self, start, end, button=1):
        self.point(*start)
        self.xdotool("mousedown", button)
        self.point(*end)
        self.xdotool("mouseup", button)

    def resize(self, width, height):
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)

    def picture(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).splitlines()
        geometry = dict(line.split("=") for line in lines)
        return self.display.picture(*(int(geometry[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")))

    def wait_for_exit(self):
        return self.process.wait(PATIENCE)

    def quit(self):
        """As closing the window does. Returns the exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.wait_for_exit()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._messages.close()


class WindowTest(unittest.TestCase):
    """Each class has a display, and each test a home folder."""

    @classmethod
    def setUpClass(cls):
        cls.display = Display()
        cls.addClassCleanup(cls.display.close)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.user_folder = self.home / "pearlwake"

    def launch(self, *arguments, window="640x480", until="Title", **options):
        """Give `window=None` for a subcommand that has no --window."""
        game = Game(self.display, self.home, [*arguments, *(["--window", window] if window else [])], **options)
        self.addCleanup(game.kill)
        game.find_window()
        if until:
            game.wait_for(until)
        return game

    def write(self, name, text):
        """As most editors save: to another file, which is then renamed."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(path.name + "~")
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
        return path

    def query(self, sql):
        """Rows from the player's database; none before the game has made it."""
        try:
            with closing(sqlite3.connect(f"file:{self.user_folder / 'games.sqlite'}?mode=ro", uri=True)) as database:
                return database.execute(sql).fetchall()
        except sqlite3.OperationalError:
            return []
