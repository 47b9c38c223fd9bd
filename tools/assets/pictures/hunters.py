"""The hunters. Each is a body, whose skirt moves, under a face that looks one of four ways."""

import math
from collections.abc import Callable

import numpy as np

from . import palette as p
from .shapes import WAYS, Mask, X, Y, arc, both_sides, box, disc, pearls, ellipse, grown, moved, polygon, shrunk, star
from .shapes import stroke
from .sprite import Ramp, Sprite, Strips

Way = tuple[int, int]
FRAMES = range(4)


def _hem(frame: int, waves: float = 3, height: float = 2.2) -> Mask:
    return np.asarray(Y < 31.2 - height + height * np.cos(2 * math.pi * ((X - 16) * waves / 28 + frame / 4)))


def _sheet(frame: int, top: float = 1, half_width: float = 14, dome: float = 14) -> Mask:
    head = ellipse(16, top + dome, half_width + 0.3, dome + 0.3)
    return (head | box(16 - half_width, top + dome, 16 + half_width, 32)) & _hem(frame)


def _body(mask: Mask, ramp: Ramp, top: float = 1) -> Sprite:
    gleam = stroke(1.8, *arc(16, top + 14, 11, 228, 248))
    return Sprite().solid(mask, ramp, 3).fill(gleam & shrunk(shrunk(mask)), ramp.shine)


def _eyes(way: Way, height: float = 14, tall: float = 5, pupil: int = p.PUPIL) -> Sprite:
    sprite = Sprite()
    for side in (-6, 6):
        x, y = 16 + side + 2 * way[0], height + way[1] * 2
        white = ellipse(x, y, 4.2, tall)
        sprite.fill(white, p.EYE_SHADE).fill(white & moved(white, 0, -1), p.WHITE)
        x, y = x + 2 * way[0], y + round(tall - 2.2) * way[1] + (way[1] == 0)
        sprite.fill(disc(x, y, 2.5), pupil).fill(pearls((int(x) - 1, int(y) - 1)), 0xA9C4FF)
    return sprite


def _looking(mask: Mask, way: Way) -> Mask:
    return moved(mask, 2 * way[0], 2 * way[1])


def _classic(ramp: Ramp) -> Callable[[int], Sprite]:
    return lambda frame: _body(_sheet(frame), ramp)


def _warden(frame: int) -> Sprite:
    """A knight's helmet with a plume, and a hem like battlements."""
    hem = ((Y < 28) | ((X + 2 * frame) % 8 < 5)) & (Y < 31)
    plume = stroke(5, (16, 7), (17, 3), (22, 2.5), (26, 4 + frame % 2), (28, 7 + frame % 2))
    helmet = (ellipse(16, 17, 14, 12) | box(2, 17, 30, 32)) & hem
    sprite = Sprite().solid(plume, p.RED, 1).over(_body(helmet, p.STEEL, 3))
    visor = box(4, 13, 28, 20, 2) | box(14, 18, 18, 27, 1)
    sprite.fill(grown(visor) | box(15, 6, 17, 13), p.GOLD.base).fill(visor, p.INK)
    return sprite.fill(both_sides(box(7, 23, 8, 26) | box(10, 23, 11, 26)), p.STEEL.edge)


def _warden_face(way: Way) -> Sprite:
    slits = moved(both_sides(polygon((8, 14), (14, 15.5), (14, 19), (8, 18))), 3 * way[0], way[1])
    return Sprite().fill(slits, p.CYAN.light).fill(shrunk(slits), p.WHITE)


def _toro(frame: int) -> Sprite:
    horn = polygon((0.6, -0.5), (4, 4.5), (11, 6), (8, 13), (2, 10), (-0.4, 5))
    return Sprite().solid(both_sides(horn), p.IVORY, 1).over(_body(_sheet(frame, 5, 13, 11), p.BROWN, 4))


def _toro_face(way: Way) -> Sprite:
    sprite = _eyes(way, 15, 4, 0xC40F1E).erase(_looking(both_sides(polygon((4, 8), (16, 8), (16, 15), (5, 11))), way))
    sprite.fill(_looking(both_sides(stroke(2, (6, 11), (14, 14))), way), p.INK)
    x, y = 16 + 2 * way[0], 23 + way[1]
    sprite.solid(ellipse(x, y, 6.4, 3.6), p.PEACH, 1)
    return sprite.fill(box(x - 4, y - 1, x - 2, y + 1) | box(x + 2, y - 1, x + 4, y + 1), p.BROWN.edge)


