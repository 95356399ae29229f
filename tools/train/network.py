"""The network in the form in which it is trained. src/bot/learning/network.hpp explains it."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax.nn import relu
from jax.typing import ArrayLike
from numpy.typing import NDArray

from train.examples import CELLS

UNITS = 32


class Weights(NamedTuple):
    """The layers, in the order and the shape in which the bot reads them."""

    first_summary: jax.Array
    second_summary: jax.Array
    biases: jax.Array
    gates: jax.Array
    first_units: jax.Array
    second_units: jax.Array


def first_weights(context: int, channels: int, random: np.random.Generator) -> Weights:
    """Returns random weights, with gates so small that the first forecasts are nearly even."""

    def context_layer(inputs: int, gain: float) -> jax.Array:
        weights = random.normal(0, gain / inputs**0.5, (inputs, CELLS))
        return jnp.array(np.vstack([weights, np.zeros(CELLS)]))

    def cell_layer(inputs: int, gain: float) -> jax.Array:
        return jnp.array(random.normal(0, gain / inputs**0.5, (UNITS, inputs)))

    return Weights(
        context_layer(context, 1),
        context_layer(CELLS, 1),
        context_layer(CELLS, 0.5),
        context_layer(CELLS, 0.05),
        cell_layer(channels, 2),
        cell_layer(UNITS, 1),
    )


def apply_layer(layer: jax.Array, inputs: ArrayLike) -> jax.Array:
    return jnp.matmul(inputs, layer[:-1]) + layer[-1]


def log_forecast(weights: Weights, context: ArrayLike, channels: ArrayLike) -> jax.Array:
    """Returns the logarithm of each cell's chance, for a batch of waves."""
    levels = jnp.asarray(channels, jnp.float32)
    count = levels.shape[-1]

    # Step 1. Sum up the context.
    summary = relu(apply_layer(weights.first_summary, context))
    summary = relu(apply_layer(weights.second_summary, summary))

    # Step 2. Find patterns among the channels at each cell.
    biases = apply_layer(weights.biases, summary)[:, None]
    first = relu(levels @ weights.first_units.T + biases[..., :UNITS])
    second = relu(first @ weights.second_units.T + biases[..., UNITS : 2 * UNITS])

    # Step 3. Score each cell by its channels and its patterns.
    gates = apply_layer(weights.gates, summary)[:, None]
    scores = (levels * gates[..., :count]).sum(-1)
    scores += ((first + second) * gates[..., count : count + UNITS]).sum(-1)
    return jax.nn.log_softmax(scores)


def for_raw_context(
    weights: Weights, mean: NDArray[np.float32], spread: NDArray[np.float32]
) -> Weights:
    """Returns weights that do with a raw context what these do with (context - mean) / spread."""
    scaled = weights.first_summary[:-1] / spread[:, None]
    bias = weights.first_summary[-1] - mean @ scaled
    return weights._replace(first_summary=jnp.vstack([scaled, bias]))
