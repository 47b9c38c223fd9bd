"""Random keys, clicks, resizes, saves and dropped files in the real window.

Fails on a crash, a sanitizer's report, a leak, a screen that cannot be left, or one that is never reached.
`make endurance` runs it.
"""

import argparse
import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))

from dropping import drop_file
from harness import FURTHER_ROWS, PROGRAM, ROOT, TITLE_ROWS, Display, Game
from lead_ins import BRISK, FILES, LEAD_INS, RIVALS

ARROWS = ["Up", "Down", "Left", "Right"]
KEYS = [
    *ARROWS * 10,
    *["Return"] * 10,
    *"space Escape Tab F2 BackSpace".split() * 3,
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *"F1 F3 F4 F5 F6 F11 Prior Next Home End Delete minus equal period comma numbersign bracketleft".split(),
    *(f"ctrl+{letter}" for letter in "frszyvn"),
    *(f"shift+{arrow}" for arrow in ARROWS),
]
# Games must end often, for the screens that follow them to be reached.
SMALL_MAZES = [
    "########\n#.pP.gG#\n########\n[settings]" + BRISK,
    "######\n#..P0#\n######\n[settings]\nhunters = false" + BRISK + "levels_to_win = 3\n",
    "######\n#.?P##.\n######\n",
]
ACTIONS_IN_A_ROUND = 30
ACTIONS_AFTER_A_LEAD_IN = 15
LONGEST_LEAD_IN = 90  # seconds


