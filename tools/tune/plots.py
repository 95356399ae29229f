"""The two pictures of a study, as SVG."""

import io
import itertools
import json

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from optuna.trial import FrozenTrial, TrialState

from tune.config import Settings, Value
from tune.importance import importances
from tune.space import Choice, Range, Space
from tune.trials import changes_of, complete, first_score_of, score_of

BLUE, GREY, ORANGE = "#1D6FA5", "#A5ADB5", "#D9730D"
MOST_BARS = 12
MOST_SLICES = 3

matplotlib.rcParams.update(
    {
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlelocation": "left",
        "figure.constrained_layout.use": True,
        "font.size": 9,
        "svg.fonttype": "none",
        "svg.hashsalt": "epicycle",
    }
)


def as_svg(figure: Figure) -> str:
    text = io.StringIO()
    figure.savefig(text, format="svg", metadata={"Date": None})
    return text.getvalue()


def search_plot(trials: list[FrozenTrial]) -> str:
    figure = Figure(figsize=(8, 3.6))
    axes = figure.subplots()
    played = complete(trials)
    pruned = [trial for trial in trials if trial.state == TrialState.PRUNED]
    for group, colour, label in (pruned, GREY, "pruned"), (played, BLUE, "played in full"):
        numbers = [trial.number for trial in group]
        axes.scatter(numbers, [score_of(trial) for trial in group], 18, colour, label=label)
    best = list(itertools.accumulate(map(score_of, played), max))
    numbers = [trial.number for trial in (*played, trials[-1])]
    axes.step(numbers, [*best, best[-1]], BLUE, where="post", linewidth=1, label="best so far")
    if base := next((trial for trial in played if not changes_of(trial)), None):
        axes.axhline(score_of(base), color=ORANGE, linestyle="--", linewidth=1, label="base")
    axes.set(title="The search", xlabel="trial", ylabel="APS on the search's seeds")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    figure.legend(loc="outside right upper", frameon=False)
    return as_svg(figure)


def draw_slice(
    axes: Axes, key: str, extent: Range | Choice, trials: list[FrozenTrial], base: Value
) -> None:
    def place(value: Value) -> float:
        return extent.values.index(value) if isinstance(extent, Choice) else float(value)

    axes.scatter(
        [place(trial.params[key]) for trial in trials],
        [first_score_of(trial) for trial in trials],
        14,
        [BLUE if trial.state == TrialState.COMPLETE else GREY for trial in trials],
    )
    axes.axvline(place(base), color=ORANGE, linestyle="--", linewidth=1)
    axes.set_xlabel(key)
    if isinstance(extent, Choice):
        labels = [json.dumps(value).strip('"') for value in extent.values]
        axes.set_xticks(range(len(labels)), labels)
    elif extent.log and float(base) > 0:
        axes.set_xscale("log")


def importance_plot(trials: list[FrozenTrial], space: Space, base: Settings) -> str:
    shares = importances(trials)
    keys = list(shares)[:MOST_BARS]
    heights = [0.7 + 0.25 * len(keys), 2.6]
    figure = Figure(figsize=(8, sum(heights)))
    top, bottom = figure.subfigures(2, 1, squeeze=False, height_ratios=heights).flat

    bars = top.subplots()
    bars.barh(keys[::-1], [shares[key] for key in keys[::-1]], 0.6, color=BLUE)
    bars.set(title="Which settings mattered" + ("" if any(shares.values()) else ": none"))
    bars.set_xlim(0, max(shares.values()) * 1.05 or 1)
    bars.xaxis.set_major_formatter(PercentFormatter(1))

    slices = bottom.subplots(1, min(len(keys), MOST_SLICES), sharey=True, squeeze=False)[0]
    for axes, key in zip(slices, keys, strict=False):
        draw_slice(axes, key, space[key], trials, base[key])
    slices[0].set_ylabel("APS in the first stage")
    bottom.suptitle("Each trial by its value; grey was pruned, and the line is the base", size=9)
    return as_svg(figure)
