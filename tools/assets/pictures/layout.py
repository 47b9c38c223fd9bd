"""Where things lie in the tileset, from the file that the game reads too."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

CELL = 32
Place = tuple[int, int]

_SHEET = tomllib.loads((Path(__file__).resolve().parents[3] / "src" / "view" / "sheet.toml").read_text("utf-8"))
COLUMNS: int = _SHEET["columns"]
ROWS: int = _SHEET["rows"]
SPECIES: list[str] = list(_SHEET["species"])


class Strip(NamedTuple):
    first: Place
    length: int = 1
    size: Place = (1, 1)

    def places(self) -> list[Place]:
        across = (self.first[0] + index * self.size[0] for index in range(self.length))
        return [(column % COLUMNS, self.first[1] + column // COLUMNS * self.size[1]) for column in across]


class Tile(NamedTuple):
    name: str
    glyph: str
    label: str


def _strip(entry: dict[str, Any]) -> Strip:
    (column, row), (columns, rows) = entry["at"], entry.get("size", (1, 1))
    return Strip((column, row), entry.get("count", 1), (columns, rows))


TILES = [Tile(name, entry["glyph"], entry["name"]) for name, entry in (_SHEET["tiles"] | _SHEET["species"]).items()]
STRIPS = {name: _strip(entry) for table in ("tiles", "species", "sprites") for name, entry in _SHEET[table].items()}
STRIPS |= {f"{name}_figure": _strip({"at": entry["figure"], "count": 8}) for name, entry in _SHEET["species"].items()}
