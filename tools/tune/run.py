"""A run from start to end: check, search, confirm, write."""

import sys
import tempfile
import warnings
from pathlib import Path

import optuna

from tune.arena import Arena
from tune.config import Config
from tune.confirmation import confirm, describe
from tune.database import SQLITE_PREFIX, open_database
from tune.options import Options
from tune.outputs import Outputs
from tune.plots import importance_plot, search_plot
from tune.search import search
from tune.space import default_space, make_space
from tune.study import SharedStudy
from tune.terms import make_terms


def run(options: Options) -> None:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)

    outputs = Outputs(options)
    config = Config(options.config)
    base = config.settings
    space = make_space(options.param, base) or default_space(base, options.game)
    url = f"{SQLITE_PREFIX}{outputs.study}" if options.storage is None else options.storage
    with tempfile.TemporaryDirectory(prefix="epicycle-tune-") as scratch:
        arena = Arena(options, base, Path(scratch))
        arena.check()
        terms = make_terms(options, space, base, arena.profiles)
        with open_database(url) as (name, database):
            study = SharedStudy(name, database, terms)
            # A study may search more numbers by default than a new one would.
            wider = {
                key: extent
                for key, extent in default_space(base, game=None).items()
                if key in study.terms.get("params", {})
            }
            if not options.param and len(wider) > len(space):
                space = wider
            study.take_up(make_terms(options, space, base, arena.profiles), space, options.server)
            arena.server = study.server
            print(f"The study in {name} has {len(study.finished())} trials.", file=sys.stderr)
            trials = search(study, arena, space, base, options)
        finding = confirm(trials, arena, options.battles)

    print(describe(finding, base))
    if arena.failed:
        print("The APS leaves out the battles in which these failed:", ", ".join(arena.failed))
    texts = {
        outputs.config: config.text_with(finding.changes if finding and finding.is_gain else {}),
        outputs.search_plot: search_plot(trials),
        outputs.importance_plot: importance_plot(trials, space, base),
    }
    outputs.write(texts)
    print("Wrote", ", ".join(map(str, texts)))
