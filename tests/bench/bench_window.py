"""The real window under Xvfb: its launch, what it costs at rest and in play, and opening its screens."""

import statistics
import sys
import time
from pathlib import Path

from harness import ROOT, Bench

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


def measure(bench: Bench) -> None:
    display = Display("1280x1200")
    launches = []
    try:
        for run in range(5):
            game = Game(display, bench.scratch, ["--window", "896x1100"], bench.pacman)
            game.find_window()
            launches.append(cpu_ms(game.process.pid))
            if run == 0:
                bench.figure("CPU on the title", cpu_ms_a_second(game.process.pid), "ms/s", "24 ms/s")
                game.press("space", "sleep", "4", until="Play")
                bench.figure("CPU in play", cpu_ms_a_second(game.process.pid), "ms/s")
                game.press("Escape", until="Paused")
                bench.figure("CPU while paused", cpu_ms_a_second(game.process.pid), "ms/s", "5 ms/s")
            game.kill()
    finally:
        display.close()
    bench.figure("CPU from launch to the title", statistics.median(launches), "ms")
    bench.environment["SDL_VIDEODRIVER"] = bench.environment["SDL_AUDIODRIVER"] = "dummy"
    bench.program("screens")
