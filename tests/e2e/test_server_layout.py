"""The board's pages as Chromium lays them out. The measuring script stands in for the game, so it shares their origin."""

import contextlib
import json
import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
import unittest
from pathlib import Path

from score_server import Server

CHROMIUM = shutil.which("chromium")
QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"
NAMES = "W" * 32, "عبد الرحمن بن محمد الهاشمي 2027!", "<script>alert(1)</script>", "Maximiliana Featherstonehaugh II"


@unittest.skipUnless(CHROMIUM, "needs chromium")
class LayoutTest(unittest.TestCase):
    def test_the_pages_can_be_read_and_used_from_320_pixels_up(self):
        with tempfile.TemporaryDirectory() as scratch:
            web = Path(scratch) / "web"
            web.mkdir()
            shutil.copy(Path(__file__).with_name("measure_layout.js"), web)
            (web / "index.html").write_text('<!doctype html><body><script src="measure_layout.js"></script>')
            with Server(Path(scratch), "--web", str(web)) as server:
                with contextlib.closing(sqlite3.connect(server.database)) as database, database:
                    database.executemany(
                        "INSERT INTO scores VALUES (NULL, date('now', ? || ' days'), ?, ?, 9876540, 12, 1, 0)",
                        [(-back, number, name) for number, name in enumerate(NAMES) for back in (0, number + 1)],
                    )
                command = [CHROMIUM, "--headless", *QUIET.split(), *["--no-sandbox"] * (os.geteuid() == 0)]
                command += [f"--user-data-dir={scratch}/profile", "--hide-scrollbars", "--virtual-time-budget=5000"]
                page = subprocess.run([*command, "--dump-dom", f"{server.url}/play/"], capture_output=True, timeout=120)

        measured = json.loads(re.search(rb"<body>(.*)</body>", page.stdout, re.DOTALL)[1])
        self.assertEqual(len(measured), 5)
        for found in measured:
            with self.subTest(found["size"]):
                self.assertEqual(found["names"], 2 * len(NAMES))
                for fault in "cut_names", "overhang", "covered_links", "day_before_moves":
                    self.assertFalse(found[fault], fault)
                self.assertGreater(found["narrowest_name"], 140)
                self.assertGreater(found["share_of_game"], 0.85)
