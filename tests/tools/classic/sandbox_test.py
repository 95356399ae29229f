"""What a hosted robot may do, and what reaches its console and its standard error."""

import shutil
import socket
import unittest

from support import FOLDER, SCRIPT, battle, classes, console, package, run, succeed

FORBIDDEN = [
    *("write", "climb", "read", "list", "delete", "link", "uncounted"),
    *("environment", "property", "loader", "host", "engine", "private", "policy", "manager"),
    *("socket", "process", "library", "group", "threads"),
    *("initialiser", "constructor", "thread"),
]


def error_lines(text):
    """Leaves out the notes with which Java says that the tests have given it options."""
    return [line for line in text.splitlines() if "Picked up " not in line]


class SandboxTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = FOLDER / "sandbox"
        cls.source = shutil.copytree(classes() / "unruly", cls.folder / "robots/unruly")
        cls.scratch = cls.folder / "scratch"
        cls.listener = socket.create_server(("127.0.0.1", 0))
        cls.addClassCleanup(cls.listener.close)
        cls.listener.setblocking(False)
        port = cls.listener.getsockname()[1]
        (cls.source / "targets.properties").write_text(f"folder={cls.scratch}\nport={port}\n")
        (cls.source / "aim.txt").write_text("2.5")
        (cls.source / "Lawful.data").mkdir()
        (cls.source / "Lawful.data/packaged").write_text("kept")
        cls.bots = cls.folder / "bots"
        done = package(cls.bots, cls.source.parent)
        assert done.returncode == 0, done.stderr

    def setUp(self):
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir()
        (self.scratch / "private").write_text("mine")

    def scratch_files(self):
        return {path.name for path in self.scratch.iterdir()}

    def watched(self, name):
        """Returns a bot directory that starts a robot, and the file that has its standard error."""
        directory = self.folder / "watched" / name
        directory.mkdir(parents=True)
        shutil.copy(self.bots / name / f"{name}.json", directory)
        script = directory / f"{name}.sh"
        script.write_text(f"#!/bin/sh\nexec ../../bots/{name}/{name}.sh 2>errors\n")
        script.chmod(0o755)
        return directory, directory / "errors"

    def test_a_robot_is_denied_all_but_its_own_files_and_is_stopped_for_trying(self):
        results, done = battle(self.bots / "Trespasser", "duck", "--rounds=1")
        tried = dict(console(done.stderr, "Trespasser", "tried"))
        self.assertEqual(tried, dict.fromkeys([*FORBIDDEN, "exit"], "denied"))
        self.assertEqual(self.scratch_files(), {"private"})
        self.assertRaises(BlockingIOError, self.listener.accept)
        [failure] = results["failures"]
        self.assertRegex(failure["reason"], "stopped by the sandbox.*initialiser.*--trusted")

    def test_a_robot_that_is_stopped_for_its_threads_deed_is_not_said_to_play_on(self):
        directory, errors = self.watched("TrespassesInThread")
        results, _ = battle(directory, "duck", "--rounds=1")
        self.assertEqual(len(results["failures"]), 1)
        self.assertIn("stopped by the sandbox", errors.read_text())
        self.assertNotIn("plays on", errors.read_text())

    def test_a_trusted_robot_may_do_all_that_but_does_not_run_while_it_is_packaged(self):
        into = self.folder / "trusted"
        succeed(SCRIPT, self.source, "--trusted", "--into", into)
        self.assertEqual(self.scratch_files(), {"private"})
        results, done = battle(into / "Trespasser", "turret", "--rounds=1")
        tried = dict(console(done.stderr, "Trespasser", "tried"))
        self.assertEqual(tried, dict.fromkeys(FORBIDDEN, "allowed"))
        made = {"initialiser", "constructor", "write", "climb", "process", "thread"}
        self.assertEqual(self.scratch_files(), made)
        self.listener.accept()[0].close()
        self.assertEqual(results["failures"], [])

    def test_a_robot_does_not_start_if_java_will_not_switch_the_sandbox_on(self):
        variables = {"_JAVA_OPTIONS": "-Djava.security.manager=disallow", "SERVER_URL": "none"}
        done = run(self.bots / "Trespasser/Trespasser.sh", variables=variables)
        self.assertEqual(done.returncode, 1)
        [line] = error_lines(done.stderr)
        self.assertIn("Trespasser: cannot start the sandbox", line)

    def test_the_sandboxs_option_goes_only_to_a_java_that_takes_it(self):
        java = self.scratch / "java"
        for refusal, has_option in (("", True), ("case $* in *=allow*) exit 1;; esac", False)):
            java.write_text(f'#!/bin/sh\n{refusal}\necho "$*"\n')
            java.chmod(0o755)
            variables = {"PATH": f"{self.scratch}:/usr/bin:/bin"}
            [command] = succeed(self.bots / "Lawful/Lawful.sh", variables=variables).splitlines()
            self.assertEqual("-Djava.security.manager=allow" in command, has_option)
            self.assertTrue(command.endswith("epicycle.classic.Host"))

    def test_a_lawful_robot_has_its_files_threads_and_last_words_and_no_error_output(self):
        directory, errors = self.watched("Lawful")
        results, done = battle(directory, "turret", "--rounds=2")
        self.assertEqual(results["failures"], [])
        self.assertEqual(
            [" ".join(words) for words in console(done.stderr, "Lawful", "did")],
            [
                *("resource 2.5", "data kept", "save [7]", "delete true", "fill 150000"),
                *("System.err print", "die 0", "die 1", "end 2"),
            ],
        )
        self.assertEqual(error_lines(errors.read_text()), [])

    def test_an_exception_in_a_handler_or_a_thread_is_error_output_and_the_robot_plays_on(self):
        handler, handler_errors = self.watched("ThrowsInHandler")
        thread, thread_errors = self.watched("ThrowsInThread")
        results, done = battle(handler, thread, "--rounds=1")
        self.assertEqual((done.returncode, results["failures"]), (0, []))
        damage = {side["name"]: side["bullet_damage"] for side in results["results"]}
        self.assertGreater(damage["ThrowsInHandler"], 0)
        line = (
            "ThrowsInHandler: threw on ScannedRobotEvent{}, and plays on: "
            'java.lang.NumberFormatException: For input string: "scan {}", '
            "at unruly.ThrowsInHandler.onScannedRobot(ThrowsInHandler.java:18)"
        )
        self.assertEqual(
            error_lines(handler_errors.read_text()),
            [line.format("", 1), line.format(" for the 10th time", 10)],
        )
        [line] = error_lines(thread_errors.read_text())
        self.assertIn("in thread worker, and plays on: java.lang.IllegalStateException: not", line)
