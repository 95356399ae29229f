"""A run from start to end: check, search, confirm, write."""

import sys
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

import optuna

from tune.arena import Arena, printable
from tune.confirmation import confirm, describe
from tune.database import SQLITE_PREFIX, is_yet_to_be_made, passwords_of
from tune.errors import ConditionsChanged, TuneError
from tune.options import Options
from tune.outputs import Outputs, Results
from tune.plots import importance_plot, search_plot
from tune.programs import withheld_values
from tune.request import Request
from tune.search import search
from tune.study import SharedStudy, open_study
from tune.terms import Terms, settings_of
from tune.trials import changes_of, complete
from tune.watch import Watch

# An opponent that keeps rewriting its own code would otherwise keep a run from ever ending.
MOST_RESTARTS = 5


def check_request(url: str, request: Request, outputs: Outputs) -> Terms:
    """Makes no file, so that a command which turns out to be bad leaves nothing behind."""
    if is_yet_to_be_made(url):
        outputs.check(set())
        return request.new_terms()
    with open_study(url) as study:
        outputs.check(study.output_marks())
        return study.terms_for(request)


def opening(study: SharedStudy, request: Request, terms: Terms, battles: int) -> Iterator[str]:
    yield (
        f"The study in {study.name} has {study.count()} trials, and plays by the rules of "
        f"server {terms['server']}."
    )
    yield from request.kept_defaults(terms)
    if battles > terms["battles"]:
        yield (
            f"Its trials keep --battles {terms['battles']}, so that their scores can be compared. "
            f"--battles {battles} extends the confirmation."
        )


def tune(options: Options, request: Request, outputs: Outputs, scratch: Path) -> None:
    url = f"{SQLITE_PREFIX}{outputs.study}" if options.storage is None else options.storage
    terms = check_request(url, request, outputs)
    battles = options.battles or terms["battles"]
    watch = Watch(options.against, outputs.files)
    arena = Arena(terms, options.threads, scratch, watch)
    builds = arena.check()
    with open_study(url) as study:
        study.take_up(request, terms, builds, watch.written)
        print(*opening(study, request, terms, battles), sep="\n", file=sys.stderr)
        try:
            trials = search(study, arena, options.trials, terms["battles"])
            finding = confirm(trials, arena, study, terms["battles"], battles)
        finally:
            # A bot may have saved something in a battle that was cut short.
            watch.look()
            study.note_written(watch.written)

        base = settings_of(terms["base"])
        print(describe(finding, base))
        if arena.failed:
            print("The APS leaves out the battles in which these failed:", ", ".join(arena.failed))
        changes = finding.changes if finding else {}
        results = Results(
            base=request.base.text_with(base),
            candidate=request.base.text_with(base | changes) if changes else None,
            is_proven=finding is not None and finding.is_gain,
            search_plot=search_plot(trials),
            importance_plot=importance_plot(trials, study.space, base),
        )
        outputs.adopt(base, [changes_of(trial) for trial in complete(study.set_aside())], study)
        print(*outputs.write(results, study), sep="\n")


def run(options: Options) -> None:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)

    withheld_values.update(passwords_of(options.storage or ""))
    outputs = Outputs(options)
    request = Request(options)
    with tempfile.TemporaryDirectory(prefix="epicycle-tune-") as scratch:
        for _ in range(1 + MOST_RESTARTS):
            try:
                return tune(options, request, outputs, Path(scratch))
            except ConditionsChanged as change:
                cause = printable(str(change))
                print(f"tune: {cause}, so the run goes on from the stored trials", file=sys.stderr)
    raise TuneError(
        "the programs or opponents keep changing; finished trials are kept, and the same command "
        "goes on from them"
    )
