"""The best candidate's file, and a confirmation that is extended."""

import contextlib
import io
import re
from pathlib import Path
from unittest import mock

from support import FIGHT, SEARCH, TuneTest, printed_config, stored_trials
from tune.cli import main
from tune.comparison import Comparison
from tune.confirmation import Finding
from tune.programs import ask

# The gain from so little more power is far too small to prove.
SMALL_GAIN = [*FIGHT, "--param=power.max=0.101:0.102", "--trials=2", "--out=out.json"]
RUN = [*SEARCH, "--trials=1", "--out=out.json"]


def power_in(file):
    return printed_config(file)["power"]["max"]


class Terminal(io.StringIO):
    def isatty(self):
        return True


class CandidateTest(TuneTest):
    def skip_the_plots(self):
        for plot in "search_plot", "importance_plot":
            self.enterContext(mock.patch(f"tune.run.{plot}", return_value=plot))

    def seeds_played(self, *flags, code=0, stop_after=None):
        """Gives the outcome, and the seeds that the arena was called with."""
        seeds = []

        def spy(*command):
            if len(seeds) == stop_after:
                raise KeyboardInterrupt
            seeds.extend(word for word in command if word.startswith("--seed="))
            return ask(*command)

        with mock.patch("tune.arena.ask", spy):
            return self.tune(*flags, code=code), seeds

    def find(self, power, gain, *flags, code=0):
        """Runs the tuner as if it had measured that gain, give or take 1, for that power."""
        self.confirm.return_value = Finding(0, {"power.max": power}, [], Comparison(50, gain, 1))
        return self.tune(*RUN, *flags, code=code)

    def test_an_unproven_candidate_is_written_and_more_battles_extend_its_confirmation(self):
        self.skip_the_plots()
        first, first_seeds = self.seeds_played(*SMALL_GAIN)
        self.assertIn("in 12 battles", first.out)
        self.assertIn("No real gain is proven. --battles 4 extends", first.out)
        self.assertIn("out.unproven.json has the best change, which is unproven", first.out)
        self.assertEqual(printed_config("out.json"), printed_config("base.json"))
        best = max(stored_trials(), key=lambda trial: trial.value)
        self.assertEqual(power_in("out.unproven.json"), best.user_attrs["changes"]["power.max"])

        same, seeds = self.seeds_played(*SMALL_GAIN)
        self.assertEqual((same.out, seeds), (first.out, []))

        # The base and the candidate each play every seed, and Ctrl-C loses no finished seed.
        trials = stored_trials()
        _, begun = self.seeds_played(*SMALL_GAIN, "--battles=4", code=1, stop_after=10)
        second, rest = self.seeds_played(*SMALL_GAIN, "--battles=4")
        self.assertEqual((len(begun + rest), len(set(begun + rest) - set(first_seeds))), (24, 12))
        self.assertIn("in 24 battles", second.out)
        self.assertIn("--battles 8 extends", second.out)
        self.assertIn("Its trials keep --battles 2", second.err)
        self.assertEqual(stored_trials(), trials)

    def test_new_trials_keep_the_battles_that_the_study_began_with(self):
        self.skip_the_ending()
        self.tune(*RUN)
        self.tune(*RUN, "--trials=2", "--battles=8")
        self.tune(*[flag for flag in RUN if flag not in ("--battles", "2")], "--trials=3")
        self.assertEqual([max(trial.intermediate_values) for trial in stored_trials()], [2, 2, 2])

    def test_a_candidate_that_is_proven_later_moves_to_the_config_file(self):
        self.skip_the_ending()
        self.find(2, 0.5)
        self.find(2, 1.5)
        self.assertEqual(power_in("out.json"), 2)
        self.assertFalse(Path("out.unproven.json").exists())

    def test_a_gain_that_more_battles_overturn_leaves_the_config_file(self):
        self.skip_the_ending()
        self.find(2, 1.5)
        self.assertIn("out.json keeps the base values", self.find(2, -1.5).out)
        self.assertEqual(printed_config("out.json"), printed_config("base.json"))
        self.assertEqual(power_in("out.unproven.json"), 2)

    def test_a_proven_gain_gives_way_only_to_another_and_only_if_forced(self):
        self.skip_the_ending()
        self.find(2, 5)
        self.find(2, 5)
        for flags in [], ["--force"]:
            outcome = self.find(3, 0.5, *flags)
            self.assertIn("out.json keeps the gain that an earlier run proved", outcome.out)
            self.assertEqual((power_in("out.json"), power_in("out.unproven.json")), (2, 3))
        self.assertIn("--force replaces it", self.find(3, 5, code=2).err)
        self.assertEqual(power_in("out.json"), 2)
        self.find(3, 5, "--force")
        self.assertEqual(power_in("out.json"), 3)

    def test_a_file_that_the_user_has_changed_is_theirs(self):
        self.skip_the_ending()
        self.find(2, 0.5)
        mine = Path("out.unproven.json").read_text()
        Path("out.json").write_text(mine)
        self.assertIn("out.json exists", self.find(2, 0.5, code=2).err)
        Path("out.json").unlink()
        Path("out.unproven.json").write_text(f"// Mine.\n{mine}")
        self.assertIn("out.unproven.json exists", self.find(3, 0.5, code=2).err)
        self.find(3, 5, "--force")
        self.assertEqual(Path("out.unproven.json").read_text(), f"// Mine.\n{mine}")

    def test_progress_bars_go_only_to_a_terminal(self):
        self.skip_the_plots()
        self.assertRegex(self.tune(*SMALL_GAIN).err, r"\AThe study in [^\r\n]*\n\Z")
        terminal = Terminal()
        with contextlib.redirect_stderr(terminal), contextlib.redirect_stdout(io.StringIO()):
            self.assertEqual(main([*SMALL_GAIN, "--out=other.json"]), 0)
        finished = set(re.findall(r"(\w+): 100%", terminal.getvalue()))
        self.assertEqual(finished, {"search", "check", "confirm"})
