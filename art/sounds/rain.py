"""Rain on an umbrella, with thunder far away."""

import numpy as np

from art.sounds.studio import Signal, add, band, burst, clock, echo, hiss, silence, strike, swell, tone, wander

SECONDS = 6.0


def _patter(rng: np.random.Generator) -> Signal:
    """Thousands of distant drops: most are faint, and the rare loud ones make the crackle."""
    track = silence(SECONDS)
    for low, high, level in ((500, 1400, 1.5), (1200, 3200, 1.3), (2600, 6000, 0.8), (5000, 12000, 0.4)):
        drops = silence(SECONDS)
        drops[rng.integers(len(drops), size=4000)] = rng.choice((-1, 1), 4000) * rng.lognormal(0, 0.85, 4000)
        track += band(drops, low, high) * level
    return np.asarray(track / track.std())


def _near_drops(rng: np.random.Generator) -> Signal:
    """Taps on taut cloth, and drips whose bubbles rise in pitch."""
    track = silence(SECONDS)
    for at in rng.uniform(0, SECONDS, 150):
        level, pitch = rng.uniform(0.2, 1) ** 2, rng.uniform(260, 620)
        add(track, at, level * strike([(pitch, 4, 0.007), (pitch * 2.3, 3, 0.004)]))
        add(track, at, level * 4 * burst(rng, 1200, 7000, 0.0002, 0.002))
    for at in rng.uniform(0, SECONDS, 20):
        bubble = tone(rng.uniform(900, 2400) * (1 + 9 * clock(0.08))) * swell(0.08, 0.001, 0.012)
        add(track, at, bubble * rng.uniform(1, 3))
    return track


def _thunder(rng: np.random.Generator) -> Signal:
    roll = hiss(rng, 4.4, 35, 150, 3) + 0.45 * hiss(rng, 4.4, 120, 420, 3) * swell(4.4, 0.01, 1.2)
    return np.asarray(roll * np.exp(0.45 * wander(rng, 4.4, 9)) * swell(4.4, 0.25, 1.1))


def synthesise() -> Signal:
    """A steady shower that comes in gusts."""
    rng = np.random.default_rng(69)
    track = (_patter(rng) + 0.45 * hiss(rng, SECONDS, 400, 5000, 1)) * (1 + 0.1 * wander(rng, SECONDS, 1.2))
    track += _near_drops(rng)
    add(track, 1.6, 4 * _thunder(rng))
    return np.asarray((track + 0.3 * echo(rng, track, 0.8)) * np.clip(clock(SECONDS) / 0.4, 0, 1))
