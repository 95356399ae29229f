"""Config files, read by the bot's own parser."""

import json
import os
import re
from pathlib import Path

from tune.errors import TuneError
from tune.programs import ask
from tune.schema import SCHEMA_FILE, read_rules

Value = bool | int | float | str
Settings = dict[str, Value]  # By dotted key.

# The arena ignores these, so they are neither tuned nor stored in a study.
PROGRAM_SECTIONS = {"colors", "server", "log"}

# This file only lists the defaults and changes with them, so it is nobody's choice of values.
LIST_OF_DEFAULTS = SCHEMA_FILE.with_name("default.json")

STRING_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)


def keys_in(file: Path) -> set[str]:
    """The dotted keys that are written in a file which the bot has accepted."""
    try:
        text = file.read_text(encoding="utf-8-sig", errors="replace")
        document = json.loads(STRING_OR_COMMENT.sub(r"\1 ", text).strip() or "{}")
    except ValueError as error:
        raise TuneError(f"cannot read the config file {file}: {error}") from None
    keys: set[str] = set()
    for name, value in document.items():
        keys |= {f"{name}.{member}" for member in value} if isinstance(value, dict) else {name}
    return keys


class Config:
    """Every value that a file gives the bot, but for the secret, which the bot never prints."""

    def __init__(self, file: Path | None) -> None:
        document = ask("epicycle", f"--config={file or os.devnull}", "--print-config")
        self._schema_name = document.pop("$schema")
        self.defaults: Settings = {key: rule["default"] for key, rule in read_rules().items()}
        # An advanced key is printed only if it has been changed.
        self._values = self.defaults | {
            f"{section}.{name}": value
            for section, members in document.items()
            for name, value in members.items()
        }
        self.settings: Settings = {
            key: value
            for key, value in self._values.items()
            if key.partition(".")[0] not in PROGRAM_SECTIONS
        }
        # A pipe cannot be read a second time.
        is_own_file = file and file.is_file() and file.resolve() != LIST_OF_DEFAULTS.resolve()
        written = keys_in(file) if file and is_own_file else set()
        # These are the keys that the user has set. The others follow the defaults.
        self.chosen = [
            key
            for key, value in self.settings.items()
            if key in written or value != self.defaults[key]
        ]

    def text_with(self, changes: Settings) -> str:
        """Only what differs from the defaults, so that the rest follows later versions."""
        document = {"$schema": self._schema_name}
        for key, value in (self._values | changes).items():
            if value != self.defaults[key]:
                section, name = key.split(".")
                document.setdefault(section, {})[name] = value
        return json.dumps(document, indent=2) + "\n"
