"""Pip: a two-tone submarine with a lamp in its bow."""

import math

import numpy as np

from . import palette as p
from .shapes import X, Y, Mask, distance_to_path, polygon, ring
from .sprite import Ramp, Sprite, Strips

HULL = Ramp(0x46566E, 0xB9C9D8, 0xF1F6F4, 0xFFFFFF, 0xFFFFFF)
KEEL = Ramp(0x7A2412, 0xD04A1E, 0xFF6E32, 0xFFA066, 0xFFE0C4)
GLASS = 0x19B8D8
TILT = math.radians(27)


def facing_right(frame: int, tilt: float = 0) -> Sprite:
    """A positive tilt lowers the bow."""
    cos, sin = math.cos(tilt), math.sin(tilt)
    x, y = 16 + (X - 16) * cos + (Y - 17) * sin, 17 - (X - 16) * sin + (Y - 17) * cos

    def oval(middle_x: float, middle_y: float, across: float, down: float) -> Mask:
        return ((x - middle_x) / across) ** 2 + ((y - middle_y) / down) ** 2 <= 1

    sprite = Sprite().fill(distance_to_path([(15, 7), (15, 3), (19, 3)], x, y) <= 0.8, p.STEEL.light)
    sprite.solid(polygon((11, 14), (11, 7), (12, 6), (20, 6), (21, 7), (21, 14), x=x, y=y), KEEL)
    sprite.solid(polygon((4, 10), (11, 14), (11, 22), (4, 26), x=x, y=y), KEEL)
    sprite.solid(oval(2.5, 18, 2, (7, 5, 3, 1.6)[frame]), p.GOLD, 1)
    hull = oval(18, 18, 13, 8.5)
    sprite.solid(hull, HULL).solid(hull & (y > 21), KEEL, 1)
    for middle, radius in ((13, 2.6), (21, 3.8)):
        sprite.fill(oval(middle, 16.5, radius, radius), HULL.edge).fill(oval(middle, 16.5, radius - 1, radius - 1), GLASS)
        sprite.fill(oval(middle - 0.6, 15.6, radius / 3.4, radius / 3.4), p.WHITE)
    return sprite.fill(hull & (x > 28), p.GOLD.light)


def _facing(way: int, frame: int) -> Sprite:
    """In the game's order: up, left, down, right. The game mirrors the tilted ones."""
    sprite = facing_right(frame, (-TILT, 0, TILT, 0)[way]).rimmed(p.INK)
    if way == 1:
        sprite.pixels = sprite.pixels[:, ::-1].copy()
    return sprite


def _sinking(frame: int) -> Sprite:
    """It springs a leak and goes down by the bow, and only bubbles are left."""
    sprite = Sprite()
    if frame < 12:
        angle, size = frame * 0.13, 1 - frame * 0.06
        across, down = (X - 16) / size, (Y - 16 - frame * 0.8) / size
        x = np.floor(16 + across * math.cos(angle) + down * math.sin(angle)).astype(int)
        y = np.floor(16 - across * math.sin(angle) + down * math.cos(angle)).astype(int)
        inside = (x >= 0) & (x < 32) & (y >= 0) & (y < 32)
        sprite.pixels[inside] = facing_right(0).pixels[y[inside], x[inside]]
    for index, across_at in enumerate((10, 21, 15, 24, 8, 17)):
        age = frame - 2 * index
        if 0 <= age < 7:
            radius = 1.8 + age * 0.3
            sprite.fill(ring(across_at, 12 + 2 * index - age * 1.8, radius, radius - 1.1), p.FOAM)
    return sprite


def draw() -> Strips:
    return {
        "swimming": [_facing(way, frame) for way in range(4) for frame in range(4)],
        "dying": [_sinking(frame) for frame in range(16)],
        "sub": [facing_right(0)],
    }
