"""The maze's machinery: doors and keys, portals and their switch, gates, and the cannon."""

import math

import numpy as np

from . import palette as p
from .shapes import X, Y, Mask, both_sides, box, disc, ellipse, grown, moved, polygon, ring, shrunk, stroke
from .sprite import Ramp, Sprite, Strips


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
    roam = np.random.RandomState(index).randint(0, 9, (8, 8)).repeat(4, 0).repeat(4, 1)
    sprite = _door(index)
    sprite.fill(sprite.mask & (roam < 2 * frame + 3), p.KEYS[index].shine)
    return sprite.erase(roam < 2 * frame + 1)


def _portal(index: int, frame: int) -> Sprite:
    """The pairs also differ in outline and in the number of their arms."""
    ramp, arms = p.PORTALS[index], index + 2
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
    sprite = Sprite().solid(polygon((7, 16), (15, 16), (12, 29), (4, 29)), p.PURPLE, 1)
    sprite.fill(ring(15, 20, 4.6, 3) & (X > 14) & (Y > 19), p.STEEL.base).solid(box(18, 10, 29, 16), p.STEEL, 1)
    sprite.solid(polygon((4, 2), (14, 8), (6, 10)), p.GOLD, 1).solid(ellipse(11, 13, 10, 6.6), p.RED)
    sprite.solid(box(20, 7, 23, 19, 1), p.GOLD, 0).solid(box(24, 8, 27, 18, 1), p.GOLD, 0)
    return sprite.solid(disc(29, 13, 3.1), p.CYAN, 1).fill(stroke(1.6, (7, 11), (13, 10)), p.RED.shine)


def _shot() -> Sprite:
    sprite = Sprite().fill(disc(16, 12, 7.4), p.CYAN.shade, 80)
    sprite.fill(polygon((11, 13), (21, 13), (16, 32)), p.CYAN.shade, 170)
    return sprite.fill(ellipse(16, 13, 5, 7), p.CYAN.base).fill(ellipse(16, 12, 3, 4.6), p.WHITE)


def _curtain(ramp: Ramp) -> Sprite:
    sprite = Sprite().fill(box(0, 11, 32, 21), ramp.shade, 40).fill(box(0, 13, 32, 19), ramp.shade)
    return sprite.fill(box(0, 14, 32, 18), ramp.base).fill(box(0, 15, 32, 17), ramp.light)


def draw() -> Strips:
    colours = range(len(p.KEYS))
    gates = ("gate_up", "gate_left", "gate_down", "gate_right")
    return {
        **{f"key_{index + 1}": [_key(index)] for index in colours},
        **{f"lock_{index + 1}": [_door(index)] for index in colours},
        **{f"portal_{index + 1}": [_portal(index, frame) for frame in range(4)] for index in colours},
        **{name: [_gate().turned(quarters)] for quarters, name in enumerate(gates)},
        "dissolving_doors": [_dissolving(index, frame) for index in colours for frame in range(4)],
        "portal_switch": [_switch(False)],
        "thrown_switch": [_switch(True)],
        "cannon": [_cannon()],
        "shots": [_shot().turned(quarters) for quarters in range(4)],
        "curtain": [_curtain(p.PINK)],
        "upright_curtain": [_curtain(p.PINK).turned(1)],
    }
