"""The crew's lost lunch: five dishes, each in an air bubble."""

import math

from . import palette as p
from .props import in_bubble
from .shapes import X, Y, arc, box, disc, ellipse, polygon, specks, stroke
from .sprite import Sprite, Strips


def _pizza() -> Sprite:
    sprite = Sprite().solid(polygon((7, 10), (25, 10), (16, 29)), p.YELLOW, 1)
    sprite.fill(disc(13, 14, 1.8) | disc(19, 15, 1.8) | disc(15.5, 20, 1.8), p.RED.shade)
    return sprite.solid(stroke(4.6, *arc(16, 28, 19, 247, 293)), p.DOUGH, 1)


def _burger() -> Sprite:
    sprite = Sprite().solid(box(7, 20, 25, 25, 2), p.DOUGH, 1).solid(box(6, 17, 26, 22, 2), p.BROWN, 1)
    sprite.fill(box(7, 16, 25, 18) | polygon((14, 18), (22, 18), (18, 21)), p.YELLOW.base)
    sprite.fill(stroke(2, *((7 + 2.25 * step, 15 + step % 2) for step in range(9))), p.GREEN.base)
    sprite.solid(ellipse(16, 14, 9.6, 8) & (Y < 15), p.DOUGH, 1)
    return sprite.fill(specks((12, 10), (15, 8), (19, 10), (16, 11), (21, 12)), p.DOUGH.shine)


def _fries() -> Sprite:
    sprite = Sprite()
    for x, top, lean in ((12, 9, -2), (20, 8, 2), (14, 7, -1), (18, 6, 0), (16, 10, 0)):
        sprite.solid(stroke(3.6, (x, 18), (x + lean, top)), p.YELLOW, 0)
    carton = polygon((8, 15), (24, 15), (21, 27), (11, 27))
    return sprite.solid(carton, p.IVORY, 1).fill(carton & ((X - 1) % 4 < 2), p.TEAL.base)


def _waffle() -> Sprite:
    sprite = Sprite().solid(box(7, 7, 25, 25, 4), p.DOUGH, 1)
    return sprite.fill(box(9, 9, 23, 23) & ((X - 9) % 4 < 2) & ((Y - 9) % 4 < 2), p.BROWN.base)


def _cinnamon_roll() -> Sprite:
    sprite = Sprite().solid(ellipse(16, 18.5, 10.4, 7), p.BROWN, 1).solid(ellipse(16, 15, 10.4, 8), p.DOUGH, 1)
    turns = [(step * 0.25, step * 0.17) for step in range(46)]
    spiral = [(16 + radius * math.cos(angle), 14.6 + 0.75 * radius * math.sin(angle)) for angle, radius in turns]
    sprite.fill(stroke(1.2, *((x, y - 1.2) for x, y in spiral[4:])), p.IVORY.base)
    return sprite.fill(stroke(1.3, *spiral), p.BROWN.shade)


def draw() -> Strips:
    dishes = {"pizza": _pizza, "burger": _burger, "fries": _fries, "waffle": _waffle, "cinnamon_roll": _cinnamon_roll}
    return {name: [in_bubble(dish())] for name, dish in dishes.items()}
