"""Battles of the base config, with some changes, against the opponents."""

import json
from pathlib import Path

from tune.config import Config, Settings
from tune.options import Options
from tune.programs import ask
from tune.schedule import Stage

PROFILE_PREFIX = "epicycle:"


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
        self._rounds = options.rounds
        self._flags = ["--json", f"--game={options.game}"]
        for index, bot in enumerate(options.against):
            if bot in self.profiles:
                bot = self._as_bot(f"opponent{index}", self.profiles[bot])
            self._flags += ["--against", bot]

    def check(self) -> None:
        """Has the arena refuse a bad game or opponent, before a study is made with it."""
        self._gauntlet({}, "--battles=1", "--rounds=1")

    def score(self, changes: Settings, stage: Stage) -> float:
        """The APS."""
        flags = [f"--seed={stage.seed}", f"--battles={stage.battles}"]
        if self._rounds:
            flags.append(f"--rounds={self._rounds}")
        return self._gauntlet(changes, *flags)

    def _gauntlet(self, changes: Settings, *flags: str) -> float:
        bot = self._as_bot("candidate", self._base | changes)
        return float(ask("epicycle-arena", "gauntlet", bot, *flags, *self._flags)["aps"])

    def _as_bot(self, name: str, settings: Settings) -> str:
        file = self._scratch / f"{name}.json"
        file.write_text(json.dumps(settings), encoding="utf-8")
        return f"{PROFILE_PREFIX}{file}"
