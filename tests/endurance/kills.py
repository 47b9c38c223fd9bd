"""Kills the real game while it saves, and while it upgrades an older data folder, and looks for what was lost.

Each kill follows a change on the disk at once, so that it lands in the middle of the work. `make endurance` runs it.
"""

import argparse
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import tomllib
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))

from harness import ROOT, Display, Game

SAMPLES = ROOT / "tests/samples"
BRIEF_GAME = """#######
#....P#
#######
[settings]
hunters = false
[overrides]
levels_to_win = 1
first_ready_pause = "1 tick"
clear_pause = "1 tick"
game_over_pause = "1 tick"
"""


def state_of(home):
    found = set()
    for folder, _, names in os.walk(home):
        for name in names:
            try:
                facts = os.stat(f"{folder}/{name}")
            except FileNotFoundError:
                continue
            found.add((folder, name, facts.st_size, facts.st_mtime_ns))
    return found


def kill_after_changes(game, home, count):
    """False if the disk fell quiet first."""
    seen, deadline = state_of(home), time.monotonic() + 3
    while count > 0 and time.monotonic() < deadline:
        if (now := state_of(home)) != seen:
            seen, count, deadline = now, count - 1, time.monotonic() + 0.5
    game.kill()
    return count == 0


def rows_in(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)], f"{database} is damaged"
        return set(connection.execute(sql))


class Saving:
    """One data folder lives through all the kills. What a run was seen to store must be in every later one."""

    def __init__(self, display, home, dice):
        self.display, self.home, self.dice = display, home, dice
        self.user, self.maze = home / "pearlwake", home / "maze.txt"
        self.maze.write_text(BRIEF_GAME)
        self.user.mkdir()
        shutil.copy(SAMPLES / "games-3.sqlite", self.user / "games.sqlite")
        (self.user / "settings.toml").write_text('# mine\nplayer_name = "Ada"\n')
        self.finished = set()

    def round(self):
        arguments, scene, keys = self.dice.choice(
            [
                ([self.maze], "Title", ["space", "sleep", "0.2", "key", *["ctrl+r"] * 20]),
                ([], "Title", ["m"] * 20),
                (["edit", self.home / "drawn.txt"], "Editor", ["Right", "o", "ctrl+s", "Down", "w", "ctrl+s"] * 5),
            ]
        )
        game = Game(self.display, self.home, [*arguments, "--window", "640x480"])
        game.find_window()
        game.wait_for(scene)
        self.check()
        typing = ["xdotool", "key", "--delay", "20", *keys]
        with subprocess.Popen(typing, env=os.environ | {"DISPLAY": self.display.name}):
            was_busy = kill_after_changes(game, self.home, self.dice.randint(1, 10))
        self.check()
        return was_busy

    def check(self):
        finished = rows_in(self.user / "games.sqlite", "SELECT id, score FROM games WHERE NOT can_continue")
        assert finished >= self.finished, f"games were lost: {self.finished - finished}"
        self.finished = finished
        settings = (self.user / "settings.toml").read_text()
        assert settings.startswith("# mine") and tomllib.loads(settings)["player_name"] == "Ada", settings
        assert not list(self.user.glob("*damaged*"))
        if (drawn := self.home / "drawn.txt").exists():
            assert drawn.read_text().endswith("version = 2\n"), f"half a maze:\n{drawn.read_text()}"


class Upgrading:
    """After a kill and another start, the folder must hold just what an undisturbed upgrade gives."""

    def __init__(self, display, home, dice):
        self.display, self.home, self.dice = display, home, dice
        self.user = home / "pearlwake"
        self.expected = {}
        for merges in False, True:
            self.lay_out(merges)
            self.expected[merges] = self.finish()

    def lay_out(self, merges):
        shutil.rmtree(self.home)
        old = {"games.sqlite": "games-1.sqlite", "adventure.sqlite": "adventure-1.sqlite", "rules/mine.toml": "rules-1.toml"}
        old |= {"settings.toml": "settings-1.toml"} | {f"mazes/{number}.txt": "level-1.txt" for number in range(30)}
        files = {f"pacman-sdl/{name}": sample for name, sample in old.items()}
        files |= {"pearlwake/games.sqlite": "games-2.sqlite", "pearlwake/mazes/3.txt": "daily-keys-2.txt"} if merges else {}
        for name, sample in files.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SAMPLES / sample, self.home / name)

    def launch(self):
        return Game(self.display, self.home, ["--window", "640x480"])

    def finish(self):
        game = self.launch()
        game.find_window()
        assert game.quit() == 0
        game.kill()
        files = [file for file in self.home.rglob("*") if file.is_file() and ".sqlite" not in file.name]
        return (
            {file: file.read_bytes() for file in files if not file.name.startswith(".")},
            rows_in(self.user / "games.sqlite", "SELECT played_at, name, score, count(*) FROM games GROUP BY 1, 2, 3"),
            rows_in(self.user / "adventure.sqlite", "SELECT * FROM progress"),
        )

    def round(self):
        merges = self.dice.random() < 0.5
        self.lay_out(merges)
        was_busy = kill_after_changes(self.launch(), self.home, self.dice.randint(1, 10))
        assert self.finish() == self.expected[merges], "the upgrade lost or doubled something"
        return was_busy


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    print(f"seed {options.seed}", flush=True)
    for work in Saving, Upgrading:
        with closing(Display()) as display, tempfile.TemporaryDirectory() as home:
            trial, kills, late = work(display, Path(home), random.Random(options.seed)), 0, 0
            while kills < options.kills // 2:
                was_busy = trial.round()
                kills, late = kills + was_busy, late + (not was_busy)
                assert late < options.kills, "the game is seldom caught at work"
            print(f"{work.__name__}: {kills} kills at work and {late} after it, with nothing lost", flush=True)


if __name__ == "__main__":
    main()
