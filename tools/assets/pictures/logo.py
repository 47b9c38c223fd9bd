"""The title: leaning letters that stand half under water, above the sub and its string of pearls."""

import numpy as np

from . import palette as p
from . import submarine
from .layout import CELL, STRIPS
from .shapes import Mask, Point, arc, centres, distance_to_path, grown, moved, shrunk
from .sprite import Sprite

WIDTH, HEIGHT = (CELL * cells for cells in STRIPS["logo"].size)
TOP, MIDDLE, FOOT = 8, 23, 38
LEAN = 0.16
DEEP = 0x052A40

_STEM: list[Point] = [(0, FOOT), (0, TOP)]
_BOWL: list[Point] = [(0, TOP), *arc(11.5, TOP + 8.5, 8.5, 270, 450), (0, TOP + 17)]
# Each letter's advance, and the paths of its pen.
_LETTERS: dict[str, tuple[int, list[list[Point]]]] = {
    "P": (31, [_STEM, _BOWL]),
    "E": (28, [[(17, TOP), (0, TOP), (0, FOOT), (17, FOOT)], [(0, MIDDLE), (13, MIDDLE)]]),
    "A": (37, [[(0, FOOT), (12.5, TOP), (25, FOOT)], [(4, 31), (21, 31)]]),
    "R": (33, [_STEM, _BOWL, [(10, TOP + 17), (20, FOOT)]]),
    "L": (23, [[(0, TOP), (0, FOOT), (17, FOOT)]]),
    "W": (41, [[(0, TOP), (8, FOOT), (18, TOP + 9), (28, FOOT), (36, TOP)]]),
    "K": (32, [_STEM, [(19, TOP), (1, MIDDLE + 2)], [(8, MIDDLE - 2), (20, FOOT)]]),
}
_X, _Y = centres(WIDTH, HEIGHT)


def _word() -> Mask:
    face = np.zeros(_X.shape, dtype=bool)
    left = 22
    for letter in "PEARLWAKE":
        advance, paths = _LETTERS[letter]
        for path in paths:
            face |= distance_to_path(path, _X - left - LEAN * (FOOT - _Y), _Y) <= 3.9
        left += advance
    return face


def _paint_word(sprite: Sprite) -> None:
    face = _word()
    depth = _Y - MIDDLE - 2.4 * np.sin(_X / 9)
    sprite.fill(grown(grown(face) | moved(face, 0, 2)), DEEP).fill(moved(face, 0, 2), 0x0B6484)
    for start, colour in ((-99, p.WHITE), (-9, p.PEARL.base), (-4, p.PEARL.shade), (0, p.FOAM), (1.6, 0x4FE3E0), (8, 0x22B8D4)):
        sprite.fill(face & (depth > start), colour)
    sprite.fill(face & ~moved(face, 0, 1) & (depth > 1.6), p.FOAM)


def _paint_wake(sprite: Sprite) -> None:
    def height(x: float) -> float:
        return float(55 + 2.5 * np.sin(x / 24) - 8 * max(0, (x - 270) / 50) ** 2)

    sprite.fill(distance_to_path([(x, height(x)) for x in range(12, 322, 4)], _X, _Y) < 0.6, p.GOLD.shade)
    for x in range(12, 312, 21):
        radius, y = (3.1, 4.1, 5.1)[x // 110], round(height(x))
        bead = np.hypot(_X - x, _Y - y) <= radius
        sprite.fill(grown(bead), DEEP).fill(bead, p.PEARL.shade).fill(shrunk(bead) | bead & moved(bead, -1, -1), p.PEARL.base)
        sprite.fill(np.hypot(_X - x + radius / 3, _Y - y + radius / 3) < radius / 3, p.WHITE)


def draw() -> Sprite:
    sprite = Sprite(WIDTH, HEIGHT)
    _paint_word(sprite)
    _paint_wake(sprite)
    for x, y, radius in ((336, 21, 2.4), (342, 13, 3.2), (335, 5, 4)):
        sprite.fill(np.abs(np.hypot(_X - x, _Y - y) - radius + 0.5) < 0.6, p.CYAN.shade)
    sub = submarine.facing_right(0)
    sprite.pixels[29 : 29 + CELL, WIDTH - CELL :][sub.mask] = sub.pixels[sub.mask]
    return sprite
