"""Two songbirds answering each other, and a cuckoo deep in the wood."""

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.sounds.studio import Signal, add, clock, echo, hiss, silence, tone, wander

SECONDS = 6.0


def _note(rng: np.random.Generator, seconds: float, contour: tuple[float, ...], warble: float = 0) -> Signal:
    """One syllable, gliding through the frequencies of its contour."""
    t = clock(seconds)
    pitch = PchipInterpolator(np.linspace(0, seconds, len(contour)), contour)(t) * rng.uniform(0.98, 1.02)
    flutter = np.sin(2 * np.pi * 55 * t)
    pitch *= 1 + warble * flutter + 0.005 * wander(rng, seconds, 200)
    envelope = np.sin(np.pi * t / seconds) ** 0.9 * (1 + 4 * warble * flutter)
    return np.asarray(tone(pitch, (1, 0.07, 0.02)) * envelope * rng.uniform(0.75, 1))


def _warbler(rng: np.random.Generator) -> Signal:
    """Slurred whistles, a rattle and a flourish."""
    song = silence(1.9)
    for i in range(3):
        add(song, i * 0.21, _note(rng, 0.14, (2300, 2700, 4100, 3500)))
    for i in range(8):
        add(song, 0.68 + i * 0.068, 0.8 * _note(rng, 0.042, (5400 - 90 * i, 3700, 2700 - 40 * i)))
    add(song, 1.28, _note(rng, 0.1, (2100, 3200, 2500)))
    add(song, 1.43, _note(rng, 0.3, (2800, 4600, 3600, 2400), 0.05))
    return song


def _tit(rng: np.random.Generator) -> Signal:
    """A see-saw call on two notes."""
    song = silence(1.3)
    for i in range(4):
        add(song, i * 0.3, _note(rng, 0.08, (6200, 5100, 5000)))
        add(song, i * 0.3 + 0.11, _note(rng, 0.13, (3900, 3500, 3450)))
    return song


def synthesise() -> Signal:
    """The near bird sings twice; the others fill the gaps, over a breeze in the leaves."""
    rng = np.random.default_rng(74)
    near, far = silence(SECONDS), silence(SECONDS)
    for at in (0.15, 3.45):
        add(near, at, _warbler(rng))
    add(near, 2.05, 0.45 * _tit(rng))
    for at in rng.uniform(0, SECONDS - 0.5, 26):
        top = rng.uniform(3500, 7000)
        add(far, at, 0.1 * _note(rng, rng.uniform(0.04, 0.1), (top * 0.7, top, top * 0.6)))
    for at in (1.7, 2.8, 4.9):
        add(far, at, 0.2 * _note(rng, 0.15, (640, 700, 670)))
        add(far, at + 0.3, 0.2 * _note(rng, 0.26, (545, 555, 540)))
    breeze = 0.006 * hiss(rng, SECONDS, 300, 3000, 1) * (1 + 0.25 * wander(rng, SECONDS, 1))
    return np.asarray(near + 0.5 * far + echo(rng, 0.22 * near + far, 1.4) + breeze)
