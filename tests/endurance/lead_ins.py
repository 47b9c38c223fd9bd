"""Ways to the screens that random input alone would seldom find. The monkey takes over on arrival."""

from dataclasses import dataclass, field

BRISK = """
[overrides]
lives = 1
first_ready_pause = "200ms"
ready_pause = "200ms"
death_pause = "200ms"
clear_pause = "200ms"
game_over_pause = "200ms"
"""
# Both end with no steering.
WON = "#######\n#....P#\n#######\n[settings]\nhunters = false" + BRISK + "levels_to_win = 1\n"
LOST = "##########\n#..P0000G#\n########.#\n##########\n[settings]" + BRISK + "collide_on_swap = true\n"
FILES = {"won/a.txt": WON, "lost/a.txt": LOST, "won.txt": WON, "lost.txt": LOST, "faulty.txt": "####\n#.?#\n####\n"}


@dataclass
class LeadIn:
    """`keys` says what to press on each screen on the way, with | between choices. A row of the title's is chosen."""

    screen: str
    arguments: list = field(default_factory=list)
    keys: dict = field(default_factory=dict)


THROUGH_A_PACK = dict.fromkeys(["Pack", "Level intro", "Level cleared"], "Return")
TO_A_NEW_PACK = {"Title": "Mazes", "Mazes": "Right Tab|Down Tab", "Editor": "Escape", "The pack's name": "Return"}
RIVALS = ["--players", "2", "--contest", "rivals"]
GO_ON = {"Unfinished game": "Return", "Paused": "Return"}

LEAD_INS = [
    LeadIn("Surfacing", ["--dive"], GO_ON),
    LeadIn("Choose a fitting", ["--dive"], GO_ON),
    LeadIn("Ending", ["won"], THROUGH_A_PACK),
    LeadIn("Level cleared", ["won"], THROUGH_A_PACK),
    LeadIn("Level lost", ["lost"], THROUGH_A_PACK),
    LeadIn("Level intro", [], {"Title": "Adventure", "Adventure": "Return"}),
    LeadIn("Pack", ["won"]),
    LeadIn("Your name", ["lost.txt"], {"Title": "Play"}),
    LeadIn("Game over", ["lost.txt"], {"Title": "Play", "Your name": "Return"}),
    LeadIn("You win!", ["won.txt"], {"Title": "Play", "Your name": "Return"}),
    LeadIn("Player 1 wins!", ["won.txt", *RIVALS], {"Together": "space", "Play": "a"}),
    LeadIn("Join again", [], {"Title": "Return"}),
    LeadIn("Paused", [], {"Title": "Play", "Play": "Escape"}),
    LeadIn("Demo"),
    LeadIn("Faults", ["faulty.txt"]),
    LeadIn("Replay", ["replay", "replay.json"]),
    LeadIn("Controls", [], {"Title": "Options", "Options": "Up Return"}),
    LeadIn("Commands", ["edit"], {"Editor": "F1"}),
    LeadIn("Overrides", ["edit"], {"Editor": "F4"}),
    LeadIn("Pack editor", [], TO_A_NEW_PACK),
    LeadIn("Add mazes", [], TO_A_NEW_PACK | {"Pack editor": "Return"}),
    *(
        LeadIn(row, [], {"Title": row})
        for row in "Play Adventure Together Daily Practice Mazes Editor Scores Statistics Options Help".split()
    ),
]
