"""Pip: swimming and dying."""

import math

import numpy as np

from .palette import WHITE, YELLOW
from .shapes import WAYS, X, Y, Mask, disc, ellipse, shrunk, star, stroke
from .sprite import Sprite, Strips

RADIUS = 15.2
MOUTHS = (0, 14, 28, 42)


def _wedge(way: tuple[int, int], half_angle: float, hinge: float) -> Mask:
    along = (X - 16) * way[0] + (Y - 16) * way[1] + hinge
    aside = (X - 16) * way[1] - (Y - 16) * way[0]
    return np.asarray(np.degrees(np.arctan2(np.abs(aside), along)) < half_angle)


def ball(way: tuple[int, int], half_angle: float, hinge: float = 3) -> Sprite:
    mask = disc(16, 16, RADIUS) & ~_wedge(way, half_angle, hinge)
    inner = shrunk(mask)
    sprite = Sprite().fill(mask, YELLOW.edge).fill(inner, YELLOW.shade)
    sprite.fill(inner & disc(14.5, 14, 14), YELLOW.base)
    sprite.fill(inner & disc(16, 16, 13) & ~disc(18, 19, 13.4), YELLOW.light)
    return sprite.fill(inner & (ellipse(10, 7.5, 2.2, 1.4) | disc(7, 10.5, 1)), YELLOW.shine)


def _burst(step: int) -> Sprite:
    sprite = Sprite()
    near, far = ((0, 5), (3, 9), (7, 12), (11, 14), (14, 14.5))[step]
    for ray in range(8):
        across, down = math.cos(ray * math.pi / 4), math.sin(ray * math.pi / 4)
        line = stroke(2.2, (16 + near * across, 16 + near * down), (16 + far * across, 16 + far * down))
        sprite.fill(line, YELLOW.light if ray % 2 else YELLOW.base)
    return sprite.fill(star(16, 16, 7 - 2 * step, 2, 4), WHITE) if step < 3 else sprite


def draw() -> Strips:
    folding = [ball(WAYS[0], 20 + 15 * step, 3 - 0.3 * step) for step in range(11)]
    return {
        "swimming": [ball(way, mouth) for way in WAYS for mouth in MOUTHS],
        "dying": folding + [_burst(step) for step in range(5)],
        "sub": [ball(WAYS[3], MOUTHS[2])],
        "icon": [ball(WAYS[3], 34).fill(disc(28, 16, 2.6), WHITE)],
    }
