"""Black bars around the picture."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from .frames import Decoded

_LIT = 12
_EVERY = 1.0
"""Seconds between the frames that are looked at."""
_SOFT_EDGE = 3
"""Pixels over which scaling and compression smear the edge of a bar."""

Profile: TypeAlias = NDArray[np.float64]
"""For each row, or each column, the share of it that is not black."""


class Bars:
    """A film's bars, learnt over its whole length: one night scene alone cannot tell its sky from a bar."""

    def __init__(self) -> None:
        self._profiles: dict[tuple[int, ...], tuple[Profile, Profile]] = {}
        """By size, which a broadcast may change."""

    def watching(self, frames: Iterable[Decoded]) -> Iterator[Decoded]:
        scaler, due = VideoReformatter(), 0.0
        for decoded in frames:
            if decoded.time >= due:
                due = decoded.time + _EVERY
                grey = scaler.reformat(decoded.frame, format="gray", dst_color_range="JPEG", threads=1).to_ndarray()
                rows, columns = _profiles(grey)
                seen_rows, seen_columns = self._profiles.get(grey.shape, (0.0, 0.0))
                self._profiles[grey.shape] = rows + seen_rows, columns + seen_columns
            yield decoded

    def box(self, grey: NDArray[np.uint8]) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of the picture in this frame, as it is stored."""
        own = _profiles(grey)
        (top, bottom), (left, right) = map(_span, self._profiles.get(grey.shape, own), own)
        return left, top, right, bottom


def _profiles(grey: NDArray[np.generic]) -> tuple[Profile, Profile]:
    return np.greater(grey[:, ::8], _LIT).mean(axis=1), np.greater(grey[::8], _LIT).mean(axis=0)


def _span(film: Profile, own: Profile) -> tuple[int, int]:
    """The film's bars, unless this frame has another shape: films mix formats, and quote older ones."""
    first, last = _between_bars(film, slack=0.1)
    own_first, own_last = _between_bars(own, slack=0.01)
    narrower = own_last - own_first < last - first - 4 * _SOFT_EDGE
    in_bars = np.concatenate([own[:first], own[last:]])
    wider = in_bars.size and np.median(in_bars) > own.max() / 2
    return (own_first, own_last) if narrower or wider else (first, last)


def _between_bars(profile: Profile, slack: float) -> tuple[int, int]:
    """Bars have a straight edge and come in pairs, equal to within `slack` of the frame. Darkness does neither."""
    size = len(profile)
    lit = profile > 0.3 * np.percentile(profile, 90)
    # Subtitles and logos in a bar are short runs of their own.
    edges = np.flatnonzero(np.diff(lit, prepend=False, append=False)).reshape(-1, 2)
    runs = edges[edges[:, 1] - edges[:, 0] > size / 10]
    if not len(runs) or runs[-1, 1] - runs[0, 0] < size / 4:
        return 0, size
    before, after = _bar(profile, int(runs[0, 0])), _bar(profile[::-1], size - int(runs[-1, 1]))
    if abs(before - after) > slack * size + 1:
        return 0, size
    return before, size - after


def _bar(profile: Profile, width: int) -> int:
    """How much to crop for a dark band of this width: nothing, unless it ends abruptly."""
    if not width:
        return 0
    outside = profile[max(0, width - 2 * _SOFT_EDGE) : max(1, width - _SOFT_EDGE)].min()
    inside = profile[min(width + _SOFT_EDGE, len(profile) - 1)]
    # One more line, which is often half dark.
    return width + 1 if outside < inside / 4 and inside > 0.4 * profile.max() else 0
