"""What the packager makes of folders of classes, as people and their tools leave them."""

import functools
import json
import os
import shutil
import unittest
import zipfile

from support import FOLDER, ROBOCODE_JAR, battle, compile_java, package

ROBOT = "extends robocode.Robot"
SOURCES = {
    "s1.MyRobot": f"public class MyRobot {ROBOT} {{}}",
    "s2.MyRobot": f"public class MyRobot {ROBOT} {{ long big = 1L << 40; Runnable r = () -> {{}}; }}",
    "s3.Myrobot": f"public class Myrobot {ROBOT} {{}}",
    "lab.Sweeper": f"public class Sweeper {ROBOT} {{}}",
    "lab.Other": f"public class Other {ROBOT} {{}}",
    "bad.Shy": f"class Shy {ROBOT} {{}}",
    "bad.Needy": f"public class Needy {ROBOT} {{ public Needy(int size) {{}} }}",
    "bad.Base": f"public abstract class Base {ROBOT} {{}}",
    "bad.Partial": f"public class Partial {ROBOT} {{ public void run() {{ new Helper(); }} }}",
    "bad.Helper": "public class Helper {}",
    "robocodelab.Taken": f"public class Taken {ROBOT} {{}}",
}


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def put_source(root, name):
    text = f"package {name.split('.')[0]};\n{SOURCES[name]}\n"
    return write(root / (name.replace(".", "/") + ".java"), text)


@functools.cache
def compiled():
    sources = [put_source(FOLDER / "students/src", name) for name in SOURCES]
    return compile_java(sources, FOLDER / "students/classes", ROBOCODE_JAR)


def put_class(root, name):
    entry = name.replace(".", "/") + ".class"
    (root / entry).parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(compiled() / entry, root / entry)


