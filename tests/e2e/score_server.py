"""Runs the real pearlwake-server on loopback, and makes games to send to it."""

import datetime
import http.client
import json
import os
import re
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

BIN = Path(os.environ.get("PEARLWAKE_BIN", Path(__file__).resolve().parents[2]))
PATIENCE = 30


def today() -> str:
    return datetime.datetime.now(datetime.timezone.utc).date().isoformat()


def computer_game(folder: Path, style: int) -> dict[str, Any]:
    """Today's challenge as a replay. Each style steers differently."""
    file = folder / f"game-{style}.json"
    command = ["simulate", "--daily", "--bot", "random", "--games", "1", "--seed", str(style), "--record", str(file)]
    subprocess.run([str(BIN / "pearlwake"), *command], check=True, capture_output=True)
    game: dict[str, Any] = json.loads(file.read_text())
    return game


class Server:
    def __init__(self, folder: Path, *options: str, port: int = 0, program: Path = BIN / "pearlwake-server") -> None:
        self.database = folder / "scores.sqlite"
        self.log_file = folder / "server.log"
        with self.log_file.open("w") as log:
            command = [str(program), "--port", str(port), "--database", str(self.database), *options]
            self.process = subprocess.Popen(command, stderr=log)
        self.url, digits = self.wait_for_log(r"listening on (http://127\.0\.0\.1:(\d+))").groups()
        self.port = int(digits)

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def wait_for_log(self, pattern: str) -> re.Match[str]:
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self.log_file.read_text())):
            assert time.monotonic() < deadline, f"no {pattern!r} in the log:\n{self.log_file.read_text()}"
            time.sleep(0.005)
        return found

    def connect(self, source: str = "127.0.0.1") -> socket.socket:
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0))

    def exchange(
        self, method: str, path: str, body: Any = None, headers: Any = ()
    ) -> tuple[int, http.client.HTTPMessage, bytes]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, dict(headers))
            answer = connection.getresponse()
            return answer.status, answer.headers, answer.read()
        finally:
            connection.close()

    def request(self, method: str, path: str, body: Any = None, headers: Any = ()) -> tuple[int, bytes]:
        status, _, answer = self.exchange(method, path, body, headers)
        return status, answer

    def submit(self, name: str, game: dict[str, Any]) -> tuple[int, Any]:
        status, body = self.request("POST", "/api/v1/scores", json.dumps({"name": name, "replay": game}))
        return status, json.loads(body)

    def board(self, day: str) -> list[dict[str, Any]]:
        scores: list[dict[str, Any]] = []
        page = pages = 1
        while page <= pages:
            answer = json.loads(self.request("GET", f"/api/v1/days/{day}/scores?page={page}")[1])
            scores += answer["scores"]
            page, pages = page + 1, answer["pages"]
        return scores
