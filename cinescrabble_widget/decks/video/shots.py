"""Shots, and the frame that tells each best."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median

import numpy as np
from numpy.typing import NDArray

from .cuts import Marked
from .frames import Place
from .likeness import BLACK, HEIGHT, WIDTH

_SHORTEST = 0.11
"""Seconds. Anything shorter is a flash, or two shots' fields in one frame."""
_MOST_MOMENTS = 256
_FADE = 1.5
"""Seconds within which a much stronger picture shows that this one is fading."""


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """A frame that could become a card."""

    time: float
    place: Place
    quality: float
    contrast: float
    lit: float
    """The share of it that is not black."""
    look: NDArray[np.float16]
    """Its sketch, at a quarter of the size."""

    @classmethod
    def of(cls, frame: Marked) -> "Moment":
        glance = frame.glance
        look = glance.sketch.reshape(3, HEIGHT // 4, 4, WIDTH // 4, 4).mean(axis=(2, 4)).astype(np.float16)
        lit = float((glance.sketch[0] > BLACK).mean())
        return cls(glance.time, glance.place, _quality(frame), glance.contrast, lit, look)


@dataclass(frozen=True, slots=True)
class Shot:
    start: float
    end: float
    moment: Moment


@dataclass
class Take:
    """A shot as it goes by: the best frame of each stretch. Stretches grow, so that their number stays bounded."""

    start: float
    end: float = math.inf
    stretch: float = 0.125
    moments: list[Moment] = field(default_factory=list)

    def see(self, frame: Marked) -> None:
        if frame.glance.blank:
            return
        if self.moments and self._stretch_of(frame.glance.time) == self._stretch_of(self.moments[-1].time):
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

        return Shot(self.start, self.end, max(self._unfaded(), key=merit))

    def samples(self, count: int) -> list[Shot]:
        """The best frame of each of up to `count` equal parts, for a film with no cut."""
        length = max((self.end - self.start) / count, 0.25)
        parts = groupby(self._unfaded(), lambda moment: min(count - 1, (moment.time - self.start) // length))
        best = (max(moments, key=lambda moment: moment.quality) for _, moments in parts)
        return [Shot(moment.time, moment.time + length, moment) for moment in best]

    def _stretch_of(self, time: float) -> float:
        return (time - self.start) // self.stretch

    def _unfaded(self) -> list[Moment]:
        times = np.array([moment.time for moment in self.moments])
        contrasts = np.array([moment.contrast for moment in self.moments])
        qualities = np.array([moment.quality for moment in self.moments])
        near = np.abs(times[:, None] - times) <= _FADE
        faded = (contrasts < 0.7 * (near * contrasts).max(axis=1)) & (qualities < 0.7 * (near * qualities).max(axis=1))
        kept = [moment for moment, fading in zip(self.moments, faded, strict=True) if not fading]
        return kept or self.moments


def takes(frames: Iterable[Marked]) -> Iterator[Take]:
    """Each shot that shows something, as soon as it is over."""
    take, time, step, alone = None, 0.0, 0.0, True
    for frame in frames:
        step, time = (frame.glance.time - time if take else 0.0), frame.glance.time
        if take and frame.opens:
            take.end = time
            if take.moments and take.end - take.start >= _SHORTEST:
                alone = False
                yield take
        if not take or frame.opens:
            take = Take(time)
        take.see(frame)
    if take and take.moments:
        take.end = time + max(step, 0.001)
        if alone or take.end - take.start >= _SHORTEST:
            yield take


def _quality(frame: Marked) -> float:
    return (frame.glance.sharpness + 0.1) / (1 + 2 * frame.motion) * (1 if frame.clean else 0.1)
