import re
from pathlib import Path

import psycopg

from postgres import postgres_server
from support import SEARCH, TuneTest, states, stored_trials

PASSWORD = "hunter2"


class PostgresTest(TuneTest):
    @classmethod
    def setUpClass(cls):
        cls.address = f"127.0.0.1:{cls.enterClassContext(postgres_server('tuner', PASSWORD))}"

    def url(self, database, password=PASSWORD):
        return f"postgresql://tuner:{password}@{self.address}/{database}"

    def two_workers(self, database, builds=("first", "first")):
        """Both in the middle of a trial of one new study."""
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {database}")
        run = [*SEARCH, "--trials=8", f"--storage={self.url(database)}"]
        workers = [
            self.start_stalled(name, *run, f"--out={name}.json", build=build)
            for name, build in zip("ab", builds, strict=True)
        ]
        self.assertEqual(states(self.trials(database)), ["RUNNING", "RUNNING"])
        return workers

    def trials(self, database):
        return stored_trials(self.url(database).replace("://", "+psycopg://"))

    def test_two_workers_share_one_study_and_reach_one_answer(self):
        workers = self.two_workers("shared")
        Path("hold").unlink()
        for worker in workers:
            output = worker.communicate()[0]
            self.assertEqual(worker.returncode, 0, output)
            self.assertIn("The gain is real", output)
            self.assertNotIn(PASSWORD, output)
        trials = self.trials("shared")
        self.assertEqual(states(trials), ["finished"] * 8)
        self.assertEqual(len({trial.params["power.max"] for trial in trials}), 8)
        self.assertEqual(Path("a.json").read_text(), Path("b.json").read_text())
        self.assertEqual(list(Path().glob("*.db")), [])

        other = [*SEARCH, "--rounds=6", f"--storage={self.url('shared')}", "--out=c.json"]
        refusal = self.refused(*other)
        self.assertIn("--rounds was 5", refusal)
        self.assertNotIn(PASSWORD, refusal)

    def test_a_worker_makes_up_for_one_that_is_killed(self):
        survivor, victim = self.two_workers("bereaved")
        victim.kill()
        Path("hold").unlink()
        output = survivor.communicate()[0]
        self.assertEqual(survivor.returncode, 0, output)
        self.assertEqual(states(self.trials("bereaved")), ["finished", "FAIL"] + ["finished"] * 7)

    def test_workers_of_two_builds_share_the_trials_but_not_the_scores(self):
        workers = self.two_workers("mixed", builds=("first", "second"))
        Path("hold").unlink()
        outputs = [worker.communicate()[0] for worker in workers]
        trials = self.trials("mixed")
        self.assertEqual(sum("repeats" not in trial.user_attrs for trial in trials), 8)
        for place, output in enumerate(outputs):
            self.assertIn("made with another build of epicycle-arena.", output)
            best = int(re.search(r"that of trial (\d+)", output)[1])
            self.assertEqual(trials[best].user_attrs["builds"], place)

    def test_no_error_shows_the_password(self):
        for flag, code, cause in [
            (f"--storage={self.url('postgres', 'hunter3')}", 1, "password authentication failed"),
            (f"--storage={self.url('absent')}", 1, '"absent" does not exist'),
            (f"--storage={self.url('postgres', 'a@hunter')}", 2, "%40"),
            (f"--storage={self.url('postgres', 'hunter/a')}", 2, "%2F"),
            (f"--storage={self.url('postgres', 'hunter%zz')}", 2, "%25"),
            ("--storage=postgresql://127.0.0.1:hunter", 2, "--storage takes"),
            (f"--storag={self.url('postgres')}", 2, "unrecognized arguments"),
            (f"--storag=postgresql://{self.address}?password=hunter", 2, "unrecognized"),
        ]:
            with self.subTest(flag):
                error = self.tune(*SEARCH, "--out=out.json", flag, code=code).err
                self.assertIn(cause, error)
                self.assertNotIn("hunter", error)
