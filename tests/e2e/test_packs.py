"""Making a pack, handing it on, and passing a maze through the clipboard, in the real window."""

import json
import os
import shutil
import subprocess
import zipfile

from dropping import drop_file
from harness import PROGRAM, ROOT, WindowTest, wait_until

SAMPLE = ROOT / "tests/samples/pack-2.zip"
SAMPLE_ACCENT = 0xFF70D0

BRISK = """\
first_ready_pause = "1 tick"
clear_pause = "1 tick"
game_over_pause = "1 tick"
treasure_appears = "never"
"""


def cove(pearls):
    """Pip sets off to the left, and so clears it unaided."""
    wall = "#" * (pearls + 3)
    return f'{wall}\n#{"." * pearls}P#\n{wall}\n[settings]\nhunters = false\nrules = "brisk"\n'


class Packs(WindowTest):
    def open_mazes(self):
        game = self.launch()
        game.choose_on_title("Mazes", until="Mazes")
        return game

    def move_to_a_friend(self):
        self.home = self.home / "friend"
        self.home.mkdir()
        self.user_folder = self.home / "pearlwake"

    def check(self, pack):
        environment = os.environ | {"XDG_DATA_HOME": str(self.home)}
        return subprocess.run([PROGRAM, "check", "--json", pack], env=environment, capture_output=True, text=True)

    def test_a_pack_is_made_exported_and_played_through_by_a_friend(self):
        self.write("pearlwake/rules/brisk.toml", BRISK)
        for pearls, name in enumerate("abc", 2):
            self.write(f"pearlwake/mazes/{name}.txt", cove(pearls))
        game = self.open_mazes()
        game.press("Down", "Right", "Right", "Return", until="The pack's name")
        game.type("Coves")
        game.press("Return", until="Pack editor")
        game.press("Return", until="Add mazes")
        game.press("Return", "Down", "Return", "Down", "Return", "Escape", until="Pack editor")
        game.press("Up", "Left", "Up", "Up", "Return", until="Exported")
        self.assertEqual(game.quit(), 0)

        exported = self.user_folder / "exports/coves.zip"
        self.move_to_a_friend()
        pack = shutil.move(exported, self.home)
        self.assertEqual([json.loads(line)["name"] for line in self.check(pack).stdout.splitlines()], ["a", "c", "b"])
        game = self.launch()
        drop_file(game, self.home / "coves.zip")
        game.wait_for("Pack")
        for _ in range(3):
            game.press("Return", until="Level intro")
            game.press("Return", until="Level cleared")
        game.press("Return", until="Ending")
        self.assertEqual(game.quit(), 0)
        self.assertEqual(self.query("SELECT maze_name FROM games ORDER BY number"), [("a",), ("c",), ("b",)])

    def test_a_pack_on_the_command_line_opens_on_its_levels(self):
        game = self.launch(SAMPLE, until="Pack")
        game.press("Return", until="Level intro")

    def test_a_pack_shows_its_theme_until_it_is_left(self):
        game = self.launch()
        drop_file(game, SAMPLE)
        wait_until(lambda: game.picture().count(SAMPLE_ACCENT) > 0, "the pack's colour")
        game.press("Escape", until="Title")
        wait_until(lambda: game.picture().count(SAMPLE_ACCENT) == 0, "the game's own colours")

    def test_hostile_zips_are_refused(self):
        link = zipfile.ZipInfo("a.txt")
        link.external_attr = 0o120777 << 16
        for entry, data, cause in ((link, "../maze.txt", "is a link"), ("a.txt", bytes(65 << 20), "at most 64 MiB")):
            with zipfile.ZipFile(self.home / "pack.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as pack:
                pack.writestr(entry, data)
            done = self.check(self.home / "pack.zip")
            self.assertEqual(done.returncode, 1)
            self.assertIn(cause, done.stdout + done.stderr)

    def test_a_copied_maze_is_pasted_and_played_without_its_files(self):
        files = [self.write("pearlwake/rules/brisk.toml", BRISK), self.write("pearlwake/mazes/inlet.txt", cove(3))]
        game = self.open_mazes()
        game.press(*["Right"] * 3, "ctrl+c")
        wait_until(lambda: "inlet" in self.display.run("xclip", "-o", "-selection", "clipboard", check=False), "the copy")
        for file in files:
            file.unlink()
        game.press("ctrl+v", until="Play")
        wait_until(lambda: self.query("SELECT maze_name FROM games") == [("inlet",)], "the pasted maze's game")
