"""Progress bars."""

from typing import NoReturn

from tqdm import tqdm


def progress_bar(label: str, unit: str, total: int, done: int = 0) -> "tqdm[NoReturn]":
    """A bar on standard error. It shows nothing unless that is a terminal."""
    done = min(done, total)
    return tqdm(desc=label, unit=unit, total=total, initial=done, smoothing=0.05, disable=None)
