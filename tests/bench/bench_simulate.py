"""The engine and the computer players, through `pearlwake simulate`."""

import json
import statistics

from harness import ROOT, Argument, Bench

UNIT = "million ticks/s"


def million_ticks_a_second(bench: Bench, games: int, *options: Argument, jobs: int = 1) -> float:
    command: list[Argument] = [bench.pearlwake, "simulate", "--json", "--seed", 2718, "--games", games, "--jobs", jobs]
    runs = [bench.run([*command, *options]) for _ in range(3)]
    return float(statistics.median(json.loads(run.output)["ticks_per_second"] for run in runs)) / 1e6


def measure_random_play(bench: Bench) -> None:
    def report(name: str, games: int, *options: Argument, target: str = "") -> None:
        speed = million_ticks_a_second(bench, games, "--bot", "random", *options)
        bench.figure(f"`simulate --bot random --jobs 1`, {name}", speed, UNIT, target)

    for rules in sorted((ROOT / "data/rules").glob("*.toml")):
        report(f"`--rules {rules.stem}`", 3000, "--rules", rules.stem, target="12")
    for level in sorted((ROOT / "data/adventure").glob("*.txt")):
        report(f"Adventure {level.stem}", 3000, level, target="12")
    for maze in sorted((ROOT / "data/mazes").glob("*.txt")):
        report(maze.stem, 2000, maze)
    report("the Daily", 2000, "--daily")
    report("Dives, with the making of their reefs", 30, "--dive")
    for contest in ("crew", "rivals", "hunt"):
        for players in (2, 4):
            report(f"{contest} of {players}", 200, "--players", players, "--contest", contest)

    one = million_ticks_a_second(bench, 5000, "--bot", "random")
    two = million_ticks_a_second(bench, 10000, "--bot", "random", jobs=2)
    bench.figure("`simulate --bot random --jobs 2`", two / one, "times one job", "1.8")


def measure(bench: Bench) -> None:
    measure_random_play(bench)
    bench.figure("`simulate --bot novice --jobs 1`", million_ticks_a_second(bench, 1000), UNIT)
    bench.figure("The same in Dives", million_ticks_a_second(bench, 30, "--dive"), UNIT)

    large = bench.scratch / "large.txt"
    bench.run([bench.pearlwake, "generate", "--seed", 31, "--size", "128x128", "-o", large])
    bench.figure("The same on 128x128", million_ticks_a_second(bench, 20, large), UNIT)
    bench.figure("`--bot random` on 128x128", million_ticks_a_second(bench, 100, large, "--bot", "random"), UNIT)

    trace = bench.scratch / "moves.json"
    turns = [[40 * turn, ("left", "up", "right", "down")[turn % 4]] for turn in range(36)]
    trace.write_text(json.dumps({"inputs": turns}))
    bench.command("`simulate --trace`", [bench.pearlwake, "simulate", "--inputs", trace, "--trace"])

    expert = bench.run([bench.pearlwake, "simulate", "--bot", "expert", "--levels", 21, "--jobs", 1, "--json"])
    result = json.loads(expert.output)
    name = f"`simulate --bot expert --levels 21`: {result['best_score']:,} points, {result['deaths']} deaths"
    bench.figure(name, expert.seconds, "s", "45 s, 250,000 points")
    bench.program("expert")
