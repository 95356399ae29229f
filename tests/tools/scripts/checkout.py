"""A copy of the scripts, on a system that has only the programs that a test gives it."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[3] / "scripts"
# Every system has these. It need not have flock, apt-get or any browser.
BASIC_PROGRAMS = "bash cat cmp cp dirname env getconf mkdir mktemp rm sed sort tee"
PATIENCE = 300  # Seconds. No test waits this long unless it fails.


class CheckoutTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve() / "my checkout"
        shutil.copytree(SCRIPTS, self.root / "scripts")
        self.bin = self.root / "bin"
        self.bin.mkdir()
        for name in BASIC_PROGRAMS.split():
            self.lend(name)
        (self.bin / "python3").symlink_to(sys.executable)
        self.variables = {"PATH": str(self.bin), "HOME": str(self.root)}

    def lend(self, name):
        (self.bin / name).symlink_to(shutil.which(name))

    def add_program(self, name, script):
        """The name is taken from the folder on the PATH."""
        file = self.bin / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        file.write_text(f"#!/bin/sh\n{script}\n")
        file.chmod(0o755)
        return file

    def add_compiler(self):
        """It is the real one, which may need other programs from the real PATH."""
        compiler = shutil.which(os.environ.get("CXX", "c++"))
        self.add_program("c++", f'PATH="{os.environ["PATH"]}" exec "{compiler}" "$@"')

    def start(self, *command, **variables):
        process = subprocess.Popen(
            command,
            cwd=self.root,
            env=self.variables | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        return self.enterContext(process)

    def output_of(self, process, code=0):
        output = process.communicate(timeout=PATIENCE)[0]
        self.assertEqual(process.returncode, code, output)
        return output

    def run_script(self, *command, code=0, **variables):
        return self.output_of(self.start(*command, **variables), code)
