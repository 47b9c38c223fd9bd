"""Several players, in the real window."""

from harness import WindowTest, wait_until

# The subs set off to the left, and only one that is steered takes the pearls on the right.
CORRIDOR = """\
###########
#....P....#
###########
[settings]
hunters = false
[overrides]
levels_to_win = 1
first_ready_pause = "1 tick"
clear_pause = "1 tick"
game_over_pause = "1 tick"
treasure_appears = "never"
"""


class Together(WindowTest):
    def test_two_rivals_on_one_keyboard_play_to_the_end(self):
        game = self.launch(self.write("maze.txt", CORRIDOR), "--players", 2, "--contest", "rivals", until="Together")
        game.press("space", until="Play")
        for key in ("a", "Right"):
            game.hold(key)
            self.addCleanup(game.release, key)
        wait_until(lambda: game.scene() != "Play", "the end of the contest")
        self.assertRegex(game.scene(), "wins!|A draw")
        wait_until(lambda: self.query("SELECT players, contest, can_continue FROM games") == [(2, 1, 0)], "the stored game")

    def sweep_to_the_end(self, contest, stored_as):
        game = self.launch(self.write("maze.txt", CORRIDOR), "--players", 2, "--contest", contest, until="Together")
        game.press("space", until="Play")
        for keys in [("a", "Right"), ("d", "Left")] * 15:
            if game.scene() != "Play":
                break
            game.xdotool("keydown", keys[0], "keydown", keys[1], "sleep", "1.5", "keyup", keys[0], "keyup", keys[1])
        stored = [(2, stored_as, 0)]
        wait_until(lambda: self.query("SELECT players, contest, can_continue FROM games") == stored, "the stored game")
        return game

    def test_a_crew_on_one_keyboard_plays_to_the_end(self):
        game = self.sweep_to_the_end("crew", 0)
        game.wait_for("Your name")
        game.press("Escape", until="You win!")

    def test_a_hunt_on_one_keyboard_plays_to_the_end(self):
        self.assertRegex(self.sweep_to_the_end("hunt", 2).scene(), "wins!|A draw")
