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
    across, down = np.meshgrid(np.fft.fftfreq(SIDE, 1.0), np.fft.fftfreq(SIDE, 1.0))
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


def _lumps(seed: int, radii: list[float], squash: float, warp: float, contrast: float) -> Field:
    """The tones of a heap of round lumps."""
    tone, top = np.full(_X.shape, 128 - 70 * contrast), np.full(_X.shape, -9.0)
    bend = _waves(seed, 13, 0.6) * warp, _waves(seed + 1, 13, 0.6) * warp
    dice = np.random.RandomState(seed)
    for x, y, radius in _scattered(seed, radii, 0.72):
        across, down = _offsets(x, y)
        across, down = (across + bend[0]) / (radius * squash), (down + bend[1]) / radius
        out = np.hypot(across, down)
        height = radius * (np.sqrt(np.maximum(1 - out**2, 0)) - 0.55 * down)
        seen = (out < 1) & (height > top)
        lit = 14 - 52 * down - 22 * across - 46 * out**4 + dice.uniform(-16, 16)
        tone[seen], top[seen] = 128 + contrast * lit[seen], height[seen]
    return tone


@functools.cache
def rock() -> Sprite:
    return _picture(_lumps(3, [8, 6, 4, 2.6], 1.35, 0.7, 0.62) + 3 * _waves(5, 3, 0.8))


def _knobs() -> Sprite:
    return _picture(_lumps(11, [6.5, 5, 3.6, 2.6], 1.05, 0.25, 0.95) + 12)


def _folds() -> Sprite:
    """Brain coral: round ridges between narrow grooves."""
    ridges = _waves(21, 17, 0.2)
    steepness = np.hypot(*(np.roll(ridges, -1, axis) - np.roll(ridges, 1, axis) for axis in (0, 1))) / 2
    from_groove = np.abs(ridges) / np.maximum(steepness, 0.22)
    height = np.sqrt(1 - (1 - np.minimum(from_groove / 3.6, 1)) ** 2)
    tone = 92 + 54 * height + 38 * _slope(height) + 26 * _slope(_waves(22, 50, 0.5))
    return _picture(np.where(from_groove < 0.55, 76, tone))


def _plates() -> Sprite:
    """Shelves with frilled lips, each over the one below."""
    tone, top = np.full(_X.shape, 70.0), np.full(_X.shape, -99.0)
    dice = np.random.RandomState(31)
    for row in range(16):
        for column in range(7):
            x, y = (column + row % 2 / 2 + dice.uniform(-0.25, 0.25)) * SIDE / 7, row * SIDE / 16 + dice.uniform(-2, 2)
            across, down = _offsets(x, y)
            ribs = np.cos(9 * np.arctan2(down, across / 1.5) + row)
            out = np.hypot(across / dice.uniform(11, 14), down / 9.5) - 0.035 * ribs
            seen = (out < 1) & (down > top)
            lit = 62 + 92 * out + 7 * ribs - 1.2 * across + 34 * (out > 0.8) + dice.uniform(-10, 10)
            tone[seen], top[seen] = lit[seen], down[seen]
    return _picture(tone)


def draw() -> Strips:
    return {"rock": [rock()], "coral": [_knobs(), _folds(), _plates()]}
