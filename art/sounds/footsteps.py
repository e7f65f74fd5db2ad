"""Leather shoes coming down a stone corridor."""

import numpy as np

from art.sounds.studio import Signal, add, band, burst, echo, silence, strike

SECONDS, STEPS, STRIDE = 6.0, 9, 0.57


def _step(rng: np.random.Generator, pitch: float) -> Signal:
    """The knock of the heel, then the slap of the sole and a little grit."""
    step = silence(0.5)
    knock = ((105, 0.9, 0.028), (235, 0.8, 0.018), (520, 0.8, 0.012), (930, 0.8, 0.009), (1480, 0.5, 0.006))
    add(step, 0, strike([(hz * pitch * rng.uniform(0.96, 1.04), level, decay) for hz, level, decay in knock]))
    add(step, 0, 0.8 * burst(rng, 500, 4500, 0.0003, 0.007))
    sole = rng.uniform(0.075, 0.1)
    add(step, sole, 0.36 * burst(rng, 250 * pitch, 2200, 0.002, 0.014))
    add(step, sole, strike([(170 * pitch, 0.3, 0.02), (690 * pitch, 0.2, 0.008)]))
    add(step, sole + 0.02, 0.05 * burst(rng, 2000, 8000, 0.03, 0.04))
    return step


def synthesise() -> Signal:
    """The direct sound grows louder and brighter, while the corridor's echo hardly changes."""
    rng = np.random.default_rng(70)
    direct, into_room = silence(SECONDS), silence(SECONDS)
    for i, nearness in enumerate(np.geomspace(0.25, 1, STEPS)):
        at = 0.12 + i * STRIDE + rng.uniform(-0.015, 0.015)
        step = _step(rng, 1.07 if i % 2 else 0.94)
        add(direct, at, band(step, 50, 2000 + 8000 * nearness, 1) * nearness)
        add(into_room, at, step * nearness**0.5)
    return np.asarray(direct + 0.6 * echo(rng, into_room, 1.5))
