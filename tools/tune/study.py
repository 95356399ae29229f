"""One Optuna study, which any number of workers share and any of them may die in.

A worker holds a trial's lock for as long as it plays it. So a running trial whose lock is free has
been abandoned, and no clock is needed to tell.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import optuna
from optuna.trial import FrozenTrial, Trial, TrialState

from tune.database import Database
from tune.errors import UsageError
from tune.space import Space
from tune.terms import Terms, differences, server_of

STUDY_NAME = "epicycle"
FINISHED = (TrialState.COMPLETE, TrialState.PRUNED)
STUDY_LOCK = 0


def lock_of(trial: Trial | FrozenTrial) -> int:
    return 1 + trial.number


class SharedStudy:
    def __init__(self, name: str, database: Database, terms: Terms) -> None:
        """Opens the study, or starts it on these terms."""
        self._name = name
        self._database = database
        with self._alone():
            self._study = optuna.create_study(
                storage=database.storage(),
                study_name=STUDY_NAME,
                direction="maximize",
                pruner=optuna.pruners.MedianPruner(n_startup_trials=4),
                load_if_exists=True,
            )
            if "terms" not in self._study.user_attrs:
                self._study.set_user_attr("terms", terms)
            self.terms: Terms = self._study.user_attrs["terms"]
        self.server = server_of(self.terms)

    def take_up(self, asked: Terms, space: Space, server: str | None) -> None:
        """Must come before any trial. Refuses terms that are not the study's."""
        self._distributions = {key: extent.distribution() for key, extent in space.items()}
        self._start = {key: extent.nearest(asked["base"][key]) for key, extent in space.items()}
        reasons = list(differences(self.terms, asked, server))
        if reasons:
            raise UsageError(
                f"cannot resume the study in {self._name}:\n"
                + "".join(f"  {reason}\n" for reason in reasons)
                + "Give what it was started with, or start another with a new --out or --storage."
            )

    def finished(self) -> list[FrozenTrial]:
        return self._study.get_trials(deepcopy=False, states=FINISHED)

    def begin_trial(self, limit: int) -> Trial | None:
        """None if `limit` trials are finished or being played."""
        with self._alone():
            self._fail_abandoned()
            trials = self._study.get_trials(deepcopy=False)
            counted = [trial for trial in trials if trial.state in (*FINISHED, TrialState.RUNNING)]
            if len(counted) >= limit:
                return None
            if not counted:
                self._study.enqueue_trial(self._start)
            # A seed for each trial: a search repeats itself, but workers do not repeat each other.
            self._study.sampler = optuna.samplers.TPESampler(seed=len(trials), multivariate=True)
            trial = self._study.ask(self._distributions)
            self._lock(lock_of(trial))
            return trial

    def end_trial(self, trial: Trial, state: TrialState, score: float | None = None) -> None:
        with self._alone():
            self._study.tell(trial, score, state)
            self._database.unlock(lock_of(trial))

    def _fail_abandoned(self) -> None:
        for trial in self._study.get_trials(deepcopy=False, states=[TrialState.RUNNING]):
            if self._database.try_lock(lock_of(trial)):
                self._study.tell(trial.number, state=TrialState.FAIL)
                self._database.unlock(lock_of(trial))

    def _lock(self, number: int) -> None:
        while not self._database.try_lock(number):
            time.sleep(0.05)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        self._lock(STUDY_LOCK)
        try:
            yield
        finally:
            self._database.unlock(STUDY_LOCK)
