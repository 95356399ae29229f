"""Which settings mattered."""

import optuna
from optuna.trial import FrozenTrial

from tune.trials import first_score_of


def importances(trials: list[FrozenTrial]) -> dict[str, float]:
    """Shares that sum to 1, largest first; all 0 if the trials scored alike."""
    if len({first_score_of(trial) for trial in trials}) == 1:
        return dict.fromkeys(trials[0].params, 0.0)
    # Optuna would pass over pruned trials, yet it is they that show what is bad.
    study = optuna.create_study(direction="maximize")
    study.add_trials(
        optuna.create_trial(
            params=trial.params, distributions=trial.distributions, value=first_score_of(trial)
        )
        for trial in trials
    )
    # The default evaluator looks at where the good trials gather, and a search gathers them by
    # chance in settings that do nothing.
    evaluator = optuna.importance.FanovaImportanceEvaluator(seed=0)
    return optuna.importance.get_param_importances(study, evaluator=evaluator)
