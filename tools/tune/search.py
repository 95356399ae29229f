"""Plays trials until the study has enough.

All trials play the same seeds, in stages of 1, 1, 2, 4... battles against each opponent. Once four
trials have played every stage, Optuna's median pruner drops a trial whose best score after any
stage so far is below their median at this stage. So one good early stage can carry a trial that
has since fallen behind.
"""

import sys
import time

from optuna.trial import FrozenTrial, Trial, TrialState

from tune.arena import Arena, printable
from tune.progress import progress_bar
from tune.schedule import stages
from tune.study import SharedStudy
from tune.trials import CHANGES, REPEATS, complete, score_of

# While others play the last trials, a worker looks this often whether it has to take one over.
WAIT_SECONDS = 0.5


def score(trial: Trial, study: SharedStudy, arena: Arena, battles: int) -> float | None:
    """The trial's APS, or None if it was pruned, which one that is played again never is."""
    total, played = 0.0, 0
    for stage in stages(battles):
        if played and REPEATS not in trial.user_attrs and study.should_prune(trial):
            return None
        total += arena.score(trial.user_attrs[CHANGES], stage) * stage.battles
        played += stage.battles
        trial.report(total / played, step=played)
    return total / played


def play(trial: Trial, study: SharedStudy, arena: Arena, battles: int) -> None:
    try:
        aps = score(trial, study, arena, battles)
    except BaseException:
        study.end_trial(trial, TrialState.FAIL)
        raise
    study.note_written(arena.watch.written)
    study.end_trial(trial, TrialState.PRUNED if aps is None else TrialState.COMPLETE, aps)


def summary(trials: list[FrozenTrial]) -> str:
    scores = [score_of(trial) for trial in complete(trials)]
    return f"best APS {max(scores):.2f}, {len(trials) - len(scores)} pruned" if scores else ""


def repeat_promising(study: SharedStudy, arena: Arena, battles: int) -> None:
    trials = study.to_repeat()
    if not trials:
        return
    numbers = ", ".join(map(str, sorted(trial.number for trial in trials)))
    causes = " or with ".join(dict.fromkeys(map(study.played_with, trials)))
    print(
        f"Playing the most promising trials again ({numbers}), because their scores were made "
        f"with {printable(causes)}.",
        file=sys.stderr,
    )
    total = len(trials)
    with progress_bar("again", "trial", total) as bar:
        while trials:
            if trial := study.begin_repeat():
                play(trial, study, arena, battles)
            else:
                time.sleep(WAIT_SECONDS)
            trials = study.to_repeat()
            bar.update(max(0, total - len(trials) - bar.n))


def play_new(study: SharedStudy, arena: Arena, trials: int, battles: int) -> None:
    count = study.count()
    with progress_bar("search", "trial", max(trials, count), count) as bar:
        while count < trials:
            if trial := study.begin_trial(trials):
                play(trial, study, arena, battles)
            else:
                time.sleep(WAIT_SECONDS)
            count = study.count()
            if count > bar.n:
                bar.set_postfix_str(summary(study.ranked()), refresh=False)
                bar.update(count - bar.n)


def search(study: SharedStudy, arena: Arena, trials: int, battles: int) -> list[FrozenTrial]:
    """Returns the finished trials of these builds, those of other workers too."""
    repeat_promising(study, arena, battles)
    play_new(study, arena, trials, battles)
    # Workers with other builds may have found something in the meantime.
    repeat_promising(study, arena, battles)
    if others := len(study.set_aside()):
        print(
            f"The study keeps {others} trials of other builds, which are not ranked or plotted.",
            file=sys.stderr,
        )
    return study.ranked()
