"""The grain of rock and coral: grey pictures that repeat without a seam, and that the game colours and lights."""

import functools

import numpy as np

from .layout import CELL, STRIPS
from .shapes import Field, centres
from .sprite import Sprite, Strips

SIDE = CELL * STRIPS["rock"].size[0]
_X, _Y = centres(SIDE, SIDE)


def _offsets(x: float, y: float) -> tuple[Field, Field]:
    """From a point to each pixel, the short way round."""
    return (_X - x + SIDE / 2) % SIDE - SIDE / 2, (_Y - y + SIDE / 2) % SIDE - SIDE / 2


def _waves(seed: int, length: float, spread: float) -> Field:
    """Noise whose ripples are about `length` pixels apart."""
    across, down = np.meshgrid(np.fft.fftfreq(SIDE), np.fft.fftfreq(SIDE))
    band = np.exp(-(((np.hypot(across, down) * length - 1) / spread) ** 2))
    noise = np.fft.ifft2(np.fft.fft2(np.random.RandomState(seed).randn(SIDE, SIDE)) * band).real
    return np.asarray(noise / noise.std())


def _scattered(seed: int, radii: list[float], packing: float) -> list[tuple[float, float, float]]:
    """Discs, the largest first, which overlap more as `packing` falls below 1."""
    dice = np.random.RandomState(seed)
    discs = np.empty((0, 3))
    for radius in radii:
        for x, y in dice.rand(70 if radius == radii[0] else 700, 2) * SIDE:
            gaps = (discs[:, :2] - (x, y) + SIDE / 2) % SIDE - SIDE / 2
            if np.all(np.hypot(*gaps.T) > (discs[:, 2] + radius) * packing):
                discs = np.vstack([discs, (x, y, radius)])
    return [(x, y, radius) for x, y, radius in discs]


def _slope(height: Field) -> Field:
    """Positive where it faces the light, which is above and a little to the left."""
    return np.asarray((np.roll(height, -1, 0) - np.roll(height, 1, 0)) + 0.45 * (np.roll(height, -1, 1) - np.roll(height, 1, 1)))


def _picture(tone: Field) -> Sprite:
    sprite = Sprite(SIDE, SIDE)
    sprite.pixels[:, :, :3] = np.clip(np.round(tone / 20) * 20 + 8, 8, 248)[:, :, None]
    sprite.pixels[:, :, 3] = 255
    return sprite


def _lumps(seed: int, radii: list[float], squash: float, warp: float, contrast: float) -> tuple[Field, Field, Field]:
    """A heap of round lumps: each pixel's tone, how far out on its lump it is, and that lump's radius."""
    tone, top = np.full(_X.shape, 128 - 70 * contrast), np.full(_X.shape, -9.0)
    reach, size = np.ones(_X.shape), np.zeros(_X.shape)
    bend = _waves(seed, 13, 0.6) * warp, _waves(seed + 1, 13, 0.6) * warp
    dice = np.random.RandomState(seed)
    for x, y, radius in _scattered(seed, radii, 0.72):
        across, down = _offsets(x, y)
        across, down = (across + bend[0]) / (radius * squash), (down + bend[1]) / radius
        out = np.hypot(across, down)
        height = radius * (np.sqrt(np.maximum(1 - out**2, 0)) - 0.55 * down)
        seen = (out < 1) & (height > top)
        lit = 14 - 52 * down - 22 * across - 46 * out**4 + dice.uniform(-16, 16)
        tone[seen], top[seen], reach[seen], size[seen] = 128 + contrast * lit[seen], height[seen], out[seen], radius
    return tone, reach, size


@functools.cache
def rock() -> Sprite:
    return _picture(_lumps(3, [8, 6, 4, 2.6], 1.35, 0.7, 0.62)[0] + 3 * _waves(5, 3, 0.8))


def _knobs() -> Sprite:
    return _picture(_lumps(11, [6.5, 5, 3.6, 2.6], 1.05, 0.25, 0.95)[0] + 12)


def _folds() -> Sprite:
    """Brain coral."""
    ridges = _waves(21, 9.5, 0.16)
    mounds = _waves(22, 44, 0.5)
    height = np.tanh(1.3 * ridges + 0.7)
    return _picture(122 + 34 * height + 17 * _slope(height) + 42 * _slope(mounds))


def _cups() -> Sprite:
    tone, reach, size = _lumps(31, [6.5, 5.2, 4.2, 2.4], 1.0, 0.2, 0.8)
    cup = size > 4
    tone = np.where(cup & (reach < 0.7), tone + 30, tone + 6)
    tone = np.where(cup & (reach < 0.44), 236 - tone * 0.95, tone)
    return _picture(np.where(cup & (reach < 0.15), 215, tone))


def draw() -> Strips:
    return {"rock": [rock()], "coral": [_knobs(), _folds(), _cups()]}
