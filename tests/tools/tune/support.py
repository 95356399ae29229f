"""Runs the tuner in a scratch directory, on the textbook bot, whose battles take milliseconds."""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import optuna
from optuna.trial import TrialState

from tune.cli import main

SOURCE = Path(__file__).parents[3]
PATH = os.environ["PATH"]
FINISHED = (TrialState.COMPLETE, TrialState.PRUNED)
PATIENCE = 300  # Seconds. No test waits this long unless it fails.

# It hardly scratches its enemy, and so has much to gain from `power.max`.
WEAK = {
    "radar": {"mode": "lock"},
    "gun": {"mode": "circular"},
    "movement": {"mode": "orbit", "preferred_distance": 200},
    "power": {"max": 0.1, "min": 0.1},
}
FIGHT = ["--config", "base.json", "--against", "spinner", "--rounds", "5", "--battles", "2"]
SEARCH = [*FIGHT, "--param", "power.max"]

# Stands in for the arena, and once the file `hold` exists stalls a trial in its second stage.
STALLING_ARENA = """#!/bin/sh
case "$*" in *--seed=1001*)
  while [ -e hold ]; do : >"held$WORKER"; sleep 0.05; done
esac
PATH=${PATH#*:} exec epicycle-arena "$@"
"""


@dataclass
class Outcome:
    code: int
    out: str
    err: str


class TuneTest(unittest.TestCase):
    def setUp(self):
        self.enterContext(
            contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory(prefix="tune test-")))
        )
        Path("base.json").write_text(json.dumps(WEAK))

    def tune(self, *arguments, code=0):
        out, err = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            outcome = Outcome(main(list(arguments)), out.getvalue(), err.getvalue())
        self.assertEqual(outcome.code, code, outcome.err)
        return outcome

    def refused(self, *arguments):
        return self.tune(*arguments, code=2).err

    def skip_the_ending(self):
        """Saves the time of the confirmation and the plots, and records what they were given."""
        self.confirm = self.enterContext(mock.patch("tune.run.confirm", return_value=None))
        self.plots = [
            self.enterContext(mock.patch(f"tune.run.{plot}", return_value=""))
            for plot in ("search_plot", "importance_plot")
        ]

    def use_build(self, build):
        """Puts first on the PATH an arena that can stall, and whose bytes depend on `build`."""
        arena = Path(f"bin-{build}", "epicycle-arena").resolve()
        if not arena.exists():
            arena.parent.mkdir()
            arena.write_text(f"{STALLING_ARENA}# {build}\n")
            arena.chmod(0o755)
        self.enterContext(mock.patch.dict(os.environ, PATH=f"{arena.parent}:{PATH}"))

    def start_stalled(self, name, *arguments, build="first"):
        """A worker in a process of its own, once it is in the middle of a trial."""
        self.use_build(build)
        Path("hold").touch()
        worker = subprocess.Popen(
            [sys.executable, "-m", "tune", *arguments],
            env=os.environ | {"WORKER": name, "TMPDIR": os.getcwd()},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.enterContext(worker)
        self.addCleanup(worker.kill)
        self.addCleanup(Path("hold").unlink, missing_ok=True)
        deadline = time.monotonic() + PATIENCE
        while not Path(f"held{name}").exists():
            if worker.poll() is not None:
                self.fail(worker.stdout.read())
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
        return worker


def stored_trials(url="sqlite:///out.study.db"):
    storage = optuna.storages.RDBStorage(url)
    trials = optuna.load_study(study_name="epicycle", storage=storage).trials
    storage.engine.dispose()
    return trials


def states(trials):
    return ["finished" if trial.state in FINISHED else trial.state.name for trial in trials]


def printed_config(file):
    command = ["epicycle", "--config", file, "--print-config"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
