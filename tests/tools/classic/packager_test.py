"""What scripts/classic makes of good and bad input."""

import json
import shutil
import unittest
import zipfile

from support import FOLDER, SAMPLES, SCRIPT, bots, classes, package, probes, run


class PackagerTest(unittest.TestCase):
    def setUp(self):
        self.folder = FOLDER / self.id()
        self.folder.mkdir(parents=True)
        self.into = self.folder / "bots"

    def jar(self, name, entries):
        with zipfile.ZipFile(self.folder / name, "w") as jar:
            for entry, content in entries.items():
                jar.writestr(entry, content)
        return self.folder / name

    def made(self):
        return sorted(path.name for path in self.into.iterdir())

    def test_a_jar_gives_only_the_robots_that_it_declares(self):
        self.assertTrue((bots() / "Probe").is_dir())
        self.assertFalse((bots() / "EventLogger").exists())

    def test_names_what_is_wrong_with_each_source_and_makes_the_rest(self):
        probe = (classes() / "probe/Probe.class").read_bytes()
        stubborn = (classes() / "probe/Stubborn.class").read_bytes()
        (self.folder / "page.jar").write_text("<html>Not Found</html>")
        (self.folder / "empty").mkdir()
        problems = {
            self.folder / "gone.jar": "there is no such file or folder",
            self.folder / "page.jar": "is not a jar",
            self.folder / "empty": "has no class files",
            self.jar("source.jar", {"a/B.java": ""}): "holds no classic robot: it has no class",
            bots() / "Walls/lib/epicycle-classic.jar": "holds no classic robot: no public class",
            self.jar(
                "part.jar", {"probe/Probe.class": probe}
            ): "probe.Probe cannot be loaded: java.lang.NoClassDefFoundError: probe/ScriptedRobot",
            self.jar(
                "index.jar", {"META-INF/INDEX.LIST": "JarIndex-Version: 1.0\n\n../other.jar\na\n"}
            ): "has a META-INF/INDEX.LIST that points to a jar elsewhere",
            self.jar(
                "slip.jar", {"probe/Stubborn.class": stubborn, "probe/Stubborn.data/../x": ""}
            ): "probe.Stubborn has a data file that would land outside its data folder",
            SAMPLES / "samplesentry": "samplesentry.BorderGuard is a border sentry",
        }
        done = package(self.into, *problems, SAMPLES / "sampleteam")
        self.assertEqual(done.returncode, 1)
        for source, problem in problems.items():
            self.assertIn(f"{source}: {problem}", done.stderr)
        self.assertIn("MyFirstDroid is a droid", done.stderr)
        self.assertIn("MyFirstTeam.team is a team", done.stderr)
        self.assertEqual(self.made(), ["MyFirstLeader"])

    def test_takes_the_jars_in_a_folder_and_leaves_a_directory_that_is_in_the_way(self):
        (self.into / "Probe").mkdir(parents=True)
        shutil.copy(probes(), self.folder)
        done = package(self.into, self.folder)
        self.assertEqual(done.returncode, 1)
        self.assertIn("Probe is already there", done.stderr)
        self.assertIn("probe.EventLogger is passed over, as it has no .properties", done.stderr)
        self.assertEqual(list((self.into / "Probe").iterdir()), [])
        self.assertEqual(self.made(), ["DeathLogger", "Partner", "Probe"])

    def test_fits_the_authors_text_to_a_handshake(self):
        source = shutil.copytree(classes() / "probe", self.folder / "robots/probe")
        (source / "EventLogger.properties").write_text(
            f'robot.version=$(true)"{"9" * 30}\r\nrobot.author.name=J\\u00f6rg\\n\\u001bK\r\n'
        )
        self.assertEqual(package(self.into, source.parent).returncode, 0)
        manifest = json.loads((self.into / "EventLogger/EventLogger.json").read_bytes())
        self.assertEqual(manifest["version"], '$(true)"' + "9" * 12)
        self.assertEqual(manifest["authors"], ["Jörg K"])

    def test_two_versions_of_a_robot_are_both_made(self):
        stubborn = {"probe/Stubborn.class": (classes() / "probe/Stubborn.class").read_bytes()}
        jars = [
            self.jar(
                f"{n}.jar", stubborn | {"probe/Stubborn.properties": f"robot.version={version}"}
            )
            for n, version in enumerate(["1.0", "../2 b"])
        ]
        self.assertEqual(package(self.into, *jars, jars[0]).returncode, 0)
        self.assertEqual(self.made(), ["probe.Stubborn_.._2_b", "probe.Stubborn_1.0"])

    def test_bad_usage(self):
        cases = {
            "name a jar": ["--into", self.into],
            "--into needs a folder": [probes(), "--into"],
            "there is no flag --onto": [probes(), "--onto", self.into],
            "is not a folder": [probes(), "--into", probes()],
        }
        for words, arguments in cases.items():
            done = run(SCRIPT, *arguments)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)

    def test_a_wrong_robocode_home_is_named(self):
        variables = {"ROBOCODE_HOME": str(self.folder)}
        done = run(SCRIPT, probes(), "--into", self.into, variables=variables)
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"there is no robocode jar in {self.folder}/libs", done.stderr)
