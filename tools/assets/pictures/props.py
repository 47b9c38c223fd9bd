"""Bubbles, effects, signs and awards."""

from . import palette as p
from .shapes import X, Y, Mask, arc, both_sides, box, disc, ellipse, polygon, ring, shrunk, star, stroke
from .sprite import Sprite, Strips


def _sparkle(size: float) -> Sprite:
    sprite = Sprite().fill(disc(16, 16, size * 0.5), p.YELLOW.light, 60)
    sprite.fill(star(16, 16, size, size * 0.28, 4), p.YELLOW.light)
    return sprite.fill(star(16, 16, size * 0.6, 1.5, 4), p.WHITE)


def bubble(x: float, y: float, radius: float) -> Sprite:
    sprite = Sprite().fill(disc(x, y, radius), p.CYAN.base, 46).fill(ring(x, y, radius, radius - 1.1), p.FOAM)
    sprite.fill(ring(x, y, radius, radius - 1.1) & (X - x + Y - y > radius / 3), p.CYAN.shade)
    return sprite.fill(stroke(1.4, *arc(x, y, radius * 0.8, 205, 240)), p.WHITE) if radius > 5 else sprite


def in_bubble(content: Sprite, radius: float = 15.6) -> Sprite:
    return bubble(16, 16, radius).over(content)


def _impact(frame: int) -> Sprite:
    """A bubble that bursts into drops."""
    reach = (7, 10.5, 13, 14.5)[frame]
    sprite = bubble(16, 16, reach) if frame < 2 else Sprite()
    for x, y in arc(16, 16, reach, 0, 360)[::3]:
        sprite.fill(disc(x, y, 2.4 - 0.4 * frame), p.WHITE if frame < 2 else p.FOAM)
    return sprite


def _puff(frame: int) -> Sprite:
    reach, size = ((3, 4), (6, 5), (10, 4), (13, 2.6))[frame]
    sprite = Sprite()
    for x, y in arc(16, 16, reach, 20, 320)[::4]:
        sprite.over(bubble(x, y, size))
    return sprite


def _padlock() -> Sprite:
    shackle = stroke(4.4, (10, 16), *arc(16, 10, 6, 180, 360), (22, 16))
    sprite = Sprite().solid(shackle, p.STEEL, 1).solid(box(5, 14, 27, 31, 3), p.GOLD)
    return sprite.fill(disc(16, 21, 2.6) | box(15, 22, 17, 27), p.INK)


def _balloon(sign: Mask, colour: int) -> Sprite:
    return Sprite().solid(box(4, 1, 28, 26, 7) | polygon((11, 24), (20, 24), (13, 32)), p.MIST, 1).fill(sign, colour)


def _trophy() -> Sprite:
    sprite = Sprite().solid(both_sides(ring(6, 10, 5.8, 2.4)), p.GOLD, 0).solid(box(13, 17, 19, 27), p.GOLD, 1)
    sprite.solid(ellipse(16, 5, 10, 15.5) & (Y > 2), p.GOLD, 3).solid(box(8, 25, 24, 31, 1), p.BROWN, 1)
    return sprite.fill(star(16, 10.5, 5, 2.2), p.GOLD.shine)


def draw() -> Strips:
    award = star(16, 17.4, 17, 8.2)
    stop = disc(16, 21, 1.9)
    return {
        "sparkle": [_sparkle(size) for size in (7, 15, 11, 5)],
        "impact": [_impact(frame) for frame in range(4)],
        "puff": [_puff(frame) for frame in range(4)],
        "bubble": [bubble(16, 16, 7)],
        "padlock": [_padlock()],
        "star": [Sprite().solid(award, p.GOLD).fill(ellipse(14, 14, 1.6, 2.2), p.GOLD.shine)],
        "empty_star": [Sprite().fill(award & ~shrunk(shrunk(award)), p.STEEL.shade)],
        "question": [_balloon(stroke(3, *arc(16, 10, 4, 180, 420), (16, 15.5)) | stop, p.CYAN.edge)],
        "exclamation": [_balloon(stroke(3.8, (16, 6), (16, 15)) | stop, p.RED.base)],
        "trophy": [_trophy()],
    }
