"""The theme's whole tileset. Only the devices, food and props are shared with the default."""

from PIL import Image

from .. import devices, food, palette, props, tileset
from ..sprite import Sprite
from . import creatures, reef, submarine


def draw() -> Image.Image:
    strips = {"empty": [Sprite()], **food.draw(palette.PEARL)}
    for painter in (devices, props, reef, submarine, creatures):
        strips |= painter.draw()
    return tileset.assembled(strips, reef.title())
