"""What a study was started with. Trials on other terms cannot be compared with its own."""

import json
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from tune.config import Settings
from tune.options import Options
from tune.space import Space

FORMAT = 1
DEFAULT_SERVER = "1.3"


class Terms(TypedDict):
    format: int
    game: str
    server: NotRequired[str]
    rounds: int | None
    battles: int
    against: list[str]
    profiles: dict[str, Settings]
    params: dict[str, str]
    base: Settings


def make_terms(
    options: Options, space: Space, base: Settings, profiles: dict[str, Settings]
) -> Terms:
    return Terms(
        format=FORMAT,
        game=options.game,
        server=options.server or DEFAULT_SERVER,
        rounds=options.rounds,
        battles=options.battles,
        against=options.against,
        profiles=profiles,
        params={key: str(extent) for key, extent in space.items()},
        base=base,
    )


def server_of(terms: Terms) -> str:
    """A study that names none was begun when the arena knew only the rules of 1.1."""
    return terms.get("server", "1.1")


def differences(stored: Terms, asked: Terms, server: str | None) -> Iterator[str]:
    """With no `server`, the study keeps its own."""
    if stored["format"] != FORMAT:
        yield f"it has format {stored['format']}, and this version of Epicycle reads {FORMAT}"
        return
    flags = [
        ("--game", stored["game"], asked["game"]),
        ("--server", server_of(stored), server or server_of(stored)),
        ("--rounds", stored["rounds"], asked["rounds"]),
        ("--battles", stored["battles"], asked["battles"]),
        ("--against", " ".join(stored["against"]), " ".join(asked["against"])),
    ]
    for key in stored["params"] | asked["params"]:
        flags.append((f"--param {key}", stored["params"].get(key), asked["params"].get(key)))
    for flag, was, now in flags:
        if was != now:
            yield f"{flag} was {was or 'not given'}, and is now {now or 'not given'}"
    yield from changed_settings("the base", stored["base"], asked["base"])
    for bot, settings in stored["profiles"].items():
        yield from changed_settings(bot, settings, asked["profiles"].get(bot, {}))


def changed_settings(owner: str, stored: Settings, asked: Settings) -> Iterator[str]:
    # A key that only one side knows came with a later version, which must still resume the study.
    for key, was in stored.items():
        if asked.get(key, was) != was:
            yield f"{key} of {owner} was {json.dumps(was)}, and is now {json.dumps(asked[key])}"
