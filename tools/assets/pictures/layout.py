"""Where things lie in the tileset, read from the game's own headers so that the two cannot disagree."""

import re
from pathlib import Path

CELL = 32
Place = tuple[int, int]

_HEADERS = Path(__file__).resolve().parents[3] / "include" / "pearlwake"
_TILES = (_HEADERS / "level" / "tiles.hpp").read_text(encoding="utf-8")
_SPRITES = (_HEADERS / "view" / "sprites.hpp").read_text(encoding="utf-8")

COLUMNS, ROWS = (int(n) for n in re.findall(r"sheet_(?:columns|rows) = (\d+);", _SPRITES))


class TileRow:
    """One row of the tile table."""

    def __init__(self, fields: tuple[str, ...]) -> None:
        self.name, self.glyph, self.kind = fields[:3]
        self.sides = set(re.findall(r"[a-z]+", fields[3]))
        self.place: Place = (int(fields[4]), int(fields[5]))
        self.label = fields[6]


_ROW = r"""\{Tile::(\w+), +'(.)', (\w+), +([^,]+), +\{(\d+), (\d+)\}, +"(.*)"\}"""
TILES = [TileRow(row) for row in re.findall(_ROW, _TILES)]

# Each name's first cell and the number of cells that follow in reading order.
STRIPS: dict[str, tuple[Place, int]] = {
    **{tile.name: (tile.place, 4 if tile.kind == "portal" else 1) for tile in TILES},
    **{
        name: ((int(column), int(row)), int(count))
        for name, column, row, count in re.findall(r"Strip (\w+)\{\{(\d+), (\d+)\}, (\d+)\}", _SPRITES)
    },
}

LOGO_COLUMN, LOGO_ROW, LOGO_COLUMNS, LOGO_ROWS = (
    int(n) for n in re.findall(r"Block logo\{\{(\d+), (\d+)\}, (\d+), (\d+)\}", _SPRITES)[0]
)


def places(name: str) -> list[Place]:
    (column, row), count = STRIPS[name]
    first = row * COLUMNS + column
    return [(place % COLUMNS, place // COLUMNS) for place in range(first, first + count)]
