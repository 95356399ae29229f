"""Compares the arena's speed with that of the engine which two bots were written for.

Bot directories also play on the official server in TANK_ROYALE_HOME, with no limit on its turns a
second. Jars of classic robots also play in classic Robocode, with no display. Each engine plays one
battle that is not timed, in which scans are counted, and then they take turns at the timed ones.
Times include starting the engine and the bots. Figures are medians, with their range.

EPICYCLE_ARENA names an epicycle-arena to time, in place of building this checkout's.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from comparison import measure, table
from engines import Arena, BenchmarkError, ClassicRobocode, Engine, host_jar


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "scripts/speed", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("bots", metavar="BOT", nargs=2, type=Path, help="a bot directory or a jar")
    parser.add_argument("--rounds", type=count, default=35, help="rounds a battle (default: 35)")
    parser.add_argument(
        "--repeats", type=count, default=3, help="timed battles on each engine (default: 3)"
    )
    parser.add_argument(
        "--server", metavar="VERSION", help="the arena's rules; give your official server's: 1.1"
    )
    options = parser.parse_args()
    for bot in options.bots:
        if not bot.exists():
            parser.error(f"there is no {bot}")
    if len({bot.is_dir() for bot in options.bots}) > 1:
        parser.error("give two bot directories or two jars, since no other engine plays both kinds")
    return options


def compare(options: argparse.Namespace, scratch: Path) -> str:
    are_jars = not options.bots[0].is_dir()
    first, second = (
        host_jar(bot, scratch / f"bot{index}") if are_jars else bot.resolve()
        for index, bot in enumerate(options.bots)
    )
    bots = {first.name: first, second.name + ("-2" if second.name == first.name else ""): second}
    flags = [f"--rounds={options.rounds}"]
    rules = [f"--server={options.server}"] if options.server else []
    reference: Engine = (
        ClassicRobocode(bots, options.rounds, scratch)
        if are_jars
        else Arena("Official server", bots, [*flags, "--official"], scratch)
    )
    # The other engine goes first, so that a missing one shows before any time is spent.
    theirs, ours = measure(
        [reference, Arena("Arena", bots, flags + rules, scratch)], options.repeats
    )
    return table(ours, theirs, list(bots), options.rounds)


def main() -> None:
    options = parse_arguments()
    try:
        with tempfile.TemporaryDirectory(prefix="epicycle-speed-") as scratch:
            print(compare(options, Path(scratch)))
    except BenchmarkError as error:
        sys.exit(f"speed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
