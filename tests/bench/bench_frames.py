"""The worst frames of play, of each screen and of the editor, at 1920x1080 with no GPU."""

from harness import Bench


def measure(bench: Bench) -> None:
    for program in "frames", "screens", "editor":
        bench.program(program)
