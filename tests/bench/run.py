"""Times every feature, and prints a table. Name some areas, such as `simulate`, to run only those."""

import importlib
import sys
import tempfile
from pathlib import Path

from harness import Bench

print("| What | Measured | Target |\n|---|---|---|")
for file in sorted(Path(__file__).parent.glob("bench_*.py")):
    if len(sys.argv) == 1 or file.stem.removeprefix("bench_") in sys.argv:
        with tempfile.TemporaryDirectory() as scratch:
            importlib.import_module(file.stem).measure(Bench(Path(scratch)))
