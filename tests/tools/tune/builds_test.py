"""Scores of different builds are never ranked together."""

import json
import os
import shutil
from pathlib import Path
from unittest import mock

import optuna
from optuna.trial import TrialState

from support import SEARCH, WEAK, TuneTest, states, stored_trials
from tune.opponents import files_of
from tune.promising import promising

RUN = [*SEARCH, "--out=out.json", "--force"]
AGAINST_RIVAL = [*RUN, "--against", "Rival"]


def write(file, text=""):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text(text)


def repeats(trials):
    return [trial.user_attrs["repeats"] for trial in trials if "repeats" in trial.user_attrs]


class ModelTest(TuneTest):
    """A formula stands in for the battles, and each of them calls `in_battle` with its number."""

    def setUp(self):
        super().setUp()
        self.skip_the_ending()
        self.use_build("first")
        self.formula = lambda power: 90 + power
        self.in_battle = lambda number: None
        self.failures = []
        self.arena = self.enterContext(mock.patch("tune.arena.ask", side_effect=self.gauntlet))
        write("Rival/Rival.sh")

    def gauntlet(self, _program, _command, bot, *_flags):
        self.in_battle(self.arena.call_count)
        aps = self.formula(json.loads(Path(bot.partition(":")[2]).read_text())["power.max"])
        rows = [{"name": "spinner", "share": aps}]
        result = {"aps": aps, "opponents": rows, "failures": self.failures, "complete": True}
        empty = dict.fromkeys(["left_out", "passed_over", "error_output", "slow"], ())
        return result | empty | {"rounds": 10}

    def test_only_new_scores_reach_the_sampler_the_pruner_the_confirmation_and_the_plots(self):
        self.tune(*RUN, "--trials=6")
        old = stored_trials()
        self.use_build("second")
        # Every new score is below every old one, so the old median would prune all new trials.
        self.formula = lambda power: 50
        with mock.patch("optuna.Study.add_trials", autospec=True) as shown:
            shown.side_effect = lambda study, trials: [study.add_trial(t) for t in trials]
            outcome = self.tune(*RUN, "--trials=8")
        trials = stored_trials()
        self.assertEqual(trials[:6], old)
        again = [trial.number for trial in old if trial.state == TrialState.COMPLETE]
        self.assertCountEqual(repeats(trials), again)
        self.assertIn(
            f"Playing the most promising trials again ({', '.join(map(str, again))}), because "
            "their scores were made with another build of epicycle-arena.",
            outcome.err,
        )
        new = trials[6:]
        self.assertEqual([trial.value for trial in new], [50] * (len(again) + 2))
        self.assertEqual({trial.state for trial in new}, {TrialState.COMPLETE})
        self.assertEqual({t.value for call in shown.call_args_list for t in call.args[1]}, {50})
        for user in self.confirm, *self.plots:
            self.assertEqual(user.call_args.args[0], new)

    def test_the_same_bytes_are_the_same_build_wherever_they_lie(self):
        self.tune(*RUN, "--trials=2")
        self.use_build("second")
        self.tune(*RUN, "--trials=2")
        shutil.copytree("bin-first", "bin-copy", copy_function=shutil.copy)
        self.use_build("copy")
        self.assertNotIn("again", self.tune(*RUN, "--trials=2").err)
        self.assertEqual(self.confirm.call_args.args[0], stored_trials()[:2])

    def test_a_rebuild_during_a_run_costs_the_trial_being_played(self):
        for file in "bin-first/epicycle-arena", "Rival/Rival.sh":
            with self.subTest(file):
                Path("out.study.db").unlink(missing_ok=True)
                self.arena.reset_mock()
                # The sixth call is the first stage of the third trial.
                self.in_battle = lambda number, file=Path(file): (
                    number == 6 and file.write_text(file.read_text() + "# Rebuilt.\n")
                )
                outcome = self.tune(*AGAINST_RIVAL, "--trials=3")
                self.assertIn(f"{Path(file).name} has changed", outcome.err)
                trials = stored_trials()
                self.assertEqual(states(trials), ["finished"] * 2 + ["FAIL"] + ["finished"] * 3)
                self.assertEqual(self.confirm.call_args.args[0], trials[3:])

    def test_a_run_ends_if_the_changes_never_do(self):
        self.in_battle = lambda number: number % 2 or write("Rival/Rival.sh", str(number))
        self.assertIn("keep changing", self.tune(*AGAINST_RIVAL, code=1).err)

    def test_an_opponent_is_new_when_a_person_changes_its_files(self):
        self.in_battle = lambda number: write("Rival/learned.json", str(number))
        write("Rival/weights.json")
        self.tune(*AGAINST_RIVAL, "--trials=1")
        for file in "Rival/Rival.sh", "Rival/weights.json", "Rival/lib/added.jar":
            write(file, "edited")
            self.assertIn(f"({file} differs)", self.tune(*AGAINST_RIVAL, "--trials=1").err)
        self.assertEqual(len(repeats(stored_trials())), 3)

    def test_but_not_when_it_compiles_itself_or_saves_what_it_learns(self):
        def learn(number):
            write("Rival/Rival.jar", str(number))
            write(f"Rival/data/{number}.dat")
            if number > 1:
                write("Rival/learned.json", str(number))

        self.in_battle = learn
        self.tune(*AGAINST_RIVAL, "--trials=1")
        # It has played elsewhere in the meantime.
        learn(999)
        write("Rival/.git/index")
        write("Rival/game.log")
        self.tune(*AGAINST_RIVAL, "--trials=2")
        self.assertEqual(states(stored_trials()), ["finished"] * 2)

    def test_nor_when_the_tuners_own_files_lie_in_its_directory(self):
        for trials in 1, 2:
            self.tune(*AGAINST_RIVAL, "--out=Rival/out.json", f"--trials={trials}")
        self.assertEqual(len(stored_trials("sqlite:///Rival/out.study.db")), 2)

    def test_scores_without_an_opponent_that_could_not_start_are_set_aside_once_it_can(self):
        self.failures = [{"name": "Rival", "reason": "did not start"}]
        self.tune(*AGAINST_RIVAL, "--trials=1")
        self.failures = []
        self.assertIn("Rival could start in only one", self.tune(*AGAINST_RIVAL, "--trials=1").err)


