"""Puts the sprites in their places, in the style of a theme."""

from dataclasses import dataclass

from PIL import Image

from . import devices, food, ghosts, layout, logo, pacman, palette, props, walls
from .layout import CELL
from .sprite import Ramp, Sprite, Strips

# The rows that hold the tiles. A theme's sheet stops there, and the actors come from the default.
MAZE_ROWS = 7


@dataclass(frozen=True)
class Look:
    walls: walls.Style
    pellet: Ramp


DEFAULT = Look(walls.neon, palette.PEARL)
THEMES = {
    "garden": Look(walls.hedge, palette.GOLD),
    "paper": Look(walls.inked, Ramp(0x7C2410, 0xA8381A, 0xCF4B24, 0xE87B4A, 0xF7B58C)),
    "high-contrast": Look(walls.plain, Ramp(0xFFE014, 0xFFE014, 0xFFFF66, 0xFFFF66, 0xFFFF66)),
}


def image_of(sprite: Sprite) -> Image.Image:
    return Image.fromarray(sprite.pixels, "RGBA")


def sheet(look: Look) -> Image.Image:
    strips = {"empty": [Sprite()], **walls.draw(look.walls), **food.draw(look.pellet)}
    for painter in (pacman, ghosts, devices, props):
        strips |= painter.draw()
    return assembled(strips, logo.draw())


def assembled(strips: Strips, title: Sprite) -> Image.Image:
    image = Image.new("RGBA", (layout.COLUMNS * CELL, layout.ROWS * CELL))
    for name in layout.STRIPS:
        for (column, row), sprite in zip(layout.places(name), strips[name], strict=True):
            image.paste(image_of(sprite), (column * CELL, row * CELL))
    image.paste(image_of(title), (layout.LOGO_COLUMN * CELL, layout.LOGO_ROW * CELL))
    return image


def theme_sheet(look: Look) -> Image.Image:
    return sheet(look).crop((0, 0, layout.COLUMNS * CELL, MAZE_ROWS * CELL))
