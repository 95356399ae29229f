"""Config files, read by the bot's own parser."""

import json
import os
from pathlib import Path

from tune.programs import ask

Value = bool | int | float | str
Settings = dict[str, Value]  # By dotted key.

# The arena ignores these, so they are neither tuned nor stored in a study.
PROGRAM_SECTIONS = {"colors", "server", "log"}


class Config:
    """Every value that a file gives the bot, but for the secret, which the bot never prints."""

    def __init__(self, file: Path | None) -> None:
        self._document = ask("epicycle", f"--config={file or os.devnull}", "--print-config")
        self.settings: Settings = {
            f"{section}.{name}": value
            for section, members in self._document.items()
            if isinstance(members, dict) and section not in PROGRAM_SECTIONS
            for name, value in members.items()
        }

    def text_with(self, changes: Settings) -> str:
        document = dict(self._document)
        for key, value in changes.items():
            section, name = key.split(".")
            document[section] = document[section] | {name: value}
        return json.dumps(document, indent=2) + "\n"
