"""What a test does with a page, in any browser."""

import json
import os
import signal
import tempfile
import time
from abc import ABC, abstractmethod
from pathlib import Path

PATIENCE = 120  # Seconds. No test waits this long unless it fails.
HAS_BEGUN = "document.getElementById('clock')?.textContent"


class Browser(ABC):
    """One tab. `problems` and `requests` gather what it has logged and fetched since `open`."""

    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.last_id = 0
        self.problems = []
        self.requests = []
        self.process = self.start()

    @abstractmethod
    def start(self):
        """Returns the process, which leads a session of its own."""

    @abstractmethod
    def evaluate(self, script): ...

    @abstractmethod
    def resize(self, width, height, scale): ...

    @abstractmethod
    def navigate(self, url): ...

    @abstractmethod
    def send_click(self, x, y): ...

    @abstractmethod
    def send_tap(self, x, y): ...

    @abstractmethod
    def send_key(self, key, shift): ...

    @abstractmethod
    def screenshot(self, file): ...

    def close(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()
        self.profile.cleanup()

    def open(self, page, address="", width=1366, height=860, scale=1, until=HAS_BEGUN):
        self.navigate("about:blank")
        self.wait_for("location.href === 'about:blank'")
        self.resize(width, height, scale)
        self.problems, self.requests = [], []
        self.navigate(Path(page).resolve().as_uri() + address)
        self.wait_for(until)

    def wait_for(self, script):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(script)):
            if self.problems or time.monotonic() > deadline:
                raise AssertionError(f"never true: {script}; the console has {self.problems}")
            time.sleep(0.02)
        return value

    def settle(self):
        """Lets the page paint what it has been told."""
        self.evaluate("new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))")

    def each(self, selector, script):
        """The script's value for each element that matches, which it knows as `each`."""
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.evaluate(f"[...{found}].map(each => {script})")

    def texts(self, selector):
        return self.each(selector, "each.textContent")

    def rows(self, selector):
        return self.each(selector, "[...each.children].map(cell => cell.textContent)")

    def place_in(self, selector, across, down):
        box = self.evaluate(f"""(element => {{
            element.scrollIntoView({{block: "center"}});
            return element.getBoundingClientRect().toJSON();
        }})(document.querySelector({json.dumps(selector)}))""")
        return round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])

    def click(self, selector, across=0.5, down=0.5):
        """With the mouse, that part of the way across the element and down it."""
        self.send_click(*self.place_in(selector, across, down))
        self.settle()

    def tap(self, selector, across=0.5, down=0.5):
        self.send_tap(*self.place_in(selector, across, down))
        self.settle()

    def press(self, key, shift=False):
        self.send_key(key, shift)
        self.settle()
