"""Oscillators, filters and a room to play them in. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import signal as dsp

RATE = 48_000
Signal: TypeAlias = NDArray[Any]
Mode: TypeAlias = tuple[float, float, float]
"""One way in which a struck thing vibrates: frequency, amplitude and time constant of decay."""


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def silence(seconds: float) -> Signal:
    """A blank track."""
    return np.zeros_like(clock(seconds))


def add(track: Signal, at: float, sound: Signal) -> None:
    """Mix a sound into a track, dropping whatever runs past the end."""
    span = track[round(at * RATE) :][: len(sound)]
    span += sound[: len(span)]


def band(sound: Signal, low: float, high: float, order: int = 2) -> Signal:
    """Keep what lies between two frequencies."""
    return np.asarray(dsp.sosfilt(dsp.butter(order, (low, high), "bandpass", fs=RATE, output="sos"), sound))


def hiss(rng: np.random.Generator, seconds: float, low: float, high: float, order: int = 2) -> Signal:
    """Noise between two frequencies, with a deviation of 1."""
    sound = band(rng.normal(size=len(clock(seconds))), low, high, order)
    return np.asarray(sound / sound.std())


def wander(rng: np.random.Generator, seconds: float, speed: float) -> Signal:
    """A slow random drift around 0, which turns about `speed` times a second."""
    knots = np.arange(0, seconds + 1 / speed, 1 / speed)
    return np.asarray(np.interp(clock(seconds), knots, rng.normal(size=len(knots))))


def swell(seconds: float, attack: float, decay: float) -> Signal:
    """An envelope that rises and dies away, with these two time constants."""
    t = clock(seconds)
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / decay))


def burst(rng: np.random.Generator, low: float, high: float, attack: float, decay: float) -> Signal:
    """A puff of noise."""
    seconds = 7 * decay
    return np.asarray(hiss(rng, seconds, low, high) * swell(seconds, attack, decay))


def tone(frequency: Signal, harmonics: Iterable[float] = (1,)) -> Signal:
    """An oscillator that follows a frequency given for each sample."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    return np.asarray(sum(level * np.sin(n * phase) for n, level in enumerate(harmonics, 1)))


def strike(modes: list[Mode]) -> Signal:
    """The ring of something struck."""
    t = clock(7 * max(decay for _, _, decay in modes))
    audible = [mode for mode in modes if mode[0] < RATE / 2]
    return np.asarray(sum(level * np.sin(2 * np.pi * hz * t) * np.exp(-t / decay) for hz, level, decay in audible))


def echo(rng: np.random.Generator, sound: Signal, seconds: float) -> Signal:
    """Only the reverberation of a sound, in a room that takes `seconds` to fall silent. Treble dies first."""
    t = clock(seconds)
    bands = ((80, 700, 1.0, 0.5), (700, 2800, 0.8, 0.8), (2800, 9000, 0.45, 0.7))
    room = sum(
        hiss(rng, seconds, lo, hi) * level * np.exp(-6.9 * t / (seconds * life)) for lo, hi, life, level in bands
    )
    response = room * np.clip((t - 0.012) / 0.02, 0, 1)
    return np.asarray(dsp.fftconvolve(sound, response / np.linalg.norm(response))[: len(sound)])
