"""Draws and synthesizes everything in assets/ but the fonts and the themes' colours. Run it with `make assets`."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True

from PIL import Image

from audio.recording import write_music, write_sounds
from legend import write_legend
from pictures import icon, template, tileset

ASSETS = Path(__file__).resolve().parents[2] / "assets"
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def save(image: Image.Image, name: str) -> None:
    (ASSETS / name).parent.mkdir(parents=True, exist_ok=True)
    image.save(ASSETS / name, optimize=True)


def write_pictures() -> None:
    sheet = tileset.sheet(tileset.DEFAULT)
    save(sheet, "tileset.png")
    save(template.labelled(sheet, ASSETS / "fonts" / "PressStart2P.ttf"), "tileset-template.png")
    for name, look in tileset.THEMES.items():
        save(tileset.sheet(look), f"themes/{name}/tileset.png")


def write_icons() -> None:
    icons = icon.draw(ICON_SIZES)
    for picture in icons:
        save(picture, f"icon/pearlwake-{picture.width}.png")
    icons[-1].save(ASSETS / "icon" / "pearlwake.ico", sizes=[each.size for each in icons], append_images=icons[:-1])


if __name__ == "__main__":
    write_pictures()
    write_legend()
    write_icons()
    write_sounds(ASSETS / "sounds")
    write_music(ASSETS / "music")
