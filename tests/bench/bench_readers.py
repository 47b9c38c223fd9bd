"""How each reader's time and memory grow with its input."""

from harness import Bench


def measure(bench: Bench) -> None:
    bench.program("readers")
