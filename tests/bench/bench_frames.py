"""Drawing a game with no GPU."""

from harness import Bench


def measure(bench: Bench) -> None:
    bench.program("frames")
