"""The server with 100,000 stored scores, over loopback. The load is made on the same machine."""

import contextlib
import os
import re
import selectors
import socket
import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path

from harness import Bench, peak_mib

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))
from score_server import Server, today  # noqa: E402

STORED_SCORES = 100_000
CONNECTIONS = 16
READS = 10_000
READS_FOR_EACH_SCORE = 100


def store_scores(database: Path, replay: str) -> None:
    """All on today's board, which is the hardest case, and one on each of the days that the page lists."""
    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        rows = ((today(), n, f"Player {n}", n * 7919 % 10_000 * 10) for n in range(STORED_SCORES))
        earlier = ((str(date.fromisoformat(today()) - timedelta(n)), n, "Winner", 10) for n in range(1, 13))
        connection.executemany(
            "INSERT INTO scores (day, fingerprint, name, score, level, computer) VALUES (?, ?, ?, ?, 1, 0)",
            [*rows, *earlier],
        )
        connection.execute("INSERT INTO replays SELECT id, ? FROM scores", (replay,))


def read_status(connection: socket.socket) -> int:
    answer = connection.recv(65536)
    head, _, body = answer.partition(b"\r\n\r\n")
    length = re.search(rb"Content-Length: (\d+)", head)
    assert length, answer
    if missing := int(length[1]) - len(body):
        connection.recv(missing, socket.MSG_WAITALL)
    return int(head[9:12])


def load(server: Server, requests: Iterable[bytes]) -> tuple[float, Counter[int]]:
    """Keeps every connection busy. Returns the seconds taken, and how often each status came."""
    unsent = iter(requests)
    statuses: Counter[int] = Counter()
    with selectors.DefaultSelector() as waiting:
        start = time.perf_counter()
        for _, request in zip(range(CONNECTIONS), unsent):
            connection = server.connect()
            connection.settimeout(None)
            connection.sendall(request)
            waiting.register(connection, selectors.EVENT_READ, connection)
        while waiting.get_map():
            for key, _ in waiting.select():
                statuses[read_status(key.data)] += 1
                if request := next(unsent, b""):
                    key.data.sendall(request)
                else:
                    waiting.unregister(key.data)
                    key.data.close()
        return time.perf_counter() - start, statuses


def processor_seconds(pid: int) -> float:
    """Of all its threads, in the kernel too."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def get(path: str) -> bytes:
    return f"GET {path} HTTP/1.1\r\nHost: bench\r\n\r\n".encode()


def post(body: bytes) -> bytes:
    return b"POST /api/v1/scores HTTP/1.1\r\nHost: bench\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


def measure(bench: Bench) -> None:
    def games(count: int, seconds: int) -> list[bytes]:
        return bench.run([bench.bin / "bench-daily_games", count, seconds]).output.encode().splitlines()

    long_games, short_games, arriving = games(2000, 300), games(2000, 20), games(1000, 30)
    unlimited = "--requests-per-minute", "0", "--scores-per-minute", "0"
    with Server(bench.scratch, *unlimited, program=bench.bin / "pearlwake-server") as server:

        def rate(name: str, requests: list[bytes], status: int, target: str = "") -> None:
            used_before = processor_seconds(server.process.pid)
            seconds, statuses = load(server, requests)
            used = processor_seconds(server.process.pid) - used_before
            if statuses[status] < 0.9 * len(requests):  # a few games may happen to be the same
                raise RuntimeError(f"{name}: the answers were {statuses}")
            unit = f"a second, {1e6 * used / statuses[status]:,.0f} µs of processor time each"
            bench.figure(f"Server, 100,000 scores: {name}", statuses[status] / seconds, unit, target)

        def among_scores(request: bytes) -> list[bytes]:
            rounds = range(READS // READS_FOR_EACH_SCORE)
            return [each for _ in rounds for each in (post(arriving.pop()), *[request] * READS_FOR_EACH_SCORE)]

        store_scores(server.database, long_games[0].decode())
        board = f"/api/v1/days/{today()}/scores"
        rate("five-minute games verified and stored", [post(game) for game in long_games], 201, "300")
        rate("20-second games verified and stored", [post(game) for game in short_games], 201)
        queries = {
            "first page": "",
            "middle page": "?page=1000",
            "last page": "?page=2000",
            "search for a name": "?name=player+76543",
            "search with 50 results": "?name=p",
        }
        for interface, path in ("API", board), ("web", "/"):
            for name, query in queries.items():
                rate(f"{interface}, {name}", [get(path + query)] * READS, 200, "5,000")
                rate(f"{interface}, {name}, while scores arrive", among_scores(get(path + query)), 200, "5,000")
        rate("replay downloads", [get(f"/api/v1/replays/{n}") for n in range(1, STORED_SCORES, 5)], 200)
        bench.figure("Server, 100,000 scores: peak memory", peak_mib(server.process.pid), "MiB", "under 100")
