"""The Adventure's screens, in the real window."""

import shutil
import sqlite3
from contextlib import closing

from harness import PROGRAM, ROOT, WindowTest

# Pip sets off to the left, so he clears it unaided.
CORRIDOR = """\
#######
#.5..P#
#######
[settings]
hunters = false
rules = "adventure"
[overrides]
first_ready_pause = "1 tick"
clear_pause = "1 tick"
game_over_pause = "1 tick"
treasure_appears = "never"
"""

CHAPTER = '''
[[level]]
file = "{file}"
intro = "Gather."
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
        (self.home / "game/data/adventure/pack.toml").unlink()
        self.write("game/data/adventure/campaign.toml", "version = 1\n" + chapters)
        for number, level in enumerate(levels):
            self.write(f"game/data/adventure/{number}.txt", level)
        return shutil.copy(PROGRAM, self.home / "game")

    def open_map(self, program):
        game = self.launch(program=program)
        game.choose_on_title("Adventure", until="Adventure")
        return game

    def test_levels_open_in_turn_and_lead_to_the_ending(self):
        program = self.install(CORRIDOR, CORRIDOR)
        game = self.open_map(program)
        # The second level is locked, so it is the first that this starts.
        game.press("Right", "Return", "Left", "Return", until="Level intro")
        game.press("Return", until="Level cleared")
        self.assertEqual(game.quit(), 0)
        with closing(sqlite3.connect(self.user_folder / "adventure.sqlite")) as database:
            self.assertEqual(database.execute("SELECT * FROM progress").fetchall(), [("0.txt", 0b011, 530, 100)])

        game = self.open_map(program)
        game.press("Return", until="Level intro")
        game.press("Return", until="Level cleared")
        game.press("Return", until="Ending")
        game.press("Return", until="Adventure")
