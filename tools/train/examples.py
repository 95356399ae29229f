"""Reads the examples of recorded battles, which the program epicycle-examples makes."""

import io
import json
import os
import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

CELLS = 80  # This is `cell_count` in src/bot/learning/levels.hpp.


class TrainingError(Exception):
    """A failure whose message is all that the user needs to see."""


@dataclass(frozen=True)
class Examples:
    """One network's examples from one battle. Each array has a row for each wave."""

    role: str
    opponent: str
    # These name the models and the features that the inputs were made from.
    models: list[str]
    features: list[str]
    answers: NDArray[np.float32]  # A row says how much of the right answer lies in each cell.
    context: NDArray[np.float32]
    channels: NDArray[np.float16]  # A row is cells by channels, in half precision to save memory.

    def __len__(self) -> int:
        return len(self.answers)


def parse(data: bytes) -> list[Examples]:
    """Parses what epicycle-examples has written; main.cpp gives the format."""
    stream = io.BytesIO(data)
    found = []
    while line := stream.readline():
        header = json.loads(line)
        count, channels_start = header["examples"], CELLS + header["context"]
        width = channels_start + CELLS * header["channels"]
        rows = np.frombuffer(stream.read(4 * count * width), np.float32).reshape(count, width)
        channels = rows[:, channels_start:].reshape(count, -1, CELLS).transpose(0, 2, 1)
        found.append(
            Examples(
                header["role"],
                header["opponent"],
                header["models"],
                header["features"],
                answers=rows[:, :CELLS].copy(),
                context=rows[:, CELLS:channels_start].copy(),
                channels=np.ascontiguousarray(channels, np.float16),
            )
        )
    return found


def read_recordings(program: Path, recordings: Iterable[Path]) -> list[Examples]:
    def read(recording: Path) -> list[Examples]:
        done = subprocess.run([program, recording], capture_output=True, check=False)
        if done.returncode != 0:
            raise TrainingError(f"{recording}: {done.stderr.decode(errors='replace').strip()}")
        return parse(done.stdout)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [examples for found in pool.map(read, sorted(recordings)) for examples in found]
