"""Shots, and the frame that tells each best."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from statistics import median

import numpy as np
from numpy.typing import NDArray

from ...cards.card import Framing
from .cuts import Marked
from .likeness import BLACK, Sketch, halved
from .measures import measured
from .summaries import Inspection

_SHORTEST = 0.11
"""Seconds. Anything shorter is a flash, or two shots' fields in one frame."""
_LONE_FRAME = 0.04
_MOST_MOMENTS = 256
_MOST_SKETCHES = 300
_MOST_STRIDE = 4
"""Frames further apart than this say nothing sure of movement."""
_MOST_OTHERS = 12
_AS_GOOD = 0.94
_FADE = 1.5
"""Seconds within which a much stronger picture shows that this one is fading."""


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """A frame that could become a card."""

    time: float
    key: float
    """The time of the key frame from which it is decoded."""
    quality: float
    contrast: float
    light: float
    lit: float
    """The share of it that is not black."""
    look: NDArray[np.float16]
    """Its sketch, at a quarter of the size."""

    @classmethod
    def of(cls, frame: Marked) -> "Moment":
        summary = frame.summary
        look = halved(summary.coarse).astype(np.float16)
        lit = int(np.count_nonzero(summary.sketch[0] > BLACK)) / summary.sketch[0].size
        return cls(summary.time, summary.key, _quality(frame), summary.contrast, summary.light, lit, look)


@dataclass(frozen=True, slots=True, eq=False)
class Shot:
    start: float
    end: float
    moment: Moment
    inspection: Inspection | None = None
    """The nearest to its moment."""
    blends: tuple[float, float] = (0.0, 0.0)
    """The seconds, at its start and at its end, in which another shot shows too."""
    motion: float = 0.0
    """How fast its picture usually changes."""
    framing: Framing = field(default_factory=Framing)
    others: tuple[Moment, ...] = ()
    """Good frames from along it."""

    @property
    def lettering(self) -> bool:
        return _lettering(self.inspection)

    def at(self, moment: Moment) -> "Shot":
        """The same shot, told by another frame."""
        return replace(self, moment=moment)


