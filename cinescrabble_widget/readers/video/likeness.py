"""How different two frames are, once movement and a change of light are allowed for."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 64, 36
Sketch: TypeAlias = NDArray[np.float32]
"""A frame at 3 × HEIGHT × WIDTH: its light from 0 to 255, then its two colour differences about 0."""
Sketches: TypeAlias = NDArray[np.float32]
"""Several, along a first axis."""

BLACK = 14
"""The light up to which a pixel is black."""
FLAT = 1.0
"""The contrast under which a frame shows nothing but its colour."""

_BLOCK = 8
_REACH_X, _REACH_Y = 5, 3
_NOISE = 3.0
"""Added to the contrast, so that grain on a plain wall does not count as a new picture."""
_STILL = 0.04
_WORTH_A_PAN = 0.22


def difference(first: Sketch, second: Sketch) -> float:
    """0 for the same picture, about 0.1 for the next frame of a lively shot, and from 0.3 for another shot.

    Each block of one frame is looked for nearby in the other. What is left unexplained is measured against the frames'
    own contrast, so that a night scene counts as much as a sunny one.
    """
    return differences(np.array((first, second)))[0]


def differences(run: Sketches) -> list[float]:
    """The `difference` of each frame from the next."""
    lit = _lit(run)
    return [
        found
        for frames, rows, columns in _between_bars(lit[:-1] | lit[1:])
        for found in _differences(run[frames.start : frames.stop + 1, :, rows, columns])
    ]


def edges(run: Sketches) -> list[float]:
    """For each frame, how much its light changes from one pixel to the next."""
    found = []
    for frames, rows, columns in _between_bars(_lit(run)):
        light = run[frames, 0, rows, columns]
        down, across = light[:, 1:] - light[:, :-1], light[..., 1:] - light[..., :-1]
        found += ((means(down * down) + means(across * across)) ** 0.5 + 1e-6).tolist()
    return found


def contrast(plane: NDArray[np.float32]) -> float:
    return mean(np.abs(plane - mean(plane)))


def mean(values: NDArray[np.float32]) -> float:
    """On arrays this small, `values.mean()` spends most of its time before it adds anything."""
    return float(np.add.reduce(values, axis=None)) / values.size


def means(values: NDArray[np.float32]) -> NDArray[np.float32]:
    """One for each item of the first axis."""
    return np.asarray(np.einsum("ij->i", values.reshape(len(values), -1)) / values[0].size)


def halved(planes: NDArray[np.float32] | NDArray[np.int16]) -> NDArray[np.float32]:
    rows = planes[..., ::2, :] + planes[..., 1::2, :]
    return (rows[..., ::2] + rows[..., 1::2]) * np.float32(0.25)


def _lit(run: Sketches) -> NDArray[np.bool_]:
    return run[:, 0] > BLACK / 2


def _between_bars(lit: NDArray[np.bool_]) -> Iterator[tuple[slice, slice, slice]]:
    """Frames that have the same bars, and their rows and columns. The edge of a bar would pass for contrast."""
    first = 0
    for (rows, columns), alike in groupby(zip(_inside(lit, across=2), _inside(lit, across=1), strict=True)):
        last = first + len(list(alike))
        yield slice(first, last), rows, columns
        first = last


def _inside(lit: NDArray[np.bool_], across: int) -> Iterator[slice]:
    lines = np.asarray(lit.any(axis=across))
    for before, after in zip(lines.argmax(axis=1).tolist(), lines[:, ::-1].argmax(axis=1).tolist(), strict=True):
        bar = min(before, after, lines.shape[1] // 3)
        # The next line is part bar, part picture.
        yield slice(bar + 1, -bar - 1) if bar else slice(None)


def _differences(run: Sketches) -> list[float]:
    """Of frames that are rid of their bars."""
    firsts, seconds = _in_the_same_light(run)
    found = 3 * means(np.abs(firsts - seconds))
    moving = np.flatnonzero(found >= _STILL)
    if len(moving):
        left = _unexplained(firsts[moving], seconds[moving])
        for rank in np.flatnonzero(left > _WORTH_A_PAN):
            if panned := _overlap(firsts[moving[rank]], seconds[moving[rank]]):
                left[rank] = min(left[rank], _unexplained(panned[0][None], panned[1][None])[0])
        found[moving] = np.minimum(found[moving], left)
    return list(found.tolist())


def _in_the_same_light(run: Sketches) -> tuple[Sketches, Sketches]:
    """The first and the second of each pair, in units of their contrast, with a fade, a flicker or a lamp undone."""
    levels = np.einsum("npyx->np", run)[..., None, None] / run[0, 0].size
    centred = run - levels
    contrasts = (np.einsum("npyx->np", np.abs(centred)) / run[0, 0].size).tolist()
    centred[:, 1:] = run[:, 1:]
    gains: list[list[float]] = []
    flat = []
    for (one, *colours), (other, *other_colours) in pairwise(contrasts):
        if min(one, other) < FLAT:
            flat.append(len(gains))
            gains.append([1 / (max(one, other) + 4 * _NOISE)] * 2)
        else:
            shared = (one * other) ** 0.5
            scale = shared + (sum(colours) / one + sum(other_colours) / other) * shared / 2 + _NOISE
            gains.append([shared / one / scale, shared / other / scale])
    first, second = np.array(gains, np.float32).T[..., None, None, None]
    firsts, seconds = centred[:-1] * first, centred[1:] * second
    # A frame with no contrast is told from another by its light alone.
    for pair in flat:
        firsts[pair], seconds[pair] = run[pair : pair + 2] * first[pair]
    return firsts, seconds


def _unexplained(firsts: Sketches, seconds: Sketches) -> NDArray[np.float32]:
    """For each pair, the mean difference that remains when each block has been moved to where its light fits best."""
    count, (here, there) = len(firsts), _search(*firsts.shape[2:])
    firsts, seconds = firsts.reshape(count, 3, -1).take(here, axis=2), seconds.reshape(count, 3, -1)
    errors = _for_searching(seconds[:, 0]).take(there, axis=0)
    errors -= _for_searching(firsts[:, 0])
    best = np.add.reduce(np.abs(errors, out=errors), axis=1, dtype=np.int16).argmin(axis=0)
    found = there[best.T, :, np.arange(len(best))].transpose(0, 2, 1)
    planes = np.arange(0, seconds.size, seconds.shape[2]).reshape(count, 3, 1, 1)
    return 3 * means(np.abs(firsts - seconds.take(planes + found[:, None])))


def _for_searching(lights: NDArray[np.float32]) -> NDArray[np.int16]:
    """With the pairs as the last axis, and in integers whose sum over a block fits 16 bits: both save time."""
    return np.moveaxis((lights * 64).clip(-1000, 1000), 0, -1).astype(np.int16, order="C")


@lru_cache(maxsize=16)
def _search(height: int, width: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Indices of every other pixel, by (pixel, block), and of where each may have gone, by (move, pixel, block)."""
    rows, columns = _blocks(height), _blocks(width)
    y = rows[:, None, :, None]
    x = columns[None, :, None, :]
    moved_y = np.clip(y + _moves(_REACH_Y).reshape(-1, 1, 1, 1, 1, 1), 0, height - 1)
    moved_x = np.clip(x + _moves(_REACH_X).reshape(-1, 1, 1, 1, 1), 0, width - 1)
    here = (y * width + x).reshape((_BLOCK // 2) ** 2, -1)
    return here, (moved_y * width + moved_x).reshape(-1, *here.shape)


def _blocks(length: int) -> NDArray[np.intp]:
    corners = np.linspace(0, length - _BLOCK, max(1, round(length / _BLOCK))).astype(np.intp)
    return np.arange(0, _BLOCK, 2)[:, None] + corners


@cache
def _moves(reach: int) -> NDArray[np.intp]:
    """Staying in place comes first, to win ties."""
    return np.array(sorted(range(-reach, reach + 1), key=abs))


def _overlap(first: Sketch, second: Sketch) -> tuple[Sketch, Sketch] | None:
    """What both frames show, if the camera swung further than a block is looked for. Found by phase correlation."""
    height, width = first.shape[1:]
    spectra = np.fft.rfft2(np.stack([first[0], second[0]]) * _taper(height, width))
    cross = spectra[0] * spectra[1].conj()
    peaks = np.fft.irfft2(cross / (np.abs(cross) ** 0.7 + 1e-6), (height, width))
    y, x = divmod(int(peaks.argmax()), width)
    y, x = (y + height // 2) % height - height // 2, (x + width // 2) % width - width // 2
    near = abs(y) < _REACH_Y and abs(x) < _REACH_X
    if near or abs(y) > height // 3 or abs(x) > width // 3 or min(height - abs(y), width - abs(x)) < _BLOCK:
        return None
    return first[:, _kept(y), _kept(x)], second[:, _kept(-y), _kept(-x)]


@lru_cache(maxsize=16)
def _taper(height: int, width: int) -> NDArray[np.float32]:
    return np.outer(np.hanning(height), np.hanning(width)).astype(np.float32)


def _kept(shift: int) -> slice:
    return slice(shift, None) if shift >= 0 else slice(shift)
