"""The title: fat rounded letters with Pip himself for the C, about to eat the hyphen."""

import numpy as np

from . import palette as p
from .layout import CELL, LOGO_COLUMNS, LOGO_ROWS
from .shapes import Point, arc, centres, distance_to_path, grown, moved, shrunk
from .sprite import Sprite

TOP, BOTTOM = 13, 45
_A: list[list[Point]] = [[(0, BOTTOM), *arc(14, TOP + 14, 14, 180, 360), (28, BOTTOM)], [(0, 36), (28, 36)]]
_P: list[list[Point]] = [[(0, BOTTOM), (0, TOP), *arc(15, TOP + 11, 11, 270, 450), (0, TOP + 22)]]
_M: list[list[Point]] = [[(0, BOTTOM), (0, TOP), (18, 34), (36, TOP), (36, BOTTOM)]]
_N: list[list[Point]] = [[(0, BOTTOM), (0, TOP), (27, BOTTOM), (27, TOP)]]
_LETTERS = ((16, _P), (60, _A), (198, _M), (254, _A), (302, _N))


def draw() -> Sprite:
    width, height = LOGO_COLUMNS * CELL, LOGO_ROWS * CELL
    x, y = centres(width, height)
    x -= 3
    face = (np.hypot(x - 126, y - 29) < 25) & (np.abs(y - 29) > (x - 122) * 0.68)
    for left, paths in _LETTERS:
        for path in paths:
            face |= distance_to_path(path, x - left, y) <= 7
    pellets = (np.hypot(x - 154, y - 29) < 5.4) | (np.hypot(x - 174, y - 29) < 5.4)

    sides = np.logical_or.reduce([moved(face, (step + 1) // 2, step) for step in range(6)])
    sprite = Sprite(width, height)
    halo = grown(sides)
    for alpha in (230, 130, 60, 24):
        sprite.fill(grown(halo) & ~halo, 0x2148FF, alpha)
        halo = grown(halo)
    sprite.fill(grown(sides), p.INK).fill(sides, 0xA8300F).fill(moved(face, 1, 2) & sides, 0xDD5410)
    dither = (x + y) % 2 * 1.5
    for start, colour in ((0, p.YELLOW.light), (16, p.YELLOW.base), (32, 0xFFC80A), (43, p.YELLOW.shade)):
        sprite.fill(face & (y + dither > start), colour)
    sprite.fill(face & ~shrunk(face), p.GOLD.shade).fill(shrunk(face) & ~moved(face, 1, 3), p.YELLOW.shine)
    return sprite.solid(pellets, p.PEARL)
