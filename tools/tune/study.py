"""One Optuna study, which any number of workers share and any of them may die in.

A worker holds a trial's lock for as long as it plays it. So a running trial whose lock is free has
been abandoned, and no clock is needed to tell.

The study keeps the trials of all builds. The sampler and the pruner are shown a copy that has only
the trials of this worker's builds.
"""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

import optuna
from optuna.samplers import PartialFixedSampler, RandomSampler, TPESampler
from optuna.trial import FrozenTrial, Trial, TrialState

from tune.builds import Builds, difference
from tune.config import Settings
from tune.confirmation import Evidence
from tune.database import Database, open_database
from tune.errors import ConditionsChanged
from tune.promising import promising
from tune.request import Request
from tune.space import changes_in, read_space
from tune.terms import Terms
from tune.trials import BUILDS, CHANGES, REPEATS, builds_of, changes_of, originals

STUDY_NAME = "epicycle"
FINISHED = (TrialState.COMPLETE, TrialState.PRUNED)
STUDY_LOCK = 0

# These are the study's attributes. It has a list of builds too, under the name that trials use.
TERMS = "terms"
WRITTEN = "written_by_opponents"
OUTPUTS = "outputs"
EVIDENCE = "confirmation_of_{}"  # There is one for each trial that has been the best.


def lock_of(trial: Trial | FrozenTrial) -> int:
    return 1 + trial.number


def study_of(trials: list[FrozenTrial], seed: int = 0) -> optuna.Study:
    """A study in memory that has only these trials."""
    sampler = TPESampler(seed=seed, multivariate=True)
    study = optuna.create_study(direction="maximize", sampler=sampler)
    study.add_trials(trials)
    return study


