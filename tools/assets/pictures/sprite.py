"""A small picture, and the one way of shading that all sprites share: five tones, lit from the top left."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .layout import CELL
from .shapes import Mask, grown, moved, shrunk

Pixels = NDArray[np.uint8]


class Ramp(NamedTuple):
    """The tones of one material, as 0xRRGGBB."""

    edge: int
    shade: int
    base: int
    light: int
    shine: int


def channels(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


class Sprite:
    def __init__(self, width: int = CELL, height: int = CELL) -> None:
        self.pixels: Pixels = np.zeros((height, width, 4), dtype=np.uint8)

    @property
    def mask(self) -> Mask:
        return self.pixels[:, :, 3] > 0

    def fill(self, mask: Mask, colour: int, alpha: int = 255) -> Sprite:
        self.pixels[mask] = (*channels(colour), alpha)
        return self

    def erase(self, mask: Mask) -> Sprite:
        self.pixels[mask] = 0
        return self

    def solid(self, mask: Mask, ramp: Ramp, depth: int = 2) -> Sprite:
        """An outlined shape whose shadow is `depth` pixels deep."""
        inner = shrunk(mask)
        self.fill(mask, ramp.edge).fill(inner, ramp.base)
        self.fill(inner & ~moved(inner, (depth + 1) // 2, (depth + 1) // 2), ramp.light)
        return self.fill(inner & ~moved(inner, -((depth + 1) // 2), -depth), ramp.shade)

    def over(self, other: Sprite) -> Sprite:
        """Draws the other sprite on top of this one."""
        self.pixels[other.mask] = other.pixels[other.mask]
        return self

    def rimmed(self, colour: int) -> Sprite:
        return self.fill(grown(self.mask) & ~self.mask, colour)

    def turned(self, quarters: int) -> Sprite:
        """A copy, turned anticlockwise."""
        copy = Sprite()
        copy.pixels = np.rot90(self.pixels, quarters).copy()
        return copy


# Sprites by the names that src/view/sheet.toml gives them.
Strips = dict[str, list[Sprite]]
