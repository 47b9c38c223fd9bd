"""`pearlwake simulate`, as a script calls it."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import SUB, ROOT


class Simulate(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def pearlwake(self, *arguments, status=0):
        environment = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(self.home)}
        command = [SUB, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.home, env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else json.loads(done.stdout)

    def test_a_trace_is_the_reference_game(self):
        file = ROOT / "tests/samples/traces/level5.json"
        measured = json.loads(file.read_text())
        played = self.pearlwake("simulate", "--inputs", file, "--trace")
        self.assertEqual(played, {name: measured[name] for name in ("death_tick", "score", "paths")})
        short = self.pearlwake("simulate", "--inputs", file, "--trace", "--ticks", 100)
        self.assertEqual(short["paths"]["bosun"], [entry for entry in measured["paths"]["bosun"] if entry[0] < 100])

    def test_the_best_game_is_recorded_and_the_deaths_are_drawn(self):
        result = self.pearlwake("simulate", "--games", 12, "-l", 1, "--record", "best.json", "--heatmap", "heat.png", "--json")
        self.assertEqual(result["wins"] + result["deaths"], 12)
        verdict = self.pearlwake("replay", "best.json", "--verify", "--json")
        self.assertEqual((verdict["valid"], verdict["score"]), (True, result["best_score"]))
        self.assertEqual((self.home / "heat.png").read_bytes()[:4], b"\x89PNG")

    def test_the_seed_decides_the_results_and_the_jobs_do_not(self):
        def results(*options):
            return self.pearlwake("simulate", "--bot", "random", "--games", 40, "--json", *options) | {"ticks_per_second": 0}

        self.assertEqual(results("--jobs", 1), results("--jobs", 3))
        self.assertNotEqual(results("--seed", 100), results("--seed", 200))

    def test_wrong_usage_says_what_is_allowed(self):
        self.assertIn("one of random, novice, expert", self.pearlwake("simulate", "--bot", "best", status=2))
        self.assertIn("needs --inputs", self.pearlwake("simulate", "--trace", status=2))
        self.assertIn("its own maze and rules", self.pearlwake("simulate", "--daily", "-l", 9, status=2))

    def test_the_maze_is_never_written_over(self):
        text = (ROOT / "data/level.txt").read_text()
        (self.home / "maze.txt").write_text(text)
        self.pearlwake("simulate", "maze.txt", "--record", "./maze.txt", status=2)
        self.assertEqual((self.home / "maze.txt").read_text(), text)
