"""The real server gives out a stand-in for the browser build."""

import contextlib
import gzip
import json
import os
import re
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from urllib.parse import parse_qs, urljoin, urlsplit

from score_server import BIN, PATIENCE, Server, computer_game

PAGE = b"<!doctype html><title>The game</title>"


class WebFolderTest(unittest.TestCase):
    def setUp(self):
        self.cleanup = contextlib.ExitStack()
        self.addCleanup(self.cleanup.close)
        self.folder = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.web = self.folder / "web"
        (self.web / "sounds").mkdir(parents=True)
        (self.web / "index.html").write_bytes(PAGE)

    def serve(self, *options):
        return self.cleanup.enter_context(Server(self.folder, "--web", str(self.web), *options))

    def test_the_game_is_at_play_and_is_told_of_this_board(self):
        (self.web / "site.json").write_text("{}")
        (self.web / "site.json.gz").write_bytes(gzip.compress(b"{}"))
        server = self.serve()
        status, headers, body = server.exchange("GET", "/play/?daily")
        self.assertEqual((status, body), (200, PAGE))
        for source in "script-src 'self' blob: 'wasm-unsafe-eval'", "frame-ancestors 'self'":
            self.assertIn(source, headers["Content-Security-Policy"])
        self.assertNotIn("script-src", server.exchange("GET", "/")[1]["Content-Security-Policy"])
        status, headers, _ = server.exchange("GET", "/play?daily")
        self.assertEqual((status, headers["Location"]), (301, "play/?daily"))
        site = server.request("GET", "/play/site.json", headers={"Accept-Encoding": "gzip"})[1]
        self.assertEqual(json.loads(site), {"board": "../"})

    def test_each_kind_of_file_has_its_type(self):
        types = {"html": "text/html", "js": "text/javascript", "css": "text/css", "json": "application/json"}
        types |= {"wasm": "application/wasm", "data": "application/octet-stream", "ogg": "audio/ogg"}
        types |= {"png": "image/png", "txt": "text/plain", "ttf": "font/ttf"}
        server = self.serve()
        for ending, kind in types.items():
            (self.web / f"sounds/a b.{ending}").write_text(ending)
            _, headers, body = server.exchange("GET", f"/play/sounds/a%20b.{ending}")
            self.assertEqual((headers.get_content_type(), body), (kind, ending.encode()))

    def test_a_reload_fetches_only_what_has_changed(self):
        server = self.serve()
        for path in "/style.css", "/play/":
            known = {"If-None-Match": server.exchange("GET", path)[1]["ETag"]}
            with server.connect() as connection:
                connection.sendall(f"GET {path} HTTP/1.0\r\nIf-None-Match: {known['If-None-Match']}\r\n\r\n".encode())
                head, _, body = connection.recv(1 << 20, socket.MSG_WAITALL).partition(b"\r\n\r\n")
                self.assertEqual((head.split()[1], body), (b"304", b""))
        (self.web / "index.html").write_bytes(PAGE.upper())
        os.utime(self.web / "index.html", (1, 1))
        self.assertEqual(server.request("GET", "/play/", headers=known), (200, PAGE.upper()))

    def test_a_packed_copy_goes_to_those_who_accept_it(self):
        packed = gzip.compress(PAGE)
        (self.web / "index.html.gz").write_bytes(packed)
        server = self.serve()
        cases = {"gzip": True, "br, GZIP;q=0.5": True, "br": False, "gzip; q=0.0, br": False, "identity": False}
        for accepted, is_packed in cases.items():
            _, headers, body = server.exchange("GET", "/play/", headers={"Accept-Encoding": accepted})
            self.assertEqual((headers["Content-Encoding"], body), ("gzip", packed) if is_packed else (None, PAGE))
            self.assertEqual((headers.get_content_type(), headers["Vary"]), ("text/html", "Accept-Encoding"))

    def test_no_file_comes_from_outside_the_folder(self):
        secret = self.folder / "web-private/secret.txt"
        secret.parent.mkdir()
        for file in secret, self.web / ".hidden", self.web / "back\\slash":
            file.write_text("private words")
        (self.web / "out.txt").symlink_to(secret)
        (self.web / "out").symlink_to(secret.parent)
        (self.web / "index.html.gz").symlink_to(secret)
        (self.web / "in.html").symlink_to("index.html")
        os.mkfifo(self.web / "pipe")
        server = self.serve()
        ways = "../", "%2e%2e/", "..%2f", "%252e%252e/", "..\\", "..%5c", "sounds/../../", f"{self.folder}/"
        names = ["out.txt", "out/secret.txt", ".hidden", "back\\slash", "sounds", "sounds/", "pipe", "in.html%00.txt"]
        for name in [f"{way}web-private/secret.txt" for way in ways] + names + ["x" * 5000, "%ff"]:
            self.assertEqual(server.request("GET", f"/play/{name}")[0], 404, name)
        for name in "index.html", "in.html":
            self.assertEqual(server.request("GET", f"/play/{name}", headers={"Accept-Encoding": "gzip"}), (200, PAGE))

    def test_the_games_files_do_not_use_up_the_rate_limit(self):
        server = self.serve("--requests-per-minute", "1")
        self.assertEqual({server.request("GET", "/play/index.html")[0] for _ in range(150)}, {200})
        self.assertEqual([server.request("GET", "/")[0] for _ in range(2)], [200, 429])

    def test_a_slow_line_has_time_for_a_large_file(self):
        size = 32 << 20  # more than the sockets hold
        (self.web / "game.wasm").write_bytes(bytes(size))
        with self.serve("--patience", "1").connect() as connection:
            connection.sendall(b"GET /play/game.wasm HTTP/1.0\r\n\r\n")
            time.sleep(1.5)
            with connection.makefile("rb") as answer:
                self.assertEqual(len(answer.read().partition(b"\r\n\r\n")[2]), size)

    def test_a_wrong_folder_is_named_at_the_start(self):
        for folder, cause in (self.folder / "nowhere", "no such folder"), (self.web / "sounds", "no index.html"):
            command = [BIN / "pearlwake-server", "--port", "0", "--database", self.folder / "s.sqlite", "--web", folder]
            result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
            self.assertEqual(result.returncode, 1)
            self.assertIn(str(folder), result.stderr)
            self.assertIn(cause, result.stderr)

    def test_play_and_watch_stay_under_a_proxys_path(self):
        top = "https://example.org/pearlwake/"
        server = self.serve("--allow-bots")
        game = computer_game(self.folder, 1)
        server.submit("Ann", game)

        def fetch(url):
            self.assertTrue(url.startswith(top), url)
            status, body = server.request("GET", "/" + url.removeprefix(top).partition("#")[0])
            self.assertEqual(status, 200, url)
            return body

        def link(url, pattern):
            return urljoin(url, re.search(pattern, fetch(url).decode())[1])

        for board in top, f"{top}days/{game['daily']}", f"{top}days/{game['daily']}/":
            self.assertEqual(link(board, r'href="([^"]*)">Play today'), top + "play/?daily")
            watch = link(board, r'href="([^"]*)">Watch')
            frame = link(watch, r'<iframe allow="autoplay; fullscreen; gamepad" src="([^"]*)"')
            self.assertEqual(frame, top + "play/?replay=..%2Fapi%2Fv1%2Freplays%2F1")
            [replay] = parse_qs(urlsplit(frame).query)["replay"]
            self.assertEqual(json.loads(fetch(urljoin(frame, replay)))["score"], game["score"])
            for page in board, watch:
                for target in re.findall(r'(?:href|src|action)="(?!#|data:)([^"]*)"', fetch(page).decode()):
                    fetch(urljoin(page, target))
