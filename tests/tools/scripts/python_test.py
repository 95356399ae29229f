"""scripts/lib/python, which makes a virtual environment on first use."""

import os
import signal
import sys

from checkout import CheckoutTest

COMMAND = ["scripts/lib/python", "empty", "-c", "import sys; print('ran in', sys.prefix)"]


class PythonTest(CheckoutTest):
    def setUp(self):
        super().setUp()
        (self.root / "scripts/lib/empty-requirements.txt").touch()
        self.answer = f"ran in {self.root}/.cache/empty\n"

    def test_of_several_that_start_at_once_only_one_installs(self):
        processes = [self.start(*COMMAND) for _ in range(4)]
        output = "".join(map(self.output_of, processes))
        self.assertEqual(output.count("installing"), 1, output)
        self.assertEqual(output.count(self.answer), 4, output)

    def test_an_installer_that_is_killed_leaves_no_lock(self):
        self.lend("sleep")
        stall = '[ -z "$STALL" ] || [ "$2" != venv ] || sleep 999'
        self.add_program("python3", f'{stall}\nexec "{sys.executable}" "$@"')
        victim = self.start(*COMMAND, STALL="1")
        first_line = victim.stdout.readline()
        survivor = self.start(*COMMAND)
        os.killpg(victim.pid, signal.SIGKILL)
        self.assertIn("installing", first_line)
        self.assertIn(self.answer, self.output_of(survivor))
