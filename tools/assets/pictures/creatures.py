"""The hunters. Each has an outline of its own, shuts itself in a shell to hide, and drifts home in a bubble."""

import math
from collections.abc import Callable
from typing import NamedTuple

from . import anglerfish
from . import palette as p
from .props import bubble, in_bubble
from .shapes import WAYS, Mask, Point, Y, arc, both_sides, box, disc, ellipse, grown, polygon, ring, star, stroke
from .sprite import Ramp, Sprite, Strips

SWAY = (0, 1, 0, -1)
MINT = Ramp(0x0A6B5C, 0x5FDDB4, 0xB4FFDC, 0xE6FFF2, 0xFFFFFF)
SAND = Ramp(0x6B5430, 0xB89A5C, 0xE2C88A, 0xF6E6B8, 0xFFFFFF)
SLATE = Ramp(0x24405E, 0x4878A4, 0x6CA4D0, 0xA8D2EE, 0xFFFFFF)


def _crab(sway: int) -> Sprite:
    legs = stroke(2, (9, 22), (4, 23), (3, 27 + sway)) | stroke(2, (11, 24), (8, 27), (8, 29 - sway))
    sprite = Sprite().fill(both_sides(legs | stroke(2.4, (9, 18), (5, 12))), p.PEACH.shade)
    sprite.solid(both_sides(disc(6.5, 8, 5.2) & ~polygon((7, 9), (6 - sway, 1), (12 + sway, 2))), p.PEACH)
    return sprite.solid(ellipse(16, 20, 10.5, 7), p.PEACH)


def _puffer(sway: int) -> Sprite:
    sprite = Sprite().solid(star(16, 16, 15.5 + sway * 0.6, 9.5, 10), p.IVORY._replace(edge=p.IVORY.base), 1).solid(disc(16, 16, 11), p.LIME)
    return sprite.fill(disc(16, 16, 10) & (Y > 20), p.IVORY.base).fill(disc(16, 21, 2.4), p.RED.light).fill(disc(16, 21, 1.2), p.INK)


def _squid(sway: int) -> Sprite:
    arms = stroke(2.4, (12, 21), (8, 26), (4 + sway, 25 + sway)) | stroke(2.4, (14, 22), (13, 27), (11 - sway, 30))
    sprite = Sprite().fill(both_sides(arms), p.PURPLE.light).solid(polygon((16, 0), (28, 11), (16, 13), (4, 11)), p.PURPLE)
    return sprite.solid(ellipse(16, 15, 7.5, 9), p.PURPLE)


def _starfish(sway: int) -> Sprite:
    sprite = Sprite().solid(grown(star(16, 17, 15, 7.5 + sway * 0.6)), p.MAGENTA)
    return sprite.fill(both_sides(disc(6.5, 13.5, 1) | disc(10.5, 24.5, 1) | disc(16, 7, 1)), p.MAGENTA.shine)


def _turtle(sway: int) -> Sprite:
    sprite = Sprite().solid(both_sides(stroke(5, (9, 15), (3, 13 + 2 * sway)) | stroke(4, (10, 25), (7, 28))), p.TEAL, 1)
    sprite.solid(ellipse(16, 20, 10, 9.5), p.BROWN)
    sprite.fill(both_sides(stroke(1, (16, 17), (12, 19), (12, 23), (16, 25)) | stroke(1, (12, 21), (7, 21))), p.BROWN.edge)
    return sprite.solid(ellipse(16, 8, 7, 6), p.TEAL)


def _hammerhead(sway: int) -> Sprite:
    tail = polygon((16, 24), (23 + 2 * sway, 31), (16, 29), (9 + 2 * sway, 31))
    sprite = Sprite().solid(tail | both_sides(polygon((12, 13), (3, 22), (13, 20))), SLATE, 1)
    sprite.solid(ellipse(16, 15, 6, 12) | box(2, 3, 30, 11, 3.5), SLATE)
    return sprite.fill(stroke(1.2, (13, 13), (14.5, 15), (16, 13), (17.5, 15), (19, 13)), p.WHITE)


