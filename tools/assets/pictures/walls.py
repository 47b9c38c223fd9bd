"""Walls. A piece is a field of depth, positive inside the wall, and a style colours each depth."""

from collections.abc import Callable

import numpy as np

from . import palette, textures
from .layout import CELL
from .shapes import X, Y, Field, Point, arc, distance_to_path
from .sprite import Sprite, Strips

Style = Callable[[Field], Sprite]

HALF_THIN = 8
PILLAR = 10
THICK = 24
BEND = 8
FILLET = 8
_SIDES = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
# The sides that a thin piece reaches, and those that a thick one lies against.
_THIN = {
    "horizontal": "left right",
    "left_end": "right",
    "right_end": "left",
    "vertical": "up down",
    "top_end": "down",
    "bottom_end": "up",
    "top_left": "right down",
    "top_right": "left down",
    "bottom_left": "up right",
    "bottom_right": "up left",
    "t_down": "left right down",
    "t_up": "left right up",
    "t_left": "up down left",
    "t_right": "up down right",
    "cross": "up left down right",
    "pillar": "",
}
_THICK = {
    "wall": "up left down right",
    "thick_up": "up",
    "thick_down": "down",
    "thick_left": "left",
    "thick_right": "right",
    "thick_bottom_left": "down left",
    "thick_bottom_right": "down right",
    "thick_top_left": "up left",
    "thick_top_right": "up right",
}
_BENDS = {("right", "down"): 180, ("left", "down"): 270, ("left", "up"): 0, ("right", "up"): 90}


def _arm(side: str) -> Point:
    return 16 + 40 * _SIDES[side][0], 16 + 40 * _SIDES[side][1]


def _bend(across: str, upright: str) -> list[Point]:
    start = _BENDS[across, upright]
    curve = arc(16 + BEND * _SIDES[across][0], 16 + BEND * _SIDES[upright][1], BEND, start, start + 90)
    first, last = (upright, across) if start % 180 == 0 else (across, upright)
    return [_arm(first), *curve, _arm(last)]


def _thin(sides: set[str]) -> Field:
    paths = [_bend(*pair) for pair in _BENDS if set(pair) <= sides]
    paths += [[_arm(a), _arm(b)] for a, b in (("left", "right"), ("up", "down")) if {a, b} <= sides]
    if not paths:
        paths = [[(16, 16), _arm(side)] for side in sides]
    if not paths:
        # Square, or it would be taken for a pearl.
        return np.asarray(PILLAR - ((X - 16) ** 6 + (Y - 16) ** 6) ** (1 / 6))
    return np.asarray(HALF_THIN - np.min([distance_to_path(path) for path in paths], axis=0))


def _thick(sides: set[str]) -> Field:
    if len(sides) == len(_SIDES):
        return np.full(X.shape, 99.0)
    slabs = {"up": THICK - Y, "left": THICK - X, "down": Y - 32 + THICK, "right": X - 32 + THICK}
    depths = [slabs[side] for side in sorted(sides)]
    if len(depths) == 1:
        return depths[0]
    # The corridor's corner is rounded, like those of the thin walls.
    return np.asarray(np.hypot(np.maximum(depths[0] + FILLET, 0), np.maximum(depths[1] + FILLET, 0)) - FILLET)


def _banded(depth: Field, *bands: tuple[float, int, int]) -> Sprite:
    """Each band is the depth at which it begins, a colour and an alpha."""
    sprite = Sprite()
    for start, colour, alpha in bands:
        sprite.fill(depth > start, colour, alpha)
    return sprite


def mould(depth: Field) -> Sprite:
    """The game carves rock in this shape. The colours are for the editor's palette and the manual."""
    facing_up = np.gradient(depth, axis=0) * (depth < 4)
    grain = textures.rock().pixels[:CELL, :CELL, 0] + 60 * facing_up
    sprite = _banded(depth, (0, palette.STONE.edge, 255), (1, palette.STONE.shade, 255))
    return sprite.fill((depth > 1) & (grain > 115), palette.STONE.base).fill((depth > 1) & (grain > 160), palette.STONE.light)


def plain(depth: Field) -> Sprite:
    return _banded(depth, (3, palette.WHITE, 255))


def draw(style: Style) -> Strips:
    pieces = ((_thin, _THIN), (_thick, _THICK))
    return {name: [style(shape(set(sides.split())))] for shape, table in pieces for name, sides in table.items()}
