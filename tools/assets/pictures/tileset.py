"""Puts the sprites in their places, in the style of a theme."""

from dataclasses import dataclass

from PIL import Image

from . import creatures, devices, icon, layout, logo, lunch, palette, plants, props, submarine, textures, treasures, walls
from .layout import CELL
from .sprite import Ramp, Sprite, Strips


@dataclass(frozen=True)
class Look:
    walls: walls.Style
    pearl: Ramp
    outline: int | None = None


DEFAULT = Look(walls.mould, palette.PEARL)
THEMES = {
    "high-contrast": Look(walls.plain, Ramp(0x7FFFFF, 0x7FFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF), palette.WHITE),
}


def image_of(sprite: Sprite) -> Image.Image:
    return Image.fromarray(sprite.pixels, "RGBA")


def sheet(look: Look) -> Image.Image:
    strips = {"empty": [Sprite()], **walls.draw(look.walls), **treasures.draw(look.pearl)}
    for painter in (submarine, creatures, lunch, devices, props, plants, textures):
        strips |= painter.draw()
    if look.outline is not None:
        _outline(strips, look.outline)
    return assembled(strips | {"logo": [logo.draw()]})


def _outline(strips: Strips, colour: int) -> None:
    """Rims every figure, so that none is lost against the theme's background."""
    bodies = [sprite for name in layout.SPECIES for sprite in strips[f"{name}_figure"][:4]]
    bodies += [sprite for name, large in strips.items() if name.endswith("_large") for sprite in large[:2]]
    names = ("swimming", "sub", "hiding", "stirring", "drifting", "shots", "hunter", *layout.SPECIES)
    for sprite in bodies + [sprite for name in names for sprite in strips[name]]:
        sprite.rimmed(colour)


def assembled(strips: Strips) -> Image.Image:
    image = Image.new("RGBA", (layout.COLUMNS * CELL, layout.ROWS * CELL))
    for name in layout.STRIPS.keys() - {"icon"}:
        for (column, row), sprite in zip(layout.STRIPS[name].places(), strips[name], strict=True):
            image.paste(image_of(sprite), (column * CELL, row * CELL))
    column, row = layout.STRIPS["icon"].first
    image.paste(icon.draw((CELL,))[0], (column * CELL, row * CELL))
    return image
