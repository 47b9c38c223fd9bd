"""A player's own program steering the sub, starting with the one in the manual."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT

SMALL = "#######\n#P....#\n#.###.#\n#.....#\n#######\n[settings]\nhunters = false\n"


class Agents(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "small.txt").write_text(SMALL)
        (self.folder / "nearest.py").write_text(re.search(r"```python\n(.*?)```", (ROOT / "docs/agents.md").read_text(), re.S)[1])
        self.nearest = f"{sys.executable} nearest.py"

    def game(self, *arguments):
        environment = {"XDG_DATA_HOME": str(self.folder / "home"), "PATH": "/usr/bin:/bin"}
        return subprocess.run([PROGRAM, *arguments], cwd=self.folder, env=environment, capture_output=True, text=True, timeout=60)

    def told(self, *arguments):
        self.game("simulate", "--games", "1", "--agent", f"tee told.jsonl | {self.nearest}", *arguments)
        return [json.loads(line) for line in (self.folder / "told.jsonl").read_text().splitlines()]

    def test_the_manuals_agent_clears_a_small_maze_and_its_game_is_a_computers(self):
        played = self.game("simulate", "small.txt", "--agent", self.nearest, "--games", "6", "--jobs", "2", "--json",
                           "--record", "best.json", "--heatmap", "deaths.png")
        self.assertEqual((json.loads(played.stdout)["wins"], json.loads(played.stdout)["bot"]), (6, "agent"))
        verdict = json.loads(self.game("replay", "best.json", "--verify", "--json").stdout)
        self.assertEqual((verdict["player"], verdict["score"]), ("agent", json.loads(played.stdout)["best_score"]))

    def test_it_is_told_the_maze_then_each_cell_then_the_outcome(self):
        start, first, *rest, end = self.told("small.txt")
        self.assertEqual((start["rows"][1], start["rules"]["most_beads"]), ("#0....#", 7))
        self.assertEqual((first["cell"], first["legal"]), ([1, 1], ["down", "right"]))
        self.assertEqual([state["cell"] for state in rest[:3]], [[1, 2], [1, 3], [2, 3]])
        self.assertEqual(end["outcome"], "won")

    def test_it_sees_only_a_little_way_in_the_dark(self):
        (self.folder / "dark.txt").write_text("############\n#P........B#\n############\n[settings]\n[overrides]\nsight = 2\n")
        start, first, *_ = self.told("dark.txt")
        self.assertEqual((start["rows"][1], first["rows"][1], first["hunters"]), ("#0..???????#", "#0..???????#", []))

    def test_it_chooses_fittings_in_a_dive(self):
        lines = self.told("--dive")
        offer = next(index for index, line in enumerate(lines) if "offers" in line)
        self.assertEqual((sorted(lines[offer]["offers"]), lines[offer + 1]["type"]), (["left", "right", "up"], "reef"))

    def test_a_faulty_program_is_ended_with_a_message_that_quotes_the_exchange(self):
        for command, words in {
            "echo my note >&2": ["my note", "exited before it answered"],
            "read a; read b; echo north; sleep 100": ["must answer", "north"],
            "yes left": ["more than one line", "left left"],
            "cat /dev/zero": ["floods"],
        }.items():
            with self.subTest(command):
                played = self.game("simulate", "small.txt", "--agent", command)
                self.assertEqual(played.returncode, 1)
                for word in [*words, '"legal":["down","right"]']:
                    self.assertIn(word, played.stderr)
