"""Replays, statistics, and the screens that read the stored games."""

from harness import ROOT, Bench


def measure(bench: Bench) -> None:
    bench.environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    bench.command("`stats` with no games", [bench.pearlwake, "stats"])
    folder = bench.scratch / "pearlwake"
    bench.program("replays", folder, 10000)
    bench.command("`stats --json` with 10,000 games", [bench.pearlwake, "stats", "--json"])
    for length, file in (
        ("three minutes", ROOT / "tests/samples/replays/classic.json"),
        ("one hour", folder / "1h.json"),
        ("24 hours", folder / "24h.json"),
    ):
        bench.command(f"`replay --verify`, {length}", [bench.pearlwake, "replay", file, "--verify"], runs=5)
