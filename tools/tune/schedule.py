"""Which battles are played. Stored scores depend on all of this, so it is part of the format."""

from dataclasses import dataclass

# Neither is the arena's default, so a user's own `compare` afterwards is on fresh seeds too.
FIRST_SEARCH_SEED = 1_000
FIRST_CONFIRMATION_SEED = 1_000_000

CONFIRMATION_STAGES = 12
STUDENTS_T = 2.201  # For a 95% interval from that many samples.


@dataclass(frozen=True)
class Stage:
    """One call of the arena. `battles` is for each opponent."""

    seed: int
    battles: int


def stages(battles: int) -> list[Stage]:
    """Each stage doubles the battles played, from one up to `battles`."""
    result: list[Stage] = []
    played = 0
    while played < battles:
        result.append(Stage(FIRST_SEARCH_SEED + len(result), min(played or 1, battles - played)))
        played += result[-1].battles
    return result


def confirmation_stages(trial_number: int, battles: int) -> list[Stage]:
    """The seeds follow from the trial, so running again buys a loser no second chance."""
    first = FIRST_CONFIRMATION_SEED + trial_number * CONFIRMATION_STAGES
    return [Stage(first + index, (battles + 1) // 2) for index in range(CONFIRMATION_STAGES)]