def _ray(sway: int) -> Sprite:
    sprite = Sprite().fill(stroke(1.6, (16, 22), (16 + sway, 27), (16 - 2 * sway, 31)), p.MIST.shade)
    return sprite.solid(both_sides(polygon((16, 6), (12, 3), (10, 7), (0, 14 + 3 * sway), (10, 19), (16, 25))), p.MIST)


def _snail(sway: int) -> Sprite:
    sprite = Sprite().solid(disc(16, 12, 10.5), SAND)
    coil = [(16 + step * 0.2 * math.cos(step / 3), 11 + step * 0.2 * math.sin(step / 3)) for step in range(38)]
    sprite.fill(stroke(1.2, *coil), SAND.edge)
    return sprite.solid(ellipse(16, 27, 13 + sway, 3.5) | ellipse(16, 23, 7.5, 6), p.GREEN)


def _urchin(sway: int) -> Sprite:
    sprite = Sprite()
    for index, tip in enumerate(arc(16, 16, 14.5, sway * 4, 360 + sway * 4)):
        if index % 3 != 2:
            sprite.fill(stroke(1.4, (16, 16), tip), p.RED.light)
    return sprite.solid(disc(16, 16, 9), p.RED)


def _eel(sway: int) -> Sprite:
    body = stroke(6, (16, 10), (23 + sway, 16), (20, 20), (10 - sway, 21), (9, 26), (15, 28)) | stroke(3, (15, 28), (26, 27 + sway))
    return Sprite().solid(body | ellipse(15, 8, 8, 6.5), p.GOLD).fill(stroke(1, (12, 12), (18, 12)), p.GOLD.edge)


def _angler(sway: int) -> Sprite:
    sprite = Sprite().solid(both_sides(polygon((6, 17), (0, 12 + sway), (0, 25 + sway), (6, 23))), p.PURPLE, 1)
    sprite.solid(ellipse(16, 19.5, 12.5, 11), p.STEEL).fill(ellipse(16, 23.5, 8.5, 4), p.INK)
    for x in (10, 14, 18, 22):
        sprite.fill(polygon((x - 1.6, 20), (x + 1.6, 20), (x, 25)), p.WHITE)
    return sprite.over(_lure())


def _lure() -> Sprite:
    return Sprite().fill(stroke(1.4, (16, 9), (16, 4), (19, 2), (22, 3)), p.STEEL.light).solid(disc(24, 4.5, 3.4), p.GOLD, 1)


class Creature(NamedTuple):
    body: Callable[[int], Sprite]
    eye_height: float
    eye_gap: float = 3.5


CAST = {
    "bosun": Creature(_crab, 17, 4),
    "nettle": Creature(_puffer, 14, 4.5),
    "iris": Creature(_squid, 17),
    "cinque": Creature(_starfish, 16),
    "warden": Creature(_turtle, 7),
    "toro": Creature(_hammerhead, 7, 10.5),
    "misty": Creature(_ray, 12),
    "sprout": Creature(_snail, 23),
    "ziggy": Creature(_urchin, 16),
    "yarrow": Creature(_eel, 7),
    "queenie": Creature(_angler, 15, 5.5),
}


def _face(creature: Creature, way: int) -> Sprite:
    sprite = Sprite()
    right, down = WAYS[way]
    for x in (16 - creature.eye_gap, 16 + creature.eye_gap):
        sprite.fill(disc(x + right, creature.eye_height + down, 2.6), p.INK)
        sprite.fill(disc(x + 2 * right - 0.5, creature.eye_height + 2 * down - 1, 0.8), p.WHITE)
    return sprite


def _any_fish() -> Sprite:
    """The mark that leaves the choice of hunter to the rules."""
    sprite = Sprite().solid(polygon((1, 7), (12, 16), (1, 25)) | polygon((12, 3), (23, 10), (13, 12)), p.STEEL, 1)
    sprite.solid(ellipse(19, 17, 11.5, 8.5), p.STEEL).fill(stroke(1, (23, 21), (29, 19)), p.STEEL.edge)
    return sprite.fill(disc(23, 14.5, 2.4), p.INK).fill(disc(23.5, 13.5, 0.8), p.WHITE)


