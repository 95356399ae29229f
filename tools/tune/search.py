"""Plays trials until the study has enough."""

import time

from optuna.trial import FrozenTrial, Trial, TrialState
from tqdm import tqdm

from tune.arena import Arena
from tune.config import Settings
from tune.options import Options
from tune.schedule import stages
from tune.space import Space
from tune.study import SharedStudy
from tune.trials import CHANGES, complete, score_of


def changes_in(params: Settings, space: Space, base: Settings) -> Settings:
    tidied = {key: space[key].tidy(params[key]) for key in space if params[key] != base[key]}
    return {key: value for key, value in tidied.items() if value != base[key]}


def play(trial: Trial, changes: Settings, arena: Arena, battles: int) -> float | None:
    """The trial's APS, or None if it was pruned."""
    trial.set_user_attr(CHANGES, changes)
    total, played = 0.0, 0
    for stage in stages(battles):
        if played and trial.should_prune():
            return None
        total += arena.score(changes, stage) * stage.battles
        played += stage.battles
        trial.report(total / played, step=played)
    return total / played


def summary(trials: list[FrozenTrial]) -> str:
    scores = [score_of(trial) for trial in complete(trials)]
    return f"best APS {max(scores):.2f}, {len(trials) - len(scores)} pruned" if scores else ""


def search(
    study: SharedStudy, arena: Arena, space: Space, base: Settings, options: Options
) -> list[FrozenTrial]:
    """Returns the finished trials, those of other workers too."""
    trials = study.finished()
    total = max(options.trials, len(trials))
    with tqdm(desc="search", total=total, initial=len(trials), unit="trial", smoothing=0.05) as bar:
        while True:
            trial = study.begin_trial(options.trials)
            if trial:
                try:
                    changes = changes_in(trial.params, space, base)
                    score = play(trial, changes, arena, options.battles)
                except BaseException:
                    study.end_trial(trial, TrialState.FAIL)
                    raise
                state = TrialState.PRUNED if score is None else TrialState.COMPLETE
                study.end_trial(trial, state, score)
            trials = study.finished()
            if len(trials) > bar.n:
                bar.set_postfix_str(summary(trials), refresh=False)
                bar.update(len(trials) - bar.n)
            if len(trials) >= options.trials:
                return trials
            if not trial:
                # Others are playing the last trials. If one of them dies, we take over.
                time.sleep(0.5)
