"""`pearlwake simulate`, as a script calls it."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT


class Simulate(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def pearlwake(self, *arguments, status=0):
        environment = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(self.home)}
        command = [PROGRAM, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.home, env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else json.loads(done.stdout)

    def test_a_trace_follows_the_inputs_up_to_a_death_or_a_tick(self):
        (self.home / "bend.txt").write_text("#########\n#######.#\n#######0#\n#.B00P00#\n#########\n[settings]\n")
        (self.home / "moves.json").write_text('{"inputs": [[0, "right"], [10, "up"]]}')
        command = ["simulate", "bend.txt", "--rules", "classic", "--inputs", "moves.json", "--trace"]
        paths = {
            "sub": [[0, 5, 3], [6, 6, 3], [14, 7, 3], [19, 7, 2], [27, 7, 1]],
            "bosun": [[0, 2, 3], [5, 3, 3], [13, 4, 3], [22, 5, 3], [30, 6, 3], [39, 7, 3], [47, 7, 2], [56, 7, 1]],
        }
        self.assertEqual(self.pearlwake(*command), {"death_tick": 56, "cleared_tick": None, "score": 10, "paths": paths})
        early = {actor: [entry for entry in path if entry[0] < 20] for actor, path in paths.items()}
        cut_short = {"death_tick": None, "cleared_tick": None, "score": 0, "paths": early}
        self.assertEqual(self.pearlwake(*command, "--ticks", 20), cut_short)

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
        text = (ROOT / "tests/support/maze.txt").read_text()
        (self.home / "maze.txt").write_text(text)
        self.pearlwake("simulate", "maze.txt", "--record", "./maze.txt", status=2)
        self.assertEqual((self.home / "maze.txt").read_text(), text)
