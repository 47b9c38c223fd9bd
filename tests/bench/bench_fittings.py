"""What each of the Dive's fittings is worth."""

from harness import Bench


def measure(bench: Bench) -> None:
    bench.program("fittings")
