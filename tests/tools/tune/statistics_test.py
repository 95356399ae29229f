import contextlib
import io
import random
import unittest

import optuna

from tune.comparison import compare
from tune.confirmation import confirm, describe
from tune.importance import importances
from tune.schedule import confirmation_stages, stages


class ModelArena:
    """Scores `x` points above 50, give or take some luck of the seed and of the changes."""

    last_rounds = 700

    def score(self, changes, stage):
        luck = random.Random(f"{stage.seed} {changes.get('x')}").gauss(0, 2)
        return 50 + changes.get("x", 0) + luck


class RareLossArena:
    """The changes lose one round in 40, and otherwise score just what the base does."""

    last_rounds = 5
    true_gain = -100 / 40

    def score(self, changes, stage):
        draw = random.Random(stage.seed).random
        return 98 - sum(20 for _ in range(self.last_rounds) if changes and draw() < 1 / 40)


def trial(score, **changes):
    return optuna.create_trial(
        value=score,
        params=changes,
        distributions=dict.fromkeys(changes, optuna.distributions.FloatDistribution(-10, 10)),
        intermediate_values={1: score},
        user_attrs={"changes": changes},
    )


class StatisticsTest(unittest.TestCase):
    def setUp(self):
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))

    def test_stages_double_the_battles_up_to_the_limit(self):
        self.assertEqual([stage.battles for stage in stages(11)], [1, 1, 2, 4, 3])

    def test_no_seed_serves_twice(self):
        played = [*stages(1000), *confirmation_stages(0, 4), *confirmation_stages(1, 4)]
        self.assertEqual(len({stage.seed for stage in played}), len(played))

    def test_the_interval_holds_the_true_gain_19_times_in_20(self):
        results = [compare({"x": 1}, ModelArena(), number, 4) for number in range(2000)]
        held = sum(abs(result.gain - 1) <= result.margin for result in results)
        self.assertAlmostEqual(held / len(results), 0.95, delta=0.015)

    def test_it_does_so_too_if_the_changes_seldom_lose_a_round(self):
        results = [compare({"x": 1}, RareLossArena(), number, 2) for number in range(500)]
        held = sum(abs(r.gain - RareLossArena.true_gain) <= r.margin for r in results)
        self.assertGreaterEqual(held / len(results), 0.95)

    def test_a_winner_by_luck_is_not_confirmed(self):
        finding = confirm([trial(50), trial(99, x=0.001)], ModelArena(), 4)
        self.assertFalse(finding.is_gain)
        self.assertRegex(describe(finding, {"x": 0}), r"gain \S+ \+/- .*\nNo real gain")

    def test_a_real_gain_is_confirmed_without_its_idle_change(self):
        finding = confirm([trial(50), trial(52, x=2), trial(58, x=8, y=3)], ModelArena(), 4)
        self.assertTrue(finding.is_gain)
        self.assertEqual((finding.changes, finding.idle), ({"x": 8}, ["y"]))

    def test_importance_goes_to_the_setting_that_decides_the_score(self):
        draw = random.Random(1).uniform
        points = [(draw(-10, 10), draw(-10, 10)) for _ in range(60)]
        shares = importances([trial(50 + y + draw(-2, 2), x=x, y=y) for x, y in points])
        self.assertGreater(shares["y"], 0.75)
        self.assertEqual(importances([trial(50, x=x) for x, _ in points]), {"x": 0})
