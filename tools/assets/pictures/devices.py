"""The maze's machinery: doors and keys, portals and their switch, gates, the kelp curtain and the bubble cannon."""

import math

import numpy as np

from . import palette as p
from .props import bubble
from .shapes import WAYS, X, Y, Mask, both_sides, box, disc, ellipse, grown, moved, polygon, shrunk, stroke
from .sprite import Sprite, Strips


def _emblem(index: int, x: float, y: float, size: float) -> Mask:
    """Round, square or triangular: what tells a key and its door without colour."""
    side = size * 0.9
    triangle = polygon((x, y - size * 1.2), (x + size * 1.2, y + side), (x - size * 1.2, y + side))
    return (disc(x, y, size), box(x - side, y - side, x + side, y + side), triangle)[index]


def _key(index: int) -> Sprite:
    shaft = box(13, 14, 19, 32, 1) | box(16, 22, 24, 26) | box(16, 28, 25, 32)
    bow = _emblem(index, 16, 10 + (index == 2), 9.1 if index == 2 else 10)
    hole = _emblem(index, 16, 10 + 3 * (index == 2), 3)
    return Sprite().solid((shaft | bow) & ~hole, p.KEYS[index], 1)


def _door(index: int) -> Sprite:
    """A riveted plate with a hole in the shape of its key."""
    ramp = p.KEYS[index]
    hole = _emblem(index, 16, 16, 7 if index == 2 else 8)
    rivets = both_sides(box(4, 4, 6, 6) | box(4, 25, 6, 27))
    sprite = Sprite().solid(box(0, 0, 32, 32, 4), ramp, 3).fill(moved(hole, 1, 1), ramp.shine)
    return sprite.fill(hole, p.INK).fill(moved(rivets, 1, 1), ramp.edge).fill(rivets, ramp.shine)


def _dissolving(index: int, frame: int) -> Sprite:
    grain = np.random.RandomState(index).randint(0, 9, (8, 8)).repeat(4, 0).repeat(4, 1)
    sprite = _door(index)
    sprite.fill(sprite.mask & (grain < 2 * frame + 3), p.KEYS[index].shine)
    return sprite.erase(grain < 2 * frame + 1)


def _portal(index: int, frame: int) -> Sprite:
    """The pairs also differ in outline and in the number of their arms."""
    ramp, arms = p.PORTALS[index], (2, 3, 6)[index]
    radius, angle = np.hypot(X - 16, Y - 16), np.arctan2(Y - 16, X - 16)
    whirl = np.sin(arms * angle + radius * 0.55 + frame * math.pi / 2)
    rim = (disc(16, 16, 14.4), box(3, 3, 29, 29, 5), np.abs(X - 16) + np.abs(Y - 16) <= 17)[index] & disc(16, 16, 16)
    pool = shrunk(shrunk(shrunk(rim)))
    sprite = Sprite().fill(grown(rim), ramp.base, 80).fill(rim, ramp.base).fill(shrunk(rim), ramp.shine)
    sprite.fill(shrunk(shrunk(rim)), ramp.base).fill(pool, 0x05020F).fill(pool & ~shrunk(pool), ramp.edge)
    # The arms thin out towards the middle, so that it reads as a hole.
    sprite.fill(pool & (whirl > 1.25 - radius / 9), ramp.edge).fill(pool & (whirl > 1.25 - radius / 20), ramp.base)
    return sprite.fill(pool & (whirl > 0.95) & (radius > 8), ramp.light)


def _switch(thrown: bool) -> Sprite:
    tip = 24 if thrown else 8
    sprite = Sprite().solid(stroke(4.4, (16, 23), (tip, 9)), p.STEEL, 1)
    sprite.solid(disc(tip, 8, 5.4), p.CYAN if thrown else p.ORANGE).solid(ellipse(16, 25, 8, 7) & (Y < 26), p.STEEL)
    return sprite.solid(box(3, 24, 29, 30, 2), p.STEEL, 1)


def _gate() -> Sprite:
    sprite = Sprite()
    for top, ramp in ((15, p.CYAN), (5, p.MIST)):
        sprite.solid(stroke(6.4, (7, top + 10), (16, top + 1), (25, top + 10)), ramp, 1)
    return sprite


def _cannon() -> Sprite:
    """A brass horn on an air tank, with a bubble at its lip."""
    sprite = Sprite().solid(polygon((6, 19), (13, 19), (11, 30), (4, 30)), p.BROWN, 1).solid(box(3, 5, 15, 13, 3.5), p.TEAL, 1)
    sprite.solid(box(1, 12, 17, 22, 4) | polygon((13, 13), (22, 8), (22, 26), (13, 21)), p.GOLD)
    sprite.fill(box(7, 13, 8, 21) | box(12, 13, 13, 21), p.GOLD.edge).over(bubble(26, 17, 6)).over(bubble(28, 6, 2.8))
    return sprite.solid(box(19, 8, 23, 26, 1.5), p.GOLD, 1)


def _shot(way: tuple[int, int]) -> Sprite:
    sprite = Sprite()
    for along, radius in ((-12, 2.4), (-6, 3.4), (6, 8)):
        sprite.over(bubble(16 + along * way[0], 16 + along * way[1], radius))
    return sprite


def _curtain() -> Sprite:
    """Two strands of kelp, which repeat with the cell."""
    sprite = Sprite()
    for middle, phase, ramp in ((13, 0.0, p.TEAL), (19, 2.2, p.GREEN)):
        off = Y - middle - 2 * np.sin(X * np.pi / 8 + phase)
        width = 1.7 + 0.8 * np.sin(X * np.pi / 4 + phase)
        sprite.fill(np.abs(off) < width + 0.8, ramp.edge).fill(np.abs(off) < width, ramp.shade)
        sprite.fill((off < 0) & (off > -width), ramp.base)
    return sprite


def draw() -> Strips:
    colours = range(len(p.KEYS))
    gates = ("gate_up", "gate_left", "gate_down", "gate_right")
    return {
        **{f"key_{index + 1}": [_key(index)] for index in colours},
        **{f"lock_{index + 1}": [_door(index)] for index in colours},
        **{f"portal_{index + 1}": [_portal(index, frame) for frame in range(4)] for index in colours},
        **{name: [_gate().turned(quarters)] for quarters, name in enumerate(gates)},
        **{name.replace("gate", "current"): [_gate().turned(quarters)] for quarters, name in enumerate(gates)},
        "dissolving_doors": [_dissolving(index, frame) for index in colours for frame in range(4)],
        "portal_switch": [_switch(False)],
        "thrown_switch": [_switch(True)],
        "cannon": [_cannon()],
        "shots": [_shot(way) for way in WAYS],
        "curtain": [_curtain()],
        "upright_curtain": [_curtain().turned(1)],
    }