def _misty(frame: int) -> Sprite:
    """A wisp: a round head that tapers to a swaying tail."""
    sway = 4 * np.sin((Y - 18) / 4 + frame * math.pi / 2) * np.clip((Y - 18) / 12, 0, 1)
    tail = (Y > 14) & (np.abs(X - 16 - sway) < 12.4 * np.clip((32.5 - Y) / 15, 0, 1))
    arms = both_sides(ellipse(3.5, 19 - frame % 2, 3.4, 2.6))
    sprite = _body(disc(16, 13.5, 12.6) | tail | arms, p.MIST, 0)
    sprite.pixels[:, :, 3] = sprite.mask * np.clip(255 - (Y // 3 - 6) * 28, 0, 235)
    return sprite


def _misty_face(way: Way) -> Sprite:
    hollows = both_sides(ellipse(11, 12, 2.8, 4.2)) | ellipse(16, 19.5, 1.8, 2.2)
    glints = moved(both_sides(box(10, 11, 12, 13)), way[0], 2 * way[1])
    return Sprite().fill(_looking(hollows, way), 0x2B2166).fill(_looking(glints, way), p.CYAN.light)


def _sprout(frame: int) -> Sprite:
    nod = (0, 1, 0, -1)[frame]
    sprite = _body(ellipse(16, 22, 14.2, 14) & _hem(frame, 4, 1.6), p.GREEN, 7)
    sprite.solid(ellipse(9.5, 4 + nod, 6, 3.2), p.LIME, 1).solid(ellipse(22.5, 4 - nod, 6, 3.2), p.LIME, 1)
    return sprite.fill(box(15, 4, 17, 9), p.LIME.shade)


def _sprout_face(way: Way) -> Sprite:
    smile = moved(stroke(1.4, *arc(16, 22.5, 3, 30, 150)), 2 * way[0], way[1])
    return Sprite().fill(smile, p.GREEN.edge).over(_eyes(way, 18, 4.2))


def _ziggy(frame: int) -> Sprite:
    spikes = polygon((3, 14), (0, 3), (8, 7), (9, 0), (14, 5), (18, -1), (21, 6), (28, 0), (26, 8), (32, 7), (29, 14))
    zigzag = Y < 26 + 1.4 * np.abs((X + 2 * frame) % 8 - 4)
    return Sprite().solid((spikes | box(3, 12, 29, 32)) & zigzag, p.MAGENTA, 3)


def _ziggy_face(way: Way) -> Sprite:
    grin = moved(stroke(1.5, (10, 23), (13, 25), (16, 23), (19, 25), (22, 23)), 2 * way[0], 0)
    sprite = Sprite().fill(grin, p.MAGENTA.edge)
    for x, radius in ((10, 5.6), (22, 4.4)):
        x, y = x + 2 * way[0], 15 + way[1]
        sprite.fill(disc(x, y, radius), p.MAGENTA.edge).fill(disc(x, y, radius - 1), p.WHITE)
        sprite.fill(disc(x + 2 * way[0], y + 2 * way[1], 2), p.INK)
    return sprite


def _yarrow(frame: int) -> Sprite:
    """A cat's head on a wobbling spring."""
    sway = (0, 2, 0, -2)[frame]
    sprite = Sprite()
    for turn in (2, 1, 0):
        x, y, radius = 16 + sway * turn // 2, 22 + 3 * turn, 10 - 2 * turn
        coil = ellipse(x, y + 1, radius, 3.2) & ~ellipse(x, y - 1, radius, 3.2)
        sprite.fill(coil, p.TEAL.light).fill(coil & (abs(X - x + 2) < 3), p.TEAL.shine)
    ears = both_sides(polygon((3, -1), (14, 5), (3, 13)))
    sprite.solid(ellipse(16, 13, 14.2, 9.4) | ears, p.TEAL, 2)
    return sprite.fill(both_sides(polygon((5, 3), (9, 5), (5, 8))), p.PINK.base)


def _yarrow_face(way: Way) -> Sprite:
    eyes = moved(both_sides(ellipse(10, 12, 4.2, 3.4) & ~polygon((7, 7), (16, 7), (16, 12))), 2 * way[0], way[1])
    pupils = moved(both_sides(box(9, 10, 11, 15)), 4 * way[0], 3 * way[1]) & eyes
    muzzle = moved(both_sides(pearls((15, 16), (15, 17), (14, 18), (13, 18), (12, 17))), 2 * way[0], way[1])
    return Sprite().fill(grown(eyes), p.TEAL.edge).fill(eyes, p.LIME.light).fill(pupils | muzzle, p.INK)


def _crown() -> Sprite:
    points = both_sides(polygon((5, 0), (11, 5), (16, -1), (16, 10), (7, 10)))
    jewels = both_sides(box(10, 6, 12, 8))
    return Sprite().solid(points, p.GOLD, 1).fill(box(15, 5, 17, 8), p.RED.base).fill(jewels, p.CYAN.base)


def _queenie(frame: int) -> Sprite:
    gown = (ellipse(16, 17, 13, 11) | polygon((3.5, 16), (28.5, 16), (32, 31), (0, 31))) & _hem(frame, 4, 1.6)
    sprite = _body(gown, p.PURPLE, 6)
    return sprite.fill(shrunk(gown) & ~moved(_hem(frame, 4, 1.6), 0, -3), p.GOLD.base).over(_crown())


def _queenie_face(way: Way) -> Sprite:
    lashes = moved(both_sides(stroke(1.6, (5.5, 12), (8, 13), (13, 14))), 2 * way[0], 2 * way[1])
    lips = moved(both_sides(box(14, 22, 15, 23) | box(13, 23, 16, 24) | box(14, 24, 16, 25)), 2 * way[0], way[1])
    return _eyes(way, 17, 4).fill(lashes, p.INK).fill(lips, p.PINK.base)


_CAST: dict[str, tuple[Callable[[int], Sprite], Callable[[Way], Sprite]]] = {
    "bosun": (_classic(p.RED), _eyes),
    "nettle": (_classic(p.PINK), _eyes),
    "iris": (_classic(p.CYAN), _eyes),
    "cinque": (_classic(p.ORANGE), _eyes),
    "warden": (_warden, _warden_face),
    "toro": (_toro, _toro_face),
    "misty": (_misty, _misty_face),
    "sprout": (_sprout, _sprout_face),
    "ziggy": (_ziggy, _ziggy_face),
    "yarrow": (_yarrow, _yarrow_face),
    "queenie": (_queenie, _queenie_face),
}


NAMES = list(_CAST)


def _scared(frame: int, ramp: Ramp, features: int) -> Sprite:
    mouth = stroke(1.9, *((7 + 3 * step, 22.5 - 2.5 * (step % 2)) for step in range(7)))
    return _body(_sheet(frame), ramp).fill(mouth | both_sides(ellipse(11, 13, 2.3, 3.1)), features)


def _marks() -> list[Sprite]:
    """Headgear changes the outline and a badge the belly, so either tells the hunter without its colour."""
    horns = both_sides(polygon((0, -2), (13, 4), (4, 13)))
    bow = both_sides(polygon((6, -1), (17, 4), (6, 9)))
    hat = box(9, 0, 23, 6) | box(3, 4, 29, 8, 1)
    phones = both_sides(box(0, 8, 5, 20, 2)) | stroke(3.4, *arc(16, 15, 13.4, 200, 340))
    badges = (polygon((16, 19), (21.5, 27), (10.5, 27)), disc(16, 24, 3.7), box(12, 21, 20, 27), None)
    cross = stroke(2.2, (13, 21), (19, 27)) | stroke(2.2, (19, 21), (13, 27))
    gear = Ramp(p.WHITE, p.INK, p.INK, p.INK, p.INK)
    return [
        Sprite().solid(shape, p.IVORY if shape is horns else gear).fill(cross if badge is None else badge, p.INK)
        for shape, badge in zip((horns, bow, hat, phones), badges)
    ]


def _dizzy(frame: int) -> Sprite:
    sprite = Sprite()
    for index in range(3):
        angle = 2 * math.pi * (index + frame / 4) / 3
        x, y = round(16 + 11 * math.cos(angle)) + 0.5, round(5 + 2 * math.sin(angle)) + 0.5
        sprite.fill(star(x, y, 5, 2.4), p.YELLOW.base).fill(disc(x, y, 1), p.WHITE)
    return sprite


def _bedsheet(frame: int) -> Sprite:
    """Pip's disguise: a patched sheet with eye holes that show who is under it."""
    sprite = _body(_sheet(frame), p.IVORY).solid(both_sides(ellipse(10.5, 13, 3.8, 4.2)), p.YELLOW, 1)
    sprite.fill(box(11, 12, 13, 15) | box(22, 12, 24, 15), p.INK).solid(box(6, 20, 12, 26), p.PINK, 1)
    return sprite


def draw() -> Strips:
    crosses = both_sides(stroke(2, (7, 11), (13, 17)) | stroke(2, (13, 11), (7, 17)))
    return {
        "hunters": [
            sprite for body, face in _CAST.values() for sprite in [*map(body, FRAMES), *map(face, WAYS)]
        ],
        **{name: [body(0).over(face(WAYS[3]))] for name, (body, face) in _CAST.items()},
        "hunter": [_body(_sheet(0), p.STEEL).over(_eyes(WAYS[3]))],
        "eyes": [Sprite().fill(grown(_eyes(way).mask), p.INK).over(_eyes(way)) for way in WAYS],
        "hiding": [_scared(frame, p.BLUE, p.PEARL.base) for frame in FRAMES],
        "flashing": [_scared(frame, p.MIST, p.RED.base) for frame in FRAMES],
        "hunter_marks": _marks(),
        "crown": [_crown()],
        "dizzy": [_dizzy(frame) for frame in FRAMES],
        "dazed_face": [Sprite().fill(crosses, p.WHITE).fill(ellipse(16, 23, 3, 2), p.INK)],
        "steam": [
            Sprite().solid(both_sides(disc(4, 25 - 3 * step, 3 + step) | disc(8, 25, 2.2)), p.MIST, 1)
            for step in range(2)
        ],
        "bedsheet": [_bedsheet(frame) for frame in FRAMES],
    }
