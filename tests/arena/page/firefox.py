"""Headless Firefox, driven through WebDriver BiDi on a port of its own choice."""

import base64
import json
import os
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

from browser import PATIENCE, Browser
from websockets.sync.client import connect

PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
# WebDriver's codes for the keys that are no letters.
KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Escape": "\ue00c",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}


class Firefox(Browser):
    def __init__(self):
        super().__init__()
        self.connections = ExitStack()
        connection = connect(self.url(), proxy=None, max_size=None, ping_interval=None)
        self.socket = self.connections.enter_context(connection)
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]
        events = ["log.entryAdded", "network.beforeRequestSent"]
        self.call("session.subscribe", events=events, contexts=[self.tab])

    def start(self):
        lines = [f'user_pref("{key}", {json.dumps(value)});' for key, value in PREFERENCES.items()]
        Path(self.profile.name, "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--no-remote", "--remote-debugging-port=0"]
        return subprocess.Popen(
            ["env", f"HOME={self.profile.name}", os.environ["EPICYCLE_BROWSER_PROGRAM"], *flags]
            + ["--profile", self.profile.name],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def url(self):
        notice = Path(self.profile.name, "WebDriverBiDiServer.json")
        deadline = time.monotonic() + PATIENCE
        while not (notice.exists() and notice.read_text().rstrip().endswith("}")):
            if self.process.poll() is not None:
                raise RuntimeError("Firefox has quit")
            if time.monotonic() > deadline:
                super().close()
                raise TimeoutError("Firefox does not start")
            time.sleep(0.05)
        return f"ws://127.0.0.1:{json.loads(notice.read_text())['ws_port']}/session"

    def close(self):
        self.connections.close()
        super().close()

    def call(self, method, **params):
        self.last_id += 1
        self.socket.send(json.dumps({"id": self.last_id, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE))).get("id") != self.last_id:
            self.note(message["method"], message["params"])
        if "error" in message:
            raise RuntimeError(f"{method}: {message['message']}")
        return message["result"]

    def note(self, event, details):
        if event == "network.beforeRequestSent":
            self.requests.append(details["request"]["url"])
        # It logs each drawing that is not well-formed, though the page handles them.
        elif not details["text"].startswith("XML Parsing Error"):
            self.problems.append(details)

    def evaluate(self, script):
        reply = self.call(
            "script.evaluate",
            expression=f"Promise.resolve({script}).then(value => JSON.stringify(value ?? null))",
            target={"context": self.tab},
            awaitPromise=True,
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['exceptionDetails']}")
        return json.loads(reply["result"]["value"])

    def resize(self, width, height, scale):
        self.call(
            "browsingContext.setViewport",
            context=self.tab,
            viewport={"width": width, "height": height},
            devicePixelRatio=scale,
        )

    def navigate(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="interactive")

    def perform(self, **source):
        self.call("input.performActions", context=self.tab, actions=[source])

    def point(self, device, x, y):
        actions = [{"type": "pointerMove", "x": x, "y": y}]
        actions += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform(type="pointer", id=device, parameters={"pointerType": device}, actions=actions)

    def send_click(self, x, y):
        self.point("mouse", x, y)

    def send_tap(self, x, y):
        self.point("touch", x, y)

    def send_key(self, key, shift):
        codes = [KEYS.get(each, each) for each in (["Shift", key] if shift else [key])]
        actions = [{"type": "keyDown", "value": code} for code in codes]
        actions += [{"type": "keyUp", "value": code} for code in reversed(codes)]
        self.perform(type="key", id="keyboard", actions=actions)

    def screenshot(self, file):
        picture = self.call("browsingContext.captureScreenshot", context=self.tab)
        Path(file).write_bytes(base64.b64decode(picture["data"]))
