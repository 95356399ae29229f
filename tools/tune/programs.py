"""Runs epicycle and epicycle-arena, which must be on the PATH."""

import json
import os
import subprocess
from typing import Any

from tune.errors import TuneError, UsageError

# These would override the base config. The arena itself keeps them from the bots that it hosts.
WITHHELD = {"SERVER_URL", "SERVER_SECRET"}

# The database's passwords. No variable that holds one is passed on, whatever it is called.
withheld_values: set[str] = set()


def ask(*command: str) -> Any:
    """The JSON that a command prints."""
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={
            name: value
            for name, value in os.environ.items()
            if name not in WITHHELD and value not in withheld_values
        },
        encoding="utf-8",
        errors="replace",
        # Out of reach of the terminal's Ctrl-C: only after a single signal does the arena take
        # the time to end the bots that it hosts.
        process_group=0,
    ) as process:
        try:
            out, err = process.communicate()
        except KeyboardInterrupt:
            process.terminate()
            process.communicate()
            raise
    # The arena prints its results, and then ends with 1, if a bot has failed.
    if process.returncode == 0 or (process.returncode == 1 and '"failures"' in out):
        answer = json.loads(out)
        if process.returncode == 0 or (answer["failures"] and "interrupted" not in answer):
            return answer
    failure = UsageError if process.returncode == UsageError.exit_code else TuneError
    raise failure(err.strip() or f"{command[0]} ended with status {process.returncode}")
