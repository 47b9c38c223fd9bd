"""The window under a window manager, and on other people's keyboards."""

import os
import subprocess

from harness import WindowTest, wait_until

ROOM = "#######\n#P....#\n#######\n[settings]\nhunters = false\n"


class DesktopTest(WindowTest):
    def settings(self):
        path = self.user_folder / "settings.toml"
        return path.read_text() if path.exists() else ""

    def start_beside(self, *command):
        environment = {**os.environ, "DISPLAY": self.display.name, "HOME": str(self.home)}
        helper = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(helper.wait)
        self.addCleanup(helper.kill)


class UnderAWindowManager(DesktopTest):
    def setUp(self):
        super().setUp()
        ready = self.home / "ready"
        self.start_beside("openbox", "--sm-disable", "--startup", f"touch {ready}")
        wait_until(ready.exists, "the window manager")

    def wait_for_size(self, game, holds):
        def size():
            lines = game.xdotool("getwindowgeometry", "--shell", game.window).splitlines()
            geometry = dict(line.split("=") for line in lines)
            return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

        wait_until(lambda: holds(*size()), lambda: f"another size than {size()}")

    def test_a_size_that_does_not_fit_is_cut_down_and_stays_in_the_settings(self):
        for size in ("window_width = 3000\nwindow_height = 2000\n", "window_width = 1280\nwindow_height = 1024\n"):
            self.write("pearlwake/settings.toml", size)
            game = self.launch(window=None)
            self.wait_for_size(game, lambda width, height: width <= 1280 and height < 1000)
            self.assertEqual(game.quit(), 0)
            self.assertIn(size, self.settings())

    def test_it_is_maximised_again_and_keeps_its_ordinary_size(self):
        def maximise(game, change):
            self.display.run("wmctrl", "-i", "-r", game.window, "-b", f"{change},maximized_vert,maximized_horz")

        self.write("pearlwake/settings.toml", "window_width = 700\nwindow_height = 500\n")
        game = self.launch(window=None)
        maximise(game, "add")
        self.wait_for_size(game, lambda width, _: width == 1280)
        game.press("q", until="Quit?")
        self.assertEqual(game.quit(), 0)

        game = self.launch(window=None)
        self.wait_for_size(game, lambda width, _: width == 1280)
        maximise(game, "remove")
        self.wait_for_size(game, lambda *size: size == (700, 500))
        game.press("q", until="Quit?")
        self.assertEqual(game.quit(), 0)
        self.assertIn("window_maximised = false", self.settings())

    def test_full_screen_does_not_move_the_selection_to_a_resting_pointer(self):
        game = self.launch(self.write("room.txt", ROOM))
        game.press("space", until="Play")
        game.press("Escape", until="Paused")
        # Near the middle, it is over the menu at either size.
        game.point(320, 281)
        game.point(320, 280)
        game.press("Prior", "F11")
        self.wait_for_size(game, lambda *size: size == (1280, 1024))
        game.press("F11")
        self.wait_for_size(game, lambda *size: size == (640, 480))
        game.press("Return", until="Play")


class Keyboards(DesktopTest):
    def use_layout(self, *layout):
        self.display.run("xdotool", "key", "shift")  # or its first key would bring its own layout
        self.display.run("setxkbmap", "-option", "", *layout)

    def test_caps_lock_as_escape_pauses(self):
        self.use_layout("us", "-option", "caps:swapescape")
        game = self.launch(self.write("room.txt", ROOM))
        game.press("space", until="Play")
        game.press("Escape", until="Paused")
        game.press("Caps_Lock", until="Play")

    def test_the_number_pad_and_german_signs_in_the_editor(self):
        self.use_layout("de")
        maze = self.write("hall.txt", ROOM.replace("#######", "#" * 23).replace("....", "." * 20))
        game = self.launch("edit", maze, until="Editor")
        game.press("KP_Right", "KP_Right", "KP_Delete", "ctrl+s")
        wait_until(lambda: "#P.0.." in maze.read_text(), maze.read_text)

        board = lambda: game.picture().crop(220, 160, 400, 120)
        usual = board()
        game.press(*["ctrl+plus"] * 3)
        wait_until(lambda: board() != usual, "a larger maze")
        game.press(*["ctrl+minus"] * 3)
        wait_until(lambda: board() == usual, "the maze as it was")

    def test_the_extra_key_of_an_iso_keyboard_is_bound_and_remembered(self):
        self.use_layout("de")
        game = self.launch()
        game.choose_on_title("Options", until="Options")
        game.press("Up", "Return", until="Controls")
        game.press("Up", "Up", "Return", until="Press a key or button")
        game.press("less", until="Controls")
        self.assertEqual(game.quit(), 0)
        self.launch().press("less", until="Quit?")

    def test_a_name_is_pasted_from_another_program(self):
        self.use_layout("us")
        self.start_beside("xclip", "-quiet", "-selection", "clipboard", self.write("copied", "珊瑚の海\n"))
        wait_until(lambda: self.display.run("xclip", "-o", "-selection", "clipboard", check=False), "the clipboard")
        maze = self.write("room.txt", ROOM)
        game = self.launch("edit", maze, until="Editor")
        game.press("F2", "Return", until="Name")
        game.press("ctrl+v", "Left", "Left", "Delete", "Return", "Up", "Return", until="Editor")
        game.press("ctrl+s")
        wait_until(lambda: 'name = "珊瑚海"' in maze.read_text(), maze.read_text)