def _shell(ramp: Ramp, gape: float) -> Sprite:
    """A scallop, and someone who peeps out of it."""
    lip = 20 - gape
    lid = ellipse(16, lip, 12.5, 11) & (Y < lip)
    for x, y in arc(16, lip, 10.5, 195, 345)[::6]:
        lid |= disc(x, y, 4.2) & (Y < lip)
    sprite = Sprite().fill(box(4, lip - 2, 28, 24), p.INK).solid(ellipse(16, 22, 14, 7.5) & (Y > 22), ramp).solid(lid, ramp)
    for tip in arc(16, lip, 13, 214, 326)[::8]:
        sprite.fill(stroke(1, (16 + (tip[0] - 16) / 4, lip - 2), tip) & lid, ramp.edge)
    return sprite.fill(both_sides(box(11, lip + 1, 14, 22)), p.WHITE).fill(both_sides(box(13, 20, 14, 22)), p.INK)


def _drifting(way: int) -> Sprite:
    """A caught hunter, curled up small in its bubble."""
    coil = [(16 + step * 0.17 * math.cos(step / 3), 16 + step * 0.17 * math.sin(step / 3)) for step in range(30)]
    sprite = in_bubble(Sprite().solid(disc(16, 16, 6.4), SAND, 1).fill(stroke(1, *coil), SAND.edge), 11)
    right, down = WAYS[way]
    return sprite.over(bubble(16 - 13 * right + 7 * down, 16 - 13 * down + 7 * right, 2.8))


def _froth(*places: Point) -> Sprite:
    sprite = Sprite()
    for x, y in places:
        sprite.fill(ring(x, y, 2.6, 1.4), p.FOAM)
    return sprite


def _plaster() -> Sprite:
    sprite = Sprite().solid(stroke(6, (9, 10), (23, 22)), p.DOUGH, 1).solid(stroke(6, (23, 10), (9, 22)), p.IVORY, 1)
    return sprite.fill(disc(16, 16, 2), p.RED.shade)


def _badge(sign: Mask) -> Sprite:
    return Sprite().fill(disc(25, 25, 6.5), p.INK).fill(sign, p.WHITE)


def draw() -> Strips:
    signs = (polygon((25, 20), (30, 29), (20, 29)), ring(25, 25, 4.5, 2.4), box(22, 22, 28, 28), star(25, 25, 6, 2, 4))
    return {
        **{name: [creature.body(0).rimmed(p.INK).over(_face(creature, 2))] for name, creature in CAST.items()},
        **{
            f"{name}_figure": [*(creature.body(sway).rimmed(p.INK) for sway in SWAY), *(_face(creature, way) for way in range(4))]
            for name, creature in CAST.items()
        },
        "queenie_large": anglerfish.draw(),
        "wound": [_plaster()],
        "hunter": [_any_fish()],
        "hiding": [_shell(MINT, 1.5 + SWAY[frame] / 2).rimmed(p.WHITE) for frame in range(4)],
        "stirring": [_shell(p.ORANGE, 4 + SWAY[frame]) for frame in range(4)],
        "drifting": [_drifting(way) for way in range(4)],
        "hunter_marks": [_badge(sign) for sign in signs],
        "dizzy": [_froth(*arc(16, 9, 6, 30 * frame, 30 * frame + 240)[::12]) for frame in range(4)],
        "froth": [_froth((4 + frame, 17 - 3 * frame), (28 - frame, 17 - 3 * frame)) for frame in range(2)],
        "lure": [_lure()],
        "dazed_face": [Sprite().fill(both_sides(stroke(1.4, (3, 5), (7, 9)) | stroke(1.4, (7, 5), (3, 9))), p.GOLD.light)],
    }
