"""What a stored trial says."""

from optuna.trial import FrozenTrial, TrialState

from tune.config import Settings

# The trial's attribute for the values that it played and the base does not have.
CHANGES = "changes"
# The trial's attribute for the builds that played it, as a place in the study's list of them.
BUILDS = "builds"
# The trial's attribute for the number of the earlier trial that it plays again, if it does.
REPEATS = "repeats"


def changes_of(trial: FrozenTrial) -> Settings:
    return dict(trial.user_attrs[CHANGES])


def builds_of(trial: FrozenTrial) -> int | None:
    """None for a trial of format 1, which did not record them."""
    place: int | None = trial.user_attrs.get(BUILDS)
    return place


def originals(trials: list[FrozenTrial]) -> list[FrozenTrial]:
    """The trials that count towards --trials, which one that is played again does not."""
    return [trial for trial in trials if REPEATS not in trial.user_attrs]


def score_of(trial: FrozenTrial) -> float:
    """Its APS over all the battles that it played."""
    return trial.intermediate_values[max(trial.intermediate_values)]


def first_score_of(trial: FrozenTrial) -> float:
    """Its APS in the first stage, the one that every trial plays."""
    return trial.intermediate_values[min(trial.intermediate_values)]


def complete(trials: list[FrozenTrial]) -> list[FrozenTrial]:
    return [trial for trial in trials if trial.state == TrialState.COMPLETE]
