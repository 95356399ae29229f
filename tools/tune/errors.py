"""The ways in which a run ends early. Their messages are for the user."""


class TuneError(Exception):
    exit_code = 1


class UsageError(TuneError):
    """The command itself has to change."""

    exit_code = 2


class ConditionsChanged(TuneError):
    """What the battles are played with has changed under a run, which must take stock again."""
