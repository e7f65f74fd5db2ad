"""Dissolves, wipes and irises: one shot giving way to the next over many frames, in which both show."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .likeness import BLACK, FLAT, difference, halved, mean
from .quantiles import median, quantile
from .summaries import Summary
from .window import Window

_HALVES = (0.28, 0.55, 1.05)
"""Half the lengths that are tried, in seconds."""
_ABRUPT = 0.44
"""A change from one frame to the next that is a cut, and no part of a transition."""
_OTHER_SHOT = 0.55
_MIDDLE = (0.42, 0.72)
"""The second shot's share of the frame at which a transition is looked for."""
_BEGUN = 0.04
"""The share from which a shot surely shows."""
_MARGIN = 0.1
"""The share of its length that is added at each end: an iris opens from almost nothing."""
_LEAST_SIDE = 0.2
"""Seconds. A picture that emerges from a flash at its cut is no second shot."""


class Transition(NamedTuple):
    """The times between which both shots may show."""

    start: float
    end: float

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


def transition(window: Window, since: float) -> Transition | None:
    """The one that is well under way here, if any. No frame before `since` is part of it."""
    now = window.now
    if now.blank or now.change > _ABRUPT:
        return None
    earlier, later = _uninterrupted(window, since)
    if min(len(earlier), len(later)) < 2 or min(now.time - earlier[-1].time, later[-1].time - now.time) < _LEAST_SIDE:
        return None
    found = None
    for half in _HALVES:
        before, after = window.within(earlier, half), window.within(later, half)
        if len(before) < 2 or len(after) < 2 or min(before[-1].contrast, after[-1].contrast) <= 2 * FLAT:
            continue
        if _is_dip(before, now, after) and not any(other.blank for other in (*window.before, *window.after)):
            return Transition(now.time - half, now.time + half)
        frames = [*reversed(before), now, *after]
        if found or _is_passage(frames, now):
            # More frames show more of a long transition, but of a short one only the movement around it.
            if found and _pace(frames, found) < 0.3:
                break
            found = _extent(frames)
    return found


def completed(window: Window, known: Transition) -> Transition:
    """The same, seen from its middle: the end of a long one was out of sight when it was found."""
    earlier, later = _uninterrupted(window, known.start)
    if known.end - known.start < _HALVES[-1] or not earlier or not later:
        return known
    return Transition(known.start, max(known.end, _extent([*reversed(earlier), window.now, *later]).end))


def _uninterrupted(window: Window, since: float) -> tuple[list[Summary], list[Summary]]:
    """Each side, as far as a cut or a blank."""
    earlier = list(takewhile(lambda other: other.time >= since and not other.blank, window.before))
    earlier = earlier[: next((n + 1 for n, other in enumerate(earlier) if other.change > _ABRUPT), None)]
    return earlier, list(takewhile(lambda other: not other.blank and other.change <= _ABRUPT, window.after))


def _is_passage(frames: Sequence[Summary], now: Summary) -> bool:
    """Whether the first and the last are two shots, and this frame is half-way from one to the other."""
    first, last = frames[0], frames[-1]
    whole = last.sketch - first.sketch
    length = float(np.vdot(whole, whole))
    if length < whole.size * max(4, first.contrast * last.contrast / 10):
        return False
    part = now.sketch - first.sketch
    share = float(np.vdot(whole, part)) / length
    if not _MIDDLE[0] <= share <= _MIDDLE[1]:
        return False
    whole, part = last.coarse - first.coarse, now.coarse - first.coarse
    if not (_dissolves(first, now, last, share, whole, part) or _wipes(frames, whole, part)):
        return False
    # It goes on here, and at an even pace.
    shares, near = _shares(frames), (last.time - first.time) / 6
    low, high = np.interp([now.time - near, now.time + near], [frame.time for frame in frames], shares)
    even = bool(high - low > 0.27 and np.diff(shares).max() < 0.35)
    return even and difference(first.sketch, last.sketch) > _OTHER_SHOT


