"""Runs the tests of this folder."""

import sys
import unittest

from support import HERE

unittest.main(
    None, argv=["classic", "discover", "-v", "-s", str(HERE), "-p*_test.py", *sys.argv[1:]]
)
