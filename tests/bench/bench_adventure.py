"""The Adventure's screens."""

from harness import Bench


def measure(bench: Bench) -> None:
    bench.program("adventure")
