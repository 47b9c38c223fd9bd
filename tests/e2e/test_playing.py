"""The game in its real window, as a player meets it."""

import os
import shutil
import subprocess
import unittest
from urllib.parse import unquote

from dropping import drop_file
from harness import PROGRAM, ROOT, WindowTest, wait_until

FPS_GREEN = 0x7BE8A8

QUICK = """
[overrides]
lives = 1
treasure_appears = "never"
collide_on_swap = true
first_ready_pause = "100ms"
death_pause = "100ms"
clear_pause = "100ms"
game_over_pause = "100ms"
"""

# Left alone, Pip takes two pearls and waits. To the right, a one-way gate holds back a hunter.
TRAP = """
###########
#..P0R00G0#
#########.#
###########
[settings]
""" + QUICK

# Only a player who goes up, left, down and right clears it.
SPIRAL = """
#######
#.....#
#.###.#
#...#P#
#######
[settings]
hunters = false
""" + QUICK + "levels_to_win = 1\n"


class PlayTest(WindowTest):
    def scores(self):
        return self.query("SELECT score, name FROM games ORDER BY number")

    def wait_for_score(self, game, scores):
        """A pause saves the game."""

        def look():
            game.press("Escape", until="Paused")
            game.press("Escape", until="Play")
            return [score for score, _ in self.scores()] == scores

        wait_until(look, lambda: f"the scores {scores}; they are {self.scores()}")

    def clear_spiral(self, game, up, left, down, right):
        game.press("space", until="Play")
        # The fifth pearl makes a bead, so each later one is worth 20.
        for key, score in ((up, 20), (left, 70), (down, 110)):
            game.hold(key)
            self.wait_for_score(game, [score])
            game.release(key)
        game.hold(right)
        game.wait_for("Your name")
        game.release(right)


