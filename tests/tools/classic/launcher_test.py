"""A bot directory, started as the booter does, on a server that refuses it."""

import base64
import hashlib
import json
import re
import socket
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import FOLDER, bots, run

# From RFC 6455.
ACCEPT_GUID = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"


def refuse(listener):
    """Returns the bot's handshake, having closed the socket as for a wrong secret."""
    with listener.accept()[0] as peer, peer.makefile("rb") as stream:
        peer.settimeout(listener.gettimeout())
        request = b"".join(iter(stream.readline, b"\r\n"))
        key = re.search(rb"(?i)sec-websocket-key: (\S+)", request)[1]
        accept = base64.b64encode(hashlib.sha1(key + ACCEPT_GUID).digest())
        peer.sendall(
            b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Accept: %s\r\n\r\n" % accept
        )
        hello = b'{"type": "ServerHandshake", "sessionId": "s1"}'
        peer.sendall(bytes([0x81, len(hello)]) + hello)
        header = stream.read(8)
        masked = stream.read(int.from_bytes(header[2:4]))
        peer.sendall(b"\x88\x0e" + (1008).to_bytes(2) + b"Wrong secret")
        stream.read(2)
        return json.loads(bytes(byte ^ header[4 + i % 4] for i, byte in enumerate(masked)))


class LauncherTest(unittest.TestCase):
    def test_shakes_hands_with_the_secret_and_never_prints_it(self):
        launcher, temporary = bots() / "Probe/Probe.sh", FOLDER.parent / "temporary"
        temporary.mkdir()
        with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
            listener.settimeout(300)
            refusal = pool.submit(refuse, listener)
            variables = {
                "SERVER_URL": f"ws://127.0.0.1:{listener.getsockname()[1]}",
                "SERVER_SECRET": "hush",
                "JDK_JAVA_OPTIONS": f"-Djava.io.tmpdir={temporary}",
            }
            done = run(launcher, variables=variables, cwd="/")
        manifest = json.loads(launcher.with_suffix(".json").read_text())
        self.assertEqual(manifest.pop("base"), "probe.Probe")
        self.assertEqual((manifest["name"], manifest["version"]), ("Probe", "1.2"))
        expected = manifest | {"type": "BotHandshake", "sessionId": "s1", "secret": "hush"}
        self.assertEqual(refusal.result(), expected)
        self.assertEqual(done.returncode, 1)
        self.assertIn("Probe: the server refused the robot: Wrong secret", done.stderr)
        self.assertNotIn("hush", done.stdout + done.stderr)
        self.assertEqual(list(temporary.iterdir()), [])
        files = {path.name for path in launcher.parent.iterdir()}
        self.assertEqual(files, {"Probe.cmd", "Probe.json", "Probe.sh", "lib", "robot.jar"})
