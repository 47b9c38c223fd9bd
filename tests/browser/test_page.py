"""The browser build on a plain host: loading, saving, files, sound and failures."""

import base64
import gzip
import json
import subprocess
import zipfile

from driver import ROOT, WEB, BrowserTest, PlainHost, wait_until
from harness import PROGRAM

CORRIDOR = '''#########
#..P....#
#########
[settings]
name = "Short cut"
hunters = false
[overrides]
levels_to_win = 1
first_ready_pause = "3 ticks"
'''

# Keeps the loudest sample that the game hands to the speakers.
LISTEN = """
window.loudest = 0;
const make = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...values) {
  const node = make.apply(this, values);
  setTimeout(() => node.addEventListener("audioprocess", ({outputBuffer}) =>
    loudest = Math.max(loudest, ...outputBuffer.getChannelData(0))));
  return node;
};"""


def link_to(maze):
    return "#maze=" + base64.urlsafe_b64encode(gzip.compress(maze.encode())).decode().rstrip("=")


class PageTest(BrowserTest):
    def setUp(self):
        super().setUp()
        self.host = self.keep(PlainHost())

    def test_the_title_needs_under_three_megabytes_and_no_sound_and_no_other_site(self):
        self.host.missing = {f"/web/{file}" for file in json.loads((WEB / "contents.json").read_text())["sounds"]}
        browser = self.start()
        browser.open(self.host.url, until="Title")
        fetched = {WEB.parent / path[1:] for path in set(self.host.asked) - self.host.missing}
        self.assertLess(sum(file.stat().st_size for file in fetched if file.is_file()), 3_000_000)
        asked = browser.run("return performance.getEntriesByType('resource').map(entry => entry.name)")
        self.assertEqual([url for url in asked if not url.startswith(self.host.url)], [])

    def test_the_east_asian_font_is_fetched_once_a_letter_needs_it(self):
        font = "/web/assets/fonts/WenQuanYiMicroHei.ttc"
        browser = self.start()
        browser.open(self.host.url + link_to(CORRIDOR), until="Paused")
        self.assertNotIn(font, self.host.asked)
        browser.open(self.host.url + link_to(CORRIDOR.replace("Short cut", "珊瑚礁")))
        wait_until(lambda: font in self.host.asked, "the font")
        browser.photograph("east-asian")

    def test_each_way_to_play_begins(self):
        browser = self.start()
        for row, keys in enumerate([[], ["Enter", "Enter"], ["w", "Tab", "Space"]], 1):  # Dive, Adventure, Together
            browser.open(self.host.url, until="Title")
            browser.press("PageDown", *["ArrowUp"] * (5 - row), "Enter")
            for key in keys:
                browser.frames(30)
                browser.press(key)
            browser.expect("Play")

    def test_stars_outlast_a_reload(self):
        pack = self.folder / "tiny.zip"
        with zipfile.ZipFile(pack, "w") as files:
            files.writestr("first.txt", CORRIDOR)
        browser = self.start()
        browser.open(self.host.url, until="Title")
        browser.choose_file(pack)
        wait_until(lambda: browser.scene() != "Title", "the pack")
        wait_until(lambda: browser.press("Enter") or browser.scene() == "Play", "its first maze")
        browser.press("ArrowLeft")
        browser.frames(60)
        browser.key("ArrowRight", True)
        wait_until(lambda: browser.scene() != "Play", "the maze's end")
        browser.open(self.host.url, until="Title")
        self.assertIn(b"first.txt", browser.stored()["/saved/adventure.sqlite"])

    def test_it_fills_the_window_pixel_for_pixel(self):
        browser = self.start(size=(900, 500), density=2)
        browser.open(self.host.url, until="Title")
        size = "return [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight]"
        self.assertEqual(browser.run(size), [1800, 1000, 900, 500])
        browser.command("Emulation.setDeviceMetricsOverride", width=400, height=700, deviceScaleFactor=3, mobile=False)
        wait_until(lambda: browser.run(size) == [1200, 2100, 400, 700], lambda: browser.run(size))

    def test_sound_begins_at_the_first_press_and_a_hidden_page_pauses(self):
        browser = self.start()
        browser.before_each_page(LISTEN)
        browser.open(self.host.url, until="Title")
        browser.press("Space", until="Play")
        wait_until(lambda: browser.run("return loudest") > 0.01, "sound")
        game = browser.driver.current_window_handle
        browser.driver.switch_to.new_window("tab")
        browser.driver.switch_to.window(game)
        browser.expect("Paused")

    def test_a_game_and_the_options_outlast_a_closed_tab(self):
        browser = self.start()
        browser.open(self.host.url, until="Title")
        browser.press("m", "Space", until="Play")
        browser.frames(100)  # too few for the game to have saved by itself
        other = browser.command("Target.createTarget", url="about:blank", background=True)["targetId"]
        browser.driver.close()
        browser.driver.switch_to.window(other)
        browser.open(self.host.url, until="Title")
        self.assertEqual(browser.query("SELECT can_continue FROM games"), [(1,)])
        self.assertIn(b"muted = true", browser.stored()["/saved/settings.toml"])
        browser.press("Space", until="Paused")

    def test_a_second_tab_takes_over_and_loses_nothing_of_the_first(self):
        browser = self.start()
        browser.open(self.host.url + link_to(CORRIDOR), until="Paused")
        first = browser.driver.current_window_handle
        browser.driver.switch_to.new_window("window")
        browser.open(self.host.url + link_to(CORRIDOR.replace("Short", "Long")), until="Paused")
        wait_until(lambda: sum("/mazes/" in path for path in browser.stored()) == 2, "both mazes")
        browser.driver.switch_to.window(first)
        self.assertEqual(browser.message(), "The game is open in another tab.")

    def test_trying_your_own_link_leaves_no_dialog_over_the_first_tab(self):
        browser = self.start()
        browser.open(self.host.url, until="Title")
        browser.choose_on_title("Mazes")
        browser.press("F2", "ArrowDown", "ArrowDown", "Enter")
        link = wait_until(lambda: browser.run("return document.getElementById('link').value"), "a link")
        first = browser.driver.current_window_handle
        browser.driver.switch_to.new_window("window")
        browser.open(link, until="Paused")
        browser.driver.switch_to.window(first)
        self.assertEqual(browser.run("return document.activeElement.textContent"), "Play here")

    def test_a_link_may_end_in_the_punctuation_of_its_sentence(self):
        self.start().open(self.host.url + link_to(CORRIDOR) + ").", until="Paused")

    def test_without_storage_it_says_so_and_plays(self):
        browser = self.start()
        browser.open(self.host.url + "?daily", until="Daily")
        browser.frames(30)
        picture = browser.run("return canvas.toDataURL()")
        browser.before_each_page("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
        browser.open(self.host.url + "?daily", until="Daily")
        browser.frames(30)
        browser.photograph("no-storage")
        self.assertNotEqual(browser.run("return canvas.toDataURL()"), picture)
        browser.press("Enter", until="Play")

    def test_a_failure_to_load_says_why(self):
        browser = self.start()
        self.host.missing = {"/web/pearlwake.data"}
        browser.open(self.host.url)
        wait_until(lambda: "404 for /web/pearlwake.data" in browser.message(), browser.message)
        browser.photograph("failure")
        self.host.missing = set()
        browser.open(self.host.url + "?replay=//example.invalid/game.json")
        wait_until(lambda: "is on another site" in browser.message(), browser.message)
        browser.open(self.host.url + "?replay=page.css")
        wait_until(lambda: "replay.json" in browser.message(), browser.message)
        browser.open((WEB / "index.html").as_uri())
        wait_until(lambda: "from a folder" in browser.message(), browser.message)

    def test_a_maze_is_opened_kept_downloaded_and_sent_as_a_link(self):
        maze = self.folder / "cut ü.txt"
        maze.write_text(CORRIDOR)
        browser = self.start()
        browser.open(self.host.url, until="Title")
        browser.choose_file(maze, until="Play")
        browser.open(self.host.url, until="Title")
        browser.choose_on_title("Mazes")
        browser.press("ArrowRight", "ArrowRight", "ArrowRight", "F2", until="Files")
        browser.photograph("files")
        browser.press("ArrowDown", "Enter", until="Mazes")
        self.assertEqual(browser.downloaded("cut ü.txt").read_text(), CORRIDOR)
        browser.press("F2", "ArrowDown", "ArrowDown", "Enter")
        link = wait_until(lambda: browser.run("return document.getElementById('link').value"), "a link")
        browser.photograph("link")
        browser.open("about:blank")
        browser.open(link, until="Paused")
        wait_until(lambda: b"Short cut" in browser.stored().get("/saved/mazes/linked-maze.txt", b""), "the maze")

    def test_a_maze_is_copied_pasted_edited_and_saved(self):
        browser = self.start()
        browser.open(self.host.url, until="Title")
        browser.choose_on_title("Mazes")
        browser.press("ctrl+c", "ctrl+v", until="Play")
        browser.open(self.host.url, until="Title")
        browser.choose_on_title("Editor")
        browser.press("ArrowRight", "o", "ctrl+s")
        browser.photograph("editor")
        wait_until(lambda: "/saved/mazes/level.txt" in browser.stored(), lambda: list(browser.stored()))

    def test_a_pack_and_a_replay_are_opened_and_a_replay_downloaded(self):
        browser = self.start()
        browser.open(self.host.url, until="Title")
        browser.choose_file(ROOT / "tests/samples/pack-2.zip")
        wait_until(lambda: "/saved/mazes/pack-2.zip" in browser.stored(), "the pack")
        self.assertNotIn(browser.scene(), ["Title", "Faults"])
        browser.choose_file(ROOT / "tests/samples/replays/reef-2.json", until="Replay")
        browser.press("Tab")
        subprocess.run([PROGRAM, "replay", "--verify", browser.downloaded("*.json")], check=True, capture_output=True)

    def test_every_stored_replay_ends_the_same_in_webassembly(self):
        def run(*command):
            return subprocess.run(command, check=True, capture_output=True, text=True).stdout

        files = sorted(file for file in (ROOT / "tests/samples").rglob("*.json") if "inputs" in file.read_text())
        self.assertGreater(len(files), 30)
        native = [json.loads(run(PROGRAM, "replay", "--verify", "--json", file)) for file in files]
        self.assertEqual(
            run("node", ROOT / "build/wasm/verify.js", *files).splitlines(),
            [f"true {game['score']} {game['ticks']}" for game in native],
        )
