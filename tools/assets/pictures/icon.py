"""The program's icon: the sub and its pearls in deep water. It is drawn large and smooth, to be reduced to any size."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from . import palette as p
from .shapes import centres
from .sprite import channels
from .submarine import GLASS, HULL, KEEL

SIDE = 1024
OUTLINE = channels(0x062438)
_WAKE = ((150, 690, 46), (222, 812, 54), (366, 870, 60), (530, 868, 54), (676, 842, 44), (796, 836, 34))


def _water() -> Image.Image:
    x, y = centres(SIDE, SIDE)
    depth = np.clip((y + 0.25 * x) / (1.15 * SIDE), 0, 1)[:, :, None]
    colours = np.array(channels(0x1FB0C4)) * (1 - depth) + np.array(channels(0x07264A)) * depth
    return Image.fromarray(colours.astype(np.uint8)).convert("RGBA")


def _circle(pen: ImageDraw.ImageDraw, x: float, y: float, radius: float, colour: tuple[int, int, int]) -> None:
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)


def _sub() -> Image.Image:
    layer = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(layer)
    pen.line([(520, 260), (520, 150), (620, 150)], channels(p.STEEL.light), 44, "curve")
    pen.rounded_rectangle((410, 230, 670, 420), 50, channels(KEEL.base))
    pen.polygon([(170, 330), (360, 440), (360, 600), (170, 700)], channels(KEEL.shade))
    pen.ellipse((98, 400, 162, 630), channels(p.GOLD.base))

    hull = Image.new("RGBA", (SIDE, SIDE), channels(HULL.shade))
    paint, outline = ImageDraw.Draw(hull), Image.new("L", hull.size)
    paint.ellipse((170, 280, 920, 650), channels(HULL.base))
    paint.rectangle((0, 612, SIDE, SIDE), channels(KEEL.base))
    _circle(paint, 980, 520, 125, channels(p.GOLD.light))
    ImageDraw.Draw(outline).ellipse((220, 325, 930, 725), 255)
    layer.paste(hull, mask=outline)
    for x, radius in ((440, 66), (660, 96)):
        _circle(pen, x, 492, radius, OUTLINE)
        _circle(pen, x, 492, radius - 20, channels(GLASS))
        _circle(pen, x - radius / 4, 492 - radius / 4, radius / 4.4, channels(p.WHITE))
    return layer


def _pearls() -> Image.Image:
    layer = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(layer)
    pen.line([(x, y) for x, y, _ in _WAKE], channels(p.GOLD.light), 10, "curve")
    for x, y, radius in _WAKE:
        _circle(pen, x, y, radius, channels(p.PEARL.shade))
        _circle(pen, x - radius / 9, y - radius / 9, radius * 0.82, channels(p.PEARL.base))
        _circle(pen, x - radius / 3, y - radius / 3, radius / 3.6, channels(p.WHITE))
    return layer


def _halo(layer: Image.Image, colour: tuple[int, int, int], blur: int, gain: int) -> Image.Image:
    halo = Image.new("RGBA", layer.size, colour)
    halo.putalpha(layer.getchannel("A").filter(ImageFilter.GaussianBlur(blur)).point(lambda alpha: min(255, alpha * gain)))
    return halo


def draw(sizes: tuple[int, ...]) -> list[Image.Image]:
    picture, sub, pearls = _water(), _sub(), _pearls()
    for layer in (_halo(pearls, channels(p.FOAM), 30, 1), _halo(sub, OUTLINE, 9, 14), sub, pearls):
        picture.alpha_composite(layer)
    tile = Image.new("L", picture.size)
    ImageDraw.Draw(tile).rounded_rectangle((16, 16, SIDE - 17, SIDE - 17), 210, 255)
    picture.putalpha(tile)
    return [picture.resize((size, size), Image.Resampling.LANCZOS) for size in sizes]
