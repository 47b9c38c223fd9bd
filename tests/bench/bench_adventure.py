"""The Adventure's screens and the intermissions."""

from harness import Bench


def measure(bench: Bench) -> None:
    bench.program("adventure")
