"""Effects, awards and the props of the intermissions."""

import math

from . import palette as p
from .shapes import Y, Mask, arc, both_sides, box, disc, ellipse, polygon, ring, shrunk, star, stroke
from .sprite import Sprite, Strips


def _sparkle(size: float) -> Sprite:
    sprite = Sprite().fill(disc(16, 16, size * 0.5), p.YELLOW.light, 60)
    sprite.fill(star(16, 16, size, size * 0.28, 4), p.YELLOW.light)
    return sprite.fill(star(16, 16, size * 0.6, 1.5, 4), p.WHITE)


def _impact(frame: int) -> Sprite:
    size = (8, 13, 16, 16)[frame]
    sprite = Sprite().fill(star(16, 16, size, size * 0.55, 8), p.CYAN.base)
    return sprite.fill(star(16, 16, size * 0.7, size * 0.4, 8), p.WHITE).erase(disc(16, 16, (0.1, 0.1, 6, 11)[frame]))


def _puff(frame: int) -> Sprite:
    reach, size = ((3, 4.5), (6, 6), (10, 4.6), (13, 2.6))[frame]
    sprite = Sprite()
    for angle in (step * math.pi / 3 + 0.4 for step in range(6)):
        sprite.solid(disc(16 + reach * math.cos(angle), 16 + reach * math.sin(angle), size), p.MIST, 1)
    return sprite


def _padlock() -> Sprite:
    shackle = stroke(4.4, (10, 16), *arc(16, 10, 6, 180, 360), (22, 16))
    sprite = Sprite().solid(shackle, p.STEEL, 1).solid(box(5, 14, 27, 31, 3), p.GOLD)
    return sprite.fill(disc(16, 21, 2.6) | box(15, 22, 17, 27), p.INK)


def _bubble(sign: Mask, colour: int) -> Sprite:
    return Sprite().solid(box(4, 1, 28, 26, 7) | polygon((11, 24), (20, 24), (13, 32)), p.MIST, 1).fill(sign, colour)


def _trophy() -> Sprite:
    sprite = Sprite().solid(both_sides(ring(6, 10, 5.8, 2.4)), p.GOLD, 0).solid(box(13, 17, 19, 27), p.GOLD, 1)
    sprite.solid(ellipse(16, 5, 10, 15.5) & (Y > 2), p.GOLD, 3).solid(box(8, 25, 24, 31, 1), p.BROWN, 1)
    return sprite.fill(star(16, 10.5, 5, 2.2), p.GOLD.shine)


def _lantern() -> Sprite:
    sprite = Sprite().fill(disc(16, 18, 14), p.ORANGE.base, 40).fill(ring(16, 5, 4.4, 2.6), p.STEEL.base)
    sprite.solid(ellipse(16, 18, 8.4, 10), p.GOLD).fill(ellipse(16, 19, 3, 5), p.WHITE)
    return sprite.solid(box(9, 6, 23, 11, 2), p.STEEL, 1).solid(box(8, 26, 24, 31, 2), p.STEEL, 1)


def draw() -> Strips:
    award = star(16, 17.4, 17, 8.2)
    heart = both_sides(disc(10, 12, 7.4)) | polygon((4, 16.5), (28, 16.5), (16, 30))
    stop = disc(16, 21, 1.9)
    return {
        "sparkle": [_sparkle(size) for size in (7, 15, 11, 5)],
        "impact": [_impact(frame) for frame in range(4)],
        "puff": [_puff(frame) for frame in range(4)],
        "padlock": [_padlock()],
        "star": [Sprite().solid(award, p.GOLD).fill(ellipse(14, 14, 1.6, 2.2), p.GOLD.shine)],
        "empty_star": [Sprite().fill(award & ~shrunk(shrunk(award)), p.STEEL.shade)],
        "heart": [Sprite().solid(heart, p.RED, 3).fill(disc(9, 10, 2), p.RED.shine)],
        "question": [_bubble(stroke(3, *arc(16, 10, 4, 180, 420), (16, 15.5)) | stop, p.PUPIL)],
        "exclamation": [_bubble(stroke(3.8, (16, 6), (16, 15)) | stop, p.RED.base)],
        "trophy": [_trophy()],
        "lantern": [_lantern()],
    }
