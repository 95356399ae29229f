"""Follows the bytes of the programs and of the opponents' files for as long as a run lasts.

A file counts as written by its bot, and so not as a new build, if it changes in the test battle at
the start of a run, or if it is a data file and changes later in the run.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from tune.builds import Digests, changed, is_code
from tune.errors import ConditionsChanged, TuneError

PROGRAMS = ("epicycle", "epicycle-arena")

# Caches and logs are no part of a bot. A league ignores the same ones.
IGNORED_NAMES = {"__pycache__", "node_modules", "obj", "venv"}
IGNORED_SUFFIXES = (".log", ".pyc", ".tmp")


def is_part_of_bot(name: str) -> bool:
    return not (name.startswith(".") or name in IGNORED_NAMES or name.endswith(IGNORED_SUFFIXES))


def files_in(directory: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(directory):
        folders[:] = filter(is_part_of_bot, folders)
        yield from filter(
            os.path.isfile, (Path(folder, name) for name in files if is_part_of_bot(name))
        )


class Watch:
    """It learns which files a bot writes itself, since those do not make it another bot."""

    def __init__(self, directories: list[Path], outputs: list[Path]) -> None:
        """The tuner's `outputs` are no part of an opponent, even if they lie in its directory."""
        self._directories = directories
        self._outputs = {os.path.abspath(file) for file in outputs}
        self._known: dict[Path, tuple[tuple[int, ...], str]] = {}
        self.written: set[str] = set()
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
        self.written.update(file for file in files if not is_code(file))
        return [file for file in files if file not in self.written]

    def insist_on_same_builds(self) -> None:
        if replaced := changed(self.programs, self._read_programs()) + self.look():
            raise ConditionsChanged(f"{replaced[0]} has changed")

    def _read_programs(self) -> Digests:
        digests = {}
        for name in PROGRAMS:
            if not (file := shutil.which(name)):
                raise TuneError(f"{name} is not on the PATH")
            digests[name] = self._digest(Path(file))
        return digests

    def _read_files(self) -> Digests:
        return {
            str(file): self._digest(file)
            for directory in self._directories
            for file in files_in(directory)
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
