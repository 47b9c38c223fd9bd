"""A player's own program, through `pearlwake simulate --agent`. This one hardly thinks, so the exchange is timed."""

import shlex
import sys

from bench_simulate import million_ticks_a_second
from harness import ROOT, Bench

WANDERER = """
import json, sys
for line in sys.stdin:
    state = json.loads(line)
    if "legal" in state:
        print(state["legal"][state["tick"] % len(state["legal"])], flush=True)
"""


def measure(bench: Bench) -> None:
    program, large = bench.scratch / "wanderer.py", bench.scratch / "large.txt"
    program.write_text(WANDERER)
    bench.run([bench.pearlwake, "generate", "--seed", 31, "--size", "128x128", "-o", large])
    agent = shlex.join([sys.executable, str(program)])
    for name, maze, games in ("data/level.txt", ROOT / "data/level.txt", 50), ("128x128", large, 3):
        speed = million_ticks_a_second(bench, games, maze, "--agent", agent)
        bench.figure(f"`simulate --agent`, in Python, {name}", speed * 1e6, "ticks/s")