class FolderTest(unittest.TestCase):
    def setUp(self):
        self.folder = FOLDER / self.id() / "robots"
        self.into = self.folder.parent / "bots"

    def made(self):
        return {path.name for path in self.into.iterdir()}

    def packed(self, name):
        with zipfile.ZipFile(self.into / name / "robot.jar") as jar:
            return {entry: jar.read(entry) for entry in jar.namelist()}

    def test_robots_of_one_name_are_all_made_and_play_under_their_longer_names(self):
        for name in ("s1.MyRobot", "s2.MyRobot", "s3.Myrobot", "lab.Sweeper"):
            put_class(self.folder, name)
        done = package(self.into, self.folder)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(self.made(), {"s1.MyRobot", "s2.MyRobot", "s3.Myrobot", "Sweeper"})
        results, _ = battle(self.into / "s1.MyRobot", "turret", "--rounds=1")
        self.assertEqual(results["failures"], [])
        self.assertIn("s1.MyRobot", [side["name"] for side in results["results"]])

    def test_a_namesake_of_an_earlier_robot_is_made_beside_it(self):
        put_class(self.folder, "s2.MyRobot")
        write(self.into / "MyRobot/MyRobot.json", '{"base": "s1.MyRobot"}')
        earlier = write(self.into / "MyRobot/robot.jar", "earlier")
        self.assertEqual(package(self.into, self.folder).returncode, 0)
        self.assertEqual(self.made(), {"MyRobot", "s2.MyRobot"})
        self.assertEqual(earlier.read_text(), "earlier")

    def test_each_tools_project_gives_its_robot_with_its_resources(self):
        long_name = "a project with a very long name "
        layouts = {
            "eclipse": ("bin", "bin"),
            "intellij": ("out/production/intellij", "out/production/intellij"),
            long_name + "maven": ("target/classes", "target/classes"),
            long_name + "gradle": ("build/classes/java/main", "build/resources/main"),
        }
        for project, (classes, resources) in layouts.items():
            put_source(self.folder / project / "src", "lab.Sweeper")
            put_class(self.folder / project / classes, "lab.Sweeper")
            write(self.folder / project / resources / "tables/aim.txt", project)
            write(self.folder / project / "notes.txt")
        maven = self.folder / (long_name + "maven")
        put_class(maven / "target/test-classes", "lab.Other")
        os.utime(put_class(maven / "bin", "lab.Sweeper"), (1, 1))
        done = package(self.into, self.folder)
        self.assertEqual(done.returncode, 0, done.stderr)
        names = {"lab.Sweeper_" + project.replace(" ", "_"): project for project in layouts}
        self.assertEqual(self.made(), names.keys())
        for name, project in names.items():
            self.assertEqual(self.packed(name).keys(), {"lab/Sweeper.class", "tables/aim.txt"})
            self.assertEqual(self.packed(name)["tables/aim.txt"], project.encode())
        shown = {json.loads(path.read_bytes())["name"] for path in self.into.glob("*/*.json")}
        self.assertEqual((len(shown), max(map(len, shown))), (4, 30))
        self.assertIn(f"{maven}/target/test-classes: is passed over", done.stderr)
        self.assertIn(f"{maven}/bin: lab.Sweeper is passed over for the build in", done.stderr)

    def test_gradles_classes_alone_bring_their_resources(self):
        put_class(self.folder / "build/classes/java/main", "lab.Sweeper")
        write(self.folder / "build/resources/main/lab/aim.txt")
        self.assertEqual(package(self.into, self.folder / "build/classes/java/main").returncode, 0)
        self.assertIn("lab/aim.txt", self.packed("Sweeper"))

    def test_a_robot_gets_its_own_data_and_no_file_from_elsewhere(self):
        for name in ("Sweeper", "Other"):
            put_class(self.folder, f"lab.{name}")
            write(self.folder / f"lab/{name}.data/wins")
        write(self.folder / "lab/Sweeper.data/deep/wins")
        write(self.folder / ".git/config")
        (self.folder / "lab/link.txt").symlink_to(write(self.folder.parent / "private"))
        (self.folder / "lab/loop").symlink_to(self.folder)
        done = package(self.into, self.folder)
        self.assertEqual(done.returncode, 0, done.stderr)
        expected = {"lab/Sweeper.class", "lab/Other.class", "lab/Sweeper.data/wins"}
        self.assertEqual(self.packed("Sweeper").keys(), expected)
        for left_out in ("lab/Sweeper.data/deep/wins", ".git", "lab/link.txt", "lab/loop"):
            self.assertIn(f"{self.folder / left_out}: is passed over, as ", done.stderr)

    def test_names_each_robot_that_is_not_made_and_why(self):
        for name in ("lab.Sweeper", "bad.Shy", "bad.Needy", "bad.Base", "bad.Partial"):
            put_class(self.folder, name)
        put_class(self.folder, "robocodelab.Taken")
        put_source(self.folder, "s2.MyRobot")
        write(self.folder / "lab/Text.class", "not compiled")
        write(self.folder / "lab/Gone.properties", "robot.classname=lab.Gone")
        write(self.folder / "late/robot.jar")
        shutil.copy(compiled() / "s1/MyRobot.class", self.folder / "lab")
        (self.folder / "lab/Half.class").write_bytes(
            (compiled() / "lab/Other.class").read_bytes()[:40]
        )
        done = package(self.into, self.folder)
        self.assertEqual((done.returncode, self.made()), (1, {"Sweeper"}))
        for words in (
            "lab/MyRobot.class: cannot be loaded: it holds the class s1.MyRobot, so its path must",
            "lab/Text.class: cannot be loaded: it is not a class file",
            "lab/Half.class: cannot be loaded: it is cut short",
            "lab.Gone has a .properties file but no class file",
            "s2/MyRobot.java: s2.MyRobot has not been compiled",
            "late/robot.jar: is passed over",
            "bad.Shy is not a public class",
            "bad.Needy has no public constructor",
            "bad.Base is passed over, as it is abstract",
            "bad.Partial cannot be loaded: java.lang.ClassNotFoundException: bad.Helper",
            'robocodelab.Taken starts with "robocode"',
        ):
            self.assertIn(words, done.stderr)
