"""Every test ends by checking that the page logged and fetched nothing. These tests show that the
browser would tell."""

import socket
import time

from browser import TIMEOUT_SECONDS
from page_case import PageCase


class BrowserTest(PageCase):
    def load(self, html):
        self.page.write_text(f"<!doctype html><meta charset=utf-8>{html}")
        self.browser.open(self.page, until="true")

    def assert_reported(self, text, read_entries):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while text not in str(read_entries()):
            self.assertLess(time.monotonic(), deadline, f"{text} is not in {read_entries()}")
            time.sleep(0.02)

    def test_messages_and_exceptions_are_reported(self):
        self.load("<script>console.log('logged'); throw new Error('thrown')</script>")
        self.assert_reported("logged", self.browser.problems)
        self.assert_reported("thrown", self.browser.problems)
        self.load("")

    def test_requests_are_reported(self):
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self.load(f"<script>onload = () => setTimeout(fetch, 0, '{url}')</script>")
        self.assert_reported(url, self.browser.requests)
        self.load("")
