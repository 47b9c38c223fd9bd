"""side_by_side.py JOBS: runs the test files side by side, each in a process of its own, and reports each as it ends."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FOLDER = Path(__file__).resolve().parent


def passes(file: Path) -> bool:
    command = [sys.executable, "-B", "-m", "unittest", "discover", "-s", str(FOLDER), "-p", file.name]
    # A test that runs make needs the descriptors of the make above it.
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, close_fds=False)
    print(f"tests/e2e/{file.name}\n{done.stdout}", end="", flush=True)
    return done.returncode == 0


def main() -> int:
    # The longest files tend to take longest, so they start first.
    files = sorted(FOLDER.glob("test_*.py"), key=lambda file: -file.stat().st_size)
    with ThreadPoolExecutor(int(sys.argv[1])) as pool:
        failed = [file.name for file, passed in zip(files, pool.map(passes, files)) if not passed]
    if failed:
        print("Failed:", *failed, file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
