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


@dataclass(frozen=True)
class Comparison:
    """In points of APS. The margin is half the width of the gain's 95% interval."""

    base: float
    gain: float
    margin: float
    battles: int


def compare(changes: Settings, arena: Arena, trial_number: int, battles: int) -> Comparison:
    stages = confirmation_stages(trial_number, battles)
    bases, gains = [], []
    for stage in tqdm(stages, "confirm", unit="seed"):
        bases.append(arena.score({}, stage))
        gains.append(arena.score(changes, stage) - bases[-1])
    return Comparison(
        base=fmean(bases),
        gain=fmean(gains),
        margin=STUDENTS_T * stdev(gains) / math.sqrt(len(gains)),
        battles=sum(stage.battles for stage in stages),
    )
