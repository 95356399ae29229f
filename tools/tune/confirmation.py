"""Finds out whether the best trial is really better than the base."""

import json
from dataclasses import dataclass
from typing import Protocol, TypedDict

from optuna.trial import FrozenTrial

from tune.arena import Arena
from tune.comparison import Comparison, Sample, compare, play_sample
from tune.config import Settings
from tune.progress import progress_bar
from tune.schedule import CONFIRMATION_STAGES, confirmation_stages, extensions_for, stages
from tune.trials import changes_of, complete, score_of


class Evidence(TypedDict):
    """The changes of a trial that have an effect, and a sample of them for each stage played."""

    changes: Settings
    samples: list[Sample]


class EvidenceStore(Protocol):
    def evidence(self, trial_number: int) -> Evidence | None: ...

    def keep_evidence(self, trial_number: int, evidence: Evidence) -> Evidence:
        """Returns what is stored afterwards, which is another worker's if that one was first."""


@dataclass(frozen=True)
class Finding:
    trial_number: int
    changes: Settings
    idle: list[str]  # Keys that the trial changed to no effect, and `changes` leaves out.
    comparison: Comparison | None = None  # None if there was no change left to compare.
    battles: int = 0  # How many the comparison has against each opponent.
    reach: int = 0  # A --battles above this would extend the comparison.

    @property
    def is_gain(self) -> bool:
        result = self.comparison
        return result is not None and result.margin is not None and result.gain > result.margin

    @property
    def is_loss(self) -> bool:
        result = self.comparison
        return result is not None and result.margin is not None and result.gain < -result.margin


def without_idle(changes: Settings, arena: Arena, battles: int) -> Settings:
    """Returns the changes that affect the score.

    The search gives any other setting an arbitrary value, which could do harm in another game.
    """
    scores = {stage: arena.score(changes, stage) for stage in stages(battles)}
    with progress_bar("check", "setting", len(changes)) as bar:
        for key in list(changes):
            others = {other: value for other, value in changes.items() if other != key}
            if all(arena.score(others, stage) == score for stage, score in scores.items()):
                changes = others
            bar.update()
    return changes


def finished_extensions(evidence: Evidence) -> int:
    """How many times the stored confirmation has been doubled in full."""
    return max(len(evidence["samples"]) // CONFIRMATION_STAGES, 1).bit_length() - 1


def confirm(
    trials: list[FrozenTrial], arena: Arena, store: EvidenceStore, search_battles: int, battles: int
) -> Finding | None:
    """Plays only what the store lacks. None if no trial but the base's played all its battles."""
    challengers = [trial for trial in complete(trials) if changes_of(trial)]
    if not challengers:
        return None
    best = max(challengers, key=score_of)
    evidence = store.evidence(best.number) or store.keep_evidence(
        best.number,
        Evidence(changes=without_idle(changes_of(best), arena, search_battles), samples=[]),
    )
    changes = evidence["changes"]
    idle = [key for key in changes_of(best) if key not in changes]
    if not changes:
        return Finding(best.number, changes, idle)

    # Asking for fewer battles again must not bring back an answer that more have overturned.
    extensions = max(extensions_for(battles, search_battles), finished_extensions(evidence))
    wanted = confirmation_stages(best.number, search_battles, extensions)
    with progress_bar("confirm", "seed", len(wanted), len(evidence["samples"])) as bar:
        while (played := len(evidence["samples"])) < len(wanted):
            samples = [*evidence["samples"], play_sample(changes, arena, wanted[played])]
            evidence = store.keep_evidence(best.number, Evidence(changes=changes, samples=samples))
            bar.update(len(evidence["samples"]) - played)
    return Finding(
        best.number,
        changes,
        idle,
        comparison=compare(evidence["samples"][: len(wanted)], extensions),
        battles=sum(stage.battles for stage in wanted),
        reach=search_battles << extensions,
    )


def verdict(finding: Finding) -> str:
    if finding.is_gain:
        return "The gain is real."
    if finding.is_loss:
        return "No real gain: the change plays worse than the base."
    if not finding.changes:
        return "No real gain."
    return f"No real gain is proven. --battles {2 * finding.reach} extends this confirmation."


def describe(finding: Finding | None, base: Settings) -> str:
    if finding is None:
        return "No trial but the base's played all its battles.\nNo real gain."
    lines = [f"The best change is that of trial {finding.trial_number}:"]
    for key, value in finding.changes.items():
        lines.append(f"  {key}: {json.dumps(base[key])} -> {json.dumps(value)}")
    lines += [f"  {key}: no effect on the score, so left as it was" for key in finding.idle]
    if result := finding.comparison:
        interval = "(too few battles for an interval)"
        if result.margin is not None:
            interval = f"+/- {max(result.margin, 0.01):.2f} (95% interval)"
        lines += [
            f"On fresh seeds, in {finding.battles} battles an opponent:",
            f"  APS {result.base:.2f} -> {result.base + result.gain:.2f}",
            f"  gain {result.gain:+.2f} {interval}",
        ]
    return "\n".join([*lines, verdict(finding)])
