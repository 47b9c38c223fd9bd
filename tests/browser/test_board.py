"""A newcomer's first visit to the board, with the real server and the browser build."""

import itertools
import time

from driver import WEB, BrowserTest, PlainHost, Proxy, wait_until
from score_server import Server, computer_game, today

LONGEST_GAME = 300  # seconds
WAYS = {"ArrowLeft": (-1, 0), "ArrowUp": (0, -1), "ArrowRight": (1, 0), "ArrowDown": (0, 1)}


class Keys:
    def __init__(self, browser):
        self.browser = browser

    def follow(self, link):
        self.browser.run("arguments[0].focus()", link)
        self.browser.press("Enter")

    def begin(self):
        self.browser.press("Enter", until="Play")

    def steer(self, way):
        self.browser.key(way, True)
        self.browser.frames(20)
        self.browser.key(way, False)

    def flash(self):
        self.browser.press("Space")

    def give_name(self):
        self.browser.press("A", "b", "Enter", until="Game over")

    def leave(self):
        self.browser.press("Escape", until="Daily")


class Finger:
    """On a screen of 390 x 844."""

    def __init__(self, browser):
        self.browser = browser

    def follow(self, link):
        middle = """arguments[0].scrollIntoView({block: 'center', behavior: 'instant'});
            const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]"""
        self.browser.touch(self.browser.run(middle, link))

    def begin(self):
        self.browser.touch((195, 405), until="Play")

    def steer(self, way):
        self.browser.touch(*[(195 + WAYS[way][0] * step, 600 + WAYS[way][1] * step) for step in (0, 15, 40)])
        self.browser.frames(20)

    def flash(self):
        self.browser.touch((195, 600))

    def give_name(self):
        for key in [(39, 540), (155, 735), (78, 540)]:  # A, the change of case, and b
            self.browser.touch(key)
        self.browser.touch((152, 823), until="Game over")

    def leave(self):
        self.browser.touch((195, 823), until="Daily")


class BoardTest(BrowserTest):
    def setUp(self):
        super().setUp()
        self.server = self.enterContext(Server(self.folder, "--allow-bots", "--web", str(WEB)))
        self.server.submit("Robot", computer_game(self.folder, 1))

    def play_to_the_end(self, browser, hand):
        hand.begin()
        browser.frames(150)
        for way in itertools.islice(itertools.cycle(WAYS), 12):
            if browser.scene() == "Play":
                hand.steer(way)
                hand.flash()
        deadline = time.monotonic() + LONGEST_GAME
        while browser.scene() == "Play" and time.monotonic() < deadline:
            browser.frames(30)
        browser.expect("Your name")
        browser.frames(60)
        hand.give_name()
        hand.leave()

    def first_visit(self, browser, hand, address):
        browser.open(address)
        hand.follow(browser.driver.find_element("link text", "Play today's reef"))
        browser.expect("Daily")
        self.play_to_the_end(browser, hand)
        [mine] = wait_until(lambda: [row for row in self.server.board(today()) if not row["computer"]], "the score")
        self.assertEqual(mine["name"], "Ab")

        browser.open(address)
        row = browser.driver.find_element("id", f"rank-{mine['rank']}")
        self.assertRegex(row.text, f"(?s)Ab.*{mine['score']:,}")
        hand.follow(row.find_element("css selector", "a[href*='watch/']"))
        browser.driver.switch_to.frame(wait_until(lambda: browser.driver.find_elements("tag name", "iframe"), "Watch")[0])
        browser.expect("Replay")
        browser.frames(90)
        browser.photograph(f"watch-{type(hand).__name__}")
        browser.driver.switch_to.default_content()

        browser.open(address + "play/", until="Title")
        browser.driver.refresh()
        browser.expect("Title")
        self.assertEqual(browser.query("SELECT name, score FROM games"), [("Ab", mine["score"])])
        self.assertEqual(browser.driver.get_log("browser"), [])

    def test_with_keys(self):
        browser = self.start()
        self.first_visit(browser, Keys(browser), self.server.url + "/")

    def test_by_touch_under_a_proxys_path(self):
        browser = self.start(size=(390, 844), density=2, touch=True)
        self.first_visit(browser, Finger(browser), self.keep(Proxy(self.server)).url)

    def test_a_page_on_another_host_can_use_the_api(self):
        browser = self.start()
        browser.open(self.keep(PlainHost()).url, until="Title")
        ask = "const [url, done] = arguments; fetch(url).then(answer => answer.json()).then(done, () => done({}))"
        board = browser.driver.execute_async_script(ask, f"{self.server.url}/api/v1/days/{today()}/scores")
        self.assertEqual(board.get("total"), 1)
