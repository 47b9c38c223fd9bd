"""The coral, the treasures in it, and the title."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .. import palette as p
from .. import walls
from ..layout import CELL, LOGO_COLUMNS, LOGO_ROWS
from ..shapes import Field, X, Y, arc, both_sides, box, disc, ellipse, grown, moved, polygon, ring, stroke
from ..sprite import Ramp, Sprite, Strips
from .submarine import FOAM

CORAL = Ramp(0x7E2440, 0xCF4A5C, 0xFA7A70, 0xFFAE94, 0xFFE6CF)


def _coral(depth: Field) -> Sprite:
    """Lumps and pores that repeat with the cell, so that pieces join."""
    rough = depth + 0.45 * np.sin(X * np.pi / 8) + 0.45 * np.sin(Y * np.pi / 8) - 0.4
    sprite = Sprite()
    for step, alpha in enumerate((6, 12, 20, 32, 48)):
        sprite.fill(rough > step - 5.5, CORAL.base, alpha)
    for start, colour in ((-0.5, CORAL.edge), (0.6, CORAL.shade), (1.8, CORAL.base), (3.6, CORAL.light), (6, CORAL.base), (8, CORAL.shade)):
        sprite.fill(rough > start, colour)
    pores = ((X + 4 * (Y // 4 % 2)) % 8 < 2) & (Y % 4 < 1)
    return sprite.fill(pores & (rough > 1.8), CORAL.shade).fill(pores & (rough > 8), CORAL.edge)


def _treasures() -> list[Sprite]:
    coin = Sprite().solid(disc(16, 16, 11), p.GOLD).fill(ring(16, 16, 7, 6) | box(14, 14, 18, 18), p.GOLD.edge)
    bottle = Sprite().solid(box(13, 2, 19, 7), p.BROWN).solid(box(9, 12, 23, 30, 4) | box(13, 6, 19, 14), p.GREEN)
    bottle.fill(box(14, 15, 18, 26), p.IVORY.base)
    shank = stroke(3.6, (16, 9), (16, 27)) | stroke(3, (10, 12), (22, 12)) | ring(16, 5.5, 4.4, 1.4)
    anchor = Sprite().solid(shank | stroke(3.8, *arc(16, 17, 11, 10, 170)), p.STEEL, 1)
    compass = Sprite().solid(disc(16, 16, 12.5), p.BROWN).fill(disc(16, 16, 9), p.IVORY.base)
    compass.fill(polygon((16, 7), (19, 16), (13, 16)), p.RED.base).fill(polygon((16, 25), (19, 16), (13, 16)), p.INK)
    jar = Sprite().solid(both_sides(ring(9, 11, 5, 2.4)) | ellipse(16, 19, 9, 10.5) | box(12, 3, 20, 12), p.PEACH)
    jewel = Sprite().solid(polygon((9, 6), (23, 6), (30, 13), (16, 29), (2, 13)), p.CYAN)
    jewel.fill(both_sides(stroke(1, (4, 13), (16, 13)) | stroke(1, (13, 7), (10, 13), (15, 26))), p.CYAN.shine)
    tines = both_sides(stroke(3, (7, 4), (8, 13), (16, 15))) | stroke(3.4, (16, 3), (16, 29))
    chest = Sprite().solid(box(3, 7, 29, 27, 4), p.BROWN).fill(box(4, 15, 28, 17) | both_sides(box(7, 8, 9, 26)), p.GOLD.base)
    chest.solid(box(13, 13, 19, 21, 1), p.GOLD, 1)
    return [coin, bottle, anchor, compass, jar, jewel, Sprite().solid(tines, p.GOLD, 1), chest]


def _lamp() -> Sprite:
    sprite = Sprite().fill(disc(16, 16, 15.5), FOAM, 25).fill(disc(16, 16, 13), FOAM, 55)
    sprite.solid(polygon((16, 2), (26, 16), (16, 30), (6, 16)), p.CYAN)
    return sprite.fill(polygon((16, 9), (20, 16), (16, 23), (12, 16)), p.WHITE)


def title() -> Sprite:
    size = (LOGO_COLUMNS * CELL, LOGO_ROWS * CELL)
    font = ImageFont.truetype(str(Path(__file__).resolve().parents[4] / "assets" / "fonts" / "PressStart2P.ttf"), 32)
    letters = Image.new("1", size)
    for index, letter in enumerate("BRINELIGHT"):
        ImageDraw.Draw(letters).text((18 + 32 * index, 14 + round(4 * np.sin(index * 0.9))), letter, 1, font)
    face = grown(np.array(letters, dtype=bool))
    sprite = Sprite(*size).fill(grown(face | moved(face, 0, 4)), 0x06384A).fill(moved(face, 0, 3), p.TEAL.shade)
    first_word = np.arange(size[0]) < 176
    return sprite.solid(face & first_word, CORAL).solid(face & ~first_word, p.CYAN)


def draw() -> Strips:
    treasures = _treasures()
    pearl = Sprite().solid(disc(16, 16, 4.6), p.MIST, 1).fill(disc(14.6, 14.6, 1.1), p.WHITE)
    weed = Sprite().fill(np.abs(Y - 16 - 2 * np.sin(X * np.pi / 8)) < 1.8, p.GREEN.shade)
    return {
        **walls.draw(_coral),
        "pearl": [pearl],
        "crystal": [_lamp()],
        "treasures": treasures,
        "treasure": treasures[:1],
        "curtain": [weed],
        "upright_curtain": [weed.turned(1)],
    }
