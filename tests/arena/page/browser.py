"""Headless Chromium, driven through the DevTools protocol on a pipe."""

import base64
import json
import os
import select
import signal
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 120  # Seconds. No test waits this long unless it fails.
SHIFT = 8


class Browser:
    """One tab. `problems` and `requests` gather what it has logged and fetched since `open`."""

    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [
            "--headless",
            "--remote-debugging-pipe",
            f"--user-data-dir={self.profile.name}",
            "--no-sandbox",  # It refuses to start as root otherwise.
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--no-first-run",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        # Chromium reads commands from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >&2', "sh", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.unread = b""
        self.last_id = 0
        self.session = {}
        self.problems = []
        self.requests = []
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()
        self.profile.cleanup()

    def call(self, method, **params):
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.last_id:
            self.note(message.get("method"), message.get("params"))
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def receive(self):
        while b"\0" not in self.unread:
            if not select.select([self.process.stdout], [], [], PATIENCE)[0]:
                raise TimeoutError("Chromium does not answer")
            if not (block := os.read(self.process.stdout.fileno(), 1 << 20)):
                raise RuntimeError("Chromium has quit, or is not installed")
            self.unread += block
        text, self.unread = self.unread.split(b"\0", 1)
        return json.loads(text)

    def note(self, event, details):
        if event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.problems.append(details)
        if event == "Network.requestWillBeSent":
            self.requests.append(details["request"]["url"])

    def open(self, page, width=1366, height=860, scale=1):
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=scale,
            mobile=width < 600,
        )
        self.evaluate("window.isOld = true")
        self.problems, self.requests = [], []
        self.call("Page.navigate", url=Path(page).resolve().as_uri())
        self.wait_for("!window.isOld && document.getElementById('clock')?.textContent")

    def evaluate(self, script):
        reply = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['exceptionDetails']}")
        return reply["result"].get("value")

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

    def texts(self, selector):
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.evaluate(f"[...{found}].map(each => each.textContent)")

    def click(self, selector, across=0.5):
        """With the mouse, that part of the way across the element."""
        box = self.evaluate(f"""{{
            const element = document.querySelector({json.dumps(selector)});
            element.scrollIntoView({{block: "center"}});
            element.getBoundingClientRect().toJSON()
        }}""")
        place = {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)
        self.settle()

    def press(self, key, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, modifiers=modifiers)
        self.settle()

    def screenshot(self, file, **options):
        picture = self.call("Page.captureScreenshot", **options)
        Path(file).write_bytes(base64.b64decode(picture["data"]))
