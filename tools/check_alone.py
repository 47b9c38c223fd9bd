"""check_alone.py STAMPS JOBS FILE... -- CLANG FLAG...

Fails unless each file compiles alone, which a unity build does not show. What has passed is not checked again until it
or a header of ours that it reaches changes.

Nearly all the time goes on the libraries' headers, so similar files share a precompiled header. It holds only what
every one of them includes anyway, and so cannot hide a missing include.
"""

import hashlib
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

INCLUDE = re.compile(r'^#include ([<"].+?[>"])', re.MULTILINE)
CATCH = '"support/catch.hpp"'
# C libraries are quick to read, and some depend on what is defined before them.
PRECOMPILABLE = re.compile(rf"<\w+>|<(fmt|nlohmann|toml\+\+)/.+>|{CATCH}")
# Files share only if they agree about these, which take longest.
SLOWEST = {CATCH, "<fmt/format.h>"}
GROUP_SIZE = 8
FEWEST_TO_SHARE = 3


@cache
def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


@cache
def our_headers(file: Path, certainly: bool) -> list[Path]:
    includes = certain_includes(file) if certainly else all_includes(file)
    names = [include[1:-1] for include in includes if include.startswith('"')]
    places = [folder / name for name in names for folder in (file.parent, Path("include"), Path("tests"))]
    return [place.resolve() for place in places if place.is_file()]


def all_includes(file: Path) -> list[str]:
    return INCLUDE.findall(text_of(file))


@cache
def certain_includes(file: Path) -> list[str]:
    """Those that no condition or macro of the file can affect."""
    return INCLUDE.findall(re.split(r"^#(?:if|define)", text_of(file), maxsplit=1, flags=re.MULTILINE)[0])


def reached_from(file: Path, *, certainly: bool) -> list[Path]:
    reached = [file]
    for each in reached:
        for header in our_headers(each, certainly):
            if header not in reached:
                reached.append(header)
    return reached


@cache
def libraries_of(file: Path) -> frozenset[str]:
    includes = (include for each in reached_from(file, certainly=True) for include in certain_includes(each))
    return frozenset(filter(PRECOMPILABLE.fullmatch, includes))


def similar_groups(files: list[Path]) -> list[list[Path]]:
    """The longest lists of libraries have the first pick of the files that include them all."""
    groups = []
    left = set(files)
    for shared in sorted(dict.fromkeys(map(libraries_of, files)), key=len, reverse=True):
        group = {file for file in left if shared <= libraries_of(file) and libraries_of(file) & SLOWEST <= shared}
        if len(group) >= GROUP_SIZE:
            groups.append(sorted(group))
            left -= group
    rest = defaultdict(list)
    for file in sorted(left):
        rest[libraries_of(file) & SLOWEST].append(file)
    return [*groups, *rest.values()]


class Checker:
    def __init__(self, stamps: Path, compiler: list[str]) -> None:
        self.stamps = stamps
        self.compiler = compiler

    def stamp_of(self, file: Path) -> Path:
        inputs = [*self.compiler, str(file), *map(text_of, reached_from(file, certainly=False))]
        return self.stamps / hashlib.sha256("\0".join(inputs).encode()).hexdigest()

    def compiles(self, *arguments: str | Path) -> bool:
        done = subprocess.run([*self.compiler, *arguments], stderr=subprocess.PIPE, text=True, check=False)
        sys.stderr.write(done.stderr)
        return done.returncode == 0

    def precompile(self, files: list[Path], folder: Path) -> list[str | Path]:
        """Returns the flags that use the result."""
        shared = frozenset.intersection(*map(libraries_of, files))
        if len(files) < FEWEST_TO_SHARE or not shared:
            return []
        header, result = folder / "shared.hpp", folder / "shared.pch"
        header.write_text("".join(f"#include {include}\n" for include in sorted(shared)), encoding="utf-8")
        made = self.compiles("-fpch-instantiate-templates", "-xc++-header", header, "-o", result)
        return ["-include-pch", result] if made else []

    def failures_among(self, files: list[Path]) -> list[Path]:
        failures = []
        with tempfile.TemporaryDirectory() as folder:
            flags = self.precompile(files, Path(folder))
            for file in files:
                if self.compiles(*flags, "-fsyntax-only", "-xc++-header" if file.suffix == ".hpp" else "-xc++", file):
                    self.stamp_of(file).touch()
                else:
                    failures.append(file)
        return failures


def main() -> int:
    divider = sys.argv.index("--")
    stamps, jobs, *names = sys.argv[1:divider]
    checker = Checker(Path(stamps), sys.argv[divider + 1 :])
    checker.stamps.mkdir(parents=True, exist_ok=True)

    files = [file for file in map(Path, sorted(names)) if not checker.stamp_of(file).exists()]
    with ThreadPoolExecutor(int(jobs)) as pool:
        results = pool.map(checker.failures_among, similar_groups(files))
        failures = sorted(file for result in results for file in result)
    for file in failures:
        print(f"{file} does not compile alone", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
