"""What Pip eats: pearls, the eight treasure and the five foods."""

import math

from . import palette as p
from .shapes import X, Y, arc, both_sides, box, disc, pearls, ellipse, polygon, ring, shrunk, stroke
from .sprite import Ramp, Sprite, Strips


def _berry(sprite: Sprite, x: float, y: float, radius: float, ramp: Ramp) -> Sprite:
    gleam = disc(x - radius * 0.35, y - radius * 0.35, radius * 0.22)
    return sprite.solid(disc(x, y, radius), ramp, round(radius / 3)).fill(gleam, ramp.shine)


def _cherries() -> Sprite:
    stems = stroke(2, (9, 16), (14, 9), (24, 3)) | stroke(2, (22, 18), (21, 11), (24, 3))
    sprite = Sprite().fill(stems, p.DOUGH.shade).solid(ellipse(26, 5, 5, 2.8), p.GREEN, 1)
    return _berry(_berry(sprite, 9, 20, 7.05, p.RED), 22, 23, 7.05, p.RED)


def _strawberry() -> Sprite:
    shape = both_sides(disc(11, 14, 7.6)) | polygon((4, 17), (28, 17), (23, 25), (16, 31), (9, 25))
    seeds = shrunk(shrunk(shape)) & ((X + 3 * (Y // 4 % 2)) % 6 < 1) & (Y % 4 < 2)
    leaves = both_sides(polygon((16, 4), (6, 4), (9, 7), (5, 11), (12, 10), (16, 14)))
    sprite = Sprite().solid(shape, p.RED, 3).fill(seeds, p.YELLOW.light).solid(leaves, p.GREEN, 1)
    return sprite.fill(box(15, 1, 17, 6), p.GREEN.light)


def _peach() -> Sprite:
    sprite = _berry(Sprite(), 16, 19, 12.1, p.PEACH).fill(stroke(1.3, *arc(8, 18, 13, -48, 40)), p.PEACH.shade)
    return sprite.fill(stroke(2, (16, 8), (15, 3)), p.BROWN.base).solid(ellipse(22.5, 5, 6.4, 3.2), p.GREEN, 1)


def _apple() -> Sprite:
    shape = both_sides(ellipse(11.5, 17, 8.6, 9.4) | ellipse(13, 23, 6.4, 7))
    sprite = Sprite().solid(shape, p.RED, 3).fill(stroke(2, *arc(13, 17, 6, 190, 235)), p.RED.shine)
    return sprite.fill(stroke(2, (16, 10), (16, 5), (18, 2)), p.DOUGH.shade).solid(ellipse(10, 4.5, 5, 2.8), p.GREEN, 1)


def _grapes() -> Sprite:
    sprite = Sprite().fill(stroke(2, (16, 9), (16, 4), (13, 1.5)), p.DOUGH.shade)
    for x, y in ((16, 11), (8, 13), (24, 13), (16, 27), (10, 21), (22, 21), (16, 18)):
        sprite.fill(disc(x, y, 5), p.PURPLE.edge).fill(disc(x, y, 4), p.PURPLE.shade)
        sprite.fill(disc(x - 0.7, y - 0.7, 3.1), p.PURPLE.base).fill(box(x - 2, y - 2, x, y - 1), p.PURPLE.shine)
    return sprite.solid(ellipse(22, 4.5, 5.6, 3), p.GREEN, 1)


def _starship() -> Sprite:
    wings = both_sides(polygon((1, 7), (5, 15), (13, 13), (13, 23), (6, 25), (1, 20)))
    sprite = Sprite().solid(wings, p.BLUE).solid(polygon((12, 22), (20, 22), (16, 33)), p.ORANGE, 1)
    hull = ellipse(16, 15, 6, 14) & (Y < 25)
    return _berry(sprite.solid(hull, p.YELLOW).solid(hull & (Y < 9), p.RED, 1), 16, 14, 3.2, p.CYAN)


def _bell() -> Sprite:
    shape = ellipse(16, 14, 9, 10.4) | polygon((7, 14), (25, 14), (28, 25), (4, 25))
    sprite = Sprite().solid(disc(16, 4, 3), p.GOLD, 1).solid(disc(18, 27.5, 3.6), p.STEEL, 1).solid(shape, p.GOLD, 3)
    return sprite.solid(box(2, 22, 30, 27, 2), p.GOLD, 1).fill(stroke(1.8, (12, 9), (10.5, 13), (10, 18)), p.GOLD.shine)


def _latchkey() -> Sprite:
    blade = polygon((12, 12), (20, 12), (20, 28), (16, 32), (12, 28)) & ~(box(18, 18, 20, 20) | box(18, 23, 20, 25))
    sprite = Sprite().solid(blade, p.STEEL, 1).fill(box(15, 14, 16, 27), p.STEEL.edge)
    return sprite.solid(box(7, 1, 25, 14, 4) & ~box(13, 4, 19, 6), p.CYAN)


def _pizza() -> Sprite:
    sprite = Sprite().solid(polygon((3, 7), (29, 7), (16, 33)), p.YELLOW)
    for x, y in ((12, 13), (20, 14), (15.5, 21)):
        sprite.solid(disc(x, y, 3.1), p.RED, 1)
    sprite.fill(pearls((16, 10), (17, 10), (11, 18), (12, 18), (19, 19), (16, 26)), p.GREEN.shade)
    return sprite.solid(stroke(6, *arc(16, 32, 27, 245, 295)), p.DOUGH)


def _burger() -> Sprite:
    sprite = Sprite().solid(box(3, 23, 29, 30, 3), p.DOUGH).solid(box(2, 18, 30, 25, 3), p.BROWN)
    sprite.solid(box(3, 16, 29, 20) | polygon((13, 19), (25, 19), (19, 25)), p.YELLOW, 1)
    sprite.solid(stroke(4, *((3 + 3.25 * step, 15 + step % 2) for step in range(9))), p.GREEN, 1)
    sprite.solid(ellipse(16, 13, 13.6, 11) & (Y < 15), p.DOUGH)
    sesame = [(x + run, y) for x, y in ((10, 7), (15, 5), (20, 7), (14, 9), (23, 10), (7, 10)) for run in (0, 1)]
    return sprite.fill(pearls(*sesame), p.DOUGH.shine)


def _fries() -> Sprite:
    sprite = Sprite()
    for x, top, lean in ((9, 6, -3), (23, 5, 3), (13, 3, -2), (19, 2, 1), (16, 7, 0), (11, 10, -1), (21, 9, 1)):
        sprite.solid(stroke(4.2, (x, 20), (x + lean, top)), p.YELLOW, 0)
    carton = polygon((4, 14), (28, 14), (24, 31), (8, 31)) & ~ellipse(16, 13, 8, 5)
    return sprite.solid(carton, p.RED).fill(disc(16, 24, 3.2) & ~polygon((15, 24), (21, 20), (21, 28)), p.YELLOW.base)


def _waffle() -> Sprite:
    sprite = Sprite().solid(box(2, 2, 30, 30, 6), p.DOUGH)
    pits = box(5, 5, 27, 27, 2) & ((X - 5) % 6 < 4) & ((Y - 5) % 6 < 4)
    sprite.fill(pits, p.BROWN.base).fill(pits & ((X - 5) % 6 > 1) & ((Y - 5) % 6 > 1), p.DOUGH.shade)
    return sprite.solid(polygon((16, 9), (23, 15), (16, 22), (9, 15)), p.YELLOW)


def _cinnamon_roll() -> Sprite:
    sprite = Sprite().solid(ellipse(16, 20, 14.4, 10), p.BROWN).solid(ellipse(16, 14.5, 14.4, 11.4), p.DOUGH)
    turns = [(step * 0.25, step * 0.21) for step in range(54)]
    spiral = [(16 + radius * math.cos(angle), 14 + 0.78 * radius * math.sin(angle)) for angle, radius in turns]
    sprite.fill(stroke(1.6, *((x, y - 1.5) for x, y in spiral[4:])), p.IVORY.base)
    return sprite.fill(stroke(1.7, *spiral), p.BROWN.shade)


def _banana() -> Sprite:
    sprite = Sprite().solid(disc(14, 14, 14) & ~disc(8, 7, 15.5), p.YELLOW)
    return sprite.fill(box(21, 1, 24, 5) | box(2, 21, 4, 24), p.BROWN.base)


def _banana_peel() -> Sprite:
    flaps = both_sides(stroke(5, (15, 21), (11, 27), (4, 29)))
    sprite = Sprite().solid(flaps, p.YELLOW, 1).solid(ellipse(16, 24, 4, 8), p.YELLOW, 1)
    return sprite.fill(box(15, 14, 18, 17), p.BROWN.base)


def _halo(sprite: Sprite, radius: float, colour: int, alphas: tuple[int, ...]) -> Sprite:
    for step, alpha in enumerate(alphas):
        sprite.fill(ring(16, 16, radius + step + 1, radius + step), colour, alpha)
    return sprite


def draw(pellet: Ramp) -> Strips:
    treasures = (_cherries, _strawberry, _peach, _apple, _grapes, _starship, _bell, _latchkey)
    pearl = Sprite().fill(disc(16, 16, 4), pellet.shade).fill(disc(15.6, 15.6, 3.2), pellet.base)
    return {
        "pearl": [_halo(pearl.fill(box(14, 14, 16, 16), pellet.shine), 4, pellet.shade, (44, 18))],
        "crystal": [_halo(_berry(Sprite(), 16, 16, 12, pellet), 12, pellet.shade, (90, 52, 26, 10))],
        "treasures": [treasure() for treasure in treasures],
        "treasure": [_cherries()],
        "pizza": [_pizza()],
        "burger": [_burger()],
        "fries": [_fries()],
        "waffle": [_waffle()],
        "cinnamon_roll": [_cinnamon_roll()],
        "banana": [_banana()],
        "banana_peel": [_banana_peel()],
    }
