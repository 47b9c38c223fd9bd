"""What every benchmark uses: the programs, a scratch home, timing, and one way to print a figure."""

import os
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
Argument = str | int | Path


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mib: float
    output: str


def peak_mib(pid: int) -> float:
    """Of a program that is still running."""
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.bin = Path(os.environ.get("PEARLWAKE_BIN", ROOT / "build/release/bin"))
        self.pearlwake = self.bin / "pearlwake"
        self.environment = os.environ | {"XDG_DATA_HOME": str(scratch)}

    def figure(self, name: str, value: float, unit: str, target: str = "") -> None:
        number = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
        print(f"| {name} | {number} {unit} | {target} |", flush=True)

    def run(self, command: Sequence[Argument], status: int = 0) -> Run:
        """Raises unless the command ends with `status`, so that no failure is timed."""
        words = [str(word) for word in command]
        began = time.perf_counter()
        with subprocess.Popen(
            words, cwd=ROOT, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as process:
            output = process.stdout.read() if process.stdout else ""
            _, ending, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
            process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode != status:
            raise RuntimeError(f"{' '.join(words)} ended with status {process.returncode}:\n{output}")
        return Run(seconds, usage.ru_maxrss / 1024, output)

    def command(self, name: str, command: Sequence[Argument], target: str = "", runs: int = 9, status: int = 0) -> None:
        """Prints the median time of the whole command."""
        seconds = statistics.median(self.run(command, status).seconds for _ in range(runs))
        self.figure(name, 1000 * seconds, "ms", target)

    def program(self, name: str, *arguments: Argument) -> None:
        """Runs tests/bench/NAME.cpp, which prints its figures with tests/bench/timing.hpp."""
        for line in self.run([self.bin / f"bench-{name}", *arguments]).output.splitlines():
            label, value, unit, target = line.split("\t")
            self.figure(label, float(value), unit, target)
