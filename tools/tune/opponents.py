"""The files and directories that an argument of --against stands for, as the arena reads it."""

import os
import re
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


def name_of(directory: Path) -> str:
    return os.path.basename(os.path.abspath(directory))


def entries_of(folder: Path) -> list[Path]:
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError:
        return []


def is_bot(directory: Path) -> bool:
    """Every way of starting a bot or a team needs a file that is named after its directory."""
    name = name_of(directory)
    return any(
        name in (entry.name, entry.stem) and os.path.isfile(entry)
        for entry in entries_of(directory)
    )


def manifest_texts(directory: Path, key: str) -> list[str]:
    """The text or list of texts that a manifest has for a key, which need not be strict JSON."""
    try:
        manifest = (directory / f"{name_of(directory)}.json").read_text("utf-8", "replace")
    except OSError:
        return []
    quoted = r'"(?:\\.|[^"\\])*"'
    bare = r'[^\s,"\[\]{}]+'
    found = re.search(rf'\b{key}"?\s*:\s*(\[(?:{quoted}|[^"\]])*\]|{quoted}|{bare})', manifest)
    texts = re.findall(f"{quoted}|{bare}", found[1]) if found else []
    # The quotes are dropped, and Python's codec reads JSON's escapes, such as those of accents.
    return [
        text.strip('"').encode("latin-1", "backslashreplace").decode("unicode_escape", "replace")
        for text in texts
    ]


def members_of(team: Path) -> list[Path]:
    """A member is a sibling, which is given by its directory or by its name and version."""
    members = manifest_texts(team, "teamMembers")
    if not members:
        return []
    return [
        sibling
        for sibling in entries_of(Path(os.path.normpath(team / "..")))
        if sibling.name in members
        or f"{sibling.name} {' '.join(manifest_texts(sibling, 'version'))}" in members
        or " ".join(manifest_texts(sibling, "name") + manifest_texts(sibling, "version")) in members
    ]


def directories_of(against: list[str]) -> list[Path]:
    """The directory of each opponent that has one, and of each member of a team."""
    paths = [bot for _, bot in map(split_label, against) if os.path.isdir(bot)]
    if not paths:
        return []
    # A name wins over a directory that is called the same.
    names = {"epicycle", *(bot["name"] for bot in ask("epicycle-arena", "list", "--json")["bots"])}
    bots: list[Path] = []
    for path in (Path(os.path.normpath(path)) for path in paths if path not in names):
        bots += [path] if is_bot(path) else filter(is_bot, entries_of(path))
    return sorted({*bots, *(member for bot in bots for member in members_of(bot))})
