"""A heart that starts to race."""

import numpy as np

from art.sounds.studio import Signal, add, band, burst, clock, silence, swell, tone

SECONDS = 6.0


def _thump(rng: np.random.Generator, pitch: float, decay: float) -> Signal:
    """A falling thud, saturated so that small speakers, which have no bass, still carry its overtones."""
    thud = tone(pitch * (1 + 1.1 * np.exp(-clock(0.4) / 0.025)), (1, 0.5, 0.25)) * swell(0.4, 0.006, decay)
    add(thud, 0, 0.3 * burst(rng, 130, 380, 0.006, 0.028))
    return band(np.tanh(2.4 * thud), 40, 520)


def synthesise() -> Signal:
    """From 66 to 120 beats a minute, each a low 'lub' and a shorter, higher 'dub'."""
    rng = np.random.default_rng(72)
    track, at = silence(SECONDS), 0.1
    for period, level in zip(np.geomspace(0.91, 0.5, 8), np.linspace(0.7, 1, 8), strict=True):
        add(track, at, level * _thump(rng, 58, 0.045))
        add(track, at + 0.3 * period**0.6, 0.75 * level * _thump(rng, 76, 0.03))
        at += period
    return track
