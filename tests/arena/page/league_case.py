"""What the tests of a league's page share."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import HAS_BEGUN
from page_case import shared_browser
from selenium.webdriver.common.by import By

BRIEF = "--rounds=1", "--width=400", "--height=400"
IS_LOADED = "document.readyState === 'complete' && document.querySelector('#standings') !== null"


def run_league(folder, *arguments):
    """Runs a league in `folder`, and returns what it prints, even if a bot fails."""
    command = [os.environ["EPICYCLE_ARENA"], "league", *arguments]
    outcome = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert outcome.returncode in (0, 1), outcome.stderr
    return outcome.stdout


def league_results(folder, *arguments):
    return json.loads(run_league(folder, *arguments, "--json"))


class LeagueCase(unittest.TestCase):
    """The tests of a class share `folder`, in which they run their leagues."""

    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.browser = shared_browser()
        scratch = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.folder = Path(scratch).resolve() / "Ms Teacher"
        cls.folder.mkdir()

    def tearDown(self):
        self.assertEqual(self.browser.problems(), [])
        local = "file:", "data:", "about:"
        self.assertEqual([url for url in self.browser.requests() if not url.startswith(local)], [])

    def open(self, page="class.html", **screen):
        self.browser.open(self.folder / page, until=IS_LOADED, **screen)

    def follow(self, link, until=HAS_BEGUN):
        """Clicks a link to another page, by default a replay, and waits for that page."""
        self.browser.each(link, "each.scrollIntoView({block: 'center'})")
        self.browser.driver.find_element(By.CSS_SELECTOR, link).click()
        self.browser.wait_for(until)

    def shown(self, selector):
        """Returns the text that a reader sees in each matching element, on one line."""
        return [" ".join(text.split()) for text in self.browser.each(selector, "each.innerText")]

    def boxes(self, selector):
        return self.browser.each(selector, "each.getBoundingClientRect().toJSON()")

    def is_on_top(self, selector):
        """Whether the middle of the element is on the screen, with nothing over it."""
        return self.browser.each(
            selector,
            """(box => each.contains(document.elementFromPoint(
                box.x + box.width / 2, box.y + box.height / 2)))(each.getBoundingClientRect())""",
        ) == [True]

    def assert_nothing_is_cut(self, width):
        """No text sticks out of its element, and the page does not scroll sideways."""
        self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), width)
        sticks_out = "each.scrollWidth > each.clientWidth + 1 && each.textContent"
        parts = "th, td, li, pre, p, h1, h2, .warning, #pairings th a"
        self.assertEqual(list(filter(None, self.browser.each(parts, sticks_out))), [])
