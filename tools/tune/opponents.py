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


def files_of(against: list[str]) -> dict[str, bool]:
    """Returns the files of the opponents and their members, each with whether it is a program.

    The arena decides both, so that a study and a league agree on when a bot has changed.
    """
    files: dict[str, bool] = {}
    for argument in against:
        _, bot = split_label(argument)
        if not os.path.isdir(bot):
            continue
        for listed in ask("epicycle-arena", "list", "--json", "--", argument)["bots"]:
            for file in listed.get("files", []):
                # A relative path stays one, so that a study can be moved with its opponents.
                path = file["path"] if os.path.isabs(bot) else os.path.relpath(file["path"])
                files[path] = file["is_program"]
    return files
