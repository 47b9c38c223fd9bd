"""pearlwake-terminal on a pseudo-terminal: its first frame, and what play costs the processor and the line."""

import os
import pty
import subprocess
import termios
import time

from harness import ROOT, Bench

PLAY_SECONDS = 5


def play(bench: Bench, name: str, size: tuple[int, int], *options: str) -> None:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, size)
    environment = bench.environment | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    began = time.perf_counter()
    command = [str(bench.bin / "pearlwake-terminal"), "--seed", "1", "-l", "99", *options]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        os.close(theirs)
        shown = b""
        while b"Score" not in shown:
            shown += os.read(ours, 65536)
        bench.figure(f"`pearlwake-terminal`, {name}: first frame", 1000 * (time.perf_counter() - began), "ms")
        sent = 0
        while time.perf_counter() < began + PLAY_SECONDS:
            sent += len(os.read(ours, 65536))
        game.terminate()
        _, _, usage = os.wait4(game.pid, 0)
        game.returncode = 0
    os.close(ours)
    bench.figure("Its share of a core", 100 * (usage.ru_utime + usage.ru_stime) / PLAY_SECONDS, "%")
    bench.figure("Its output", sent / 1000 / PLAY_SECONDS, "KB/s")


def measure(bench: Bench) -> None:
    play(bench, "80x24", (24, 80))
    large = bench.scratch / "large.txt"
    bench.run([bench.pearlwake, "generate", "--seed", 31, "--size", "128x128", "-o", large])
    play(bench, "a 128x128 maze in 240x60", (60, 240), str(large))
