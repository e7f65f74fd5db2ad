"""A steam engine's chime whistle, over the beat of its exhaust."""

import numpy as np

from art.sounds.studio import Signal, add, burst, clock, echo, hiss, silence, strike, tone, wander

SECONDS = 6.0
CHIMES = ((370, 1.0), (440, 0.9), (554, 0.8), (659, 0.45), (745, 0.3))


def _blast(rng: np.random.Generator, seconds: float) -> Signal:
    """Five breathy pipes that slide up to pitch as the valve opens, and sag as it shuts."""
    t = clock(seconds)
    pressure = (1 - np.exp(-t / 0.07)) * (1 - np.exp((t - seconds) / 0.11))
    sound = 0.16 * hiss(rng, seconds, 1200, 7000) * np.sqrt(pressure)
    for hz, level in CHIMES:
        pitch = hz * (0.88 + 0.12 * pressure) * (1 + 0.002 * wander(rng, seconds, 40))
        pipe = tone(pitch, (1, 0.3, 0.36, 0.1, 0.09, 0.03)) * (1 + 0.13 * wander(rng, seconds, 70))
        sound += level * pressure**1.5 * (0.6 * pipe + 0.15 * hiss(rng, seconds, hz * 0.96, hz * 1.04))
    return np.asarray(sound)


def _engine(rng: np.random.Generator) -> Signal:
    """Four chuffs to a turn of the wheels, gathering speed."""
    track = 0.03 * hiss(rng, SECONDS, 40, 200)
    starts = np.cumsum(np.geomspace(0.33, 0.19, 23)) - 0.3
    for i, at in enumerate(starts):
        accent = (1, 0.55, 0.75, 0.55)[i % 4]
        add(track, at, accent * 0.7 * burst(rng, 180, 1500, 0.012, 0.055))
        add(track, at, accent * 0.3 * burst(rng, 1500, 6000, 0.02, 0.08))
        if i % 4 == 2:
            add(track, at + 0.1, strike([(140, 0.3, 0.03), (830, 0.12, 0.02), (1970, 0.08, 0.02)]))
    return track


def synthesise() -> Signal:
    """A short blast and a long one, thrown back by a hillside."""
    rng = np.random.default_rng(71)
    whistle = silence(SECONDS)
    add(whistle, 0.9, _blast(rng, 0.75))
    add(whistle, 1.85, _blast(rng, 2.1))
    track = whistle + _engine(rng)
    add(track, 0.42, 0.12 * whistle)
    return np.asarray(track + 0.35 * echo(rng, track, 1.8))
