"""Walls. A piece is a field of depth, positive inside the wall, and a style colours each depth."""

from collections.abc import Callable

import numpy as np

from . import palette
from .layout import TILES
from .shapes import X, Y, Field, Point, arc, distance_to_path
from .sprite import Sprite, Strips

Style = Callable[[Field], Sprite]

HALF_THIN = 5
PILLAR = 9
THICK = 21
BEND = 13
FILLET = 8
_SIDES = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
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


def neon(depth: Field) -> Sprite:
    glow = [(-9 + step, 0x1838FF, alpha) for step, alpha in enumerate((4, 8, 13, 19, 27, 37, 50, 68, 92))]
    tube = (0x1730D0, 0x2148FF, 0x2F68FF, 0x5A9CFF, 0xB4DCFF, 0x3A74FF, 0x1F40E0, 0x172EB4, 0x132594)
    starts = (0, 1, 2, 3, 4, 5.5, 7, 8, 10)
    sprite = _banded(depth, *glow, *((start, colour, 255) for start, colour in zip(starts, tube)))
    # The body of a thick wall is glazed brick, since a full wall has no edge to light.
    body, across, down = depth > starts[-1], (X + 8 * (Y // 8 % 2)) % 16, Y % 8
    sprite.fill(body, 0x1A34C4).fill(body & (down > 6), 0x132594).fill(body & ((down < 1) | (across < 1)), 0x2F5CF5)
    return sprite.fill(body & (down < 1) & (across < 4), 0x5A9CFF).fill(body & ((down > 7) | (across > 15)), 0x080F4A)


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
    shapes = {"thin_wall": _thin, "thick_wall": _thick}
    return {tile.name: [style(shapes[tile.kind](tile.sides))] for tile in TILES if tile.kind in shapes}
