"""Which battles are played. Stored scores depend on all of this, so it is part of the format."""

from dataclasses import dataclass

# Neither is the arena's default, so a user's own `compare` afterwards is on fresh seeds too.
FIRST_SEARCH_SEED = 1_000
FIRST_CONFIRMATION_SEED = 1_000_000

# A confirmation plays this many stages at first. Each trial has as many seeds of its own from
# FIRST_CONFIRMATION_SEED on, and as many again at each multiple of the stride above those.
CONFIRMATION_STAGES = 12
CONFIRMATION_SEED_STRIDE = 1_000_000_000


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


def extensions_for(battles: int, search_battles: int) -> int:
    """How many times the search's battles must be doubled to reach `battles`."""
    return ((battles - 1) // search_battles).bit_length()


def confirmation_stages(trial_number: int, search_battles: int, extensions: int) -> list[Stage]:
    """Each extension doubles the stages, and keeps those before it.

    The seeds follow from the trial, so running again buys a loser no second chance.
    """
    first = FIRST_CONFIRMATION_SEED + trial_number * CONFIRMATION_STAGES
    return [
        Stage(first + block * CONFIRMATION_SEED_STRIDE + index, (search_battles + 1) // 2)
        for block in range(2**extensions)
        for index in range(CONFIRMATION_STAGES)
    ]
