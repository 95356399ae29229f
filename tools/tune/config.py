"""Config files, read by the bot's own parser."""

import json
import os
from pathlib import Path

from tune.programs import ask
from tune.schema import read_rules

Value = bool | int | float | str
Settings = dict[str, Value]  # By dotted key.

# The arena ignores these, so they are neither tuned nor stored in a study.
PROGRAM_SECTIONS = {"colors", "server", "log"}


class Config:
    """Every value that a file gives the bot, but for the secret, which the bot never prints."""

    def __init__(self, file: Path | None) -> None:
        document = ask("epicycle", f"--config={file or os.devnull}", "--print-config")
        self._schema_name = document.pop("$schema")
        # An advanced key is printed only if it has been changed.
        self._values: Settings = {key: rule["default"] for key, rule in read_rules().items()} | {
            f"{section}.{name}": value
            for section, members in document.items()
            for name, value in members.items()
        }
        self.settings: Settings = {
            key: value
            for key, value in self._values.items()
            if key.partition(".")[0] not in PROGRAM_SECTIONS
        }

    def text_with(self, changes: Settings) -> str:
        """Only what differs from the defaults, so that the rest follows later versions."""
        rules = read_rules()
        document = {"$schema": self._schema_name}
        for key, value in (self._values | changes).items():
            if value != rules[key]["default"]:
                section, name = key.split(".")
                document.setdefault(section, {})[name] = value
        return json.dumps(document, indent=2) + "\n"
