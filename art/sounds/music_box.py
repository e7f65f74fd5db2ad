"""A music box playing four bars of an original waltz."""

import numpy as np

from art.sounds.studio import Signal, add, burst, echo, silence, strike

SECONDS, BEAT = 7.0, 0.4
# Each note is (beat, MIDI number). The key is A minor.
MELODY = (
    (0, 88), (1, 93), (1.5, 95), (2, 96), (3, 95), (3.5, 93), (4, 89), (5, 86),
    (6, 88), (7, 84), (7.5, 86), (8, 88), (9, 86), (10, 83), (11, 80), (12, 81),
)  # fmt: skip
BASS = (
    (0, 69), (1, 76), (2, 81), (3, 62), (4, 77), (5, 81), (6, 64), (7, 72), (8, 81),
    (9, 64), (10, 74), (11, 76), (12, 57), (12.15, 69), (12.3, 76), (12.5, 93),
)  # fmt: skip


def _tooth(rng: np.random.Generator, note: int) -> Signal:
    """A plucked steel tooth, whose overtones are those of a bar fixed at one end."""
    hz = 440 * 2 ** ((note - 69 + rng.normal(0, 0.04)) / 12)
    life = 0.75 * (880 / hz) ** 0.5
    sound = strike([(hz, 1, life), (hz + 1.3, 0.2, life), (hz * 2, 0.09, life / 2), (hz * 6.27, 0.3, 0.09)])
    add(sound, 0, 0.2 * burst(rng, 2500, 11000, 0.0002, 0.003))
    return sound


def synthesise() -> Signal:
    """The tune slows as the spring runs down, over the faint ticking of the works."""
    rng = np.random.default_rng(73)
    track = silence(SECONDS)
    for part, level in ((MELODY, 1.0), (BASS, 0.45)):
        for beat, note in part:
            at = 0.1 + BEAT * (beat + 0.03 * max(beat - 7, 0) ** 2) + rng.uniform(0, 0.014)
            add(track, at, level * rng.uniform(0.85, 1) * _tooth(rng, note))
    for at in np.arange(0, 5.6, BEAT / 6):
        add(track, at, 0.012 * burst(rng, 900, 4000, 0.0005, 0.004))
    return np.asarray(track + 0.25 * echo(rng, track, 1.1))
