"""pearlwake check, convert, generate and render, as they are typed."""

import json
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT


class MazeCommands(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / "a.lay").write_text("%%%%%%\n%P.oG%\n%%%%%%\n")

    def pearlwake(self, *words, status=0):
        own = {"XDG_DATA_HOME": str(self.folder)}
        done = subprocess.run([PROGRAM, *words], cwd=self.folder, env=own, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_check_gives_a_line_for_each_file_and_fails_if_any_does(self):
        (self.folder / "b.txt").write_text("(==)\n|.x|\n[==]\n")
        good, bad = map(json.loads, self.pearlwake("check", "a.lay", "b.txt", "--json", status=1).stdout.splitlines())
        figures = {"width": 6, "height": 3, "dots": 1, "energizers": 1, "ghosts": 1, "playable": True, "problems": []}
        grid = {"coral_heads": 0, "rows": ["######", "#P.pG#", "######"]}
        self.assertEqual(good, {"file": "a.lay", "format": "berkeley", "name": "a"} | figures | grid)
        self.assertEqual([(one["severity"], one["line"], one["column"]) for one in bad["problems"]], [("error", 2, 3)])
        self.assertIn("b.txt:2:3: error", self.pearlwake("check", "b.txt", status=1).stderr)

    def test_check_counts_coral_heads_and_finds_none_in_a_missing_file(self):
        (self.folder / "b.txt").write_text("#######\n#P....#\n#.#.#.#\n#....G#\n#######\n")
        printed = self.pearlwake("check", "b.txt", "missing.txt", "--json", status=1).stdout
        found = [(one["coral_heads"], len(one["rows"])) for one in map(json.loads, printed.splitlines())]
        self.assertEqual(found, [(2, 5), (0, 0)])

    def test_check_escapes_what_could_steer_a_terminal(self):
        (self.folder / "b\u009b.txt").write_text('#####\n#P.G#\n#####\n[settings]\n"\\u202e" = 1\n')
        printed = self.pearlwake("check", "b\u009b.txt", "--json").stdout
        self.assertTrue(printed.isascii())
        self.assertEqual(json.loads(printed)["file"], "b\u009b.txt")

    def test_check_fails_a_maze_whose_rule_set_is_missing_or_faulty(self):
        (self.folder / "b.txt").write_text('#####\n#P.p#\n#####\n[settings]\nrules = "eazy"\n')
        self.assertRegex(self.pearlwake("check", "b.txt", status=1).stderr, r"b.txt:5:9: error: .*did you mean 'easy'")
        (self.folder / "eazy").write_text("livs = 4\n")
        [problem] = json.loads(self.pearlwake("check", "b.txt", "--json", status=1).stdout)["problems"]
        self.assertEqual(problem["line"], 5)
        self.assertIn("eazy:1:1", problem["message"])
        (self.folder / "eazy").write_text("lives = 4\n")
        self.pearlwake("check", "b.txt")

    def test_check_takes_a_rule_set(self):
        (self.folder / "b.toml").write_text("lives = 4\nlivs = 5\n")
        done = self.pearlwake("check", "b.toml", status=1)
        self.assertRegex(done.stderr, r"^b.toml:2:1: error: .*'lives'")
        self.assertEqual(done.stdout, "b.toml: not playable (a rule set)\n")
        (self.folder / "b.toml").write_text("lives = 4\n")
        self.assertEqual(self.pearlwake("check", "b.toml").stdout, "b.toml: playable (a rule set)\n")
        self.assertEqual(self.pearlwake("check", "b.toml", "--json").stdout, "")
        (self.folder / "C.TOML").write_text("lives = 4\n")
        self.assertEqual(self.pearlwake("check", "C.TOML").stdout, "C.TOML: playable (a rule set)\n")
        (self.folder / "b.toml").write_text("#####\n#P.p#\n#####\n")
        self.assertIn("1 pearl", self.pearlwake("check", "b.toml").stdout)

    def test_a_mistyped_subcommand_is_named(self):
        self.assertIn("no subcommand 'chek'; did you mean 'check'?", self.pearlwake("chek", "a.lay", status=2).stderr)
        for words in (["a.lay", "b.txt"], ["missing.txt", "--bad"], ["check", "a.lay", "--bad"]):
            self.assertIn(f"not expected: {words[-1]}", self.pearlwake(*words, status=2).stderr)

    def test_a_zip_given_for_a_maze_is_called_a_pack(self):
        refusal = self.pearlwake("simulate", ROOT / "tests/samples/pack-2.zip", status=1).stderr
        self.assertIn("this is a pack", refusal)

    def test_a_long_option_may_have_one_dash_as_in_go(self):
        played = self.pearlwake("simulate", "-maze-file", "a.lay", "-player-lives=5", "-games", "1", "-json", "-record", "g")
        self.assertEqual(json.loads(played.stdout)["games"], 1)
        self.assertIn("lives = 5", self.pearlwake("replay", "g", "--verify").stdout)

    def test_convert_writes_the_alphabet_and_never_over_its_input(self):
        self.pearlwake("convert", "a.lay", "-o", "a.txt")
        text = (self.folder / "a.txt").read_text()
        self.assertIn("( = = = = )\n| P . p G |\n[ = = = = ]\n", text)
        self.assertEqual(self.pearlwake("convert", "a.txt").stdout, text)
        for command in ("convert", "render"):
            self.pearlwake(command, "a.lay", "-o", "./a.lay", status=2)

    def test_a_generated_maze_renders_with_no_display(self):
        self.pearlwake("generate", "--seed", "4", "--size", "21x23", "-o", "g.txt")
        self.pearlwake("render", "g.txt", "-o", "g.png")
        self.assertEqual(struct.unpack(">II", (self.folder / "g.png").read_bytes()[16:24]), (21 * 32, 23 * 32))
        self.assertIn("from 19 to 128", self.pearlwake("generate", "--size", "19x18", status=2).stderr)

    def test_the_novice_can_clear_every_shipped_maze(self):
        for maze in (ROOT / "data/mazes").iterdir():
            with self.subTest(maze.name):
                games = self.pearlwake("simulate", maze, "--bot", "novice", "--games", "3", "-l", "30", "--seed", "1", "--json")
                self.assertGreater(json.loads(games.stdout)["wins"], 0)
