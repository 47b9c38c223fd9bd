"""Walls. A piece is a field of depth, positive inside the wall, and a style colours each depth."""

from collections.abc import Callable

import numpy as np

from . import palette
from .shapes import X, Y, Field, Point, arc, distance_to_path
from .sprite import Sprite, Strips

Style = Callable[[Field], Sprite]

HALF_THIN = 5
PILLAR = 9
THICK = 21
BEND = 13
FILLET = 8
_SIDES = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
_KNOBS = [
    (8 * column + 4 * (row % 2) + 1.7 * np.sin(5 * row + 3 * column), 16 / 3 * row + 1.3 * np.cos(2 * row + 7 * column))
    for row in range(6)
    for column in range(4)
]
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


def coral(depth: Field) -> Sprite:
    """Knobs that repeat with the cell, so that pieces join, under a lit top edge."""
    ramp = palette.CORAL
    across = np.array([(X - x + 16) % 32 - 16 for x, _ in _KNOBS])
    down = np.array([(Y - y + 16) % 32 - 16 for _, y in _KNOBS])
    distances = np.hypot(across, down)
    nearest, second = np.sort(distances, axis=0)[:2]
    lit_side = -np.take_along_axis(0.5 * across + down, distances.argmin(axis=0)[None], axis=0)[0]
    rough = depth + 1.3 - 0.36 * nearest
    facing_up = np.gradient(depth, axis=0) * (depth < 3.5)
    light = 0.3 * lit_side - 1.2 * (second - nearest < 0.9) + 1.5 * facing_up - 0.9 * (depth > 8)
    sprite = _banded(rough, (-3, 0x020C16, 40), (-1.8, 0x020C16, 90), (-0.6, ramp.edge, 255), (0.4, ramp.shade, 255))
    for start, colour in ((-0.6, ramp.base), (0.7, ramp.light), (1.9, ramp.shine)):
        sprite.fill((rough > 0.4) & (light > start), colour)
    return sprite.fill((depth > 8) & (second - nearest < 0.7), 0x8A2C4A)


def plain(depth: Field) -> Sprite:
    return _banded(depth, (1, palette.WHITE, 255))


def inked(depth: Field) -> Sprite:
    sprite = _banded(depth, (0, 0x27345E, 255), (2, 0xBFD7EA, 255))
    return sprite.fill((depth > 2) & ((X + Y) % 4 == 0), 0x5578AD)


def hedge(depth: Field) -> Sprite:
    """Leaves in a pattern that repeats with the cell, so that pieces join."""
    across, down = (X + 4 * (Y // 4 % 2)) % 8 - 4, Y % 4 - 2
    rough = depth + np.sin(X * np.pi / 4) * 0.7 + np.sin(Y * np.pi / 4) * 0.7
    sprite = _banded(rough, (-3, 0x04140A, 150), (-1, 0x0D4A22, 255), (0.4, 0x1D7F32, 255))
    sprite.fill((rough > 1) & (np.hypot(across / 3, down / 1.7) < 1), 0x38AD42)
    sprite.fill((rough > 2) & (np.hypot((across + 1) / 1.6, down + 0.5) < 0.9), 0x86DE5C)
    blossom = np.hypot(X - 13.5, Y - 14.5)
    return sprite.fill((rough > 1) & (blossom < 1.2), 0xFFD9EE).fill((rough > 1) & (blossom < 0.5), 0xFFC526)


def draw(style: Style) -> Strips:
    pieces = ((_thin, _THIN), (_thick, _THICK))
    return {name: [style(shape(set(sides.split())))] for shape, table in pieces for name, sides in table.items()}
