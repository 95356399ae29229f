"""Plays the same line-up on two engines by turns, and writes the table that compares them."""

import statistics
from dataclasses import dataclass

from engines import Battle, Engine

UNKNOWN = "not told"


@dataclass(frozen=True)
class Series:
    """One engine's battles: one that was watched and not timed, and those that were timed."""

    engine: str
    watched: Battle
    timed: list[Battle]

    def speeds(self) -> list[float]:
        return [battle.turns / battle.seconds for battle in self.timed]

    def column(self, bots: list[str], rounds: int) -> dict[str, str]:
        """Returns this engine's cell for each row of the table."""
        battles = [self.watched, *self.timed]
        turns = statistics.mean(battle.turns for battle in battles)
        total = sum(sum(battle.scores.values()) for battle in battles) or 1
        cells = {
            "Turns a second": spread(self.speeds(), 0),
            "Seconds a battle": spread([battle.seconds for battle in self.timed], 1),
            "Turns a round": f"{turns / rounds:.0f}",
        }
        for bot in bots:
            share = 100 * sum(battle.scores[bot] for battle in battles) / total
            scans = self.watched.scans.get(bot)
            skips = [b.skipped_turns[bot] for b in battles if bot in b.skipped_turns]
            cells |= {
                f"{bot}: share %": f"{share:.1f}",
                f"{bot}: scans a turn": (
                    UNKNOWN if scans is None else f"{scans / self.watched.turns:.3f}"
                ),
                f"{bot}: skipped turns": str(sum(skips)) if skips else UNKNOWN,
            }
        return cells


def spread(values: list[float], digits: int) -> str:
    """Returns the median of the values, followed by their range."""
    median, least, most = statistics.median(values), min(values), max(values)
    return f"{median:.{digits}f} ({least:.{digits}f} to {most:.{digits}f})"


def measure(engines: list[Engine], repeats: int) -> list[Series]:
    # The untimed battle also fills caches, and lets classic Robocode calibrate its turn timeout.
    series = [Series(engine.name, engine.play(1, is_watched=True), []) for engine in engines]
    order = list(zip(engines, series))
    for repeat in range(repeats):
        for engine, its in order:
            its.timed.append(engine.play(2 + repeat, is_watched=False))
        # Taking turns to go first keeps a drift in the machine's speed from favouring one engine.
        order.reverse()
    return series


def table(ours: Series, theirs: Series, bots: list[str], rounds: int) -> str:
    left, right = ours.column(bots, rounds), theirs.column(bots, rounds)
    rows = [("", ours.engine, theirs.engine), *((row, left[row], right[row]) for row in left)]
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    ratios = [here / there for here, there in zip(ours.speeds(), theirs.speeds())]
    return "\n".join([*lines, f"Ratio of turns a second: {spread(ratios, 2)}"])
