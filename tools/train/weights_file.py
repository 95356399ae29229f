"""Writes the trained networks as the C++ of src/bot/models/trained.cpp."""

import textwrap
from collections.abc import Iterable

import numpy as np

from train.examples import Examples
from train.network import Weights


def array(declaration: str, items: Iterable[str]) -> str:
    lines = textwrap.fill(", ".join(items), 160, break_on_hyphens=False).replace(", ", ",")
    return f"constexpr {declaration}[] = {{\n{lines}}};\n"


def network_text(weights: Weights, inputs: Examples) -> str:
    """Returns one network's definition. `inputs` are any of the examples that it was trained on."""
    role = inputs.role
    numbers = np.concatenate([np.ravel(layer) for layer in weights])
    return (
        array(f"std::string_view {role}_models", (f'"{name}"' for name in inputs.models))
        + array(f"std::string_view {role}_features", (f'"{name}"' for name in inputs.features))
        + array(f"float {role}_weights", (f"{number:.4f}" for number in numbers))
        + f"constinit const TrainedNetwork trained_{role}"
        + f"{{{role}_models, {role}_features, {role}_weights}};\n"
    )


def file_text(networks: list[str]) -> str:
    return "\n".join(
        [
            "// scripts/train writes this file.",
            '#include "bot/models/trained.hpp"\n',
            "namespace epicycle {\n",
            "// clang-format off",
            "// NOLINTBEGIN: a weight may happen to be near a well-known constant.",
            *networks,
            "// NOLINTEND",
            "// clang-format on\n",
            "}  // namespace epicycle\n",
        ]
    )
