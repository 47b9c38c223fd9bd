"""The real game with the real server, and with servers that misbehave."""

import html
import json
import re
import select
import socket
import ssl
import subprocess
import time

from harness import PATIENCE, WindowTest, wait_until
from score_server import Server, computer_game, today

FIRST_SCORE_Y, SCORE_HEIGHT = 168, 26  # in a window of 640 x 480


def open_daily(game):
    game.choose_on_title("Daily", until="Daily")


def play_briefly(game, scores):
    """Plays until there are points, and ends that game by starting another. `scores` lists the stored games."""
    game.press("Return", until="Play")
    game.hold("Left")
    wait_until(lambda: any(score for score, _ in scores()), "points")
    game.release("Left")
    game.press("ctrl+r")
    return wait_until(lambda: [score for score, can_continue in scores() if not can_continue], "an ended game")[0]


class DailyTest(WindowTest):
    def set_server(self, address):
        self.write("pearlwake/settings.toml", f'server_address = "{address}"\nplayer_name = "Zoë"\n')

    def scores(self):
        return self.query("SELECT score, can_continue FROM games")

    def test_a_server_on_this_machine_is_asked_without_the_proxy(self):
        with socket.create_server(("127.0.0.1", 0)) as server, socket.create_server(("127.0.0.1", 0)) as proxy:
            self.set_server(f"localhost:{server.getsockname()[1]}")
            proxies = {"http_proxy": f"http://127.0.0.1:{proxy.getsockname()[1]}", "no_proxy": "", "NO_PROXY": ""}
            open_daily(self.launch(environment=proxies))
            self.assertEqual(select.select([server, proxy], [], [], PATIENCE)[0], [server])

    def test_a_score_outlasts_a_hanging_and_a_stopped_server_and_others_can_be_watched(self):
        with socket.create_server(("127.0.0.1", 0)) as hanging:
            port = hanging.getsockname()[1]
            self.set_server(f"127.0.0.1:{port}")
            game = self.launch()
            open_daily(game)
            self.assertTrue(select.select([hanging], [], [], PATIENCE)[0])
            score = play_briefly(game, self.scores)
            self.assertEqual(game.quit(), 0)

        game = self.launch()
        with Server(self.home, "--allow-bots", port=port) as server:
            [mine] = wait_until(lambda: server.board(today()), "the score")
            self.assertEqual((mine["name"], mine["score"], mine["computer"]), ("Zoë", score, False))

            other = server.submit("Other", computer_game(self.home, 1))[1]
            open_daily(game)

            def click_other():
                game.click(450, FIRST_SCORE_Y + SCORE_HEIGHT * (other["rank"] - 1))
                time.sleep(0.3)  # another click would begin the download again
                return game.scene() != "Daily"

            wait_until(click_other, "the board")
            self.assertRegex(game.scene(), "^Replay")
            server.wait_for_log(f"GET /api/v1/replays/{other['id']} 200")

    def test_a_game_that_is_ended_by_a_restart_is_sent_at_once(self):
        with Server(self.home) as server:
            self.set_server(server.url)
            game = self.launch()
            open_daily(game)
            score = play_briefly(game, self.scores)
            self.assertEqual(wait_until(lambda: server.board(today()), "the score")[0]["score"], score)

    def test_a_persons_score_goes_from_the_game_to_the_web_page(self):
        with Server(self.home) as server:
            self.assertIn(b"No scores yet", server.request("GET", "/")[1])
            self.set_server(re.search("<code>(.*?)</code>", server.request("GET", "/")[1].decode())[1])
            game = self.launch()
            open_daily(game)
            score = play_briefly(game, self.scores)
            row = r'<tr id="rank-1"><td>1<td><bdi>(.*?)</bdi><td>1<td>([\d,]+)<td><a href="\.(.*?)">Download'
            name, shown, link = wait_until(lambda: re.search(row, server.request("GET", "/")[1].decode()), "the row").groups()
            self.assertEqual((html.unescape(name), shown), ("Zoë", f"{score:,}"))
            replay = json.loads(server.request("GET", link)[1])
            self.assertEqual((replay["player"], replay["score"]), ("person", score))

    def test_without_a_server_no_network_code_is_even_loaded(self):
        game = self.launch()
        open_daily(game)
        game.press("F2", "Tab", "Left", "Right", "Return", until="Play")
        with open(f"/proc/{game.process.pid}/maps") as loaded:
            self.assertNotIn("libcurl", loaded.read())

    def test_a_server_with_an_unknown_certificate_is_told_nothing(self):
        key = self.home / "key.pem"
        certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        subprocess.run([*certify.split(), "-keyout", key, "-out", key], check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(key)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.settimeout(PATIENCE)
            self.set_server(f"https://127.0.0.1:{listener.getsockname()[1]}")
            open_daily(self.launch())
            with listener.accept()[0] as connection, self.assertRaisesRegex(ssl.SSLError, "UNKNOWN_CA"):
                tls.wrap_socket(connection, server_side=True).close()