class Monkey:
    def __init__(self, display, home, seed, dead_end):
        self.display, self.home, self.dice = display, home, random.Random(seed)
        self.visits = Counter()
        self.launches = 0
        # The editor saves, so the game runs from a copy.
        shutil.copy(PROGRAM, home / "game")  # under its own name it would stand where the data folder goes
        shutil.copytree(ROOT / "data", home / "data")
        (home / "assets").symlink_to(ROOT / "assets")
        for number, text in enumerate(SMALL_MAZES):
            (home / f"small-{number}.txt").write_text(text)
        for name, text in FILES.items():
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(text)
        shutil.copy(ROOT / "tests/samples/replays/reef-2.json", home / "replay.json")
        subprocess.run([PROGRAM, "generate", "--size", "127x127", "--seed", "1", "-o", home / "huge.txt"], check=True)
        self.files = [
            *sorted(home.glob("*.txt")) * 3,
            *sorted((home / "data").rglob("*")),
            *sorted((ROOT / "tests/samples").rglob("*")),
            home / "missing.txt",
        ]
        # Whatever is typed as the daily server's address, no request leaves this machine, and no other program starts.
        self.environment = {name: dead_end for name in ("http_proxy", "https_proxy", "HTTPS_PROXY", "all_proxy")}
        self.environment |= {"no_proxy": "", "NO_PROXY": "", "PATH": str(home / "nothing")}

    def launch(self, *arguments):
        self.size = (640, 480)
        self.launches += 1
        arguments = [*arguments, "--window", "640x480"]
        self.game = Game(self.display, self.home, arguments, self.home / "game", self.environment)
        self.game.find_window()

    def spot(self):
        return self.dice.randrange(self.size[0]), self.dice.randrange(self.size[1])

    def press_keys(self):
        self.game.press(*self.dice.choices(KEYS, k=self.dice.randint(1, 10)))

    def hold_key(self):
        key = self.dice.choice([*ARROWS, "BackSpace", "space"])
        self.game.xdotool("keydown", key, "sleep", self.dice.random() / 2, "keyup", key)

    def click(self):
        self.game.click(*self.spot(), self.dice.choice([1, 1, 1, 1, 2, 3, 4, 5]))

    def drag(self):
        self.game.drag(self.spot(), self.spot(), self.dice.choice([1, 1, 2, 3]))

    def resize(self):
        self.size = self.dice.choice([(640, 480), (self.dice.randint(100, 1280), self.dice.randint(100, 1024))])
        self.game.resize(*self.size)

    def drop(self):
        drop_file(self.game, self.dice.choice(self.files))

    def save_maze(self):
        (self.home / "data/level.txt").write_text(self.dice.choice([*SMALL_MAZES, (ROOT / "tests/support/maze.txt").read_text()]))

    def look_away(self):
        self.game.xdotool("windowunmap", "--sync", self.game.window, "windowmap", "--sync", self.game.window)
        self.game.focus()

    def go_to_title(self):
        """Escape leaves every screen, but a menu or a question may want a choice."""
        trail = []
        while (scene := self.game.scene()) != "Title":
            trail.append(scene)
            assert len(trail) < 150, f"there is no way back to the title: {trail[-10:]}"
            if trail[-6:].count(scene) > 1 and self.dice.random() < 0.5:
                self.game.press(self.dice.choice(["Up", "Up", "Down"]), "Return")
            else:
                self.game.press("Escape")
            time.sleep(0.1)

    def act(self, count):
        weights = {self.press_keys: 40, self.hold_key: 8, self.click: 20, self.drag: 8, self.resize: 3}
        weights |= {self.drop: 3, self.save_maze: 1, self.look_away: 1}
        for action in self.dice.choices(list(weights), list(weights.values()), k=count):
            self.visits[self.game.scene()] += 1
            action()

    def play_round(self):
        self.go_to_title()
        self.game.choose_on_title(self.dice.choice(["Play", *TITLE_ROWS, *FURTHER_ROWS]))
        self.act(ACTIONS_IN_A_ROUND)

    def prepare_for(self, screen):
        """Each lead-in begins with a new player and the shipped maze, and some with a game to continue."""
        user = self.home / "pearlwake"
        shutil.rmtree(user, ignore_errors=True)
        shutil.copy(ROOT / "data/level.txt", self.home / "data")
        if screen == "Surfacing":
            subprocess.run([PROGRAM.with_name("endurance-nearly_won")], env=os.environ | {"XDG_DATA_HOME": str(self.home)}, check=True)
        elif screen == "Choose a fitting":
            user.mkdir()
            shutil.copy(ROOT / "tests/samples/games-2.sqlite", user / "games.sqlite")
        elif screen == "Join again":
            self.launch(*RIVALS)
            self.game.wait_for("Together")
            self.game.press("space", until="Play")
            time.sleep(5)
            self.leave()

    def follow(self, lead_in):
        self.prepare_for(lead_in.screen)
        self.launch(*lead_in.arguments)
        end = time.monotonic() + LONGEST_LEAD_IN
        while (scene := self.game.scene()) != lead_in.screen:
            assert time.monotonic() < end, f"{lead_in.screen} was not reached; the screen is {scene}"
            keys = self.dice.choice(lead_in.keys.get(scene, "").split("|"))
            if keys in ["Play", *TITLE_ROWS, *FURTHER_ROWS]:
                self.game.choose_on_title(keys)
            elif keys:
                self.game.press(*keys.split())
            time.sleep(0.4)

    def unless_it_quits(self, work):
        """The monkey may well choose Quit, or leave the first screen. False if it did."""
        try:
            work()
        except (AssertionError, subprocess.CalledProcessError):
            if not self.has_quit():
                raise
            self.check_ending()
            return False
        return True

    def leave(self):
        self.game.quit()
        self.check_ending()

    def check_ending(self):
        status, messages = self.game.wait_for_exit(), self.game.messages()
        assert status == 0 and "Sanitizer" not in messages, f"the game ended with status {status}\n{messages}"
        self.game.kill()

    def has_quit(self):
        try:
            return self.game.process.wait(15) is not None
        except subprocess.TimeoutExpired:
            return False

    def run(self, seconds):
        for lead_in in LEAD_INS:
            self.follow(lead_in)
            if self.unless_it_quits(lambda: self.act(ACTIONS_AFTER_A_LEAD_IN)):
                self.leave()
        end = time.monotonic() + seconds
        self.launch()
        while time.monotonic() < end:
            if not self.unless_it_quits(self.play_round):
                self.launch()
        self.leave()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    print(f"seed {options.seed}", flush=True)

    with closing(Display()) as display, tempfile.TemporaryDirectory() as home, socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        monkey = Monkey(display, Path(home), options.seed, "http://127.0.0.1:%d" % never_listening.getsockname()[1])
        try:
            monkey.run(options.seconds)
        finally:
            monkey.game.kill()
            print(f"{monkey.visits.total()} actions in {monkey.launches} launches")
            print(", ".join(f"{scene} {count}" for scene, count in monkey.visits.most_common() if scene))


if __name__ == "__main__":
    main()
