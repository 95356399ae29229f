"""Brings the terms that an earlier release stored to today's format."""

import json
from pathlib import Path
from typing import Any, cast

from tune.config import Settings
from tune.terms import FORMAT, StoredConfig, Terms

# These are the defaults of the last release that wrote format 1, so the file is never updated.
FORMAT_1_DEFAULTS = Path(__file__).with_name("format-1-defaults.json")

# The first release differed in these. It knew only the rules of 1.1, and stored no server.
FIRST_DEFAULTS: Settings = {
    "movement.preferred_distance": 750,
    "surf.retreat": 1,
    "surf.caution": 0.5,
    "surf.horizon": 30,
    "surf.beam": 4,
    "surf.replan_turns": 6,
}
FIRST_SERVER = "1.1"


def from_format_1(terms: dict[str, Any]) -> dict[str, Any]:
    """Format 1 holds only values. The user chose those that were not the defaults of the day."""
    defaults: Settings = json.loads(FORMAT_1_DEFAULTS.read_text(encoding="utf-8"))
    if "server" not in terms:
        defaults |= FIRST_DEFAULTS

    def config(settings: Settings) -> StoredConfig:
        chosen = [key for key, value in settings.items() if value != defaults.get(key)]
        return StoredConfig(settings=settings, chosen=chosen)

    return terms | {
        "format": 2,
        "server": terms.get("server", FIRST_SERVER),
        "base": config(terms["base"]),
        "profiles": {bot: config(settings) for bot, settings in terms["profiles"].items()},
    }


def migrated(terms: dict[str, Any]) -> Terms | None:
    """None for a format that this version does not know."""
    if terms["format"] == 1:
        terms = from_format_1(terms)
    return cast(Terms, terms) if terms["format"] == FORMAT else None
