"""A paired test of some changes against the base.

`epicycle-arena compare` stops as soon as it is sure, which leaves a wide interval round an
overstated gain. Here the size of the gain is the answer, so the number of battles is fixed before
they are played. The user may still ask for more after seeing the answer, which `error_rate` allows
for.
"""

import math
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import TypedDict

from scipy.special import stdtrit  # type: ignore[import-untyped]

from tune.arena import Arena
from tune.config import Settings
from tune.schedule import Stage

# The interval is made as the arena makes its own; src/arena/tournament/statistics.cpp explains it.
# It is not given if its margin would be this wide.
USELESS_MARGIN = 45


class Sample(TypedDict):
    """The base's APS on one seed, what the changes add to it, and the rounds that they played."""

    base: float
    gain: float
    rounds: int


@dataclass(frozen=True)
class Comparison:
    """In points of APS. The margin is half the width of the gain's 95% interval, if it has one."""

    base: float
    gain: float
    margin: float | None


def play_sample(changes: Settings, arena: Arena, stage: Stage) -> Sample:
    base = arena.score({}, stage)
    gain = arena.score(changes, stage) - base
    return Sample(base=base, gain=gain, rounds=arena.last_rounds)


def error_rate(extensions: int) -> float:
    """The chance that the interval misses the true gain, after that many extensions.

    The chances add up to 5%, so 19 times in 20 every interval of a candidate holds its gain, even
    if the user extends the confirmation until it says what they hope for.
    """
    return 0.015 / (1 << extensions) if extensions else 0.035


def compare(samples: list[Sample], extensions: int) -> Comparison:
    alpha = error_rate(extensions)
    gains = [sample["gain"] for sample in samples]
    rounds = sum(sample["rounds"] for sample in samples)
    seen = stdtrit(len(gains) - 1, 1 - alpha / 2) * stdev(gains) / math.sqrt(len(gains))
    margin = math.hypot(seen, math.log(2 / alpha) * 100 / max(rounds, 1))
    return Comparison(
        base=fmean(sample["base"] for sample in samples),
        gain=fmean(gains),
        margin=margin if margin < USELESS_MARGIN else None,
    )
