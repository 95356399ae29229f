"""Battles of the base config, with some changes, against the opponents."""

import json
import sys
from pathlib import Path
from statistics import fmean
from textwrap import indent
from typing import Any

from tqdm import tqdm

from tune.builds import Builds
from tune.config import Settings
from tune.errors import TuneError
from tune.opponents import PROFILE_PREFIX, split_label
from tune.programs import ask
from tune.schedule import Stage
from tune.terms import Terms, settings_of
from tune.watch import Watch


def printable(text: str) -> str:
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


class Arena:
    """It plays the study's own settings, so editing a config file does not disturb a search."""

    def __init__(self, terms: Terms, threads: int | None, scratch: Path, watch: Watch) -> None:
        self._base = settings_of(terms["base"])
        self._scratch = scratch
        self.watch = watch
        self.failed: list[str] = []
        self.last_rounds = 0  # The number of rounds that the last score was made from.
        self._warned: set[str] = set()
        self._shares: dict[str, float] = {}
        self._rounds = terms["rounds"]
        self._flags = ["--json", f"--game={terms['game']}", f"--server={terms['server']}"]
        if threads:
            self._flags.append(f"--threads={threads}")
        self._opponents = list(terms["against"])
        for index, bot in enumerate(terms["against"]):
            if profile := terms["profiles"].get(bot):
                label, _ = split_label(bot)
                copy = self._as_bot(f"opponent{index}", settings_of(profile))
                self._opponents[index] = label + copy

    def check(self) -> Builds:
        """Has the arena refuse a bad game or opponent, and finds out what is going to play.

        An opponent that fails already is dropped, since it might hold up every battle.
        """
        brief = "--battles=1", "--rounds=1"
        result = self._gauntlet({}, self._opponents, *brief)
        if result["aps"] is None:
            raise TuneError("every opponent has failed")
        if self.failed:
            self._opponents = [
                bot for bot in self._opponents if self._gauntlet({}, [bot], *brief)["opponents"]
            ]
        self.watch.settle()
        return Builds(
            programs=self.watch.programs,
            files=self.watch.files,
            code=sorted(self.watch.code),
            failed=sorted(self.failed),
        )

    def score(self, changes: Settings, stage: Stage) -> float:
        """The APS."""
        flags = [f"--seed={stage.seed}", f"--battles={stage.battles}"]
        if self._rounds:
            flags.append(f"--rounds={self._rounds}")
        result = self._gauntlet(changes, self._opponents, *flags)
        self.watch.insist_on_same_builds()
        self.last_rounds = result["rounds"]
        self._shares |= {row["name"]: row["share"] for row in result["opponents"]}
        if result["complete"] and not result["left_out"]:
            return float(result["aps"])
        if not self._shares:
            raise TuneError("every opponent has failed")
        # A trial must not gain by missing a hard opponent, so that one's last share stands in.
        return fmean(self._shares.values())

    def _gauntlet(self, changes: Settings, opponents: list[str], *flags: str) -> Any:
        bot = self._as_bot("candidate", self._base | changes)
        against = [word for opponent in opponents for word in ("--against", opponent)]
        result = ask("epicycle-arena", "gauntlet", bot, *flags, *self._flags, *against)
        for failure in result["failures"]:
            name = printable(failure["name"])
            if name not in self.failed:
                self.failed.append(name)
                tqdm.write(f"tune: {name} {printable(failure['reason'])}", file=sys.stderr)
        self._warn(result)
        return result

    def _warn(self, result: Any) -> None:
        """Tells the user once of each opponent that is left out, writes errors or is slow."""
        warnings = [
            (f"{row['path']} is left out", f", because it {row['reason']}")
            for row in result["passed_over"]
        ]
        warnings += [
            (f"{row['name']} writes error output", f":\n{indent(row['excerpt'], '    ')}")
            for row in result["error_output"]
        ]
        warnings += [
            (f"{row['name']} is slow", f": it takes {row['turn_ms']:.0f} ms a turn")
            for row in result["slow"]
        ]
        for subject, details in warnings:
            if subject not in self._warned:
                self._warned.add(subject)
                tqdm.write(printable(f"tune: {subject}{details}"), file=sys.stderr)

    def _as_bot(self, name: str, settings: Settings) -> str:
        file = self._scratch / f"{name}.json"
        file.write_text(json.dumps(settings), encoding="utf-8")
        return f"{PROFILE_PREFIX}{file}"
