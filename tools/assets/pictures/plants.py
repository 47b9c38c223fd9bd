"""What grows on the rock. Small plants are grey, for the game to tint, and are rooted in the middle of their cell."""

import math

from . import palette as p
from .layout import CELL
from .shapes import Mask, Point, X, Y, arc, centres, disc, distance_to_path, ellipse, grown, moved, specks, stroke
from .sprite import Ramp, Sprite, Strips

PALE = Ramp(0x585858, 0xA8A8A8, 0xD8D8D8, 0xF4F4F4, 0xFFFFFF)
FROND_FRAMES = 6


def _blade(foot: float, lean: float, height: float, curl: float = 0) -> list[Point]:
    steps = [step / 6 for step in range(7)]
    return [(foot + lean * t * t + curl * math.sin(t * 6), 17 - height * t) for t in steps]


def _shaded(mask: Mask, height: float) -> Sprite:
    """Darker towards the root."""
    sprite = Sprite().fill(mask, PALE.shade).fill(mask & (Y < 17 - height * 0.3), PALE.base)
    return sprite.fill(mask & (Y < 17 - height * 0.65), PALE.shine)


def _tuft(*blades: tuple[float, float, float, float]) -> Sprite:
    mask = stroke(1.15, *_blade(*blades[0]))
    for blade in blades[1:]:
        mask |= stroke(1.15, *_blade(*blade))
    return _shaded(mask, max(blade[2] for blade in blades))


def _branches(x: float, y: float, angle: float, length: float, forks: int, width: float) -> Mask:
    tip = x + length * math.sin(angle), y - length * math.cos(angle)
    mask = stroke(width, (x, y), tip)
    for turn in (-0.62, 0.55) if forks else ():
        mask |= _branches(*tip, angle + turn, length * 0.85, forks - 1, max(width * 0.8, 1.2))
    return mask


def _anemone(reach: float) -> Sprite:
    sprite = Sprite()
    for tip in arc(16, 16, reach, 205, 335)[::6]:
        sprite.fill(stroke(1.3, (16 + (tip[0] - 16) / 3, 17), tip), PALE.base).fill(disc(*tip, 1.2), PALE.shine)
    return sprite.fill(ellipse(16, 17, 3.5, 2), PALE.shade)


def _tubes(*tubes: tuple[float, float]) -> Sprite:
    sprite = Sprite()
    for x, height in tubes:
        body = stroke(3.4, (16 + (x - 16) * 0.6, 17), (x, 18 - height))
        sprite.fill(grown(body) & (Y < 17), PALE.edge).fill(body, PALE.base).fill(body & (Y < 19 - height), PALE.shine)
        sprite.fill(ellipse(x, 17.6 - height, 1.1, 0.7), PALE.edge)
    return sprite


def _fan() -> Sprite:
    sprite = Sprite().fill(disc(16, 13, 6.5) & (Y < 15), PALE.shade, 170)
    for tip in arc(16, 13, 6.5, 175, 365)[::4]:
        sprite.fill(stroke(1, (16, 17), tip), PALE.light)
    return sprite


def _shoot(*limbs: list[Point]) -> Sprite:
    """Stubby limbs that leave a flank to the right and turn up to the light, each with a pale tip."""
    mask = stroke(2.6, *limbs[0])
    for limb in limbs[1:]:
        mask |= stroke(2.2, *limb)
    sprite = Sprite().fill(grown(mask) & (X > 17), 0x383838, 190).fill(mask, PALE.shade).fill(mask & moved(mask, 0, -1), PALE.base)
    for limb in limbs:
        sprite.fill(disc(*limb[-1], 1.4), PALE.shine)
    return sprite


def _polyp(*petals: tuple[int, int]) -> Sprite:
    """Petals are given for one quarter of it."""
    mask = specks(*((16 + x * right, 16 + y * down) for x, y in petals for right in (-1, 1) for down in (-1, 1)))
    sprite = Sprite().fill(moved(mask, 0, 1), 0x301030, 70).fill(mask, 0xFFF6E4)
    return sprite.fill(specks((16, 16)), p.YELLOW.light)


def _frond(frame: int) -> Sprite:
    """Two cells tall, and rooted at the bottom."""
    x, y = centres(CELL, 2 * CELL)
    phase = 2 * math.pi * frame / FROND_FRAMES
    sprite = Sprite(CELL, 2 * CELL)
    stem = [(16 + step * 0.22 * math.sin(step / 4 - phase), 64 - step * 3.0) for step in range(17)]
    for step in range(2, 17, 2):
        side, (foot_x, foot_y) = (1 if step % 4 else -1), stem[step]
        leaf = [(foot_x + side * 1.5, foot_y - 1), (foot_x + side * 4.5, foot_y - 4), (foot_x + side * 5 + math.sin(step / 4 - phase), foot_y - 8)]
        sprite.solid(distance_to_path(leaf, x, y) < 2.2, p.KELP, 1)
    return sprite.fill(distance_to_path(stem, x, y) < 0.9, p.KELP.light)


def draw() -> Strips:
    return {
        "weeds": [
            _tuft((14.5, -3, 6, 0), (16.5, 0.5, 9, 0), (18.5, 3, 6, 0)),
            _tuft((15.5, -1, 11, 0.8), (18.5, 2, 7, 0.5)),
            _tuft((13.5, -2, 4, 0), (15.5, -1, 6, 0), (17.5, 1, 5, 0), (19.5, 3, 4, 0)),
            _tuft((16.5, 2, 8, -0.7), (14.5, -3, 5, 0)),
        ],
        "sprigs": [
            _shaded(_branches(16, 17, 0, 4.4, 2, 2.2), 11),
            _shaded(_branches(16, 17, 0.25, 3.6, 2, 1.8), 9),
            _anemone(8),
            _anemone(6),
            _tubes((13, 6), (19.5, 5), (16, 9)),
            _fan(),
            _tuft((13.5, -3, 7, 0.5), (15.5, -1, 10, 0.6), (17.5, 1.5, 9, -0.6), (19.5, 3, 6, 0)),
            _shaded(_branches(16, 17, -0.2, 4.5, 1, 2.2), 8),
        ],
        "shoots": [
            _shoot([(15, 17), (20, 16), (22, 13), (22, 9)]),
            _shoot([(15, 17), (20, 16), (23, 12)], [(18, 16), (19, 12), (18.5, 9)]),
            _shoot([(15, 15), (19, 13), (20.5, 9)], [(15, 20), (20, 19.5), (22.5, 16.5)]),
            _shoot([(15, 18), (19, 16), (20, 11), (19, 7)], [(19.5, 15), (23, 13)], [(17, 18), (22, 19)]),
        ],
        "polyps": [_polyp((1, 2), (2, 0)), _polyp((0, 2), (0, 3), (2, 0), (3, 0), (2, 2))],
        "frond": [_frond(frame) for frame in range(FROND_FRAMES)],
    }
