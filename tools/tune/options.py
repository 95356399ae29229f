"""The command line."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from tune.errors import UsageError

DEFAULT_SERVER = "1.5"
DEFAULT_BATTLES = 4


@dataclass(frozen=True)
class Options:
    out: Path
    config: Path | None
    param: list[str]
    against: list[str]
    game: str
    server: str | None
    threads: int | None
    rounds: int | None
    battles: int | None
    trials: int
    storage: str | None
    force: bool


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see --help")


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"takes a whole number from 1, not '{text}'")
    return int(text)


def parse_options(arguments: list[str]) -> Options:
    parser = Parser(
        prog="scripts/tune",
        description="Searches for better settings in the arena, confirms the best against the base "
        "on fresh seeds, and writes a config file. See docs/tuning.md.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "--out",
        type=Path,
        required=True,
        metavar="FILE.json",
        help="the config file to write; the plots, the study and any unproven candidate go beside it",
    )
    add(
        "--config",
        type=Path,
        metavar="BASE",
        help="the config file to start from (default: the default settings)",
    )
    add(
        "--param",
        action="append",
        default=[],
        metavar="KEY[=LOW:HIGH]",
        help="a setting to tune; may be repeated (default: the study's; for a new one, the "
        "everyday numbers that can matter in the game, near their base values)",
    )
    add(
        "--against",
        action="extend",
        nargs="+",
        default=[],
        metavar="BOT",
        help="opponents, as epicycle-arena takes them (default: every armed built-in bot)",
    )
    add("--game", default="1v1", metavar="TYPE", help="game type (default: 1v1)")
    add(
        "--server",
        metavar="VERSION",
        help="whose rules: 1.1, 1.3, 1.4 or 1.5 "
        f"(default: the study's; for a new one, {DEFAULT_SERVER})",
    )
    add("--threads", type=count, metavar="N", help="battles at a time (default: one a core)")
    add("--rounds", type=count, metavar="N", help="rounds a battle (default: the game's)")
    add(
        "--battles",
        type=count,
        metavar="N",
        help="battles an opponent in a trial that is not pruned; more than a study began with "
        f"extend its confirmation (default: the study's; for a new one, {DEFAULT_BATTLES})",
    )
    add(
        "--trials",
        type=count,
        default=60,
        metavar="N",
        help="trials that the study is to hold in all (default: 60)",
    )
    add(
        "--storage",
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER@HOST/DATABASE (default: FILE.study.db)",
    )
    add(
        "--force",
        action="store_true",
        help="overwrite files that this study did not write, and a proven gain with another",
    )
    return Options(**vars(parser.parse_args(arguments)))
