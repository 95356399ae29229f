"""The choice of Java's compilers for a robot."""

import unittest
import zipfile

from support import FOLDER, classes, package


class CompilerTest(unittest.TestCase):
    def launchers(self, name, extra):
        """Returns both launchers of a small robot whose jar has copies of one more file."""
        robot, jar = classes() / "probe/Stubborn.class", FOLDER / f"{name}.jar"
        with zipfile.ZipFile(jar, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(robot, "probe/Stubborn.class")
            archive.writestr("probe/Stubborn.properties", "robot.classname=probe.Stubborn")
            for copy in range(100):
                archive.write(robot, extra.format(copy))
        done = package(FOLDER / name, jar)
        self.assertEqual(done.returncode, 0, done.stderr)
        return [(FOLDER / name / f"Stubborn/Stubborn.{end}").read_text() for end in ("sh", "cmd")]

    def test_a_small_robot_gets_only_the_quick_compiler_whatever_its_data(self):
        for launcher in self.launchers("small", "probe/Stubborn.data/{}"):
            self.assertIn("-XX:TieredStopAtLevel=1", launcher)

    def test_a_large_robot_keeps_the_optimising_compiler(self):
        for launcher in self.launchers("large", "probe/Part{}.class"):
            self.assertNotIn("TieredStopAtLevel", launcher)
