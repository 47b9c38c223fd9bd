"""Whole games in the real window while the database is locked or the disk is full."""

import resource
import sqlite3
from contextlib import closing, contextmanager

from harness import PROGRAM, WindowTest, wait_until

NOTICE_COLOUR = 0xFFD166

# Left alone, Pip takes two pearls, and the game is won.
SHORT = """
#####
#..P#
#####
[settings]
hunters = false
[overrides]
levels_to_win = 1
treasure_appears = "never"
first_ready_pause = "100ms"
clear_pause = "100ms"
game_over_pause = "100ms"
"""


class BadDisk(WindowTest):
    def start(self):
        # A write past the size limit then fails, as on a full disk, and does not kill.
        program = self.write("start", f'#!/bin/sh\ntrap "" XFSZ\nexec "{PROGRAM}" "$@"\n')
        program.chmod(0o755)
        return self.launch(self.write("short.txt", SHORT), program=program)

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.user_folder / "games.sqlite", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def full(self, game):
        before = resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
        yield
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, before)

    def play(self, game, names):
        """A name is asked only for a game that shows in the top ten."""
        for name in names:
            game.press("space", until="Your name")
            game.press("BackSpace")
            game.type(name)
            game.press("Return", until="You win!")
            game.press("Escape", until="Title")

    def shows_notice(self, game):
        return game.picture().crop(0, 0, 640, 2).count(NOTICE_COLOUR) > 1000

    def stored(self):
        return self.query("SELECT score, name FROM games JOIN replays ON game = number ORDER BY number")

    def test_games_are_written_once_the_lock_is_gone(self):
        game = self.start()
        with self.locked():
            self.play(game, "AB")
            wait_until(lambda: self.shows_notice(game), "the notice")
            self.assertEqual(self.stored(), [])
        wait_until(lambda: not self.shows_notice(game), "the notice to go")
        wait_until(lambda: self.stored() == [(20, "A"), (20, "B")], lambda: f"both games; there are {self.stored()}")

    def test_games_outlast_quitting_and_starting_under_a_lock(self):
        self.start().quit()
        with self.locked():
            for name in "AB":
                game = self.start()
                self.play(game, name)
                self.assertEqual(game.quit(), 0)
        self.start()
        self.assertEqual(self.stored(), [(20, "A"), (20, "B")])

    def test_games_and_options_outlast_a_full_disk(self):
        game = self.start()
        with self.full(game):
            self.play(game, "ABC")
            wait_until(lambda: self.shows_notice(game), "the notice")
            self.assertEqual(self.stored(), [])
        self.assertEqual(game.quit(), 0)
        self.assertEqual(self.stored(), [(20, "A"), (20, "B"), (20, "C")])
        self.assertIn('player_name = "C"', (self.user_folder / "settings.toml").read_text())
