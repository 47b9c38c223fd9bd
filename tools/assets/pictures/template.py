"""The tileset, enlarged, with each cell's name and place: what an artist paints a theme from."""

import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from . import layout

ZOOM = 3
SIDE = layout.CELL * ZOOM
CAPTION = 34
_WAYS = ("up", "left", "down", "right")


def _label(name: str, index: int, count: int) -> str:
    if name.endswith("_figure"):
        part = f"body {index % 4 + 1}" if index % 8 < 4 else f"face {_WAYS[index % 4]}"
        return f"{name.removesuffix('_figure')} {part}"
    if name == "swimming":
        return f"Pip {_WAYS[index // 4]} {index % 4 + 1}"
    if name == "rock" or name == "coral":
        return f"{name} grain"
    if name in ("drifting", "shots"):
        return f"{name} {_WAYS[index]}"
    return name.replace("_", " ") + (f" {index + 1}" if count > 1 else "")


def labelled(sheet: Image.Image, font_file: Path) -> Image.Image:
    page = Image.new("RGB", (layout.COLUMNS * (SIDE + 8), layout.ROWS * (SIDE + CAPTION)), (16, 16, 24))
    pen, font = ImageDraw.Draw(page), ImageFont.truetype(str(font_file), 8)
    large = sheet.resize((sheet.width * ZOOM, sheet.height * ZOOM), Image.Resampling.NEAREST)
    labels = {
        (column + right, row + down): _label(name, index, strip.length)
        for name, strip in layout.STRIPS.items()
        for index, (column, row) in enumerate(strip.places())
        for right in range(strip.size[0])
        for down in range(strip.size[1])
    }
    for (column, row), label in labels.items():
        left, top = column * (SIDE + 8) + 4, row * (SIDE + CAPTION) + 2
        cell = large.crop((column * SIDE, row * SIDE, (column + 1) * SIDE, (row + 1) * SIDE))
        pen.rectangle((left, top, left + SIDE - 1, top + SIDE - 1), fill=(52, 52, 66))
        page.paste(cell, (left, top), cell)
        pen.text((left, top + SIDE + 2), f"{column},{row}", font=font, fill=(255, 224, 20))
        pen.text((left, top + SIDE + 11), textwrap.fill(label, SIDE // 8), font=font, fill=(230, 230, 240), spacing=1)
    return page