class SharedStudy:
    def __init__(self, name: str, database: Database) -> None:
        self.name = name
        self._database = database
        with self._alone():
            self._storage = database.storage()
            self._study = optuna.create_study(
                storage=self._storage,
                study_name=STUDY_NAME,
                direction="maximize",
                load_if_exists=True,
            )

    def close(self) -> None:
        self._storage.engine.dispose()

    def terms_for(self, request: Request) -> Terms:
        """Refuses a request for terms that are not the study's."""
        stored = self._study.user_attrs.get(TERMS)
        return request.resumed_terms(self.name, stored) if stored else request.new_terms()

    def take_up(self, request: Request, terms: Terms, builds: Builds, written: set[str]) -> None:
        """Must come before any trial. Adds to `written` the files that the study knows of."""
        self.space = read_space(terms["params"])
        self._base = terms["base"]["settings"]
        self._distributions = {key: extent.distribution() for key, extent in self.space.items()}
        self._start = {key: extent.nearest(self._base[key]) for key, extent in self.space.items()}
        self._builds = builds
        self._written: set[str] = set()
        self.note_written(written)
        with self._alone():
            if self.terms_for(request) != terms:
                raise ConditionsChanged("another worker has just set the study's terms")
            self._study.set_user_attr(TERMS, terms)
            self._written.update(self._study.user_attrs.get(WRITTEN, []))
            written.update(self._written)
            known: list[Builds] = self._study.user_attrs.get(BUILDS, [])
            same = [
                place for place, was in enumerate(known) if not difference(was, builds, written)
            ]
            self._place = same[-1] if same else len(known)
            if not same:
                self._study.set_user_attr(BUILDS, [*known, builds])

    def note_written(self, files: set[str]) -> None:
        """Stores that opponents write these files themselves."""
        if not files <= self._written:
            with self._alone():
                self._written.update(files, self._study.user_attrs.get(WRITTEN, []))
                self._study.set_user_attr(WRITTEN, sorted(self._written))

    def output_marks(self) -> set[str]:
        """The marks by which `Outputs` knows the files that the study's runs have written."""
        return set(self._study.user_attrs.get(OUTPUTS, []))

    def keep_output_marks(self, marks: set[str]) -> None:
        with self._alone():
            self._study.set_user_attr(OUTPUTS, sorted(self.output_marks() | marks))

    def evidence(self, trial_number: int) -> Evidence | None:
        stored: Evidence | None = self._study.user_attrs.get(EVIDENCE.format(trial_number))
        return stored

    def keep_evidence(self, trial_number: int, evidence: Evidence) -> Evidence:
        """Returns what is stored afterwards, which is another worker's if that one was first."""
        with self._alone():
            stored = self.evidence(trial_number)
            if stored and len(stored["samples"]) >= len(evidence["samples"]):
                return stored
            self._study.set_user_attr(EVIDENCE.format(trial_number), evidence)
            return evidence

    def count(self) -> int:
        """How many trials are finished, whatever played them."""
        return len(originals(self._trials(*FINISHED)))

    def ranked(self) -> list[FrozenTrial]:
        """The finished trials whose scores can be compared with this worker's."""
        return self._own(*FINISHED)

    def set_aside(self) -> list[FrozenTrial]:
        """The finished trials that other builds have played."""
        return [trial for trial in self._trials(*FINISHED) if builds_of(trial) != self._place]

    def played_with(self, trial: FrozenTrial) -> str:
        """What keeps a trial's score from being compared with this worker's."""
        if (place := builds_of(trial)) is None:
            return "an earlier release of Epicycle"
        was: Builds = self._study.user_attrs[BUILDS][place]
        return difference(was, self._builds, self._written) or "other files of an opponent"

    def to_repeat(self) -> list[FrozenTrial]:
        """The promising trials of other builds that these builds have yet to play in full."""
        start = changes_in(self._start, self.space, self._base)
        played = [changes_of(trial) for trial in self._own(TrialState.COMPLETE)]
        wanted = promising(self.set_aside(), start)
        return [trial for trial in wanted if changes_of(trial) not in played]

    def begin_repeat(self) -> Trial | None:
        """None if every trial to repeat is finished or being played."""
        with self._alone():
            self._fail_abandoned()
            playing = [changes_of(trial) for trial in self._own(TrialState.RUNNING)]
            for old in self.to_repeat():
                if changes_of(old) not in playing:
                    return self._begin(old.params, {CHANGES: changes_of(old), REPEATS: old.number})
            return None

    def begin_trial(self, limit: int) -> Trial | None:
        """None if `limit` trials are finished or being played."""
        with self._alone():
            self._fail_abandoned()
            counted = originals(self._trials(*FINISHED, TrialState.RUNNING))
            if len(counted) >= limit:
                return None
            params = self._sample() if counted else self._start
            return self._begin(params, {CHANGES: changes_in(params, self.space, self._base)})

    def should_prune(self, trial: Trial) -> bool:
        (running,) = (own for own in self._own(TrialState.RUNNING) if own.number == trial.number)
        pruner = optuna.pruners.MedianPruner(n_startup_trials=4)
        return pruner.prune(study_of(self._own(TrialState.COMPLETE)), running)

    def end_trial(self, trial: Trial, state: TrialState, score: float | None = None) -> None:
        with self._alone():
            self._study.tell(trial, score, state)
            self._database.unlock(lock_of(trial))

    def _trials(self, *states: TrialState) -> list[FrozenTrial]:
        return self._study.get_trials(deepcopy=False, states=states or None)

    def _own(self, *states: TrialState) -> list[FrozenTrial]:
        return [trial for trial in self._trials(*states) if builds_of(trial) == self._place]

    def _sample(self) -> Settings:
        # A seed for each trial: a search repeats itself, but workers do not repeat each other.
        own = study_of(self._own(*FINISHED, TrialState.RUNNING), seed=len(self._trials()))
        return own.ask(self._distributions).params

    def _begin(self, params: Settings, attributes: dict[str, object]) -> Trial:
        self._study.sampler = PartialFixedSampler(params, RandomSampler())
        trial = self._study.ask(self._distributions)
        for name, value in (attributes | {BUILDS: self._place}).items():
            trial.set_user_attr(name, value)
        self._lock(lock_of(trial))
        return trial

    def _fail_abandoned(self) -> None:
        for trial in self._trials(TrialState.RUNNING):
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


@contextmanager
def open_study(url: str) -> Iterator[SharedStudy]:
    with open_database(url) as (name, database), closing(SharedStudy(name, database)) as study:
        yield study
