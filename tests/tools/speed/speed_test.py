"""Runs scripts/speed on a stand-in for the arena, so that no official server is needed."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[3] / "scripts/speed"
# The stand-in logs its arguments, and reports a battle that differs between the two engines.
ARENA = """
import gzip, json, pathlib, sys
here = pathlib.Path(__file__).parent
with open(here / "calls", "a") as calls:
    print(json.dumps(sys.argv[1:]), file=calls)
if (here / "broken").exists():
    sys.exit("there is no server")
official = "--official" in sys.argv
names = [bot.split("=")[0] for bot in sys.argv[-2:]]
for flag in sys.argv:
    if flag.startswith("--record="):
        with gzip.open(flag.split("=", 1)[1], "wt") as file:
            bots = [{"id": 2, "name": names[0]}, {"id": 1, "name": names[1]}]
            scan = {"type": "ScannedBotEvent", "scannedByBotId": 2}
            print(json.dumps({"participants": bots}), file=file)
            print(json.dumps({"events": [scan] * 50 + [{"type": "BotHitWallEvent"}]}), file=file)
results = [
    {"name": name, "score": score, "skipped_turns": None if official else score}
    for name, score in zip(reversed(names), (3, 1))
]
print(json.dumps({"turns": 100 if official else 100_000, "results": results}))
"""


class SpeedTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "arena").write_text(f"#!{sys.executable}\n{ARENA}")
        (self.folder / "arena").chmod(0o755)
        for name in ("My Bot", "Walls"):
            (self.folder / name).mkdir()

    def speed(self, *arguments):
        return subprocess.run(
            [SCRIPT, *arguments],
            cwd=self.folder,
            env=os.environ | {"EPICYCLE_ARENA": str(self.folder / "arena")},
            check=False,
            capture_output=True,
            text=True,
        )

    def test_reports_the_play_of_each_bot_on_each_engine(self):
        done = self.speed("My Bot", "Walls", "--rounds=4", "--repeats=2")
        self.assertEqual(done.returncode, 0, done.stderr)
        *table, ratio = done.stdout.splitlines()
        rows = {name: cells for name, *cells in (re.split("  +", line) for line in table)}
        self.assertEqual(rows[""], ["Arena", "Official server"])
        self.assertEqual(rows["Turns a round"], ["25000", "25"])
        self.assertEqual(rows["Walls: share %"], ["75.0", "75.0"])
        self.assertEqual(rows["Walls: skipped turns"], ["9", "not told"])
        self.assertEqual(rows["My Bot: scans a turn"][1], "0.500")
        self.assertEqual(rows["Walls: scans a turn"][1], "0.000")
        # The arena's stand-in plays 1,000 times the turns, in about the same time.
        self.assertGreater(float(re.search(r"second: ([\d.]+)", ratio)[1]), 1)

    def test_engines_take_turns_and_only_the_untimed_battles_are_recorded(self):
        self.speed("Walls", "Walls", "--repeats=2", "--server=1.1")
        calls = [json.loads(line) for line in (self.folder / "calls").read_text().splitlines()]
        official = ["--official" in call for call in calls]
        self.assertEqual(official, [True, False, True, False, False, True])
        self.assertEqual(["--server=1.1" not in call for call in calls], official)
        self.assertEqual(["--record" in str(call) for call in calls], [True] * 2 + [False] * 4)
        self.assertEqual([bot.split("=")[0] for bot in calls[0][-2:]], ["Walls", "Walls-2"])

    def test_a_failed_battle_gives_its_reason_and_no_figures(self):
        (self.folder / "broken").touch()
        done = self.speed("My Bot", "Walls")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("there is no server", done.stderr)

    def test_bad_usage_is_named(self):
        (self.folder / "robot.jar").touch()
        for arguments, words in {
            ("Walls", "Nobody"): "there is no Nobody",
            ("Walls", "robot.jar"): "two bot directories or two jars",
            ("Walls", "Walls", "--repeats=0"): "at least 1",
        }.items():
            done = self.speed(*arguments)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)
