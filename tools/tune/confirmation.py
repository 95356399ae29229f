"""Finds out whether the best trial is really better than the base."""

import json
from dataclasses import dataclass

from optuna.trial import FrozenTrial
from tqdm import tqdm

from tune.arena import Arena
from tune.comparison import Comparison, compare
from tune.config import Settings
from tune.schedule import stages
from tune.trials import changes_of, complete, score_of


@dataclass(frozen=True)
class Finding:
    trial_number: int
    changes: Settings
    idle: list[str]  # Keys that the trial changed to no effect, and `changes` leaves out.
    comparison: Comparison | None  # None if there was no change left to compare.

    @property
    def is_gain(self) -> bool:
        result = self.comparison
        return result is not None and result.margin is not None and result.gain > result.margin


def without_idle(changes: Settings, arena: Arena, battles: int) -> Settings:
    """The search leaves a setting that does nothing here anywhere, which may harm another game."""
    scores = {stage: arena.score(changes, stage) for stage in stages(battles)}
    for key in tqdm(list(changes), "check", unit="setting"):
        others = {other: value for other, value in changes.items() if other != key}
        if all(arena.score(others, stage) == score for stage, score in scores.items()):
            changes = others
    return changes


def confirm(trials: list[FrozenTrial], arena: Arena, battles: int) -> Finding | None:
    """None if no trial but the base's played all its battles."""
    challengers = [trial for trial in complete(trials) if changes_of(trial)]
    if not challengers:
        return None
    best = max(challengers, key=score_of)
    changes = without_idle(changes_of(best), arena, battles)
    idle = [key for key in changes_of(best) if key not in changes]
    comparison = compare(changes, arena, best.number, battles) if changes else None
    return Finding(best.number, changes, idle, comparison)


def describe(finding: Finding | None, base: Settings) -> str:
    no_gain = "No real gain, so the base values are kept."
    if finding is None:
        return f"No trial but the base's played all its battles.\n{no_gain}"
    lines = [f"The best change is that of trial {finding.trial_number}:"]
    for key, value in finding.changes.items():
        lines.append(f"  {key}: {json.dumps(base[key])} -> {json.dumps(value)}")
    lines += [f"  {key}: no effect on the score, so left as it was" for key in finding.idle]
    if result := finding.comparison:
        interval = "(too few battles for an interval)"
        if result.margin is not None:
            interval = f"+/- {max(result.margin, 0.01):.2f} (95% interval)"
        lines += [
            f"On fresh seeds, in {result.battles} battles an opponent:",
            f"  APS {result.base:.2f} -> {result.base + result.gain:.2f}",
            f"  gain {result.gain:+.2f} {interval}",
        ]
    lines.append("The gain is real." if finding.is_gain else no_gain)
    return "\n".join(lines)
