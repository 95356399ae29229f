"""Every later release must resume the studies in format-1, so those files are never made anew.

The folders af38540 and 82e2443 have dumps of what those releases wrote, with their own programs,
for the flags DEFAULTS and FILES. The study beside them is older than any release. Its base names
every key, so it cannot show what a change of the defaults does.
"""

import contextlib
import json
import shutil
import sqlite3
from pathlib import Path
from unittest import mock

from optuna.trial import TrialState

from support import SEARCH, SOURCE, TuneTest, printed_config, states, stored_trials
from tune.config import Config
from tune.programs import ask

FIXTURES = SOURCE / "tests/tools/tune/format-1"
OUT = ["--out=out.json", "--force"]
DEFAULTS = ["--against", "spinner", "--rounds=1", "--battles=1", *OUT]
FILES = ["--config=base.json", "--param=power.max", "--against", "spinner", "epicycle:rival.json"]
FILES += ["--rounds=1", "--battles=2", *OUT]

# Each release has its server, and its default for movement.preferred_distance.
RELEASES = {"af38540": ("1.1", 750), "82e2443": ("1.3", 600)}


def execute(script):
    with contextlib.closing(sqlite3.connect("out.study.db")) as database:
        database.executescript(script)


def restore(dump):
    for file in (FIXTURES / dump).parent.glob("*.json"):
        shutil.copy(file, file.name)
    Path("out.study.db").unlink(missing_ok=True)
    execute((FIXTURES / dump).read_text())


def edit(file, old, new):
    Path(file).write_text(Path(file).read_text().replace(old, new))


class StoredStudyTest(TuneTest):
    def resume(self, *flags):
        """Gives the outcome, and for each battle the servers and the settings of each Epicycle."""
        battles = []

        def spy(*command):
            files = [word[9:] for word in command if word.startswith("epicycle:")]
            servers = [word[9:] for word in command if word.startswith("--server=")]
            battles.append((servers, [json.loads(Path(file).read_text()) for file in files]))
            return ask(*command)

        with mock.patch("tune.arena.ask", spy):
            return self.tune(*flags), battles

    def test_a_study_of_each_release_goes_on_whole_with_its_own_base_and_rules(self):
        for release, (server, distance) in RELEASES.items():
            with self.subTest(release):
                restore(f"{release}/files.sql")
                before = stored_trials()
                outcome, battles = self.resume(*FILES, "--trials=9")
                self.assertIn("has 8 trials", outcome.err)
                self.assertIn("scores were made with an earlier release of Epicycle", outcome.err)
                self.assertIn("The gain is real", outcome.out)

                trials = stored_trials()
                self.assertEqual(trials[:8], before)
                self.assertCountEqual(
                    [trial.user_attrs["repeats"] for trial in trials[8:-1]],
                    [trial.number for trial in before if trial.state == TrialState.COMPLETE],
                )
                self.assertNotIn("repeats", trials[-1].user_attrs)
                added = "surf.wall_zone"
                today = Config(None).settings[added]
                for servers, (bot, rival) in battles:
                    self.assertEqual(servers, [server])
                    self.assertEqual(bot["movement.preferred_distance"], distance)
                    self.assertEqual(rival["movement.preferred_distance"], distance)
                    self.assertEqual(bot[added], today)
                tuned = printed_config("out.json")
                self.assertEqual(tuned["movement"]["preferred_distance"], distance)

    def test_one_with_no_config_and_no_param_goes_on_in_the_same_ranges(self):
        self.skip_the_ending()
        for release, (server, distance) in RELEASES.items():
            with self.subTest(release):
                restore(f"{release}/defaults.sql")
                _, battles = self.resume(*DEFAULTS, "--trials=4")
                servers, (base,) = battles[0]
                self.assertEqual(servers, [server])
                self.assertEqual(base["movement.preferred_distance"], distance)
                trials = stored_trials()
                self.assertEqual(states(trials), ["finished"] * 7)
                self.assertEqual(trials[-1].distributions, trials[0].distributions)

                # The list of defaults changes with each release, through no act of the user's.
                listed = f"--config={SOURCE / 'config/default.json'}"
                self.assertNotIn("again", self.tune(*DEFAULTS, listed, "--trials=4").err)
                self.assertEqual(stored_trials(), trials)

    def test_more_battles_extend_the_confirmation_of_a_stored_study(self):
        restore("82e2443/files.sql")
        outcome = self.tune(*FILES, "--trials=8", "--battles=3")
        self.assertIn("On fresh seeds, in 24 battles an opponent", outcome.out)

    def test_a_gain_that_an_earlier_release_wrote_is_kept_when_none_is_proven_now(self):
        self.skip_the_ending()
        for is_a_trials in True, False:
            restore("82e2443/files.sql")
            best = max(stored_trials(), key=lambda trial: trial.value)
            power = best.user_attrs["changes"]["power.max"] if is_a_trials else 1.234
            Path("out.json").write_text(Config(Path("base.json")).text_with({"power.max": power}))
            self.tune(*FILES, "--trials=8")
            self.assertEqual(printed_config("out.json")["power"]["max"] == power, is_a_trials)

    def test_an_edit_of_the_users_file_is_refused_and_nothing_is_touched(self):
        restore("af38540/files.sql")
        before = Path("out.study.db").read_bytes()
        today = Config(None).settings["surf.horizon"]
        for file, old, new, reason in [
            ("base.json", '"waves": 2', '"waves": 1', "surf.waves of the base was 2, and is now 1"),
            ("base.json", '"gun.mode": "circular",', "", 'gun.mode of the base was "circular"'),
            ("base.json", '"waves": 2', f'"horizon": {today}', "surf.horizon of the base was 30"),
            ("base.json", '"waves": 2', '"wall_zone": 99', "surf.wall_zone of the base was"),
            ("rival.json", "linear", "circular", 'gun.mode of epicycle:rival.json was "linear"'),
        ]:
            with self.subTest(reason):
                edit(file, old, new)
                _, first, *others, _ = self.refused(*FILES).splitlines()
                self.assertIn(reason, first)
                self.assertEqual(others, [])
                shutil.copy(FIXTURES / "af38540" / file, file)
        self.assertIn("--server was 1.1, and is now 1.5", self.refused(*FILES, "--server=1.5"))
        self.assertEqual(Path("out.study.db").read_bytes(), before)

    def test_a_value_that_only_an_earlier_release_had_as_its_default_was_chosen(self):
        restore("82e2443/files.sql")
        execute(
            "UPDATE study_user_attributes "
            """SET value_json = replace(value_json, 'surf.horizon": 20', 'surf.horizon": 30')"""
        )
        self.assertIn("surf.horizon of the base was 30", self.refused(*FILES))

    def test_a_study_whose_base_names_every_key_goes_on(self):
        self.skip_the_ending()
        restore("study.sql")
        self.assertIn("has 8 trials", self.tune(*SEARCH, *OUT, "--trials=10").err)
        self.assertEqual(states(stored_trials()), ["finished"] * (8 + 5 + 2))

    def test_a_study_of_a_later_format_is_refused(self):
        restore("study.sql")
        execute("""UPDATE study_user_attributes SET value_json = '{"format": 999}'""")
        self.assertIn("it has format 999", self.refused(*SEARCH, *OUT))
