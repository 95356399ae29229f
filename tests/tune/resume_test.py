import contextlib
import json
import shutil
import signal
import sqlite3
from pathlib import Path
from unittest import mock

from support import FIGHT, SEARCH, SOURCE, WEAK, TuneTest, states, stored_trials
from tune.config import Config
from tune.programs import ask
from tune.space import default_space

RUN = [*SEARCH, "--out=out.json", "--force"]


class ResumeTest(TuneTest):
    def stop_in_the_fourth_trial(self, signal_number):
        self.tune(*RUN, "--trials=3")
        before = stored_trials()
        worker = self.start_stalled("1", *RUN, "--trials=5")
        worker.send_signal(signal_number)
        output = worker.communicate()[0]
        Path("hold").unlink()
        left = states(stored_trials())[3:]

        self.assertIn("has 3 trials", self.tune(*RUN, "--trials=5").err)
        after = stored_trials()
        self.assertEqual(after[:3], before)
        self.assertEqual(states(after[3:]), ["FAIL", "finished", "finished"])
        return worker.returncode, left, output

    def test_ctrl_c_loses_no_finished_trial(self):
        # A test runner in the background may have been told to ignore it, which children inherit.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        code, left, output = self.stop_in_the_fourth_trial(signal.SIGINT)
        self.assertEqual((code, left), (1, ["FAIL"]))
        self.assertIn("tune: interrupted", output)
        self.assertNotIn("Traceback", output)

    def test_nor_does_a_kill_and_its_trial_is_not_left_running(self):
        code, left, _ = self.stop_in_the_fourth_trial(signal.SIGKILL)
        self.assertEqual((code, left), (-signal.SIGKILL, ["RUNNING"]))

    def test_a_search_in_two_parts_is_the_same_as_in_one(self):
        self.tune(*RUN, "--trials=6")
        self.tune(*RUN, "--trials=12")
        self.tune(*SEARCH, "--out=whole.json", "--trials=12")
        parts, whole = stored_trials(), stored_trials("sqlite:///whole.study.db")
        self.assertEqual([t.params for t in parts], [t.params for t in whole])
        self.assertEqual(Path("out.json").read_text(), Path("whole.json").read_text())

    def test_other_terms_are_refused_with_the_reason(self):
        self.tune(*RUN, "--trials=1")
        Path("other.json").write_text(json.dumps(WEAK | {"radar": {"mode": "spin"}}))
        for flags, reason in [
            (["--against", "walls"], "--against was spinner, and is now spinner walls"),
            (["--game=classic"], "--game was 1v1, and is now classic"),
            (["--server=1.4"], "--server was 1.3, and is now 1.4"),
            (["--rounds=6"], "--rounds was 5, and is now 6"),
            (["--battles=3"], "--battles was 2, and is now 3"),
            (["--param=power.min"], "--param power.min was not given, and is now 0.1:3"),
            (["--config=other.json"], 'radar.mode of the base was "lock", and is now "spin"'),
        ]:
            with self.subTest(flags):
                self.assertIn(reason, self.refused(*RUN, *flags))
        narrower = self.refused(*FIGHT, "--param=power.max=1:2", "--out=out.json", "--force")
        self.assertIn("--param power.max was 0.1:3, and is now 1:2", narrower)
        self.assertEqual(len(stored_trials()), 1)

    def test_so_is_an_opponent_whose_file_has_changed(self):
        shutil.copy("base.json", "rival.json")
        run = [*RUN, "--trials=1", "--against", "epicycle:rival.json"]
        self.tune(*run)
        Path("rival.json").write_text(json.dumps(WEAK | {"radar": {"mode": "spin"}}))
        self.assertIn('radar.mode of epicycle:rival.json was "lock"', self.refused(*run))

    def test_a_file_that_is_no_study_is_left_alone(self):
        Path("out.study.db").write_text("my notes\n" * 100)
        self.assertIn("not a database", self.tune(*RUN, code=1).err)
        self.assertEqual(Path("out.study.db").read_text(), "my notes\n" * 100)


class StoredStudyTest(TuneTest):
    """Every later release must resume this study, so its files are never made anew."""

    def setUp(self):
        super().setUp()
        fixture = SOURCE / "tests/tune/format-1"
        shutil.copy(fixture / "base.json", "base.json")
        self.execute((fixture / "study.sql").read_text())

    def execute(self, script):
        with contextlib.closing(sqlite3.connect("out.study.db")) as database:
            database.executescript(script)

    def test_a_study_of_format_1_goes_on(self):
        self.assertIn("has 8 trials", self.tune(*RUN, "--trials=10").err)
        trials = stored_trials()
        self.assertEqual(states(trials), ["finished"] * 10)
        self.assertEqual(trials[0].params, {"power.max": 0.1})

    def test_one_that_searches_every_number_goes_on_doing_so(self):
        every_number = default_space(Config(Path("base.json")).settings, None)
        run = [*FIGHT, "--out=all.json", "--force"]
        with mock.patch("tune.run.default_space", return_value=every_number):
            self.tune(*run, "--trials=1")
        self.assertIn("has 1 trials", self.tune(*run, "--trials=2").err)
        self.assertIn("melee.greed", stored_trials("sqlite:///all.study.db")[1].params)

    def test_it_goes_on_under_the_rules_that_it_began_with(self):
        self.assertIn("--server was 1.1", self.refused(*RUN, "--server=1.3"))
        with mock.patch("tune.arena.ask", wraps=ask) as arena:
            self.tune(*RUN, "--trials=9")
        self.assertIn("--server=1.1", arena.call_args.args)

    def test_a_study_of_a_later_format_is_refused(self):
        self.execute("""UPDATE study_user_attributes SET value_json = '{"format": 999}'""")
        self.assertIn("it has format 999", self.refused(*RUN))
