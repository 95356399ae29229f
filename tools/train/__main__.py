"""Usage: python -m train EXAMPLES_PROGRAM RECORDINGS OUTPUT_FILE

Trains on the recordings below RECORDINGS/training, writes the weights to OUTPUT_FILE, and prints
how well they do on the recordings below RECORDINGS/left-out, where a lower loss is better.
scripts/train runs it.
"""

import sys
from pathlib import Path
from statistics import fmean

from train.examples import Examples, TrainingError, read_recordings
from train.network import Weights
from train.training import measure, train
from train.weights_file import file_text, network_text


def report(role: str, weights: Weights, left_out: list[Examples]) -> None:
    results: dict[str, list[tuple[float, float]]] = {}
    for battle in left_out:
        results.setdefault(ascii(battle.opponent), []).append(measure(weights, battle))
    means = {name: [*map(fmean, zip(*battles))] for name, battles in sorted(results.items())}
    if means:
        means["all that were left out"] = [*map(fmean, zip(*means.values()))]
    for name, (loss, at_peak) in means.items():
        print(f"{role:7} {name:40} loss {loss:7.3f} {at_peak:6.1f}% at the peak", flush=True)


def run(program: Path, recordings: Path, output: Path) -> None:
    training, left_out = (
        read_recordings(program, (recordings / folder).rglob("*.battle.gz"))
        for folder in ("training", "left-out")
    )
    # An earlier run may have recorded a duel for the training with a bot that is now left out.
    left_out_names = {battle.opponent for battle in left_out}
    training = [battle for battle in training if battle.opponent not in left_out_names]
    networks = []
    for role in ("gun", "danger"):
        battles = [battle for battle in training if battle.role == role]
        if not battles:
            raise TrainingError(f"no recording in {recordings}/training has waves for the {role}")
        weights = train(battles)
        report(role, weights, [battle for battle in left_out if battle.role == role])
        networks.append(network_text(weights, battles[0]))
    output.write_text(file_text(networks), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    try:
        run(*map(Path, sys.argv[1:]))
    except TrainingError as error:
        sys.exit(f"train: {error}")
