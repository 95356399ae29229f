"""The engines that the benchmark compares. Each plays a battle and says what happened in it."""

import gzip
import json
import os
import shutil
import subprocess
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

HERE = Path(__file__).resolve().parent


class BenchmarkError(Exception):
    """A failure whose message is all that the user needs to see."""


@dataclass(frozen=True)
class Battle:
    """One battle. The dictionaries go by bot name, and are empty if the engine does not tell."""

    seconds: float
    turns: int
    scores: dict[str, float]
    skipped_turns: dict[str, int]
    scans: dict[str, int]


class Engine(Protocol):
    @property
    def name(self) -> str: ...

    def play(self, seed: int, is_watched: bool) -> Battle:
        """Plays a battle. A watched one also counts what would slow a timed one down."""


def run(*command: str | Path, folder: Path | None = None) -> tuple[str, float]:
    """Returns what a program printed, and the seconds from its start to its end."""
    start = time.perf_counter()
    try:
        done = subprocess.run(
            command, cwd=folder, check=False, capture_output=True, text=True, errors="replace"
        )
    except OSError as error:
        raise BenchmarkError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        raise BenchmarkError(f"{Path(command[0]).name} failed:\n{done.stderr.rstrip()}")
    return done.stdout, time.perf_counter() - start


def count_scans(recording: Path) -> dict[str, int]:
    """Returns how many times each bot scanned another one in a recorded battle."""
    names: dict[int, str] = {}
    scans: Counter[int] = Counter()
    with gzip.open(recording, "rt", encoding="utf-8") as lines:
        for message in map(json.loads, lines):
            names |= {bot["id"]: bot["name"] for bot in message.get("participants", [])}
            events = message.get("events", [])
            scans.update(e["scannedByBotId"] for e in events if e["type"] == "ScannedBotEvent")
    return {name: scans[bot_id] for bot_id, name in names.items()}


@dataclass(frozen=True)
class Arena:
    """Plays bot directories with epicycle-arena, which `flags` can point at the official server."""

    name: str
    bots: dict[str, Path]
    flags: list[str]
    scratch: Path

    def play(self, seed: int, is_watched: bool) -> Battle:
        recording = self.scratch / "watched.battle.gz"
        recording.unlink(missing_ok=True)
        output, seconds = run(
            os.environ["EPICYCLE_ARENA"],
            *("battle", "--json", f"--seed={seed}", *self.flags),
            *([f"--record={recording}"] if is_watched else []),
            "--",
            *(f"{name}={directory}" for name, directory in self.bots.items()),
        )
        battle = json.loads(output)
        sides = {side["name"]: side for side in battle["results"]}
        skips = {name: side["skipped_turns"] for name, side in sides.items()}
        return Battle(
            seconds,
            battle["turns"],
            {name: side["score"] for name, side in sides.items()},
            {name: count for name, count in skips.items() if count is not None},
            count_scans(recording) if is_watched else {},
        )


def host_jar(jar: Path, into: Path) -> Path:
    """Makes the bot directory of a jar's one robot in the new folder `into`, and returns it."""
    run(HERE.parents[1] / "scripts/classic", jar.absolute(), "--into", into)
    directories = list(into.iterdir())
    if len(directories) != 1:
        raise BenchmarkError(f"{jar} has {len(directories)} robots; give jars of one robot each")
    return directories[0]


class ClassicRobocode:
    """Plays the robots of directories from `host_jar` in classic Robocode, with no display."""

    name = "Classic Robocode"

    def __init__(self, bots: dict[str, Path], rounds: int, scratch: Path) -> None:
        self.names = list(bots)
        self.home = scratch / "robocode"
        (self.home / "robots").mkdir(parents=True)
        classes = []
        for directory in bots.values():
            manifest = (directory / f"{directory.name}.json").read_text(encoding="utf-8")
            classes.append(json.loads(manifest)["base"])
            shutil.copy(directory / "robot.jar", self.home / "robots" / f"{classes[-1]}.jar")
        own = os.environ.get("ROBOCODE_HOME")
        jar = Path(own, "libs/robocode.jar").absolute() if own else "/usr/share/java/robocode.jar"
        run("javac", "-cp", jar, "-d", scratch, HERE / "TimedBattle.java")
        self.command = [
            "java",
            # This is the heap that classic Robocode's own launcher gives it.
            "-Xmx512M",
            "-Djava.awt.headless=true",
            "-Djava.security.manager=allow",
            "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
            "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
            *("-cp", f"{jar}{os.pathsep}{scratch}", "epicycle.speed.TimedBattle"),
            *(str(rounds), ",".join(classes)),
        ]

    def play(self, seed: int, is_watched: bool) -> Battle:
        output, seconds = run(*self.command, folder=self.home)
        battle = json.loads(output.splitlines()[-1])
        scores, skips = (dict(zip(self.names, battle[key])) for key in ("scores", "skips"))
        return Battle(seconds, battle["turns"], scores, skips, {})
