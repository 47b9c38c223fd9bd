"""The Adventure's screens and the intermissions, in the real window."""

import shutil
import sqlite3
from contextlib import closing

from harness import PACMAN, ROOT, WindowTest, wait_until

# Pac-Man sets off to the left, so he clears it unaided.
CORRIDOR = """\
#######
#.5..P#
#######
[settings]
ghosts = false
rules = "{rules}"
[overrides]
first_ready_pause = "0s"
clear_pause = "1 tick"
game_over_pause = "1 tick"
intermission = [1, 0]
"""

CHAPTER = '''
[[level]]
file = "{file}"
intro = "Eat."
picture = """
#####
#P..#
#####
"""
moves = "r"
goals = [{{ food = 1 }}, {{ score = 9000 }}]
'''


class Adventure(WindowTest):
    def install(self, *levels):
        """A copy of the game whose campaign has these levels."""
        shutil.copytree(ROOT / "data", self.home / "game/data")
        (self.home / "game/assets").symlink_to(ROOT / "assets")
        chapters = "".join(CHAPTER.format(file=f"{number}.txt") for number in range(len(levels)))
        self.write("game/data/adventure/campaign.toml", "version = 1\n" + chapters)
        for number, level in enumerate(levels):
            self.write(f"game/data/adventure/{number}.txt", level)
        return shutil.copy(PACMAN, self.home / "game")

    def open_map(self, program):
        game = self.launch(program=program)
        game.press(*MENU_KEYS, "Return", until="Adventure")
        return game

    def test_levels_open_in_turn_and_lead_to_the_ending(self):
        level = CORRIDOR.format(rules="adventure").replace("intermission = [1, 0]\n", "")
        program = self.install(level, level)
        game = self.open_map(program)
        # The second level is locked, so it is the first that this starts.
        game.press("Right", "Return", "Left", "Return", until="Level intro")
        game.press("Return", until="Level cleared")
        self.assertEqual(game.quit(), 0)
        with closing(sqlite3.connect(self.user_folder / "adventure.sqlite")) as database:
            self.assertEqual(database.execute("SELECT * FROM progress").fetchall(), [("0.txt", 0b011, 530)])

        game = self.open_map(program)
        game.press("Return", until="Level intro")
        game.press("Return", until="Level cleared")
        game.press("Return", until="Ending")
        game.press("Return", until="Adventure")

    def test_any_key_skips_an_intermission(self):
        maze = self.write("maze.txt", CORRIDOR.format(rules="arcade") + "levels_to_win = 2\n")
        game = self.launch(maze)
        game.press("space", until="Intermission")
        # Out of focus it waits, so only the key can end it.
        game.xdotool("windowfocus", "--sync", game.xdotool("search", "--maxdepth", 0, "--name", ""))
        game.focus()
        self.assertEqual(game.scene(), "Intermission")
        game.press("x")
        wait_until(lambda: game.scene() != "Intermission", "the intermission to end")
