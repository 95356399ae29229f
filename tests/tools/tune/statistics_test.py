import random
import unittest

import optuna

from tune.comparison import compare, error_rate, play_sample
from tune.confirmation import confirm, describe
from tune.importance import importances
from tune.schedule import confirmation_stages, extensions_for, stages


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


class Store(dict):
    evidence = dict.get

    def keep_evidence(self, trial_number, evidence):
        self[trial_number] = evidence
        return evidence


def comparisons(arena, trial_number, most_extensions=0):
    """The comparison of x = 1 with the base, at first and after each extension."""
    played = confirmation_stages(trial_number, 4, most_extensions)
    samples = [play_sample({"x": 1}, arena, stage) for stage in played]
    return [compare(samples[: 12 << count], count) for count in range(most_extensions + 1)]


def trial(score, **changes):
    return optuna.create_trial(
        value=score,
        params=changes,
        distributions=dict.fromkeys(changes, optuna.distributions.FloatDistribution(-10, 10)),
        intermediate_values={1: score},
        user_attrs={"changes": changes},
    )


class StatisticsTest(unittest.TestCase):
    def test_stages_double_the_battles_up_to_the_limit(self):
        self.assertEqual([stage.battles for stage in stages(11)], [1, 1, 2, 4, 3])

    def test_no_seed_serves_twice(self):
        played = [*stages(1000), *confirmation_stages(0, 4, 3), *confirmation_stages(1, 4, 3)]
        self.assertEqual(len({stage.seed for stage in played}), len(played))

    def test_an_extension_doubles_the_stages_and_keeps_the_earlier_ones(self):
        wanted = [extensions_for(battles, 4) for battles in (4, 5, 8, 9, 16, 17)]
        self.assertEqual(wanted, [0, 1, 1, 2, 2, 3])
        self.assertEqual(len(confirmation_stages(7, 4, 2)), 48)
        self.assertEqual(confirmation_stages(7, 4, 2)[:24], confirmation_stages(7, 4, 1))

    def test_all_intervals_of_a_candidate_together_hold_the_true_gain_19_times_in_20(self):
        self.assertAlmostEqual(sum(map(error_rate, range(60))), 0.05)
        runs = [comparisons(ModelArena(), number, 3) for number in range(1000)]
        held = sum(all(abs(result.gain - 1) <= result.margin for result in run) for run in runs)
        self.assertGreaterEqual(held / len(runs), 0.95)
        self.assertLess(held / len(runs), 0.99)

    def test_more_battles_prove_a_small_gain_and_fewer_do_not_take_it_back(self):
        trials, store = [trial(50), trial(52, x=0.7)], Store()
        first, extended, again = (confirm(trials, ModelArena(), store, 4, n) for n in (4, 100, 4))
        self.assertFalse(first.is_gain)
        self.assertIn("--battles 8 extends", describe(first, {"x": 0}))
        self.assertTrue(extended.is_gain)
        self.assertEqual((first.battles, extended.battles), (24, 24 * 32))
        self.assertEqual(again, extended)

    def test_it_does_so_too_if_the_changes_seldom_lose_a_round(self):
        results = [comparisons(RareLossArena(), number)[0] for number in range(500)]
        held = sum(abs(r.gain - RareLossArena.true_gain) <= r.margin for r in results)
        self.assertGreaterEqual(held / len(results), 0.95)

    def test_a_winner_by_luck_is_not_confirmed(self):
        finding = confirm([trial(50), trial(99, x=0.001)], ModelArena(), Store(), 4, 4)
        self.assertFalse(finding.is_gain)
        self.assertRegex(describe(finding, {"x": 0}), r"gain \S+ \+/- .*\nNo real gain")

    def test_a_real_gain_is_confirmed_without_its_idle_change(self):
        trials = [trial(50), trial(52, x=2), trial(58, x=8, y=3)]
        finding = confirm(trials, ModelArena(), Store(), 4, 4)
        self.assertTrue(finding.is_gain)
        self.assertEqual((finding.changes, finding.idle), ({"x": 8}, ["y"]))

    def test_importance_goes_to_the_setting_that_decides_the_score(self):
        draw = random.Random(1).uniform
        points = [(draw(-10, 10), draw(-10, 10)) for _ in range(60)]
        shares = importances([trial(50 + y + draw(-2, 2), x=x, y=y) for x, y in points])
        self.assertGreater(shares["y"], 0.75)
        self.assertEqual(importances([trial(50, x=x) for x, _ in points]), {"x": 0})
