"""What a study was started with. Trials on other terms cannot be compared with its own."""

from typing import TypedDict

from tune.config import Settings
from tune.schema import read_rules

FORMAT = 2


class StoredConfig(TypedDict):
    """`chosen` has the keys that the user's file set. The other values were the defaults."""

    settings: Settings
    chosen: list[str]


class Terms(TypedDict):
    format: int
    game: str
    server: str
    rounds: int | None
    battles: int
    against: list[str]
    profiles: dict[str, StoredConfig]
    params: dict[str, str]
    base: StoredConfig


def settings_of(config: StoredConfig) -> Settings:
    """Leaves out any key that only a worker of another version knows."""
    rules = read_rules()
    return {key: value for key, value in config["settings"].items() if key in rules}
