"""What the page's tests share. EPICYCLE_ARENA names the program that writes the page, and
EPICYCLE_BROWSER is Chromium or Firefox. The recordings in ../fixtures are the first release's, and
every later release must still open them."""

import atexit
import functools
import gzip
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import Browser

FIXTURES = Path(__file__).parent.parent / "fixtures"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5000 5000">{}</svg>'
PHONE = {"width": 360, "height": 700}


def read_messages(recording):
    with gzip.open(recording) as lines:
        return [json.loads(line) for line in lines]


def ticks_of(messages, round_number):
    ticks = [each for each in messages if each["type"] == "TickEventForObserver"]
    return [tick for tick in ticks if tick["roundNumber"] == round_number]


def events_of(messages, round_number, kind):
    ticks = ticks_of(messages, round_number)
    return [event for tick in ticks for event in tick["events"] if event["type"] == kind]


def arena(*arguments):
    command = [os.environ["EPICYCLE_ARENA"], *arguments, "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


@functools.cache
def shared_browser():
    browser = Browser()
    atexit.register(browser.close)
    return browser


class PageCase(unittest.TestCase):
    """`messages` is the recording that `open` shows: at first a twin duel on 400 by 400."""

    maxDiff = None

    def setUp(self):
        self.browser = shared_browser()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.page = self.folder / "report.html"
        self.messages = read_messages(FIXTURES / "twinduel.battle.gz")

    def tearDown(self):
        self.browser.settle()
        self.assertEqual(self.browser.problems(), [])
        fetched = {url.partition("#")[0] for url in self.browser.requests()}
        fetched -= {self.page.resolve().as_uri(), "about:blank"}
        self.assertEqual([url for url in fetched if not url.startswith("data:")], [])

    def fight(self, *arguments, size=(400, 400)):
        """Makes `messages` a new battle, and returns its results."""
        recording = self.folder / "fight.battle.gz"
        field = f"--width={size[0]}", f"--height={size[1]}"
        results = arena("battle", *arguments, *field, "--record", recording)
        self.messages = read_messages(recording)
        return results

    def write(self, file_name="game"):
        recording = self.folder / file_name
        recording.write_text("".join(json.dumps(each) + "\n" for each in self.messages))
        arena("report", recording, "-o", self.page)

    def open(self, address="", file_name="game", **screen):
        self.write(file_name)
        self.browser.open(self.page, address, **screen)
        self.browser.wait_for("!document.getElementById('totals').hidden")

    def text(self, selector):
        (text,) = self.browser.texts(selector)
        return text

    def turn(self):
        return int(self.text("#clock").split()[1])

    def is_playing(self):
        return self.browser.each("#play", "each.ariaLabel") == ["Pause"]

    def wait_until_paused(self):
        self.browser.wait_for("document.getElementById('play').ariaLabel === 'Play'")
        self.browser.settle()

    def wait_for_round(self, number):
        self.browser.wait_for(
            f"document.querySelector('#rounds [aria-current]').textContent === '{number}'"
        )
        self.browser.settle()

    def assert_fits_the_screen(self):
        widths = self.browser.each("html", "[each.scrollWidth, each.clientWidth]")[0]
        self.assertEqual(widths[0], widths[1])
        self.assertLessEqual(widths[0], PHONE["width"])

    def assert_in_view(self, selector):
        """All four corners are on the screen, and nothing lies over them."""
        corners = """(box => [box.left + 4, box.right - 4].flatMap(x => [box.top + 4, box.bottom - 4]
            .map(y => each.contains(document.elementFromPoint(x, y)))))(each.getBoundingClientRect())"""
        self.assertEqual(self.browser.each(selector, corners), [[True] * 4], selector)

    def picture(self):
        return self.browser.evaluate("document.getElementById('field').toDataURL()")

    @staticmethod
    def colour_at(x, y):
        """A script for the pixel at that place on the field, which is 400 a side."""
        return f"""(canvas => {{
            const [x, y] = [canvas.width * {x} / 400, canvas.height * (1 - {y} / 400)];
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.drawImage(canvas, -Math.floor(x), -Math.floor(y));
            return pen.getImageData(0, 0, 1, 1).data.join();
        }})(document.getElementById("field"))"""
