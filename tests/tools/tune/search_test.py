import json
import os
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

from optuna.trial import TrialState

from support import FIGHT, SEARCH, WEAK, TuneTest, printed_config, stored_trials

OUTPUTS = ["out.json", "out.unproven.json", "out.search.svg", "out.importance.svg"]


def text_of(plot):
    return " ".join(ElementTree.parse(plot).getroot().itertext())


class SearchTest(TuneTest):
    def test_a_bad_value_is_mended_and_all_others_are_kept(self):
        outcome = self.tune(*SEARCH, "--param", "melee.caution", "--trials=16", "--out=out.json")
        self.assertRegex(outcome.out, r"gain \+\S+ \+/- \S+ \(95% interval\)\nThe gain is real")
        self.assertIn("melee.caution: no effect", outcome.out)
        self.assertFalse(Path("out.unproven.json").exists())

        tuned, expected = printed_config("out.json"), printed_config("base.json")
        self.assertGreater(tuned["power"]["max"], 0.5)
        expected["power"]["max"] = tuned["power"]["max"]
        self.assertEqual(tuned, expected)

        trials = stored_trials()
        self.assertEqual(trials[0].user_attrs["changes"], {})
        pruned = [trial for trial in trials if trial.state == TrialState.PRUNED]
        self.assertEqual({len(trial.intermediate_values) for trial in pruned}, {1})
        self.assertIn("best so far", text_of("out.search.svg"))
        self.assertIn("power.max", text_of("out.importance.svg"))

    def test_a_setting_without_effect_gains_nothing_on_shared_seeds(self):
        outcome = self.tune(*FIGHT, "--param", "melee.caution", "--trials=5", "--out=out.json")
        self.assertIn("No real gain", outcome.out)
        self.assertEqual(printed_config("out.json"), printed_config("base.json"))
        self.assertEqual(len({trial.value for trial in stored_trials()}), 1)

    def test_an_opponent_that_fails_is_left_out_and_only_changes_are_written(self):
        Path("Broken").mkdir()
        Path("Broken/Broken.sh").write_text("echo no java; exit 1")
        flags = ["--against", "./Broken", "--threads=1", "--trials=2", "--out=out.json"]
        outcome = self.tune(*FIGHT, "--param=melee.caution", *flags)
        self.assertIn("no java", outcome.err)
        self.assertIn("in which these failed: Broken", outcome.out)
        self.assertEqual(
            json.loads(Path("out.json").read_text()), {"$schema": "schema.json"} | WEAK
        )

    def test_a_loss_is_measured_and_not_kept(self):
        Path("base.json").write_text(json.dumps(WEAK | {"power": {"max": 3, "min": 3}}))
        params = ["--param=power.max=0.1:0.11", "--param=power.min=0.1:0.11"]
        outcome = self.tune(*FIGHT, *params, "--trials=2", "--out=out.json")
        self.assertRegex(outcome.out, r"gain -\d.*\nNo real gain: the change plays worse")
        self.assertEqual(printed_config("out.json"), printed_config("base.json"))

    def test_choices_and_flags_are_tuned_in_other_games_too(self):
        params = ["--param=radar.mode", "--param=surf.shadows", "--param=gun.stale_turns"]
        self.tune(*FIGHT, *params, "--game=twinduel", "--trials=4", "--out=out.json")
        self.assertGreater(len({trial.params["radar.mode"] for trial in stored_trials()}), 1)
        self.assertIn("spin", text_of("out.importance.svg"))

    def test_a_base_as_people_save_it_is_read_and_its_secret_goes_nowhere(self):
        server = {"server": {"secret": "hunter2", "url": "ws://example.test/token"}}
        text = "\ufeff// mine\r\n" + json.dumps(WEAK | server)
        Path("base.json").write_text(text, encoding="utf-8")
        with mock.patch.dict(os.environ, SERVER_SECRET="hunter2", SERVER_URL="ws://other.test"):
            outcome = self.tune(*SEARCH, "--trials=1", "--out=out.json")
        self.assertEqual(printed_config("out.json"), printed_config("base.json"))
        self.assertNotIn("hunter2", outcome.out + outcome.err)
        for file in Path().glob("out.*"):
            self.assertNotIn(b"hunter2", file.read_bytes())
        self.assertNotIn(b"token", Path("out.study.db").read_bytes())

    def test_any_name_will_do_for_the_output(self):
        self.tune(*SEARCH, "--trials=1", "--out=a {b}?%20 $é.json")
        self.assertGreater(Path("a {b}?%20 $é.study.db").stat().st_size, 0)

    def test_no_file_is_overwritten_unasked(self):
        for name in OUTPUTS:
            Path(name).write_text("mine")
            self.assertIn(f"{name} exists; --force", self.refused(*SEARCH, "--out=out.json"))
            self.assertEqual(Path(name).read_text(), "mine")
            self.assertEqual(set(os.listdir()), {"base.json", name})
            Path(name).unlink()
        Path("out.json").write_text("mine")
        self.tune(*SEARCH, "--trials=1", "--out=out.json", "--force")
        self.assertEqual(printed_config("out.json"), printed_config("base.json"))

    def test_nor_is_one_that_appears_during_the_search(self):
        worker = self.start_stalled("1", *SEARCH, "--trials=1", "--out=out.json")
        Path("out.json").write_text("mine")
        Path("hold").unlink()
        self.assertIn("out.json exists", worker.communicate()[0])
        self.assertEqual((worker.returncode, Path("out.json").read_text()), (2, "mine"))

    def test_bad_input_is_named_and_leaves_nothing_behind(self):
        Path("broken.json").write_text('{"power": {"mx": 1}}')
        for flags, cause in [
            (["--against", "wals"], "did you mean walls"),
            (["--against", "epicycle:none.json"], "none.json"),
            (["--game=duel"], "--game"),
            (["--config=broken.json"], 'line 1: unknown key "power.mx"'),
            (["--trials=0"], "--trials: takes a whole number from 1"),
            (["--out=nowhere/out.json"], "cannot write in nowhere"),
            (["--out=.", "--force"], "not a regular file"),
            (["--out=./base.json", "--force"], "--out names the base"),
            (["--config=out.unproven.json", "--force"], "may overwrite the base"),
            (["--storage=mysql://db"], "--storage takes"),
        ]:
            with self.subTest(flags):
                self.assertIn(cause, self.refused(*SEARCH, "--out=out.json", *flags))
                self.assertEqual(set(os.listdir()), {"base.json", "broken.json"})
