"""Headless Chromium, driven through the DevTools protocol on a pipe."""

import base64
import json
import os
import select
import subprocess
from pathlib import Path

from browser import PATIENCE, Browser

SHIFT = 8
# Without these a key reaches the page's scripts, but does not work its controls.
KEY_CODES = {"Tab": 9, "Enter": 13, " ": 32, "ArrowUp": 38, "ArrowDown": 40}
KEY_TEXTS = {"Enter": "\r", " ": " "}


class Chromium(Browser):
    def __init__(self):
        super().__init__()
        self.unread = b""
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def start(self):
        flags = [
            "--headless",
            "--remote-debugging-pipe",
            f"--user-data-dir={self.profile.name}",
            "--no-sandbox",  # It refuses to start as root otherwise.
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--no-first-run",
            "--use-mock-keychain",  # On macOS it would ask for the user's password.
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        program = os.environ["EPICYCLE_BROWSER_PROGRAM"]
        # Chromium reads commands from descriptor 3, and answers on 4.
        return subprocess.Popen(
            ["sh", "-c", 'exec "$0" "$@" 3<&0 4>&1 </dev/null >&2', program, *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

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
                raise RuntimeError("Chromium has quit")
            self.unread += block
        text, self.unread = self.unread.split(b"\0", 1)
        return json.loads(text)

    def note(self, event, details):
        if event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.problems.append(details)
        if event == "Network.requestWillBeSent":
            self.requests.append(details["request"]["url"])

    def evaluate(self, script):
        reply = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['exceptionDetails']}")
        return reply["result"].get("value")

    def resize(self, width, height, scale):
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=scale,
            mobile=width < 600,
        )

    def navigate(self, url):
        self.call("Page.navigate", url=url)

    def send_click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=y)

    def send_tap(self, x, y):
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def send_key(self, key, shift):
        details = {
            "key": key,
            "modifiers": SHIFT if shift else 0,
            "windowsVirtualKeyCode": KEY_CODES.get(key, 0),
        }
        self.call("Input.dispatchKeyEvent", type="keyDown", text=KEY_TEXTS.get(key, ""), **details)
        self.call("Input.dispatchKeyEvent", type="keyUp", **details)

    def screenshot(self, file):
        Path(file).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
