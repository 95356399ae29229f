"""Runs a command on a terminal of its own. Without one, Wine has no console to send Ctrl-Break on."""

import os
import pty
import sys

sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))
