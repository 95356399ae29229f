"""Which trials of other builds are worth playing again."""

import itertools

from optuna.trial import FrozenTrial

from tune.config import Settings
from tune.trials import builds_of, changes_of, complete, score_of

# With as many scores as this, the sampler stops picking at random.
MOST_PROMISING = 10


def promising(trials: list[FrozenTrial], start: Settings) -> list[FrozenTrial]:
    """The trial with the changes `start`, and the best others, no two of which play alike.

    Scores can be compared only if the same builds gave them, so each set of builds has its own
    ranking. The rankings take turns to give their next best trial, the most recent one first.
    """
    played = complete(trials)
    rankings = [
        sorted(
            (trial for trial in played if builds_of(trial) == builds), key=score_of, reverse=True
        )
        for builds in dict.fromkeys(map(builds_of, reversed(played)))
    ]
    best: list[FrozenTrial] = []
    for trial in filter(None, itertools.chain(*itertools.zip_longest(*rankings))):
        if len(best) < MOST_PROMISING and changes_of(trial) not in (start, *map(changes_of, best)):
            best.append(trial)
    return [trial for trial in played if changes_of(trial) == start][-1:] + best
