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
        """Only what differs from the defaults, so that the rest follows later versions."""
        defaults = Config(None)._document
        document = {"$schema": self._document["$schema"]}
        for section, members in self._document.items():
            for name, value in members.items() if isinstance(members, dict) else ():
                value = changes.get(f"{section}.{name}", value)
                if value != defaults[section][name]:
                    document.setdefault(section, {})[name] = value
        return json.dumps(document, indent=2) + "\n"
