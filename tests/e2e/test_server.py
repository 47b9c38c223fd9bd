"""The real server, over real sockets. Which games it accepts is tested in tests/server."""

import contextlib
import http.client
import json
import random
import select
import shutil
import sqlite3
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

from score_server import BIN, PATIENCE, Server, computer_game

SAMPLES = Path(__file__).resolve().parents[1] / "samples"
NO_RATE_LIMITS = ("--requests-per-minute", "0", "--scores-per-minute", "0")


def status_on(connection):
    with connection.makefile("rb") as answer:
        return int(answer.readline().split()[1])


class ServerTest(unittest.TestCase):
    def setUp(self):
        self.cleanup = contextlib.ExitStack()
        self.addCleanup(self.cleanup.close)
        self.folder = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))

    def serve(self, *options):
        return self.cleanup.enter_context(Server(self.folder, *options))

    def connect(self, server, source="127.0.0.1"):
        return self.cleanup.enter_context(server.connect(source))

    def test_a_game_is_stored_listed_and_downloaded(self):
        server = self.serve("--allow-bots")
        game = computer_game(self.folder, 1)
        status, receipt = server.submit("Zoë", game)
        self.assertEqual((status, receipt["rank"], receipt["score"]), (201, 1, game["score"]))
        self.assertEqual(server.submit("Another", game), (200, receipt))
        self.assertEqual(server.board(game["daily"]), [receipt])
        download = self.folder / "download.json"
        download.write_bytes(server.request("GET", f"/api/v1/replays/{receipt['id']}")[1])
        verdict = subprocess.run([BIN / "pearlwake", "replay", download, "--verify", "--json"], capture_output=True)
        self.assertEqual(json.loads(verdict.stdout)["score"], game["score"])
        self.assertEqual(verdict.returncode, 0)

    def test_a_computer_game_is_refused_even_when_relabelled(self):
        server = self.serve()
        game = computer_game(self.folder, 1)
        for sent, reason in (game, "computer"), ({**game, "player": "person"}, "altered"):
            status, answer = server.submit("Ann", sent)
            self.assertEqual(status, 422)
            self.assertIn(reason, answer["error"])

    def test_a_body_may_come_in_chunks(self):
        body = json.dumps({"name": "Ann", "replay": computer_game(self.folder, 1)}).encode()
        chunks = (body[at : at + 100] for at in range(0, len(body), 100))
        self.assertEqual(self.serve("--allow-bots").request("POST", "/api/v1/scores", chunks)[0], 201)

    def test_a_large_body_is_refused_before_it_comes(self):
        connection = self.connect(self.serve())
        connection.sendall(b"POST /api/v1/scores HTTP/1.1\r\nHost: x\r\nContent-Length: 524289\r\n\r\n")
        self.assertEqual(status_on(connection), 413)

    def test_a_large_chunked_body_is_refused_before_it_ends(self):
        connection = self.connect(self.serve())
        connection.sendall(b"POST /api/v1/scores HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n")
        connection.sendall((b"400\r\n" + b" " * 0x400 + b"\r\n") * 513)
        self.assertEqual(status_on(connection), 413)

    def test_large_headers_are_refused(self):
        server = self.serve()
        self.assertEqual(server.request("GET", "/healthz", headers={"Cookie": "x" * 7000})[0], 200)
        self.assertEqual(server.request("GET", "/healthz", headers={"Cookie": "x" * 17000})[0], 431)
        self.assertEqual(server.request("GET", "/" + "x" * 17000)[0], 414)

    def test_headers_of_every_size_get_an_answer(self):
        server = self.serve(*NO_RATE_LIMITS)
        for header in "X-Padding", "Cookie":
            for size in [*range(15_900, 16_500, 37), 16_383, 16_384, *range(16_500, 47_000, 211)]:
                request = f"GET / HTTP/1.0\r\n{header}: a=".ljust(size - 4, "x") + "\r\n\r\n"
                with self.subTest(header=header, size=size), server.connect() as connection:
                    connection.sendall(request.encode())
                    self.assertEqual(status_on(connection), 200 if size < 16_384 else 431)

    def test_past_the_rate_limit_a_visitor_gets_a_page_and_a_program_json(self):
        server = self.serve("--requests-per-minute", "1")
        self.assertEqual(server.request("GET", "/")[0], 200)
        status, headers, page = server.exchange("GET", "/days/2027-01-04")
        self.assertEqual((status, headers.get_content_type()), (429, "text/html"))
        self.assertIn(b'href="../">Today\'s board', page)
        self.assertEqual(server.request("GET", "/style.css")[0], 200)
        self.assertIn("a minute", json.loads(server.request("GET", "/api/v1/replays/1")[1])["error"])

    def test_the_page_gives_the_address_by_which_it_was_reached(self):
        server = self.serve()
        silent_proxy = {"X-Forwarded-For": "192.0.2.1"}
        proxy = silent_proxy | {"Host": "example.org", "X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/reef"}
        for headers, address in (
            ({}, f"<code>{server.url}</code>"),
            (proxy, "<code>https://example.org/reef</code>"),
            (silent_proxy, "the address of this site's front page"),
            ({"Host": "<b>"}, "<code>http://&#60;b&#62;</code>"),
        ):
            self.assertIn(f"<b>Daily server</b> to {address}", server.request("GET", "/", headers=headers)[1].decode())

    def test_a_trickle_buys_no_time(self):
        server = self.serve("--patience", "1")
        for start in b"GET / HTTP/1.1\r\nX: ", b"POST /api/v1/scores HTTP/1.1\r\nContent-Length: 9999\r\n\r\n":
            connection = self.connect(server)
            connection.sendall(start)
            deadline = time.monotonic() + PATIENCE
            while not select.select([connection], [], [], 0.1)[0]:
                self.assertLess(time.monotonic(), deadline)
                connection.sendall(b"x")
            self.assertEqual(status_on(connection), 408)

    def test_connections_are_limited_for_each_address_and_in_all(self):
        server = self.serve("--patience", "600")
        for source in "127.0.0.2", "127.0.0.3", "127.0.0.4", "127.0.0.5":
            # None is closed, since nothing tells when the server stops counting a closed one.
            connections = [self.connect(server, source) for _ in range(32)]
            connections[-1].sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            self.assertEqual(status_on(connections[-1]), 200)
            self.assertEqual(status_on(self.connect(server, source)), 429)
        self.assertEqual(status_on(self.connect(server, "127.0.0.6")), 429)
        server.wait_for_log("429 the limit is 32 connections from one address")
        server.wait_for_log("429 the limit is 128 connections")

    def test_requests_and_scores_are_limited_for_each_address(self):
        server = self.serve("--requests-per-minute", "3", "--scores-per-minute", "1")
        self.assertEqual([server.request("POST", "/api/v1/scores", "{}")[0] for _ in range(2)], [400, 429])
        self.assertEqual(server.request("GET", "/healthz")[0], 200)
        self.assertEqual(server.request("GET", "/healthz", headers={"X-Forwarded-For": "192.0.2.1"})[0], 429)
        other = self.connect(server, "127.0.0.2")
        other.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        self.assertEqual(status_on(other), 200)

    def test_behind_a_proxy_the_limit_is_still_for_each_client(self):
        server = self.serve("--requests-per-minute", "1", "--proxy", "127.0.0.1")
        chains = "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"
        statuses = [server.request("GET", "/healthz", headers={"X-Forwarded-For": chain})[0] for chain in chains]
        self.assertEqual(statuses, [200, 200, 429])

    def test_each_request_is_one_line_of_the_log_and_sigterm_stops_cleanly(self):
        server = self.serve("--allow-bots")
        server.submit("%s <b>", computer_game(self.folder, 1))
        connection = self.connect(server)
        connection.sendall(b"GET /\x1b[2J%0Aforged HTTP/1.1\r\nHost: x\r\n\r\n")
        self.assertEqual(status_on(connection), 404)
        server.process.terminate()
        self.assertEqual(server.process.wait(PATIENCE), 0)
        log = server.log_file.read_text()
        self.assertEqual(len(log.splitlines()), 4)
        self.assertRegex(log, r"127.0.0.1 POST /api/v1/scores 201 .* by %s <b>")
        self.assertNotIn("\x1b", log)
        self.assertEqual([file.name for file in self.folder.glob("scores.*")], ["scores.sqlite"])

    def test_what_keeps_it_from_starting_is_named(self):
        notes = self.folder / "notes.txt"
        notes.write_text("These are not scores.\n" * 100)
        taken = str(self.serve().port)
        for port, database, cause in (taken, self.folder / "new.sqlite", f"port {taken}"), ("0", notes, "notes.txt"):
            command = [BIN / "pearlwake-server", "--port", port, "--database", database]
            result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
        self.assertEqual(notes.read_text(), "These are not scores.\n" * 100)

    def test_fifty_kills_during_an_upgrade_lose_no_score(self):
        older, database, log = self.folder / "older.sqlite", self.folder / "scores.sqlite", self.folder / "scores.sqlite-wal"
        shutil.copy(SAMPLES / "server-1.sqlite", older)
        with contextlib.closing(sqlite3.connect(older)) as connection, connection:
            copy = "INSERT INTO scores SELECT ?1, day, ?1, 'Player ' || ?1, score, level, 0, 0 FROM scores WHERE id = 1"
            connection.executemany(copy, [(number,) for number in range(2, 21)])
            connection.execute("INSERT INTO replays SELECT scores.id, json FROM scores, replays WHERE scores.id > 1")

        def start_upgrade():
            shutil.copy(older, database)
            command = [BIN / "pearlwake-server", "--port", "0", "--database", database]
            process = self.cleanup.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE))
            self.cleanup.callback(process.kill)
            while not log.exists():
                self.assertIsNone(process.poll())
                time.sleep(0.0005)
            return process, time.monotonic()

        process, began = start_upgrade()
        self.assertIn(b"listening", process.stderr.readline())
        seconds = time.monotonic() - began
        process.terminate()
        process.wait(PATIENCE)

        versions = []
        for round in range(50):
            process, _ = start_upgrade()
            time.sleep(seconds * round / 45)
            process.kill()
            process.wait()
            with contextlib.closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as connection:
                versions += connection.execute("PRAGMA user_version").fetchone()
            with Server(self.folder) as server:
                self.assertEqual([line["id"] for line in server.board("2027-01-04")], list(range(1, 21)))
            with contextlib.closing(sqlite3.connect(database)) as connection:
                self.assertEqual(connection.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
                whole = "SELECT count(*) FROM scores JOIN replays USING (id) JOIN trails USING (id)"
                self.assertEqual(connection.execute(whole).fetchone(), (20,))
        self.assertIn(1, versions, "no kill came before the upgrade was done")

    def test_fifty_kills_during_submissions_lose_no_acknowledged_score(self):
        unsent, receipts, dice = [], [], random.Random(1)
        cut_short = 0

        def send(server, game, answered):
            nonlocal cut_short
            try:
                receipts.append((game, *server.submit(f"Ann {game['checksum']}", game)))
            except (OSError, http.client.HTTPException):
                unsent.append(game)
                cut_short += 1
            answered.set()

        styles = iter(range(1, 1000))
        for _ in range(50):
            games = unsent + [computer_game(self.folder, next(styles)) for _ in range(6 - len(unsent))]
            unsent.clear()
            answered = threading.Event()
            with Server(self.folder, "--allow-bots", *NO_RATE_LIMITS) as server:
                senders = [threading.Thread(target=send, args=(server, game, answered)) for game in games]
                for sender in senders:
                    sender.start()
                    time.sleep(dice.random() / 1000)
                    if answered.is_set():
                        server.process.kill()
                answered.wait(PATIENCE)
            for sender in senders:
                sender.join()

        self.assertGreaterEqual(len(receipts), 50)
        self.assertGreater(cut_short, 0)
        server = self.serve(*NO_RATE_LIMITS)
        days = {game["daily"] for game, _, _ in receipts}
        stored = {line["id"]: line["score"] for day in days for line in server.board(day)}
        for game, status, receipt in receipts:
            self.assertIn(status, (200, 201))
            self.assertEqual(stored.get(receipt["id"]), game["score"])
            self.assertEqual(server.request("GET", f"/api/v1/replays/{receipt['id']}")[0], 200)
        with contextlib.closing(sqlite3.connect(server.database)) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
