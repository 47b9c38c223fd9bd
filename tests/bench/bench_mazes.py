"""The maze commands."""

import zipfile

from harness import ROOT, Bench


def measure(bench: Bench) -> None:
    large, output = bench.scratch / "large.txt", bench.scratch / "output"
    bench.command("`generate`", [bench.pearlwake, "generate", "--seed", 5])
    bench.command("`generate`, 128x128", [bench.pearlwake, "generate", "--seed", 5, "--size", "128x128", "-o", large])
    for name, maze in ("36x21", ROOT / "tests/support/maze.txt"), ("128x128", large):
        bench.command(f"`check`, {name}", [bench.pearlwake, "check", maze], "50 ms")
        bench.command(f"`convert`, {name}", [bench.pearlwake, "convert", maze])
        bench.command(f"`render`, {name}", [bench.pearlwake, "render", maze, "-o", output], "250 ms", runs=5)

    for count in (200, 1999):
        pack = bench.scratch / f"pack-{count}.zip"
        with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(count):
                archive.write(ROOT / "data/level.txt", f"{number}.txt")
        bench.command(f"`check`, a zip of {count:,} mazes", [bench.pearlwake, "check", pack], runs=3)

    with output.open("wb") as huge:
        huge.truncate(1 << 30)
    refusal = bench.run([bench.pearlwake, "check", output], status=1)
    bench.figure("`check` refusing a 1 GB file", 1000 * refusal.seconds, "ms", "at once")
    bench.figure("Its peak memory", refusal.peak_mib, "MiB", "100 MiB")
