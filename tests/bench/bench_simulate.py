"""The engine and the computer players, through `pearlwake simulate`."""

import json
import statistics

from harness import Argument, Bench


def million_ticks_a_second(bench: Bench, *options: Argument) -> float:
    runs = [bench.run([bench.pearlwake, "simulate", "--json", *options]) for _ in range(3)]
    return float(statistics.median(json.loads(run.output)["ticks_per_second"] for run in runs)) / 1e6


def measure(bench: Bench) -> None:
    unit = "million ticks/s"
    random: list[Argument] = ["--bot", "random", "--seed", 2718]
    classic = [*random, "--rules", "classic"]
    one = million_ticks_a_second(bench, *classic, "--games", 10000, "--jobs", 1)
    two = million_ticks_a_second(bench, *classic, "--games", 20000, "--jobs", 2)
    bench.figure("`simulate --bot random --jobs 1 --rules classic`", one, unit, "12")
    bench.figure("The same with `--jobs 2`", two / one, "times that", "1.8")
    for rules in ("reef", "prowl", "stepwise"):
        speed = million_ticks_a_second(bench, *random, "--games", 2000, "--jobs", 1, "--rules", rules)
        bench.figure(f"The same with `--rules {rules}`", speed, unit)
    bench.figure("`simulate --bot novice --jobs 1`", million_ticks_a_second(bench, "--games", 2000, "--jobs", 1), unit)

    large = bench.scratch / "large.txt"
    bench.run([bench.pearlwake, "generate", "--seed", 31, "--size", "128x128", "-o", large])
    bench.figure("The same on 128x128", million_ticks_a_second(bench, large, "--games", 20, "--jobs", 1), unit)

    trace = bench.scratch / "moves.json"
    turns = [[40 * turn, ("left", "up", "right", "down")[turn % 4]] for turn in range(36)]
    trace.write_text(json.dumps({"inputs": turns}))
    bench.command("`simulate --trace`", [bench.pearlwake, "simulate", "--inputs", trace, "--trace"])

    expert = bench.run([bench.pearlwake, "simulate", "--bot", "expert", "--levels", 21, "--jobs", 1, "--json"])
    result = json.loads(expert.output)
    name = f"`simulate --bot expert --levels 21`: {result['best_score']:,} points, {result['deaths']} deaths"
    bench.figure(name, expert.seconds, "s", "45 s, 250,000 points")
    bench.program("expert")
