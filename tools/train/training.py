"""Finds a network's weights by gradient descent, and measures how good they are."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from jax.typing import ArrayLike

from train.examples import CELLS, Examples
from train.network import Weights, first_weights, for_raw_context, log_forecast

BATCH = 128
PASSES = 5
LEARNING_RATE = 0.004
WEIGHT_DECAY = 0.05
# A battle with light bullets has many more waves than usual, but tells of only one opponent.
MOST_WAVES_A_BATTLE = 1500
# This much noise, in standard deviations, is added to the context. Without it the network learns
# to tell the opponents of the training apart, and does worse against new ones.
CONTEXT_NOISE = 0.3


def loss(
    weights: Weights, context: ArrayLike, channels: ArrayLike, answers: ArrayLike
) -> jax.Array:
    """Returns the cross-entropy less that of an even forecast, in nats a wave."""
    gains = log_forecast(weights, context, channels) + jnp.log(CELLS)
    return -jnp.sum(gains * answers) / jnp.sum(answers)


def train(battles: list[Examples], passes: float = PASSES) -> Weights:
    random = np.random.default_rng(1)
    context = np.concatenate([battle.context for battle in battles])
    channels = np.concatenate([battle.channels for battle in battles])
    answers = np.concatenate([battle.answers for battle in battles])
    draw_weights = np.concatenate(
        [np.full(len(battle), min(1, MOST_WAVES_A_BATTLE / len(battle))) for battle in battles]
    )
    mean, spread = context.mean(0), context.std(0) + 0.02

    steps = max(round(passes * draw_weights.sum() / BATCH), 2)
    schedule = optax.warmup_cosine_decay_schedule(0, LEARNING_RATE, steps // 50, steps)
    optimiser = optax.chain(
        optax.clip_by_global_norm(1), optax.adamw(schedule, weight_decay=WEIGHT_DECAY)
    )

    @jax.jit
    def step(weights: Weights, state: Any, *batch: ArrayLike) -> tuple[Weights, Any]:
        updates, state = optimiser.update(jax.grad(loss)(weights, *batch), state, weights)
        return optax.apply_updates(weights, updates), state

    weights = first_weights(context.shape[-1], channels.shape[-1], random)
    state = optimiser.init(weights)
    for waves in random.choice(
        len(draw_weights), (steps, BATCH), p=draw_weights / draw_weights.sum()
    ):
        noisy = random.normal((context[waves] - mean) / spread, CONTEXT_NOISE)
        weights, state = step(weights, state, noisy, channels[waves], answers[waves])
    return for_raw_context(weights, mean, spread)


def measure(weights: Weights, battle: Examples) -> tuple[float, float]:
    """Returns the loss on a battle, and the percentage of waves whose answer was at the peak."""
    # The last batch is filled up with the first waves, since each size of batch is compiled anew.
    waves = np.arange(-(-len(battle) // BATCH) * BATCH).reshape(-1, BATCH) % len(battle)
    forecast = jax.jit(log_forecast)
    logs = np.concatenate([forecast(weights, battle.context[w], battle.channels[w]) for w in waves])
    gains = logs[: len(battle)] + np.log(CELLS)
    at_peak = battle.answers[np.arange(len(battle)), gains.argmax(1)] / battle.answers.max(1)
    mean_gain = (gains * battle.answers).sum() / battle.answers.sum()
    return -float(mean_gain), 100 * float(at_peak.mean())
