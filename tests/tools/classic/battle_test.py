"""Hosted robots in the arena."""

import unittest

from support import JAVA, JUNIT, battle, bots, class_path, console, harness, libraries, probes, run


class BattleTest(unittest.TestCase):
    def test_a_sample_of_each_kind_beats_a_duck(self):
        # A Robot, which needs fire assist, an AdvancedRobot and a JuniorRobot.
        for name in ("MyFirstRobot", "SpinBot", "MyFirstJuniorRobot"):
            with self.subTest(name):
                results, _ = battle(bots() / name, "duck", "--rounds=1")
                self.assertEqual(results["failures"], [])
                self.assertGreater(results["results"][0]["bullet_damage"], 40)

    def test_deaths_are_inferred_where_the_server_reports_none(self):
        def deaths(server):
            field = ["melee-circular", "rammer", "walls", "spinner", "gf-basic", "duck"]
            flags = ["--game=melee", "--rounds=4", "--server", server]
            _, done = battle(bots() / "DeathLogger", *field, *flags)
            return {
                (r, bot): int(turn) for r, bot, turn in console(done.stderr, "DeathLogger", "died")
            }

        told, inferred = deaths("1.3"), deaths("1.1")
        self.assertGreater(len(told), 3)
        self.assertEqual(inferred.keys(), told.keys())
        for death, turn in told.items():
            self.assertIn(inferred[death] - turn, range(12))

    def test_each_kind_of_fault_is_a_failure_that_names_it(self):
        faults = {
            "ThrowsInRun": "threw java.lang.IllegalStateException: out of ideas, at faulty.",
            "ThrowsInConstructor": "threw java.lang.IllegalStateException: never ready",
            "Sleeper": "took no turn for 6 s, at faulty.Sleeper.run",
        }
        robots = [bots() / name for name in faults]
        results, done = battle(*robots, "melee-circular", "--game=melee", "--rounds=1")
        self.assertEqual((done.returncode, results["rounds"]), (1, 1))
        reasons = {failure["name"]: failure["reason"] for failure in results["failures"]}
        self.assertEqual(reasons.keys(), faults.keys())
        for name, words in faults.items():
            self.assertIn(words, reasons[name])
        self.assertIn("falling asleep", reasons["Sleeper"])

    def test_the_java_tests_pass(self):
        flags = [f"-Dprobes={probes()}", *class_path(libraries(), JUNIT, harness())]
        tests = [
            f"epicycle.classic.{name}Test"
            for name in ("Session", "DeathDetector", "ScanOrder", "Sandbox", "WebSocket")
        ]
        done = run(*JAVA, *flags, "org.junit.runner.JUnitCore", *tests)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
