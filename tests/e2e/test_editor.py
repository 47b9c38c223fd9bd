"""The editor, in the real window."""

from harness import WindowTest, wait_until

LINE_TOOL, PEARLS_BUTTON, SAVE_BUTTON, PLAY_BUTTON = (81, 19), (255, 19), (609, 19), (557, 19)
PLAY_HERE_BUTTON = (517, 19)
CRYSTAL_SWATCH = (66, 56)
CORRIDOR = "; kept\n# # # # # #\n# P . . . #\n# # # # # #\n\n[settings]\nhunters = false\n"


def cell(x, y):
    """Of a blank maze in a 640x480 window, where a cell is 11 pixels."""
    return (round(428 + 11 * (x - 17)), round(219 + 11 * (y - 9)))


def rows_of(path):
    grid = path.read_text().split("\n[settings]")[0].splitlines()
    return [line.replace(" ", "") for line in grid if line and not line.startswith(";")]


class Editor(WindowTest):
    def edit(self, path):
        game = self.launch("edit", path, until="Editor")
        game.point(1, 479)
        return game

    def wait_for_row(self, path, index, text):
        wait_until(lambda: path.exists() and rows_of(path)[index] == text, lambda: f"{text} in {path.read_text()}")

    def test_a_maze_is_drawn_played_saved_and_opened_again(self):
        path = self.home / "drawn.txt"
        game = self.edit(path)
        game.click(*LINE_TOOL)
        game.drag(cell(2, 2), cell(6, 2))
        game.drag(cell(4, 2), cell(4, 5))
        game.click(*cell(4, 5), button=3)
        game.click(*PEARLS_BUTTON)
        game.click(*CRYSTAL_SWATCH)
        game.click(*cell(1, 2))
        game.click(*PLAY_BUTTON)
        game.wait_for("Play")
        game.press("F5", until="Editor")
        game.click(*SAVE_BUTTON)
        self.wait_for_row(path, 2, "|p<=s=>.................[>-<z=====)")
        self.assertEqual(rows_of(path)[4:6], ["|...v" + "." * 29 + "|", "|" + "." * 33 + "|"])
        game.press("Escape")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertEqual(self.query("select * from games"), [])

        game = self.edit(path)
        game.drag(cell(6, 2), cell(6, 3))
        game.press("ctrl+s")
        self.wait_for_row(path, 2, "|p<=s=).................[>-<z=====)")

    def test_a_part_is_copied_moved_and_turned_with_the_keys(self):
        path = self.write("parts.txt", "P . R 0 0\n0 0 0 0 0\n0 0 0 0 0\n\n[settings]\nhunters = false\n")
        game = self.edit(path)
        game.press("Up", "shift+Right", "ctrl+c", "Escape", "Down", "ctrl+v", "Right", "ctrl+t", "ctrl+s")
        self.wait_for_row(path, 2, "000D0")
        self.assertEqual(rows_of(path)[:2], ["P.R00", "000.0"])

    def test_a_rule_is_overridden_and_the_maze_saved_under_another_name(self):
        path = self.write("first.txt", CORRIDOR)
        game = self.edit(path)
        game.press("F4", until="Overrides")
        game.type("hiding time")
        game.press("Return")
        game.type("9s")
        game.press("Return", "Escape", until="Editor")
        game.press("ctrl+shift+s", until="Save as")
        game.type("Second")
        game.press("Return", until="Editor")
        self.assertIn('[overrides]\nhiding_time = "9s"', (self.home / "second.txt").read_text())
        self.assertEqual(path.read_text(), CORRIDOR)

    def test_a_whole_maze_goes_through_the_clipboard(self):
        path = self.write("whole.txt", CORRIDOR)
        game = self.edit(path)
        game.press("ctrl+shift+c", "ctrl+t", "ctrl+s")
        self.wait_for_row(path, 1, "#P#")
        game.press("ctrl+shift+v", "ctrl+s")
        self.wait_for_row(path, 1, "#P...#")

    def test_play_starts_at_the_cell_that_is_clicked(self):
        maze = "#######\n#P0.00#\n#######\n[settings]\nhunters = false\n[overrides]\nlevels_to_win = 1\n"
        game = self.edit(self.write("start.txt", maze))
        game.click(*PLAY_HERE_BUTTON)
        game.click(428 + 2 * 48, 219)
        game.wait_for("Play")
        game.press("Left")  # from Pip's own start, that way has no pearl
        wait_until(lambda: game.scene() != "Play", "the maze to be cleared")

    def test_typed_work_survives_a_kill(self):
        path = self.write("typed.txt", CORRIDOR)
        game = self.launch("edit", path, until="Editor")
        game.press("Right")
        game.type("p5")
        wait_until(lambda: any("p 5" in one.read_text() for one in self.user_folder.glob("drafts/[!.]*")), "the draft")
        game.kill()
        self.assertEqual(path.read_text(), CORRIDOR)

        game = self.edit(path)
        game.press("Escape", until="Unsaved changes")
        game.press("Return")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertEqual(path.read_text(), CORRIDOR.replace("P . .", "P p 5"))

    def test_the_name_colour_rules_and_size_are_saved(self):
        path = self.write("named.txt", CORRIDOR)
        game = self.edit(path)
        game.press("F2", until="This maze")
        game.press("Return", until="Name")
        game.type('My "maze"')
        game.press("Return", until="This maze")
        game.press("Down", "Down", "Right", "Down", "Right", "Down", "Return", until="Editor")
        game.press("F3", until="Resize")
        game.press("Right", "Down", "Down", "Return", until="Editor")
        game.press("ctrl+s")
        self.wait_for_row(path, 1, "#P...0#")
        for line in ('name = "My \\"maze\\""', 'wall_colour = "#3fb8af"', 'rules = "adventure"'):
            self.assertIn(line, path.read_text())

    def test_one_key_rates_the_maze(self):
        game = self.edit(self.write("deadly.txt", "#########\n#P..B...#\n#########\n[settings]\n"))
        hottest = 0xFFF06A
        board = (210, 40, 430, 360)
        self.assertEqual(game.picture().crop(*board).count(hottest), 0)
        game.press("F6")
        wait_until(lambda: game.picture().crop(*board).count(hottest) > 100, "the heat map")
