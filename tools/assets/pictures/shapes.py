"""Shapes as masks of whole pixels. A pixel belongs to a shape when its centre does."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .layout import CELL

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]

# Up, left, down, right: the order of the game's directions.
WAYS = ((0, -1), (-1, 0), (0, 1), (1, 0))


def centres(width: int, height: int) -> tuple[Field, Field]:
    x, y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
    return x, y


X, Y = centres(CELL, CELL)


def ellipse(x: float, y: float, across: float, down: float) -> Mask:
    return ((X - x) / across) ** 2 + ((Y - y) / down) ** 2 <= 1


def disc(x: float, y: float, radius: float) -> Mask:
    return ellipse(x, y, radius, radius)


def ring(x: float, y: float, outer: float, inner: float) -> Mask:
    return disc(x, y, outer) & ~disc(x, y, inner)


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Mask:
    across = np.maximum(np.maximum(left + corner - X, X - right + corner), 0)
    down = np.maximum(np.maximum(top + corner - Y, Y - bottom + corner), 0)
    return np.asarray(np.hypot(across, down) <= corner)


def distance_to_path(path: Sequence[Point], x: Field = X, y: Field = Y) -> Field:
    nearest = np.full(x.shape, np.inf)
    for (ax, ay), (bx, by) in zip(path, path[1:]):
        length = max((bx - ax) ** 2 + (by - ay) ** 2, 1e-9)
        along = np.clip(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / length, 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay)))
    return nearest


def stroke(width: float, *path: Point) -> Mask:
    return distance_to_path(path) <= width / 2


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Points along a circle; degrees run clockwise from the right."""
    angles = [math.radians(start + (end - start) * step / 24) for step in range(25)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def polygon(*corners: Point, x: Field = X, y: Field = Y) -> Mask:
    inside = np.zeros(x.shape, dtype=bool)
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1]):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
    return inside


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Mask:
    corners = []
    for step in range(2 * points):
        angle, radius = math.pi * step / points, inner if step % 2 else outer
        corners.append((x + radius * math.sin(angle), y - radius * math.cos(angle)))
    return polygon(*corners)


def specks(*pixels: tuple[int, int]) -> Mask:
    mask = np.zeros(X.shape, dtype=bool)
    for x, y in pixels:
        mask[y, x] = True
    return mask


def both_sides(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def moved(mask: Mask, right: int, down: int) -> Mask:
    height, width = mask.shape
    margin = max(abs(right), abs(down))
    return np.pad(mask, margin)[margin - down : margin - down + height, margin - right : margin - right + width]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def shrunk(mask: Mask) -> Mask:
    return mask & moved(mask, 1, 0) & moved(mask, -1, 0) & moved(mask, 0, 1) & moved(mask, 0, -1)