class Playing(PlayTest):
    def test_a_whole_game_and_its_score_on_the_next_launch(self):
        maze = self.write("trap.txt", TRAP)
        game = self.launch(maze)
        high_score = lambda: game.picture().crop(40, 404, 180, 16)
        game.press("space", until="Play")
        self.wait_for_score(game, [20])

        shows_fps = lambda: game.picture().crop(560, 0, 80, 18).count(FPS_GREEN) > 0
        self.assertFalse(shows_fps())
        game.press("ctrl+f")
        wait_until(shows_fps, "the FPS display")
        game.press("ctrl+f")
        wait_until(lambda: not shows_fps(), "the FPS display to go")

        game.press("ctrl+r")
        self.wait_for_score(game, [20, 20])
        game.press("Right", until="Your name")
        game.type("Ada")
        game.press("Return", until="Game over")
        wait_until(lambda: self.scores() == [(20, ""), (20, "Ada")], "the name to be saved")
        game.press("alt+F4")
        self.assertEqual(game.wait_for_exit(), 0)
        self.display.run("xdotool", "keyup", "alt", "keyup", "F4")

        game = self.launch(maze)
        remembered = high_score()
        game.quit()
        shutil.rmtree(self.user_folder)
        game = self.launch(maze)
        self.assertNotEqual(high_score(), remembered)

    def test_closing_the_window_keeps_the_typed_name_and_the_dragged_size(self):
        game = self.launch(self.write("trap.txt", TRAP))
        game.resize(700, 520)
        game.press("space", until="Play")
        self.wait_for_score(game, [20])
        game.press("Right", until="Your name")
        game.type("Ada")
        game.press("alt+F4")
        self.assertEqual(game.wait_for_exit(), 0)
        self.display.run("xdotool", "keyup", "alt", "keyup", "F4")
        self.assertEqual(self.scores(), [(20, "Ada")])
        picture = self.launch(window=None).picture()
        self.assertEqual((picture.width, picture.height), (700, 520))

    def test_a_killed_game_can_be_continued(self):
        maze = self.write("trap.txt", TRAP)
        game = self.launch(maze)
        game.press("space", until="Play")
        wait_until(self.scores, "the game to save itself")
        game.kill()
        game = self.launch(maze)
        game.press("space", until="Paused")
        game.press("Return", "Right", until="Your name")
        self.assertEqual(self.scores(), [(20, "")])

    def test_a_remapped_key_plays_after_a_restart(self):
        maze = self.write("spiral.txt", SPIRAL)
        game = self.launch(maze)
        game.choose_on_title("Options", until="Options")
        game.press("Up", "Return", until="Controls")
        game.press("Return", until="Press a key or button")
        game.press("i", until="Controls")
        self.assertEqual(game.quit(), 0)
        self.clear_spiral(self.launch(maze), "i", "Left", "Down", "Right")

    def test_a_broken_shipped_maze_is_shown_in_the_window_until_it_is_mended(self):
        shutil.copy(PROGRAM, self.home / "game")
        (self.home / "assets").symlink_to(ROOT / "assets")
        self.write("data/level.txt", TRAP.replace("P0", "P?"))
        game = self.launch(program=self.home / "game", until="Faults")
        self.write("data/level.txt", TRAP)
        game.wait_for("Title")
        game.press("space", until="Play")
        self.write("data/level.txt", SPIRAL)
        game.wait_for("Maze changed")

    def test_a_read_only_maze_is_copied_to_the_players_folder_and_played_from_there(self):
        shutil.copy(PROGRAM, self.home / "game")
        shutil.copytree(ROOT / "assets", self.home / "assets")
        self.write("data/level.txt", TRAP).chmod(0o444)
        self.home.chmod(0o777)
        # To root nothing is read-only.
        as_player = "setpriv --reuid=65534 --regid=65534 --clear-groups" if os.getuid() == 0 else ""
        self.write("bin/start", f'#!/bin/sh\nexec {as_player} ./game "$@"\n').chmod(0o755)
        self.write("bin/xdg-open", '#!/bin/sh\necho "$1" > opened\n').chmod(0o755)
        game = self.launch(program=self.home / "bin/start", environment={"PATH": f"{self.home}/bin:/usr/bin"})

        game.choose_on_title("My mazes folder")
        opened = self.home / "opened"
        url = wait_until(lambda: opened.exists() and opened.read_text().strip(), "the file manager")
        self.assertEqual(unquote(url), f"file://{self.user_folder}/mazes")
        own = self.user_folder / "mazes/level.txt"
        self.assertEqual(own.read_text(), TRAP)
        own.write_text(TRAP.replace("#..P", "#p.P"))
        game.press("space", until="Play")
        self.wait_for_score(game, [60])

    def test_a_dropped_maze_is_played(self):
        game = self.launch()
        drop_file(game, self.write("два слова.txt", TRAP))
        game.wait_for("Play")
        self.wait_for_score(game, [20])


class Azerty(PlayTest):
    def test_the_keys_keep_their_places(self):
        self.display.run("setxkbmap", "fr")
        game = self.launch(self.write("spiral.txt", SPIRAL))
        self.clear_spiral(game, "z", "q", "s", "d")
        game.type("Zoé")
        game.press("Return", until="You win!")
        wait_until(lambda: self.scores() == [(150, "Zoé")], lambda: f"the name; the scores are {self.scores()}")


class CommandLine(unittest.TestCase):
    def refusal(self, *arguments):
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
        environment["XDG_RUNTIME_DIR"] = environment["XDG_DATA_HOME"] = os.devnull
        done = subprocess.run([PROGRAM, *arguments], env=environment, capture_output=True, text=True, timeout=30)
        return done.returncode, done.stderr

    def test_mistakes_are_named_before_a_window_opens(self):
        for arguments, status, cause in (
            ([], 1, "no display"),
            (["no-such-maze.txt"], 1, "no-such-maze.txt"),
            (["--rules", "esy"], 2, "did you mean 'easy'"),
            (["--framerate", "100ms"], 2, "--rules stepwise"),
            (["--window", "big"], 2, "--window"),
        ):
            with self.subTest(arguments):
                actual_status, message = self.refusal(*arguments)
                self.assertEqual(actual_status, status)
                self.assertIn(cause, message)
