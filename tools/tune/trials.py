"""What a stored trial says."""

from optuna.trial import FrozenTrial, TrialState

from tune.config import Settings

# The trial's attribute for the values that it played and the base does not have.
CHANGES = "changes"


def changes_of(trial: FrozenTrial) -> Settings:
    return dict(trial.user_attrs[CHANGES])


def score_of(trial: FrozenTrial) -> float:
    """Its APS over all the battles that it played."""
    return trial.intermediate_values[max(trial.intermediate_values)]


def first_score_of(trial: FrozenTrial) -> float:
    """Its APS in the first stage, the one that every trial plays."""
    return trial.intermediate_values[min(trial.intermediate_values)]


def complete(trials: list[FrozenTrial]) -> list[FrozenTrial]:
    return [trial for trial in trials if trial.state == TrialState.COMPLETE]
