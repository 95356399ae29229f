"""The files that a run leaves."""

import os
import tempfile
from pathlib import Path

from tune.errors import UsageError
from tune.options import Options


class Outputs:
    """Finds out at once what would stop them being written after the search."""

    def __init__(self, options: Options) -> None:
        self.config = options.out
        self._force = options.force
        stem = str(options.out).removesuffix(".json")
        self.search_plot = Path(f"{stem}.search.svg")
        self.importance_plot = Path(f"{stem}.importance.svg")
        self.study = Path(f"{stem}.study.db")
        lock = Path(f"{self.study}.lock")
        self.files = [self.config, self.search_plot, self.importance_plot, self.study, lock]

        if options.config and options.config.resolve() == self.config.resolve():
            raise UsageError(
                "--out names the base, whose comments and secret would be lost; give another file"
            )
        for file in self.config, self.search_plot, self.importance_plot:
            self._check(file)
        try:
            tempfile.TemporaryFile(dir=self.config.parent).close()
        except OSError as error:
            raise UsageError(f"cannot write in {self.config.parent}: {error.strerror}") from None

    def write(self, texts: dict[Path, str]) -> None:
        """Each file is whole or as it was, whenever the program is ended."""
        for file in texts:
            self._check(file)
        for file, text in texts.items():
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                draft = Path(folder, file.name)
                draft.write_text(text, encoding="utf-8")
                draft.replace(file)

    def _check(self, file: Path) -> None:
        if file.exists() and not file.is_file():
            raise UsageError(f"cannot write {file}: it is not a regular file")
        if os.path.lexists(file) and not self._force:
            raise UsageError(f"{file} exists; --force overwrites it, and keeps the study")