@dataclass
class Take:
    """A shot as it goes by: the best frame of each stretch. Stretches grow, so that their number stays bounded."""

    start: float
    end: float = math.inf
    blends: tuple[float, float] = (0.0, 0.0)
    stretch: float = 0.125
    moments: list[Moment] = field(default_factory=list)
    inspections: list[Inspection] = field(default_factory=list)
    sketches: list[tuple[float, Sketch]] = field(default_factory=list)
    """One frame in `stride`, with its time."""
    stride: int = 1
    seen: int = 0
    change: float = 0.0

    def see(self, frame: Marked) -> None:
        if frame.summary.blank:
            return
        self._record(frame)
        if self.moments and self._stretch_of(frame.summary.time) == self._stretch_of(self.moments[-1].time):
            if _quality(frame) <= self.moments[-1].quality:
                return
            self.moments.pop()
        self.moments.append(Moment.of(frame))
        if len(self.moments) > _MOST_MOMENTS:
            self.stretch *= 2
            stretches = groupby(self.moments, lambda moment: self._stretch_of(moment.time))
            self.moments = [max(moments, key=lambda moment: moment.quality) for _, moments in stretches]

    def shot(self) -> Shot:
        """Sharp and steady, and near the middle, where the subject has come in and has not yet left."""
        usual = median(moment.quality for moment in self.moments)

        def merit(moment: Moment) -> float:
            off_centre = abs(2 * (moment.time - self.start) / (self.end - self.start) - 1)
            # Past a point, more edges are not more sharpness but a title or a fence.
            return min(moment.quality, 2 * usual + moment.quality / 10) * (1 - 0.4 * off_centre**2)

        moments = self._unfaded()
        good = _AS_GOOD * max(map(merit, moments))
        # Of those that are as good, the nearest to a key frame is the least compressed and the quickest to fetch.
        finalists = (moment for moment in moments if merit(moment) >= good)
        best = min(finalists, key=lambda moment: moment.time - moment.key)
        length = max(0.25, (self.end - self.start) / _MOST_OTHERS)
        parts = groupby(moments, lambda moment: (moment.time - self.start) // length)
        others = tuple(max(part, key=lambda moment: moment.quality) for _, part in parts)
        inspection = self._inspection(best)
        # A title may come and go within a shot.
        others = tuple(other for other in others if _lettering(self._inspection(other)) == _lettering(inspection))
        first, last = self.start + self.blends[0], self.end - self.blends[1]
        motion = self.change / self.seen
        return Shot(self.start, self.end, best, inspection, self.blends, motion, self._framing(first, last), others)

    def samples(self, count: int) -> list[Shot]:
        """The best frame of each of up to `count` equal parts, for a film with no cut."""
        seconds = self.end - self.start
        length = max(seconds / count, min(0.5, seconds / 8))
        parts = groupby(self._unfaded(), lambda moment: min(count - 1, (moment.time - self.start) // length))

        def merit(moment: Moment) -> float:
            # Away from the ends of its part, or two samples could be neighbouring frames.
            return moment.quality * (1 - abs((moment.time - self.start) / length % 1 - 0.5))

        best = [max(moments, key=merit) for _, moments in parts]
        ends = [*(moment.time for moment in best[1:]), self.end]
        return [
            Shot(moment.time, end, moment, self._inspection(moment), framing=self._framing(moment.time, end))
            for moment, end in zip(best, ends, strict=True)
        ]

    def _record(self, frame: Marked) -> None:
        summary = frame.summary
        if summary.inspection and frame.clean:
            self.inspections.append(summary.inspection)
            if len(self.inspections) > _MOST_MOMENTS:
                del self.inspections[1::2]
        if self.seen % self.stride == 0:
            self.sketches.append((summary.time, np.rot90(summary.sketch, summary.turns, (1, 2))))
            if len(self.sketches) > _MOST_SKETCHES:
                del self.sketches[1::2]
                self.stride *= 2
        self.seen += 1
        self.change += frame.motion

    def _inspection(self, moment: Moment) -> Inspection | None:
        return min(self.inspections, key=lambda inspection: abs(inspection.time - moment.time), default=None)

    def _framing(self, start: float, end: float) -> Framing:
        sketches = [sketch for time, sketch in self.sketches if start <= time < end]
        return measured(sketches, end - start) if sketches and self.stride <= _MOST_STRIDE else Framing()

    def _stretch_of(self, time: float) -> float:
        return (time - self.start) // self.stretch

    def _unfaded(self) -> list[Moment]:
        """The moments that no neighbour outdoes in every way that a fade would."""
        first, last = self.start + self.blends[0], self.end - self.blends[1]
        moments = [moment for moment in self.moments if first <= moment.time < last] or self.moments
        facts = np.array([(moment.time, moment.quality, moment.contrast, moment.light) for moment in moments])
        times, quality, contrast, light = facts.T

        def lower(values: NDArray[np.float64], share: float) -> NDArray[np.bool_]:
            return values[:, None] < share * values

        to_black = lower(quality, 0.95) & lower(contrast, 0.95) & lower(light, 0.95)
        to_white = lower(quality, 0.85) & lower(contrast, 0.85)
        faded = ((to_black | to_white) & (np.abs(times[:, None] - times) <= _FADE)).any(axis=1)
        return [moment for moment, fading in zip(moments, faded, strict=True) if not fading]


def takes(frames: Iterable[Marked]) -> Iterator[Take]:
    """Each shot that shows something, as soon as it is over."""
    take, time, step, alone = None, 0.0, 0.0, True
    for frame in frames:
        step, time = (frame.summary.time - time if take else 0.0), frame.summary.time
        if not take:
            take = Take(time)
        elif frame.opens and take.moments and time - take.start < _SHORTEST:
            take = Take(time if frame.summary.blank else take.start)
        elif frame.opens:
            first, last = frame.transition or (time, time)
            take.end, take.blends = time, (take.blends[0], time - first)
            if take.moments:
                alone = False
                yield take
            take = Take(time, blends=(max(0.0, last - time), 0.0))
        take.see(frame)
    if take and take.moments:
        take.end = time + (step or _LONE_FRAME)
        if alone or take.end - take.start >= _SHORTEST:
            yield take


def _lettering(inspection: Inspection | None) -> bool:
    return bool(inspection and inspection.lettering)


def _quality(frame: Marked) -> float:
    return (frame.summary.sharpness + 0.1) / (1 + 2 * frame.motion) * (1 if frame.clean else 0.1)
