"""pearlwake-terminal, played in tmux."""

import os
import shlex
import signal
import sqlite3
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("PEARLWAKE_BIN", ROOT)) / "pearlwake-terminal"

# The hunter of the first is walled in. That of the second has only one way to go.
EASY_MAZE = "########\n#P.X.#G#\n########\n"
TEST_MAZE = (ROOT / "tests/support/maze.txt").read_text()
DEADLY_MAZE = "########\n#.P   G#\n########\n"


class TerminalTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": scratch.name, "TMPDIR": scratch.name}
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", scratch.name, "env PS1=prompt: HISTFILE= bash --norc --noprofile")
        self.addCleanup(self.tmux, "kill-server")

    def tmux(self, *words):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.folder / "socket", *words]
        return subprocess.run(command, env=self.environment, check=True, capture_output=True, encoding="utf-8").stdout

    def start(self, options="", maze=None, locale="C.UTF-8"):
        if maze:
            (self.folder / "maze.txt").write_text(maze)
            options += " -m maze.txt"
        launcher = f"echo $$ >pid; LANG={locale} exec {shlex.quote(str(PROGRAM))} {options}"
        (self.folder / "launch").write_text(launcher)
        self.press("clear; stty -g >before; sh launch; echo status $?", "Enter")
        return self.wait_for("Lives:")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def wait_until(self, holds):
        deadline = time.monotonic() + 20
        while not holds(screen := self.tmux("capture-pane", "-p")):
            self.assertLess(time.monotonic(), deadline, screen)
            time.sleep(0.01)
        return screen

    def wait_for(self, text):
        return self.wait_until(lambda screen: text in screen)

    def assert_restored(self):
        self.wait_for("prompt:")
        self.assertEqual(self.tmux("display", "-p", "#{alternate_on} #{cursor_flag}").strip(), "0 1")
        self.press("clear; stty -g | cmp - before && echo $((6 * 7)) restored", "Enter")
        self.wait_for("42 restored")

    def stored_scores(self):
        with closing(sqlite3.connect(self.folder / ".local/share/pearlwake/games.sqlite")) as database:
            return [row[0] for row in database.execute("SELECT score FROM games JOIN replays ON game = number")]

    def win(self, glyphs, row):
        self.start(f"-c {shlex.quote(str(ROOT / 'data/terminal' / glyphs))} --framerate=50ms -p 20", EASY_MAZE)
        self.wait_for(row)
        for key, score in (("Right", "Score: 1 "), ("d", "Score: 21 "), ("D", "Your name"), ("Enter", "You won! Score: 22.")):
            self.press(key)
            self.wait_for(score)
        self.wait_for("status 0")
        self.assertEqual(self.stored_scores(), [22])

    def lose(self, glyphs, death):
        self.start(f"-c {glyphs} -l 1 -f 50ms", DEADLY_MAZE)
        self.wait_for(death)
        self.wait_for("you lost. Score: 0.")
        self.assert_restored()

    def test_victory_in_emoji(self):
        self.win("emoji.json", "🤿· 💠·   🦀")

    def test_victory_in_ascii(self):
        self.win("ascii.json", "#P.*.#H#")

    def test_defeat_in_emoji(self):
        self.lose("emoji", "🌊")

    def test_defeat_in_ascii(self):
        self.lose("ascii", "X")

    def test_giving_up_and_signals_restore_the_terminal(self):
        for key in ("q", "Escape", "C-c"):
            self.start(maze=EASY_MAZE)
            self.press(key)
            if key != "C-c":
                self.wait_for("Give up?")
                self.press("y")
            self.assertIn("you lost", self.wait_for("status 0"))
            self.assert_restored()
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGABRT):
            self.start(maze=EASY_MAZE)
            os.kill(int((self.folder / "pid").read_text()), number)
            self.wait_for(f"status {128 + number}")
            self.assert_restored()

    def test_pause_suspend_cheat_and_restart(self):
        self.start("-f 50ms", EASY_MAZE)
        self.press("F5", "M-q", "\x1b[9;9q", "p")
        self.wait_for("PAUSED")
        self.press("p", "Right")
        self.wait_for("Score: 1 ")
        self.press("C-z")
        self.wait_for("Stopped")
        self.assert_restored()
        self.press("fg", "Enter")
        self.assertIn("Score: 1 ", self.wait_for("PAUSED"))

        (self.folder / "maze.txt").write_text("#####\n#P#.#\n#####\n")
        self.press("C-r")
        self.assertIn("Score: 1 ", self.wait_for("maze.txt:2:4: error"))
        (self.folder / "maze.txt").write_text("########\n#P...#G#\n########\n")
        self.press("C-r")
        self.wait_for("Score: 0  Lives: 3")
        self.press("Right")
        self.wait_for("Score: 1 ")
        self.press("c")
        self.wait_for("C again")
        self.press("x", "q", "y")
        self.wait_for("Your name")
        self.press("Escape")
        self.assertNotIn("Unranked", self.wait_for("you lost"))
        self.assertEqual(self.stored_scores(), [1, 1])

    def test_q_asks_however_often_it_comes_and_a_good_game_is_signed(self):
        self.start("-f 50ms", EASY_MAZE)
        self.press("q", "q", "q")
        self.wait_for("Give up?")
        self.press("d", "d")
        self.wait_for("Score: 1 ")
        self.press("q", "y")
        self.wait_for("Your name")
        self.press("xoëq", "BSpace", "Home", "DC", "Z")
        self.wait_for("Your name: Z_oë ")
        self.press("Enter")
        self.wait_for("A new best!")
        with closing(sqlite3.connect(self.folder / ".local/share/pearlwake/games.sqlite")) as database:
            self.assertEqual(database.execute("SELECT name FROM games").fetchall(), [("Zoë",)])

    def test_ctrl_l_paints_over_stray_output(self):
        self.start(maze=EASY_MAZE)
        Path(self.tmux("display", "-p", "#{pane_tty}").strip()).write_text("\x1b[2;2Hstray")
        self.wait_for("stray")
        self.press("C-l")
        self.wait_until(lambda screen: "stray" not in screen and "Lives:" in screen)

    def test_a_maze_that_does_not_fit_scrolls_and_follows_a_resize(self):
        self.tmux("resize-window", "-x", "80", "-y", "16")
        self.start(maze=TEST_MAZE)
        self.press("p")
        screen = self.wait_for("PAUSED")
        self.assertTrue(screen.splitlines()[14].strip().startswith("╰─"), screen)
        self.assertFalse(screen.splitlines()[1].strip().startswith("╭─"), screen)
        self.tmux("resize-window", "-x", "100", "-y", "23")
        self.wait_until(lambda screen: screen.splitlines()[1].startswith(" " * 20 + "╭─"))

    def test_ascii_where_the_locale_is_not_utf8(self):
        self.start("--rules classic", TEST_MAZE, locale="C")
        screen = self.wait_for("Ctrl+R restart")
        self.assertTrue(screen.isascii() and "+---" in screen, screen)

    def test_it_plays_and_says_so_when_scores_cannot_be_saved(self):
        (self.folder / ".local").write_text("a file in the folder's way")
        self.start("-f 50ms", "####\n#P.#\n####\n[settings]\nhunters = false\n")
        self.press("Right")
        self.wait_for("Your name")
        self.press("Enter")
        self.assertIn("Scores not saved yet", self.wait_for("You won!"))

    def test_without_a_terminal_it_says_so(self):
        result = subprocess.run([PROGRAM], env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("needs a terminal", result.stderr)
