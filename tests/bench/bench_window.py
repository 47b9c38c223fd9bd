"""The real window under Xvfb: its launch, and what it costs at rest and in play."""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from harness import ROOT, Bench, peak_mib

sys.path.append(str(ROOT / "tests"))

from e2e.harness import Display, Game  # noqa: E402

SPAN_SECONDS = 3


def cpu_ms(pid: int) -> float:
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def cpu_ms_a_second(pid: int) -> float:
    time.sleep(1)
    before = cpu_ms(pid)
    time.sleep(SPAN_SECONDS)
    return (cpu_ms(pid) - before) / SPAN_SECONDS


def launch(bench: Bench, display: Display, maze: Path) -> Game:
    # A folder of its own, or Space would continue the last launch's game.
    game = Game(display, Path(tempfile.mkdtemp(dir=bench.scratch)), [maze, "--window", "1280x800"], bench.pearlwake)
    game.find_window()
    return game


def measure_launch(bench: Bench, display: Display, name: str, maze: Path) -> None:
    times, peaks = [], []
    for _ in range(5):
        game = launch(bench, display, maze)
        game.press("space", until="Play")
        times.append(cpu_ms(game.process.pid))
        peaks.append(peak_mib(game.process.pid))
        game.kill()
    bench.figure(f"CPU from launch into a game, {name}", statistics.median(times), "ms")
    bench.figure("Its peak memory", statistics.median(peaks), "MiB")


def measure(bench: Bench) -> None:
    usual, large = ROOT / "tests/support/maze.txt", bench.scratch / "large.txt"
    bench.run([bench.pearlwake, "generate", "--seed", 17, "--size", "89x98", "-o", large])
    with closing(Display("1440x1200")) as display:
        game = launch(bench, display, usual)
        bench.figure("CPU on the title", cpu_ms_a_second(game.process.pid), "ms/s", "24 ms/s")
        game.press("space", "sleep", "4", until="Play")
        bench.figure("CPU in play", cpu_ms_a_second(game.process.pid), "ms/s")
        game.press("Escape", until="Paused")
        bench.figure("CPU while paused", cpu_ms_a_second(game.process.pid), "ms/s", "5 ms/s")
        game.kill()
        measure_launch(bench, display, "36x21", usual)
        measure_launch(bench, display, "ten times the area", large)