class BuildsTest(TuneTest):
    def test_a_hosted_bot_that_learns_stays_the_same_opponent(self):
        self.skip_the_ending()
        write("Rival/Rival.sh", "echo lesson >>learned.txt\nexec epicycle --config=mine.json\n")
        write("Rival/mine.json", json.dumps(WEAK))
        for trials in 1, 2:
            self.tune(*AGAINST_RIVAL, "--rounds=1", "--battles=1", f"--trials={trials}")
        self.assertEqual(Path("Rival/learned.txt").read_text(), "lesson\n" * 4)
        self.assertEqual(states(stored_trials()), ["finished"] * 2)

    def test_the_directories_are_those_that_the_arena_plays(self):
        members = '["A", "Bee 1.0", "Spin B\\u00f6t 2.0"]'
        write("bots/Team/Team.json", f'{{"name": "Team" "version": "1" "teamMembers": {members}}}')
        write("bots/B/B.json", '{"name": "Bee", "version": "1.0"}')
        write("bots/C/C.json", '{"name": "Spin Böt", "version": "2.0"}')
        write("bots/D/D.json", '{"name": "Spin Böt", "version": "3.0"}')
        for name in "ABCD":
            write(f"bots/{name}/{name}.py")
        write("bots/notes/plan.txt")
        write("walls/walls.sh")
        for against, expected in [
            (["bots/Team/"], ["A", "B", "C", "Team"]),
            (["bots"], ["A", "B", "C", "D", "Team"]),
            (["walls", "epicycle", "Label=bots/D"], ["D"]),
            (["./walls"], ["walls"]),
        ]:
            self.assertEqual(sorted({Path(f).parent.name for f in files_of(against)}), expected)

    def test_files_behind_a_link_belong_to_the_opponent(self):
        write("Rival/Rival.sh")
        write("shared/gun.jar")
        write("shared/notes.txt")
        os.symlink("../shared", "Rival/lib")
        self.assertEqual(
            files_of(["Rival"]),
            {"Rival/Rival.sh": True, "Rival/lib/gun.jar": True, "Rival/lib/notes.txt": False},
        )

    def test_what_is_wrong_with_the_opponents_is_said_once(self):
        self.skip_the_ending()
        write("bots/Rival/Rival.sh", "echo 'KeyError: aim' >&2\nexec epicycle\n")
        write("bots/Stray.py")
        flags = "--against", "bots", "--rounds=1", "--battles=1", "--trials=1"
        err = self.tune(*RUN, *flags).err
        self.assertEqual(err.count("Rival writes error output:\n    KeyError: aim"), 1)
        self.assertEqual(err.count("Stray.py is left out"), 1)

    def test_no_form_of_the_databases_password_reaches_an_opponent(self):
        write("Rival/Rival.sh", "env >../seen\nexec epicycle\n")
        url = "postgresql://tuner:in%2Furl@db.example/study"
        variables = {
            "PGPASSWORD": "in-variable",
            "PGPASSFILE": "in-file",
            "STUDY": url,
            "COPY": "in/url",
            "HARMLESS": "kept",
        }
        self.enterContext(mock.patch.dict(os.environ, variables))
        # The run ends after its opening battle, so no database is contacted.
        self.enterContext(mock.patch("tune.run.is_yet_to_be_made", return_value=True))
        self.enterContext(mock.patch("tune.run.open_study", side_effect=KeyboardInterrupt))
        self.tune(*AGAINST_RIVAL, f"--storage={url}", code=1)
        seen = dict(line.partition("=")[::2] for line in Path("seen").read_text().splitlines())
        self.assertEqual(seen.keys() & variables.keys(), {"HARMLESS"})

    def test_the_base_and_the_best_of_each_build_are_promising_whatever_their_scale(self):
        def trial(builds, x, score):
            attributes = {"builds": builds, "changes": {"x": x} if x else {}}
            return optuna.create_trial(
                value=score, intermediate_values={1: score}, user_attrs=attributes
            )

        trials = [trial(0, x, 70 + x) for x in range(20)] + [trial(1, -x, x) for x in range(20)]
        trials.append(trial(1, 19, 25))
        self.assertEqual(
            [trial.user_attrs["changes"].get("x") for trial in promising(trials, {})],
            [None, 19, -19, 18, -18, 17, -17, 16, -16, 15, -15],
        )
