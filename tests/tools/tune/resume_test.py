import json
import shutil
import signal
from pathlib import Path
from unittest import mock

from support import FIGHT, SEARCH, SOURCE, WEAK, TuneTest, states, stored_trials
from tune.config import Config
from tune.programs import ask

RUN = [*SEARCH, "--out=out.json", "--force"]


class ResumeTest(TuneTest):
    def stop_in_the_fourth_trial(self, signal_number):
        self.use_build("first")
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
            (["--server=1.4"], "--server was 1.5, and is now 1.4"),
            (["--rounds=6"], "--rounds was 5, and is now 6"),
            (["--battles=1"], "--battles was 2, and is now 1"),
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
        run = [*RUN, "--trials=1", "--against", "epicycle:rival.json", "Twin=epicycle:rival.json"]
        self.tune(*run)
        Path("rival.json").write_text(json.dumps(WEAK | {"radar": {"mode": "spin"}}))
        refusal = self.refused(*run)
        self.assertIn('radar.mode of epicycle:rival.json was "lock"', refusal)
        self.assertIn('radar.mode of Twin=epicycle:rival.json was "lock"', refusal)

    def test_a_file_that_is_no_study_is_left_alone(self):
        Path("out.study.db").write_text("my notes\n" * 100)
        self.assertIn("not a database", self.tune(*RUN, code=1).err)
        self.assertEqual(Path("out.study.db").read_text(), "my notes\n" * 100)

    def test_a_new_study_plays_by_the_latest_rules_and_any_other_by_its_own(self):
        self.skip_the_ending()
        for name, flags, server in ("a", [], "1.5"), ("b", ["--server=1.4"], "1.4"):
            with mock.patch("tune.arena.ask", wraps=ask) as arena:
                self.tune(*SEARCH, f"--out={name}.json", "--trials=1", *flags)
                self.tune(*SEARCH, f"--out={name}.json", "--trials=2", "--force")
            for call in arena.call_args_list:
                self.assertIn(f"--server={server}", call.args)

    def test_keys_and_ranges_that_are_not_given_are_the_studys(self):
        self.skip_the_ending()
        run = [*FIGHT, "--out=out.json", "--force"]
        self.tune(*run, "--param=power.max=1:2", "--trials=1")
        self.tune(*run, "--param=power.max", "--trials=2")
        self.tune(*run, "--trials=3")
        first, *others = (trial.distributions for trial in stored_trials())
        self.assertEqual(others, [first, first])

    def test_a_default_that_changes_later_is_no_edit(self):
        self.skip_the_ending()
        self.tune(*RUN, "--trials=1")
        later = Config(Path("base.json"))
        was = later.settings["surf.horizon"]
        later.settings["surf.horizon"] = later.defaults["surf.horizon"] = 59
        with mock.patch("tune.request.Config", return_value=later):
            outcome = self.tune(*RUN, "--trials=2")
        self.assertIn(f"the base began with: surf.horizon {was} (now 59).", outcome.err)
        self.assertEqual(json.loads(Path("out.json").read_text())["surf"], {"horizon": was})

    def test_the_keys_that_a_user_chose_are_found_however_they_are_written(self):
        Path("mine.json").write_text(
            '\ufeff/* "surf.beam": 3 */ {"server": {"url": "ws://localhost:1/*"}, // "\r\n'
            '"radar.mode": "auto", "power": {/**/ "max": 3}}',
            encoding="utf-8",
        )
        self.assertCountEqual(Config(Path("mine.json")).chosen, ["radar.mode", "power.max"])
        Path("empty.json").write_text("// Nothing yet.")
        for file in None, Path("empty.json"), SOURCE / "config/default.json":
            self.assertEqual(Config(file).chosen, [])
