"""The boss at her full size of three cells, facing right: two bodies, and then what shines even in the dark."""

import numpy as np

from . import palette as p
from .layout import CELL
from .shapes import Mask, Point, centres, distance_to_path, grown, polygon, shrunk
from .sprite import Ramp, Sprite

SIDE = 3 * CELL
HIDE = Ramp(0x161233, 0x3A3470, 0x57539B, 0x8683C6, 0xC9C8F2)
FIN = Ramp(0x2A0F45, 0x6A2596, 0x9B45C8, 0xCF86EA, 0xF6E8FF)
_X, _Y = centres(SIDE, SIDE)
_LURE = 82, 15
_EYE = 58, 39


def _oval(x: float, y: float, across: float, down: float) -> Mask:
    return ((_X - x) / across) ** 2 + ((_Y - y) / down) ** 2 <= 1


def _line(width: float, *path: Point) -> Mask:
    return distance_to_path(path, _X, _Y) <= width / 2


def _shape(*corners: Point) -> Mask:
    return polygon(*corners, x=_X, y=_Y)


def _fin(sprite: Sprite, root: Point, *tips: Point) -> None:
    """A web between spines."""
    edge: list[Point] = []
    for (ax, ay), (bx, by) in zip(tips, tips[1:]):
        edge += [(ax, ay), ((ax + bx) * 0.38 + root[0] * 0.24, (ay + by) * 0.38 + root[1] * 0.24)]
    sprite.solid(grown(_shape(root, *edge, tips[-1])), FIN)
    for tip in tips:
        sprite.fill(_line(1.2, root, tip), FIN.light)


def _body(gape: float) -> Sprite:
    sprite = Sprite(SIDE, SIDE)
    _fin(sprite, (22, 53), (5 + gape, 33), (2, 46), (2, 59), (6 - gape / 2, 72))
    _fin(sprite, (42, 42), (19, 28), (27, 17), (38, 12), (49, 14))
    _fin(sprite, (42, 68), (24, 83), (34, 89), (45, 89))
    sprite.fill(_line(2.4, (56, 27), (58, 14), (65, 6), (74, 4), (80, 7), _LURE), HIDE.light)

    mouth = _shape((46, 57), (60, 52), (84, 45), (90, 52), (88, 64 + gape), (66, 70 + gape))
    hull = _oval(50, 52, 32, 28) | _shape((14, 49), (30, 36), (30, 70), (14, 58))
    sprite.solid(hull, HIDE, 7)
    speckles = np.random.RandomState(4).rand(SIDE // 2, SIDE // 2).repeat(2, 0).repeat(2, 1) < 0.07
    sprite.fill(speckles & shrunk(shrunk(hull)) & (_Y < 52), HIDE.light).fill(speckles & shrunk(hull) & (_Y > 56), HIDE.shade)
    sprite.fill(mouth & (hull | _oval(64, 60, 19, 16)), 0x2A0618).fill(_oval(64, 67 + gape, 12, 5) & mouth, 0x9C1F48)
    for x, y, length in ((56, 53, 5), (62, 51, 8), (69, 49, 7), (76, 47, 10)):
        sprite.solid(grown(_shape((x - 2, y), (x + 2, y - 1), (x + 1, y + length))), p.IVORY, 1)
    for x, y, length in ((59, 66, 6), (66, 69, 8), (73, 69, 9), (80, 67, 12), (86, 63, 13)):
        sprite.solid(grown(_shape((x - 2, y + gape), (x + 2, y + gape), (x + 0.5, y + gape - length))), p.IVORY, 1)
    sprite.solid(_line(8, (47, 60), (56, 69 + gape / 2), (68, 74 + gape), (80, 72 + gape), (87, 66 + gape)), HIDE, 3)
    sprite.solid(_line(4.5, (47, 56), (60, 50), (80, 44)), HIDE, 1)
    _fin(sprite, (39, 56), (24, 52 + gape), (23, 61 + gape), (30, 68))
    sprite.fill(_oval(*_EYE, 7.5, 7), HIDE.edge).solid(_line(4, (50, 30), (66, 35)), HIDE, 1)
    return sprite.fill(grown(sprite.mask) & ~sprite.mask, p.INK)


def _lights() -> Sprite:
    sprite = Sprite(SIDE, SIDE)
    for radius in range(14, 5, -1):
        sprite.fill(_oval(*_LURE, radius, radius), p.YELLOW.light, 2 * (15 - radius) ** 2)
    sprite.fill(_oval(*_LURE, 5.5, 5.5), p.YELLOW.light).fill(_oval(*_LURE, 3.6, 3.6), p.WHITE)
    eye = _oval(*_EYE, 6, 5.6) & (_Y > 33.2 + (_X - 50) * 0.31)
    sprite.fill(eye, p.YELLOW.light).fill(eye & _oval(_EYE[0] + 1.5, _EYE[1] + 0.5, 1.6, 4), p.INK)
    for x, y in ((21, 49), (27, 46), (33, 44), (39, 43), (45, 44)):
        sprite.fill(_oval(x, y, 2.6, 2.6), p.CYAN.base, 70).fill(_oval(x, y, 1.3, 1.3), p.CYAN.light)
    return sprite


def draw() -> list[Sprite]:
    return [_body(0), _body(4), _lights()]
