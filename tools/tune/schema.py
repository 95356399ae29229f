"""What config/schema.json says of each setting.

Three keywords decide what is tuned by default. `x-advanced` marks a setting that is searched only
if --param names it. `x-games` lists the games in which a setting matters. `x-only-with` is a list
of needs that must all be met, and a need is met if any of its keys has one of the listed values.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

SCHEMA_FILE = Path(__file__).parents[2] / "config" / "schema.json"
Rule = dict[str, Any]


def read_rules() -> dict[str, Rule]:
    sections = json.loads(SCHEMA_FILE.read_text(encoding="utf-8"))["properties"]
    return {
        f"{section}.{name}": rule
        for section, members in sections.items()
        for name, rule in members.get("properties", {}).items()
    }


def can_matter(rule: Rule, settings: Mapping[str, object], game: str) -> bool:
    is_in_play = all(
        any(settings[key] in values for key, values in need.items())
        for need in rule.get("x-only-with", [])
    )
    return is_in_play and game in rule.get("x-games", [game])
