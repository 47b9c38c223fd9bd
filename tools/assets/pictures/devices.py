"""The maze's machinery: doors and keys, portals and their switch, gates, the kelp curtain and the bubble cannon."""

import math

import numpy as np

from . import palette as p
from .props import bubble
from .shapes import WAYS, X, Y, Mask, Point, arc, both_sides, box, disc, polygon, ring, stroke
from .sprite import Sprite, Strips


def _emblem(index: int, x: float, y: float, size: float) -> Mask:
    """Round, square or triangular: what tells a key and its door without colour."""
    side = size * 0.9
    triangle = polygon((x, y - size * 1.2), (x + size * 1.2, y + side), (x - size * 1.2, y + side))
    return (disc(x, y, size), box(x - side, y - side, x + side, y + side), triangle)[index]


def _barnacles(sprite: Sprite, *places: Point) -> Sprite:
    for x, y in places:
        sprite.solid(disc(x, y, 2.6), p.IVORY, 1).fill(disc(x, y, 0.8), p.IVORY.edge)
    return sprite


def _weed(x: float, top: float, bottom: float) -> Mask:
    return np.asarray((np.abs(X - x - 1.3 * np.sin(Y / 1.9)) < 1.1) & (Y > top) & (Y < bottom))


def _key(index: int) -> Sprite:
    """Long sunk, with weed round its shank."""
    shaft = box(13, 14, 19, 31, 1) | box(16, 22, 23, 25) | box(16, 27, 24, 31)
    bow = _emblem(index, 16, 10 + (index == 2), 8.4 if index == 2 else 9)
    hole = _emblem(index, 16, 10 + 2 * (index == 2), 3)
    sprite = Sprite().solid((shaft | bow) & ~hole, p.KEYS[index], 1)
    sprite.fill(stroke(2, (19, 19), (13, 22), (10, 21), (8, 24), (9, 28)), p.TEAL.base)
    return _barnacles(sprite, (9, 15)).rimmed(p.INK)


def _door(index: int) -> Sprite:
    """A wreck's hatch: planks, and a plate in the shape of its key."""
    ramp = p.KEYS[index]
    sprite = Sprite().solid(box(0, 0, 32, 32, 6), ramp, 2).solid(box(3, 3, 29, 29, 4), p.BROWN, 1)
    sprite.fill(box(4, 4, 28, 28, 3) & (X % 6 < 1), p.BROWN.edge)
    sprite.solid(_emblem(index, 16, 16 + (index == 2), 9), ramp, 1).fill(_emblem(index, 16, 16 + 2 * (index == 2), 4), p.INK)
    return _barnacles(sprite.fill(_weed(27, 0, 14) | _weed(23, 0, 7), p.KELP.base), (4, 27), (8, 29), (3, 22))


def _dissolving(index: int, frame: int) -> Sprite:
    grain = np.random.RandomState(index).randint(0, 9, (8, 8)).repeat(4, 0).repeat(4, 1)
    sprite = _door(index)
    sprite.fill(sprite.mask & (grain < 2 * frame + 3), p.KEYS[index].shine)
    return sprite.erase(grain < 2 * frame + 1)


def _portal(index: int, frame: int) -> Sprite:
    """A whirlpool. The pairs also differ in the number of their arms, and in the outline of the stones round them."""
    ramp, arms = p.PORTALS[index], (2, 3, 5)[index]
    radius, angle = np.hypot(X - 16, Y - 16), np.arctan2(Y - 16, X - 16)
    whirl = np.sin(arms * angle + radius * 0.6 + frame * math.pi / 2)
    pool = disc(16, 16, 13.5)
    sprite = Sprite().fill(disc(16, 16, 15.5), ramp.base, 60).fill(pool, ramp.edge).fill(disc(16, 16, 4), 0x05020F)
    for least, colour in ((1.0, ramp.shade), (1.5, ramp.base), (1.85, ramp.light)):
        sprite.fill(pool & (radius > 2.5) & (whirl > least - radius / 10), colour)
    sprite.fill(pool & (whirl > 0.93) & (radius > 8), p.WHITE)
    corners: list[list[Point]] = [arc(16, 16, 13.4, 0, 360)[:24:3], [(4, 4), (28, 4), (4, 28), (28, 28)], [(16, 3.5), (4.5, 25), (27.5, 25)]]
    for x, y in corners[index]:
        sprite.solid(disc(x, y, 2.6 if index == 0 else 3.8), p.STONE, 1)
    return sprite


def _switch(thrown: bool) -> Sprite:
    """A ship's wheel, with one handle marked."""
    sprite = Sprite()
    handles = arc(16, 16, 13.4, -45, 315)[:24:3]
    for tip in handles:
        sprite.fill(stroke(2.2, (16, 16), tip), p.BROWN.light)
    sprite.solid(ring(16, 16, 11, 6.6), p.BROWN, 1).solid(disc(16, 16, 3.8), p.GOLD, 1)
    return sprite.solid(disc(*handles[0 if thrown else 6], 4.4), p.CYAN if thrown else p.ORANGE, 1).rimmed(p.INK)


def _gate() -> Sprite:
    """The mouth of a fish trap: canes that part one way only."""
    sprite = Sprite()
    for foot in (28, 21, 14):
        sprite.solid(both_sides(stroke(3.8, (4, foot), (14, foot - 10))), p.DOUGH, 1)
    sprite.solid(both_sides(box(0, 10, 5, 32, 2)), p.BROWN, 1)
    return sprite.fill(both_sides(box(1, 16, 4, 17) | box(1, 24, 4, 25)), p.IVORY.base)


def _current(frame: int) -> Sprite:
    """Ripples that run upwards, and repeat with the cell."""
    sprite = Sprite().fill(np.abs(X - 16) < 14, p.CYAN.base, 16).fill(np.abs(X - 16) < 10, p.CYAN.base, 30)
    behind = (Y + 4 * frame - np.abs(X - 16) ** 1.4 / 3.2) % 16
    for depth, alpha in ((5, 50), (3, 90), (1.4, 190)):
        sprite.fill((np.abs(X - 16) < 8) & (behind < depth), p.FOAM, alpha)
    for x, shift in ((3.5, 0), (28.5, 16)):
        sprite.fill((X == x) & ((Y + 8 * frame + shift) % 32 < 9), p.FOAM, 110)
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
    for middle, phase, ramp in ((13, 0.0, p.TEAL), (19, 2.2, p.KELP)):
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
        **{
            name.replace("gate", "current"): [_current(frame).turned(quarters) for frame in range(4)]
            for quarters, name in enumerate(gates)
        },
        "dissolving_doors": [_dissolving(index, frame) for index in colours for frame in range(4)],
        "portal_switch": [_switch(False)],
        "thrown_switch": [_switch(True)],
        "cannon": [_cannon()],
        "shots": [_shot(way) for way in WAYS],
        "curtain": [_curtain()],
        "upright_curtain": [_curtain().turned(1)],
    }
