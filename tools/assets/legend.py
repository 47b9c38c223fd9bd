"""Writes the table of characters and their sprites in docs/level-format.md, from the sheet's layout."""

import re
from pathlib import Path

from PIL import Image

from pictures.layout import CELL, STRIPS, TILES, Tile

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs" / "level-format.md"
COLUMNS = 3
WATER = "#06202E"


def entry(tile: Tile) -> str:
    glyph = "`\\|` or `` ` ``" if tile.glyph == "|" else f"`{tile.glyph}`"
    return f"{glyph} | ![](images/tiles/{tile.name}.png) | {tile.label}"


def write_legend() -> None:
    sheet = Image.open(ROOT / "assets" / "tileset.png").convert("RGBA")
    folder = PAGE.parent / "images" / "tiles"
    folder.mkdir(parents=True, exist_ok=True)
    for tile in TILES:
        x, y = (CELL * along for along in STRIPS[tile.name].first)
        picture = Image.new("RGBA", (CELL, CELL), WATER)
        picture.alpha_composite(sheet.crop((x, y, x + CELL, y + CELL)))
        picture.convert("RGB").save(folder / f"{tile.name}.png", optimize=True)

    height = -(-len(TILES) // COLUMNS)
    rows = [" | ".join(["Character | Sprite | Tile"] * COLUMNS), " | ".join(["---"] * 3 * COLUMNS)]
    rows += [" | ".join(map(entry, TILES[row::height])) for row in range(height)]
    table = "".join(f"| {row} |\n" for row in rows)
    text = re.sub(r"(<!-- make assets .* -->\n\n)(\|.*\n)*", lambda found: found[1] + table, PAGE.read_text("utf-8"))
    PAGE.write_text(text, "utf-8")
