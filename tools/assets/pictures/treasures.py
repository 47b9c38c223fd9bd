"""What the sub gathers: pearls, crystals and the eight treasures."""

from . import palette as p
from .shapes import arc, both_sides, box, disc, ellipse, polygon, ring, stroke
from .sprite import Ramp, Sprite, Strips

BEAD = Ramp(0xD98A2B, 0xFFCB66, 0xFFEBB0, 0xFFF9E0, 0xFFFFFF)


def _treasures() -> list[Sprite]:
    coin = Sprite().solid(disc(16, 16, 11), p.GOLD).fill(ring(16, 16, 7, 6) | box(14, 14, 18, 18), p.GOLD.edge)
    bottle = Sprite().solid(box(13, 2, 19, 7), p.BROWN).solid(box(9, 12, 23, 30, 4) | box(13, 6, 19, 14), p.GREEN)
    bottle.fill(box(14, 15, 18, 26), p.IVORY.base)
    shank = stroke(3.6, (16, 9), (16, 27)) | stroke(3, (10, 12), (22, 12)) | ring(16, 5.5, 4.4, 1.4)
    anchor = Sprite().solid(shank | stroke(3.8, *arc(16, 17, 11, 10, 170)), p.STEEL, 1)
    compass = Sprite().solid(disc(16, 16, 12.5), p.BROWN).fill(disc(16, 16, 9), p.IVORY.base)
    compass.fill(polygon((16, 7), (19, 16), (13, 16)), p.RED.base).fill(polygon((16, 25), (19, 16), (13, 16)), p.INK)
    amphora = Sprite().solid(both_sides(ring(9, 11, 5, 2.4)) | ellipse(16, 19, 9, 10.5) | box(12, 3, 20, 12), p.PEACH)
    gem = Sprite().solid(polygon((9, 6), (23, 6), (30, 13), (16, 29), (2, 13)), p.CYAN)
    gem.fill(both_sides(stroke(1, (4, 13), (16, 13)) | stroke(1, (13, 7), (10, 13), (15, 26))), p.CYAN.shine)
    tines = both_sides(stroke(3, (7, 4), (8, 13), (16, 15))) | stroke(3.4, (16, 3), (16, 29))
    chest = Sprite().solid(box(3, 7, 29, 27, 4), p.BROWN).fill(box(4, 15, 28, 17) | both_sides(box(7, 8, 9, 26)), p.GOLD.base)
    chest.solid(box(13, 13, 19, 21, 1), p.GOLD, 1)
    return [coin, bottle, anchor, compass, amphora, gem, Sprite().solid(tines, p.GOLD, 1), chest]


def _crystal() -> Sprite:
    sprite = Sprite().fill(disc(16, 16, 15.5), p.FOAM, 25).fill(disc(16, 16, 13), p.FOAM, 55)
    sprite.solid(polygon((16, 2), (26, 16), (16, 30), (6, 16)), p.CYAN)
    return sprite.fill(polygon((16, 9), (20, 16), (16, 23), (12, 16)), p.WHITE)


def draw(pearl: Ramp) -> Strips:
    treasures = _treasures()
    return {
        "pearl": [Sprite().solid(disc(16, 16, 4.3), pearl, 1).fill(disc(14.6, 14.6, 1.1), pearl.shine)],
        "bead": [Sprite().solid(disc(16, 16, 7.6), BEAD).fill(disc(13.6, 13.4, 1.8), BEAD.shine)],
        "crystal": [_crystal()],
        "treasures": treasures,
        "treasure": treasures[:1],
    }
