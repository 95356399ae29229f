"""The files that a run leaves.

The study keeps a mark of each file that its runs have written: the file's kind and the digest of
its bytes. A file without a mark is the user's, and only --force overwrites it.
"""

import hashlib
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from tune.config import Config, Settings
from tune.errors import TuneError, UsageError
from tune.options import Options

# This is the kind of a config file that holds a proven gain.
PROVEN = "proven"


def mark_of(kind: str, content: bytes) -> str:
    return f"{kind} {hashlib.sha256(content).hexdigest()}"


def has_mark(file: Path, kind: str, marks: set[str]) -> bool:
    return file.is_file() and not file.is_symlink() and mark_of(kind, file.read_bytes()) in marks


def write_whole(file: Path, content: bytes) -> None:
    """The file is whole or as it was, whenever the program is ended."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.write_bytes(content)
        draft.replace(file)


class MarkStore(Protocol):
    def output_marks(self) -> set[str]: ...
    def keep_output_marks(self, marks: set[str]) -> None: ...


@dataclass(frozen=True)
class Results:
    """The texts of a run. `candidate` is the config with the best changes, if there are any."""

    base: str
    candidate: str | None
    is_proven: bool
    search_plot: str
    importance_plot: str


class Outputs:
    def __init__(self, options: Options) -> None:
        self._force = options.force
        stem = str(options.out).removesuffix(".json")
        self._config = options.out
        self._unproven = Path(f"{stem}.unproven.json")
        self._search_plot = Path(f"{stem}.search.svg")
        self._importance_plot = Path(f"{stem}.importance.svg")
        self._kinds = {
            self._config: "base",
            self._unproven: "unproven",
            self._search_plot: "plot",
            self._importance_plot: "plot",
        }
        self.study = Path(f"{stem}.study.db")
        self.files = [*self._kinds, self.study, Path(f"{self.study}.lock")]

        base = options.config.resolve() if options.config else None
        if base == self._config.resolve():
            raise UsageError(
                "--out names the base, whose comments and secret would be lost; give another file"
            )
        if base == self._unproven.resolve():
            raise UsageError(f"this run may overwrite the base, {self._unproven}; change --out")
        try:
            tempfile.TemporaryFile(dir=self._config.parent).close()
        except OSError as error:
            raise UsageError(f"cannot write in {self._config.parent}: {error.strerror}") from None

    def check(self, marks: set[str]) -> None:
        """Finds out before the search what would stop the files being written after it."""
        for file in self._kinds:
            self._check(file, marks)

    def adopt(self, base: Settings, candidates: list[Settings], store: MarkStore) -> None:
        """Marks a config file as proven if a release that kept no marks wrote a gain to it.

        Such a release wrote a candidate's changes only if it had proven them.
        """
        if not candidates or store.output_marks() or not self._config.is_file():
            return
        try:
            written = Config(self._config)
        except TuneError:
            return
        changes = {key: written.settings[key] for key in written.chosen if key in base}
        changes = {key: value for key, value in changes.items() if value != base[key]}
        if changes and any(changes.items() <= candidate.items() for candidate in candidates):
            store.keep_output_marks({mark_of(PROVEN, self._config.read_bytes())})

    def write(self, results: Results, store: MarkStore) -> list[str]:
        """Returns sentences that tell the user what the files hold."""
        marks = store.output_marks()
        kinds = self._kinds | ({self._config: PROVEN} if results.is_proven else {})
        configs, sentences = self._configs(results, marks)
        texts = configs | {
            self._search_plot: results.search_plot,
            self._importance_plot: results.importance_plot,
        }
        contents = {file: text.encode() for file, text in texts.items()}
        for file in contents:
            self._check(file, marks)
        # The marks come first, so that a kill leaves no file that looks like the user's.
        store.keep_output_marks({mark_of(kinds[file], data) for file, data in contents.items()})
        for file, content in contents.items():
            write_whole(file, content)
        if self._unproven not in contents and self._is_ours(self._unproven, marks):
            self._unproven.unlink()
        return [*sentences, f"Wrote {', '.join(map(str, contents))}"]

    def _configs(self, results: Results, marks: set[str]) -> tuple[dict[Path, str], list[str]]:
        """The config files to write, and sentences about those that hold no new gain."""
        # If the file holds this very candidate, then the new verdict replaces the earlier one.
        candidate = (results.candidate or "").encode()
        holds_other_gain = (
            has_mark(self._config, PROVEN, marks) and self._config.read_bytes() != candidate
        )
        if results.candidate and results.is_proven:
            if holds_other_gain and not self._force:
                raise UsageError(
                    f"{self._config} holds a gain that an earlier run proved; --force replaces "
                    "it with this one, and plays no battle again"
                )
            return {self._config: results.candidate}, []
        texts = {} if holds_other_gain else {self._config: results.base}
        kept = "the gain that an earlier run proved" if holds_other_gain else "the base values"
        sentences = [f"{self._config} keeps {kept}."]
        if results.candidate:
            texts[self._unproven] = results.candidate
            sentences.append(f"{self._unproven} has the best change, which is unproven.")
        return texts, sentences

    def _is_ours(self, file: Path, marks: set[str]) -> bool:
        is_proven = file == self._config and has_mark(file, PROVEN, marks)
        return is_proven or has_mark(file, self._kinds[file], marks)

    def _check(self, file: Path, marks: set[str]) -> None:
        if file.exists() and not file.is_file():
            raise UsageError(f"cannot write {file}: it is not a regular file")
        if os.path.lexists(file) and not self._force and not self._is_ours(file, marks):
            raise UsageError(f"{file} exists; --force overwrites it, and keeps the study")
