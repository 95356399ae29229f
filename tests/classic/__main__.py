"""Runs the tests of this folder, or exits with 77 if what they need is not installed."""

import shutil
import sys
import unittest

from workshop import GSON, HERE, JUNIT, ROBOCODE_JAR

has_gson = GSON.exists() or any(ROBOCODE_JAR.parent.glob("gson*.jar"))
if not (shutil.which("javac") and ROBOCODE_JAR.exists() and has_gson and JUNIT.exists()):
    print(f"These tests need javac, {ROBOCODE_JAR}, {GSON} and {JUNIT}.")
    sys.exit(77)
unittest.main(
    None, argv=["classic", "discover", "-v", "-s", str(HERE), "-p*_test.py", *sys.argv[1:]]
)
