"""Battles of the base config, with some changes, against the opponents."""

import json
import sys
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import tqdm

from tune.config import Config, Settings
from tune.errors import TuneError
from tune.options import Options
from tune.programs import ask
from tune.schedule import Stage
from tune.terms import DEFAULT_SERVER

PROFILE_PREFIX = "epicycle:"


def printable(text: str) -> str:
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


class Arena:
    """Config files are read once, so editing one does not disturb a search that is running."""

    def __init__(self, options: Options, base: Settings, scratch: Path) -> None:
        self._base = base
        self._scratch = scratch
        self.profiles = {
            bot: Config(Path(bot.removeprefix(PROFILE_PREFIX))).settings
            for bot in options.against
            if bot.startswith(PROFILE_PREFIX) and bot != PROFILE_PREFIX
        }
        self.server = options.server or DEFAULT_SERVER
        self.failed: list[str] = []
        self._shares: dict[str, float] = {}
        self._rounds = options.rounds
        self._flags = ["--json", f"--game={options.game}"]
        if options.threads:
            self._flags.append(f"--threads={options.threads}")
        self._opponents = [
            self._as_bot(f"opponent{index}", self.profiles[bot]) if bot in self.profiles else bot
            for index, bot in enumerate(options.against)
        ]

    def check(self) -> None:
        """Has the arena refuse a bad game or opponent, before a study is made with it.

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

    def score(self, changes: Settings, stage: Stage) -> float:
        """The APS."""
        flags = [f"--seed={stage.seed}", f"--battles={stage.battles}"]
        if self._rounds:
            flags.append(f"--rounds={self._rounds}")
        result = self._gauntlet(changes, self._opponents, *flags)
        self._shares |= {row["name"]: row["share"] for row in result["opponents"]}
        if not result["left_out"]:
            return float(result["aps"])
        if not self._shares:
            raise TuneError("every opponent has failed")
        # A trial must not gain by missing a hard opponent, so that one's last share stands in.
        return fmean(self._shares.values())

    def _gauntlet(self, changes: Settings, opponents: list[str], *flags: str) -> Any:
        bot = self._as_bot("candidate", self._base | changes)
        against = [word for opponent in opponents for word in ("--against", opponent)]
        server = f"--server={self.server}"
        result = ask("epicycle-arena", "gauntlet", bot, server, *flags, *self._flags, *against)
        for failure in result["failures"]:
            name = printable(failure["name"])
            if name not in self.failed:
                self.failed.append(name)
                tqdm.write(f"tune: {name} {printable(failure['reason'])}", file=sys.stderr)
        return result

    def _as_bot(self, name: str, settings: Settings) -> str:
        file = self._scratch / f"{name}.json"
        file.write_text(json.dumps(settings), encoding="utf-8")
        return f"{PROFILE_PREFIX}{file}"
