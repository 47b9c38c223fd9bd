"""web.py BUILT FOLDER LICENCES: gathers the page, the compiled game and its sound into a folder that any host can serve."""

import gzip
import json
import shutil
import sys
import zlib
from pathlib import Path


def sounds_in_order_of_need() -> list[Path]:
    title = Path("assets/music/title.ogg")
    tunes = sorted(Path("assets/music").glob("*.ogg"), key=lambda tune: ("_" in tune.stem, "shallows" not in tune.stem))
    return [title, *sorted(Path("assets/sounds").glob("*.ogg")), *(tune for tune in tunes if tune != title)]


def gather(built: Path, folder: Path, licences: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree("web", folder)
    shutil.copy(built / "pearlwake.mjs", folder / "pearlwake.js")
    # Packed here, so that it is small from a host that compresses nothing.
    program = gzip.compress((built / "pearlwake.wasm").read_bytes(), mtime=0)
    (folder / "pearlwake.data").write_bytes(program)

    sounds = sounds_in_order_of_need()
    for file in [*sounds, *Path("assets/fonts").glob("*.ttc"), Path("assets/fonts/PressStart2P.ttf")]:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder / file)
    shutil.copy("assets/icon/pearlwake-256.png", folder / "icon.png")
    shutil.copytree(licences, folder / "licences")
    for licence in Path("assets/fonts").glob("*-LICENSE.txt"):
        shutil.copy(licence, folder / "licences")
    shutil.copy("LICENSE", folder / "licences" / "pearlwake.txt")

    contents = {"stamp": zlib.crc32(program), "size": len(program), "sounds": [file.as_posix() for file in sounds]}
    (folder / "contents.json").write_text(json.dumps(contents))
    for file in [folder / "pearlwake.js", *folder.glob("assets/fonts/*.tt?")]:
        file.with_name(file.name + ".gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    print(folder)


if __name__ == "__main__":
    gather(*map(Path, sys.argv[1:]))
