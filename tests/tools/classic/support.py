"""Builds the test robots and their bot directories once, and runs programs on them."""

import functools
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCRIPT = HERE.parents[2] / "scripts/classic"
HOME = os.environ.get("ROBOCODE_HOME")
ROBOCODE_JAR = Path(HOME, "libs/robocode.jar") if HOME else Path("/usr/share/java/robocode.jar")
SAMPLES = Path(HOME or "/usr/share/games/robocode", "robots")
JUNIT = os.environ["EPICYCLE_JUNIT"]
JAVA = ["java", "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED"]

_scratch = tempfile.TemporaryDirectory()
# Every path that the tests use has what a shell, a URL or JSON could trip over.
FOLDER = Path(_scratch.name, 'it\'s "100%" $odd! #1')


def run(*command, **options):
    """A program that is never done fails its test, and does not hold up the others."""
    # These programs end too soon for the optimising compiler or a parallel collector to pay.
    variables = {
        "JDK_JAVA_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        **options.pop("variables", {}),
    }
    return subprocess.run(
        command,
        check=False,
        capture_output=True,
        text=True,
        timeout=300,
        env=os.environ | variables,
        **options,
    )


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def class_path(*parts):
    return ["-cp", os.pathsep.join(map(str, parts))]


def compile_java(sources, into, *libraries):
    succeed(
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        *class_path(*libraries),
        "-d",
        into,
        *sources,
    )
    return into


def zip_up(folder, package, jar):
    return Path(shutil.make_archive(jar, "zip", folder, package)).rename(jar)


@functools.cache
def classes():
    folder = compile_java(HERE.glob("robots/*/*.java"), FOLDER / "classes", ROBOCODE_JAR)
    for properties in HERE.glob("robots/probe/*.properties"):
        shutil.copy(properties, folder / "probe")
    (folder / "probe/DataReader.data").mkdir()
    (folder / "probe/DataReader.data/will").write_text("a fortune")
    return folder


@functools.cache
def probes():
    return zip_up(classes(), "probe", FOLDER / "probes.jar")


@functools.cache
def bots():
    """From a jar, and from the folders of two packages."""
    into = FOLDER / "bots"
    succeed(SCRIPT, probes(), classes() / "faulty", SAMPLES / "sample", "--into", into)
    return into


def libraries():
    return bots() / "Walls/lib/*"


@functools.cache
def harness():
    sources = HERE.glob("java/*.java")
    return compile_java(sources, FOLDER / "harness", libraries(), JUNIT)


def package(into, *sources):
    """What the script does once it has compiled the host."""
    return run(*JAVA, *class_path(libraries()), "epicycle.classic.Packager", into, *sources)


def battle(*arguments):
    """Returns the arena's results, and the process, whose stderr has the consoles."""
    done = run(os.environ["EPICYCLE_ARENA"], "battle", "--json", "--console", *arguments)
    assert done.stdout, done.stderr
    return json.loads(done.stdout), done


def console(text, robot, word):
    """The words of the robot's lines that start with `word`."""
    prefix = f"[{robot}] {word} "
    return [line[len(prefix) :].split() for line in text.splitlines() if line.startswith(prefix)]
