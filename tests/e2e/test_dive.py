"""The Dive, and a program as the player, in the real window."""

import shlex
import subprocess
import sys
import unittest

from harness import PROGRAM, ROOT, WindowTest, wait_until

CORRIDOR = """
########
#P.....#
########
[settings]
hunters = false
[overrides]
levels_to_win = 1
first_ready_pause = "100ms"
clear_pause = "100ms"
game_over_pause = "100ms"
"""

GOES_RIGHT = """
import json, sys
for line in sys.stdin:
    if "legal" in json.loads(line):
        print("right", flush=True)
"""


class Diving(WindowTest):
    def test_a_fitting_is_taken_and_the_dive_goes_on_after_a_crash(self):
        # The sample holds a Dive that was left at its first choice.
        self.user_folder.mkdir()
        (self.user_folder / "games.sqlite").write_bytes((ROOT / "tests/samples/games-2.sqlite").read_bytes())
        game = self.launch("--dive", until="Unfinished game")
        game.press("Return", until="Choose a fitting")

        def take():
            game.press("Return")
            return game.scene() != "Choose a fitting"

        wait_until(take, "a fitting to be taken")
        wait_until(lambda: self.query("SELECT level FROM games") == [(2,)], "the second reef to be saved")
        game.kill()
        game = self.launch("--dive", until="Unfinished game")
        game.press("Return", until="Paused")

    def test_a_dive_takes_no_maze(self):
        done = subprocess.run([PROGRAM, "--dive", "maze.txt"], capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 2)
        self.assertIn("its own reefs", done.stderr)


class WatchingAnAgent(WindowTest):
    def agent(self, source):
        return shlex.join([sys.executable, str(self.write("agent.py", source))])

    def test_it_plays_the_game_to_its_end(self):
        self.launch(self.write("maze.txt", CORRIDOR), "--agent", self.agent(GOES_RIGHT), until="You win!")

    def test_nonsense_is_shown_and_the_game_is_left(self):
        game = self.launch("--dive", "--agent", self.agent(GOES_RIGHT.replace("right", "aft")), until="Faults")
        game.press("Escape", until="Title")

    def test_the_window_answers_while_it_thinks(self):
        game = self.launch("--agent", self.agent("import sys; sys.stdin.read()"), self.write("maze.txt", CORRIDOR), until="Play")
        game.press("Escape", until="Paused")


if __name__ == "__main__":
    unittest.main()
