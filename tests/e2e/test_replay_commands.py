"""pearlwake replay, pearlwake stats and the game options, as they are typed."""

import json
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT, WindowTest, wait_until

SAMPLE = ROOT / "tests/samples/replays/classic.json"
MAZE = ROOT / "tests/support/maze.txt"


class ReplayCommandsTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_program(self, *words, status=0, program="pearlwake"):
        result = subprocess.run(
            [PROGRAM.with_name(program), *words],
            cwd=self.folder,
            env={"XDG_DATA_HOME": str(self.folder)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def test_a_true_replay_verifies_with_no_display(self):
        claims = json.loads(SAMPLE.read_text())
        verdict = json.loads(self.run_program("replay", SAMPLE, "--verify", "--json").stdout)
        self.assertEqual((verdict["valid"], verdict["score"], verdict["ticks"]), (True, claims["score"], claims["ticks"]))
        self.assertEqual(verdict["changed_rules"], [])
        self.assertRegex(self.run_program("replay", SAMPLE, "--verify").stdout, rf"Score +{claims['score']}\n")

    def test_the_verdict_names_the_shipped_rules_and_only_what_differs_from_them(self):
        def verdicts(*options):
            self.run_program("simulate", "--bot", "random", "--games", "1", "--record", "game.json", *options)
            verdict = json.loads(self.run_program("replay", "game.json", "--verify", "--json").stdout)
            return verdict, self.run_program("replay", "game.json", "--verify").stdout

        verdict, text = verdicts()
        self.assertEqual((verdict["rule_set"], verdict["rule_set_changes"]), ("reef", []))
        self.assertIn("blooms", verdict["changed_rules"])
        self.assertRegex(text, "Rules +reef\nPlayer")

        _, text = verdicts("--rules", "turbo", "--player-lives", "7")
        self.assertRegex(text, "Rules +turbo\nChanged +lives\nLabelled +turbo, lives = 7\n")

        (self.folder / "reef.toml").write_text('version = 2\nbase = "easy"\npearl_points = 99\n')
        verdict, _ = verdicts("--rules", "reef.toml")
        self.assertEqual((verdict["rules"], verdict["rule_set"], verdict["rule_set_changes"]), ("reef", "easy", ["pearl_points"]))

    def test_a_false_replay_is_refused_with_its_cause(self):
        text = SAMPLE.read_text()
        for altered, cause in (
            (text[:999], "cut short"),
            (text.replace('"version":1', '"version":3'), "newer release"),
            (text.replace("dot_points = 10", "dot_points = 11"), "at tick 300"),
        ):
            (self.folder / "game.json").write_text(altered)
            result = self.run_program("replay", "game.json", "--verify", "--json", status=1)
            self.assertFalse(json.loads(result.stdout)["valid"])
            self.assertRegex(result.stderr, f"^game.json: error: .*{cause}")
            self.assertIn(cause, self.run_program("replay", "game.json", status=1).stderr)

    def test_statistics_belong_to_one_version_of_a_maze(self):
        self.assertEqual(json.loads(self.run_program("stats", "--json").stdout)["games"], 0)
        self.assertEqual(list(self.folder.iterdir()), [])

        (self.folder / "pearlwake").mkdir()
        shutil.copy(ROOT / "tests/samples/games-1.sqlite", self.folder / "pearlwake/games.sqlite")
        figures = json.loads(self.run_program("stats", MAZE, "--json", "--heatmap", "heat.png").stdout)
        self.assertEqual(
            [(game["score"], game["rules"]) for game in figures["scores"]],
            [(325, "stepwise"), (330, "classic"), (3330, "classic"), (3745, "classic, hunter_points = 5"), (1410, "classic")],
        )
        self.assertTrue((self.folder / "heat.png").read_bytes().startswith(b"\x89PNG"))

        maze = MAZE.read_text()
        row = next(line for line in maze.splitlines() if not line.startswith(";") and "." in line)
        (self.folder / "edited.txt").write_text(maze.replace(row, row.replace(".", "p", 1), 1))
        self.assertEqual(json.loads(self.run_program("stats", "edited.txt", "--json").stdout)["games"], 0)

    def test_game_options_take_every_form(self):
        for form in (["-l", "5"], ["-l5"], ["-l=5"], ["--player-lives", "5"], ["--player-lives=5"]):
            self.run_program("simulate", "--games", "1", "--record", "game.json", *form)
            self.assertIn("lives = 5\n", json.loads((self.folder / "game.json").read_text())["rules"])

    def test_every_program_refuses_a_bad_option_with_what_is_allowed(self):
        for words, allowed in (
            (["-l", "0"], "1 to 99"),
            (["-d", "20"], "20s"),
            (["--rules", "stepwise", "-f", "0"], "above zero"),
            (["--rules", "classic", "--framerate=100ms"], "--rules stepwise"),
        ):
            self.assertIn(allowed, self.run_program("simulate", *words, status=2).stderr)
            self.assertIn(allowed, self.run_program(*words, status=2).stderr)
            self.assertIn(allowed, self.run_program(*words, status=2, program="pearlwake-terminal").stderr)


class ReplayWindowTest(WindowTest):
    def test_a_file_is_watched_and_exported(self):
        file = ROOT / "tests/samples/adventure/11-turning-tide.json"
        game = self.launch("replay", file, until="Replay")
        game.press("space", until="Replay (paused)")
        game.press("End", until="Replay (ended)")
        game.press("Tab", "Escape")
        self.assertEqual(game.wait_for_exit(), 0)
        (exported,) = (self.user_folder / "replays").iterdir()
        self.assertEqual(exported.read_text(), file.read_text())

    def test_two_copies_play_at_once_under_their_own_options(self):
        maze = self.write("maze.txt", "#########\n#.XP#G#G#\n#########\n")
        games = []
        for points in (7, 8):
            games.append(self.launch(maze, "--rules=stepwise", "-f", "50ms", f"--pill-score={points}", until=None))
            games[-1].press("space", until="Play")
            games[-1].hold("Left")
            wait_until(lambda: len(self.query("SELECT 1 FROM games WHERE levels_cleared = 1")) == len(games), "a win")
            games[-1].release("Left")
        self.assertEqual([game.quit() for game in games], [0, 0])
        self.assertEqual(self.query("SELECT score FROM games"), [(8,), (9,)])
