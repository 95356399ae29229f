"""Follows the bytes of the programs and of the opponents' files for as long as a run lasts.

A file counts as written by its bot, and so not as a new build, if it changes in the test battle at
the start of a run, or if it is a data file and changes later in the run.
"""

import hashlib
import os
import shutil
from pathlib import Path

from tune.builds import Digests, changed
from tune.errors import ConditionsChanged, TuneError
from tune.opponents import files_of

PROGRAMS = ("epicycle", "epicycle-arena")


class Watch:
    """It learns which files a bot writes itself, since those do not make it another bot."""

    def __init__(self, against: list[str], outputs: list[Path]) -> None:
        """The tuner's `outputs` are no part of an opponent, even if they lie in its directory."""
        self._against = against
        self._outputs = {os.path.abspath(file) for file in outputs}
        self._known: dict[Path, tuple[tuple[int, ...], str]] = {}
        self.written: set[str] = set()
        self.code: set[str] = set()  # The files that are programs, or have been in this run.
        self.programs = self._read_programs()
        self.files = self._read_files()

    def settle(self) -> None:
        """Call after the opening battle, in which a bot may even have compiled itself."""
        files = self._read_files()
        self.written.update(changed(self.files, files))
        self.files = files

    def look(self) -> list[str]:
        """Notes the data that bots have written, and returns any code that has been replaced."""
        files = changed(self.files, self._read_files())
        self.written.update(file for file in files if file not in self.code)
        return [file for file in files if file not in self.written]

    def insist_on_same_builds(self) -> None:
        if replaced := changed(self.programs, self._read_programs()) or self.look():
            raise ConditionsChanged(f"{replaced[0]} has changed")

    def _read_programs(self) -> Digests:
        digests = {}
        for name in PROGRAMS:
            if not (file := shutil.which(name)):
                raise TuneError(f"{name} is not on the PATH")
            digests[name] = self._digest(Path(file))
        return digests

    def _read_files(self) -> Digests:
        files = files_of(self._against)
        self.code.update(file for file, is_program in files.items() if is_program)
        return {
            file: self._digest(Path(file))
            for file in files
            if os.path.abspath(file) not in self._outputs
        }

    def _digest(self, file: Path) -> str:
        """A file is read again only if it has been touched."""
        try:
            status = file.stat()
            stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
            if file not in self._known or self._known[file][0] != stamp:
                with file.open("rb") as stream:
                    self._known[file] = stamp, hashlib.file_digest(stream, "sha256").hexdigest()
        except OSError:
            return "unreadable"
        return self._known[file][1]
