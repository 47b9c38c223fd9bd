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