def _shares(frames: Sequence[Summary]) -> NDArray[np.float64]:
    """How far each frame is from the first, at 0, to the last, at 1."""
    whole = frames[-1].sketch - frames[0].sketch
    along = np.array([np.vdot(whole, frame.sketch) for frame in frames], np.float64)
    shares: NDArray[np.float64] = (along - along[0]) / max(along[-1] - along[0], 1e-6)
    return shares


def _extent(frames: Sequence[Summary]) -> Transition:
    shares = _shares(frames)
    start = frames[max(0, int((shares > _BEGUN).argmax()) - 1)].time
    end = frames[min(-1, -int((shares[::-1] < 1 - _BEGUN).argmax()))].time
    margin = _MARGIN * (end - start)
    return Transition(start - margin, end + margin)


def _pace(frames: Sequence[Summary], known: Transition) -> float:
    """How fast the passage goes on just outside what is known of it, against its pace inside."""
    times, shares = [frame.time for frame in frames], _shares(frames)
    length = known.end - known.start
    inner = known.start + length / 12, known.end - length / 12
    a, b, c, d = np.interp([inner[0] - 0.12, *inner, inner[1] + 0.12], times, shares)
    return float(max(b - a, d - c) / 0.12 / max((c - b) / (inner[1] - inner[0]), 1e-6))


def _dissolves(
    first: Summary, now: Summary, last: Summary, share: float, whole: NDArray[np.float32], part: NDArray[np.float32]
) -> bool:
    """Whether this frame is the two others laid over each other.

    Movement takes it away from a plain mix of them, but does not weaken its edges: two pictures, evenly mixed, keep
    0.71 of theirs.
    """
    astray = mean(np.abs(part - share * whole)) / mean(np.abs(whole))
    if astray < 0.15 or astray > 0.6:
        return astray < 0.15
    kept = now.edges / ((1 - share) * first.edges + share * last.edges)
    return kept + 0.4 * astray < 0.98


def _wipes(frames: Sequence[Summary], whole: NDArray[np.float32], part: NDArray[np.float32]) -> bool:
    """Whether all the picture is replaced, each part of it at one stroke, whatever the shape of the edge.

    Someone who walks past changes only some of it, and that twice. A pan changes every part together.
    """
    gaps = np.abs(whole).sum(axis=0)
    neither = mean(np.minimum(np.abs(part).sum(axis=0), np.abs(whole - part).sum(axis=0))) / mean(gaps)
    if neither > 0.4:
        return False
    lit = halved(np.maximum(frames[0].sketch[0], frames[-1].sketch[0])) > BLACK / 2
    shown = _blocks(lit.astype(np.float32)) > 0.9
    if shown.sum() < 12:
        return False
    blocks = _blocks(gaps)[shown]
    covered = quantile(blocks, 0.15) / (mean(blocks) + 1e-6)
    if covered - neither < 0.15:
        return False
    steps = np.abs(np.diff(np.array([frames[0].coarse, *(frame.coarse for frame in frames)]), axis=0))
    travelled, stroke = steps.sum(axis=1).cumsum(axis=0)[:, lit], max(2, len(frames) // 8)
    strokes = travelled[stroke:] - travelled[:-stroke]
    greatest = strokes.max(axis=0)
    at_once = (strokes / (greatest + 3)).mean(axis=1).max()
    plain = neither < 0.3 or gaps[lit].sum() > 0.3 * travelled[-1].sum()
    return bool(plain and median(greatest / (travelled[-1] + 3)) > 0.45 and at_once < 0.55)


def _is_dip(before: list[Summary], now: Summary, after: list[Summary]) -> bool:
    """Whether this is the bottom of a fade out and in that never quite reaches black."""
    return (
        now.contrast < min(before[-1].contrast, after[-1].contrast) / 4
        and all(now.contrast <= other.contrast for other in (*before[1:], *after[1:]))
        and difference(before[-1].sketch, after[-1].sketch) > _OTHER_SHOT
    )


def _blocks(plane: NDArray[np.float32]) -> NDArray[np.float32]:
    means: NDArray[np.float32] = plane.reshape(6, 3, 8, 4).mean(axis=(1, 3))
    return means
