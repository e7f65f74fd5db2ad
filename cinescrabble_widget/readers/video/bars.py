"""Black bars around the picture."""

from typing import NamedTuple, TypeAlias

import av
import numpy as np
from numpy.typing import NDArray

from .frames import working_size
from .quantiles import median, quantile
from .scaling import scaled

_BLACK, _LIT = 4, 40
"""The light from which a pixel begins to count as picture, and that from which it counts in full."""
_SOFT_EDGE = 1 / 180
"""The share of a frame over which scaling and compression smear the edge of a bar."""

Profile: TypeAlias = NDArray[np.float64]
"""For each row, or each column, how far it is from black, from 0 to 1."""


class Profiles(NamedTuple):
    """Of a frame at its `working_size`."""

    rows: Profile
    columns: Profile

    @classmethod
    def of(cls, frame: av.VideoFrame) -> "Profiles":
        light = grey(frame)
        rows = light[:, ::8].clip(_BLACK, _LIT).mean(axis=1)
        return cls(_above_black(rows), _above_black(light[::8].clip(_BLACK, _LIT).mean(axis=0)))

    @property
    def size(self) -> tuple[int, int]:
        return len(self.columns), len(self.rows)


class Bars:
    """A film's bars, learnt over its whole length: one night scene alone cannot tell its sky from a bar."""

    def __init__(self) -> None:
        self._sums: dict[tuple[int, int], Profiles] = {}
        """By size, which a broadcast may change."""

    def learn(self, own: Profiles) -> None:
        rows, columns = self._sums.get(own.size, (0.0, 0.0))
        self._sums[own.size] = Profiles(own.rows + rows, own.columns + columns)

    def box(self, own: Profiles) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of the picture in a frame."""
        (top, bottom), (left, right) = map(_span, self._sums.get(own.size, own), own)
        return left, top, right, bottom


def grey(frame: av.VideoFrame) -> NDArray[np.uint8]:
    """Its light, at its `working_size`."""
    light = scaled(frame, working_size(frame), "gray", "BILINEAR", dst_color_range="JPEG")
    return np.asarray(light.to_ndarray(), np.uint8)


def _above_black(light: Profile) -> Profile:
    """The bars of a tape or a careless copy are dark grey."""
    darkest = light.min()
    black = darkest if darkest < _LIT / 2 else _BLACK
    above: Profile = (light - black) / (_LIT - black)
    return above


def _span(film: Profile, own: Profile) -> tuple[int, int]:
    """The film's bars, unless this frame has another shape: films mix formats, and quote older ones."""
    first, last = _between_bars(film, sure=False)
    own_first, own_last = _between_bars(own, sure=True)
    narrower = own_last - own_first < last - first - 4 * _soft_edge(own)
    in_bars = np.concatenate([own[:first], own[last:]])
    wider = in_bars.size and median(in_bars) > own.max() / 2
    return (own_first, own_last) if narrower or wider else (first, last)


def _between_bars(profile: Profile, sure: bool) -> tuple[int, int]:
    """Bars have a straight edge and come in pairs; darkness does neither. To be `sure`, both edges must show."""
    size = len(profile)
    lit = profile > 0.2 * quantile(profile, 0.9)
    # Subtitles and logos in a bar are short runs of their own.
    edges = np.flatnonzero(np.diff(lit, prepend=False, append=False)).reshape(-1, 2)
    runs = edges[edges[:, 1] - edges[:, 0] > size / 10]
    if not len(runs) or runs[-1, 1] - runs[0, 0] < size / 4:
        return 0, size
    dark = int(runs[0, 0]), size - int(runs[-1, 1])
    before, after = _bar(profile, dark[0]), _bar(profile[::-1], dark[1])
    if before and after and abs(before - after) <= size * (0.01 if sure else 0.1) + 1:
        return before, size - after
    # The bottom of a night scene melts into its bar, which is as wide as the other.
    bar = min(filter(None, (before, after)), default=0)
    return (bar, size - bar) if not sure and bar <= min(dark) + 2 else (0, size)


def _bar(profile: Profile, width: int) -> int:
    """How much to crop for a dark band of this width: nothing, unless it ends abruptly."""
    if not width:
        return 0
    soft = _soft_edge(profile)
    outside = profile[max(0, width - soft - 1)]
    inside = profile[min(width + soft, len(profile) - 1)]
    # One more line, which is often half dark.
    return width + 1 if outside < inside / 4 and inside > 0.3 * profile.max() else 0


def _soft_edge(profile: Profile) -> int:
    return max(1, round(len(profile) * _SOFT_EDGE))
