"""What played a trial. Scores can be ranked together only if the same builds gave them."""

from pathlib import PurePath
from typing import TypedDict

Digests = dict[str, str]  # The SHA-256 of each file, by its name.


class Builds(TypedDict):
    """`files` are those of the opponents, and `failed` has the opponents that could not play.

    `code` names those of `files` that are programs. Stored builds may lack it.
    """

    programs: Digests
    files: Digests
    code: list[str]
    failed: list[str]


def changed(before: Digests, after: Digests) -> list[str]:
    return sorted(name for name in before | after if before.get(name) != after.get(name))


def kind_of(file: str) -> tuple[PurePath, str]:
    return PurePath(file).parent, PurePath(file).suffix


def difference(was: Builds, now: Builds, written: set[str]) -> str | None:
    """Why scores of the two cannot be compared, if so. `written` has files that bots write."""
    if programs := changed(was["programs"], now["programs"]):
        return f"another build of {' and '.join(programs)}"
    # A bot may keep a file for each enemy or battle, so a new one beside its others is its own.
    kinds = {kind_of(file) for file in written}
    for file in changed(was["files"], now["files"]):
        is_added_data = file not in was["files"] and file not in now["code"]
        if file not in written and not (is_added_data and kind_of(file) in kinds):
            return f"another build of an opponent ({file} differs)"
    if names := sorted(set(was["failed"]) ^ set(now["failed"])):
        return f"other opponents ({names[0]} could start in only one of the runs)"
    return None
