"""The trainer, on battles that the arena records here. The programs are found on the PATH."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np

from train.__main__ import run
from train.examples import CELLS, TrainingError, read_recordings
from train.network import Weights, first_weights, for_raw_context, log_forecast
from train.training import measure, train

PROGRAM = Path(shutil.which("epicycle-examples"))


def wavy_numbers(count, scale):
    """tests/bot/learning/network_test.cpp makes the same numbers."""
    return np.float32(scale * np.sin(np.arange(count) ** 2 % 1009))


def wavy_network():
    shapes = [layer.shape for layer in first_weights(5, 3, np.random.default_rng(1))]
    ends = np.cumsum([rows * columns for rows, columns in shapes])
    layers = np.split(wavy_numbers(ends[-1], 0.2), ends[:-1])
    weights = Weights(*(layer.reshape(shape) for layer, shape in zip(layers, shapes)))
    return weights, wavy_numbers(5, 1)[None], wavy_numbers(3 * CELLS, 1).reshape(1, CELLS, 3)


class NetworkTest(unittest.TestCase):
    def test_it_forecasts_as_the_bot_does(self):
        expected = np.loadtxt(Path(__file__).with_name("wavy_forecast.txt"))
        np.testing.assert_allclose(np.exp(log_forecast(*wavy_network()))[0], expected, rtol=1e-3)

    def test_the_scaling_of_the_context_goes_into_the_weights(self):
        weights, context, channels = wavy_network()
        mean, spread = np.float32([1, 2, 3, 4, 5]), np.float32([5, 4, 3, 2, 1])
        np.testing.assert_allclose(
            log_forecast(for_raw_context(weights, mean, spread), context * spread + mean, channels),
            log_forecast(weights, context, channels),
            atol=1e-4,
        )


class TrainingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "training").mkdir()

    def record(self, seed, rounds=30):
        file = self.folder / f"training/{seed}.battle.gz"
        battle = f"battle epicycle walls-linear --set shield.enabled=false --rounds {rounds}"
        flags = [f"--seed={seed}", f"--record={file}"]
        subprocess.run(["epicycle-arena", *battle.split(), *flags], check=True, capture_output=True)
        return file

    def test_both_networks_learn_a_simple_bot_from_one_duel_and_know_it_in_another(self):
        seen, new = (read_recordings(PROGRAM, [self.record(seed)]) for seed in (1, 2))
        self.assertEqual([duel.role for duel in new], ["gun", "danger"])
        for lesson, test in zip(seen, new):
            loss, at_peak = measure(train([lesson], passes=20), test)
            self.assertLess(loss, -1, test.role)
            self.assertGreater(at_peak, 40, test.role)

    def test_a_bot_that_is_left_out_is_not_learned_from_an_earlier_run(self):
        (self.folder / "left-out").mkdir()
        shutil.copy(self.record(1, rounds=1), self.folder / "left-out")
        with self.assertRaisesRegex(TrainingError, "no recording"):
            run(PROGRAM, self.folder, self.folder / "trained.cpp")

    def test_a_file_that_is_no_recording_is_named_and_nothing_is_written(self):
        (self.folder / "training/notes.battle.gz").write_text("notes")
        with self.assertRaisesRegex(TrainingError, "notes.battle.gz"):
            run(PROGRAM, self.folder, self.folder / "trained.cpp")
        self.assertFalse((self.folder / "trained.cpp").exists())
