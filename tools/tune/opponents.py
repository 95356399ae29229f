"""The files and directories that an argument of --against stands for, as the arena reads it."""

import os
from pathlib import Path

from tune.programs import ask

PROFILE_PREFIX = "epicycle:"


def split_label(argument: str) -> tuple[str, str]:
    """Splits `LABEL=BOT` after the equals sign. The first part is empty if there is no label."""
    if argument.startswith(PROFILE_PREFIX) or os.path.isdir(argument):
        return "", argument
    start = argument.find("=") + 1
    return argument[:start], argument[start:]


def profile_file(argument: str) -> Path | None:
    _, bot = split_label(argument)
    file = bot.removeprefix(PROFILE_PREFIX)
    return Path(file) if file and file != bot else None


def directories_of(against: list[str]) -> list[Path]:
    """The directory of each opponent that has one, and of each member of a team."""
    directories: set[Path] = set()
    for argument in against:
        _, bot = split_label(argument)
        if not os.path.isdir(bot):
            continue
        for listed in ask("epicycle-arena", "list", "--json", "--", argument)["bots"]:
            # A relative path stays one, so that a study can be moved together with its opponents.
            for directory in listed.get("directories", []):
                directories.add(
                    Path(directory if os.path.isabs(bot) else os.path.relpath(directory))
                )
    return sorted(directories)
