"""A paired test of some changes against the base.

`epicycle-arena compare` stops as soon as it is sure, which leaves a wide interval round an
overstated gain. Here the size of the gain is the answer, so the number of battles is fixed.
"""

import math
from dataclasses import dataclass
from statistics import fmean, stdev

from tqdm import tqdm

from tune.arena import Arena
from tune.config import Settings
from tune.schedule import STUDENTS_T, confirmation_stages

# The interval is made as the arena makes its own; src/arena/tournament/statistics.cpp explains it.
# It allows for this many rounds going the other way, and is not given if it would be this wide.
UNSEEN_ROUNDS = math.log(2 / 0.05)
USELESS_MARGIN = 45


@dataclass(frozen=True)
class Comparison:
    """In points of APS. The margin is half the width of the gain's 95% interval, if it has one."""

    base: float
    gain: float
    margin: float | None
    battles: int


def compare(changes: Settings, arena: Arena, trial_number: int, battles: int) -> Comparison:
    stages = confirmation_stages(trial_number, battles)
    bases, gains, rounds = [], [], 0
    for stage in tqdm(stages, "confirm", unit="seed"):
        bases.append(arena.score({}, stage))
        gains.append(arena.score(changes, stage) - bases[-1])
        rounds += arena.last_rounds
    seen = STUDENTS_T * stdev(gains) / math.sqrt(len(gains))
    margin = math.hypot(seen, UNSEEN_ROUNDS * 100 / max(rounds, 1))
    return Comparison(
        base=fmean(bases),
        gain=fmean(gains),
        margin=margin if margin < USELESS_MARGIN else None,
        battles=sum(stage.battles for stage in stages),
    )
