"""Finding every shot of an excerpt."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...cards.deck import DEFAULT_SHOTS
from .bars import Bars
from .cuts import marked
from .frames import Decoder
from .shots import Shot, takes
from .summaries import Summary, summaries
from .variety import SAME_PICTURE, distinct
from .workers import Workers


@dataclass(frozen=True)
class Found:
    shots: list[Shot]
    """In the film's order."""
    bars: Bars
    reached: float | None
    """Where the picture ends, or else the excerpt; `None` if nothing could be decoded."""
    damaged: bool
    uncut: bool = False
    """Whether they are mere samples of a single shot."""
    surveyed: bool = False
    """Whether there are others between them."""


def every_shot(
    decoder: Decoder, excerpt: tuple[float, float], count: int | None, workers: Workers, share: float
) -> Found:
    """Decodes every frame, while the progress goes up to `share`."""
    start, end = excerpt
    length = max(0.001, min(end, decoder.film.duration or end) - start)
    bars = Bars()

    def watched(frames: Iterable[Summary]) -> Iterator[Summary]:
        told = 0.0
        for summary in frames:
            if summary.inspection:
                bars.learn(summary.inspection.profiles)
            if (done := min(1, (summary.time - start) / length)) >= told + 0.002:
                workers.tell((told := done) * share)
            workers.check()
            yield summary

    batch = decoder.film.spare_frames
    frames = workers.prefetched(decoder.frames(start, end), batch)
    shots, take = [], None
    for take in takes(marked(watched(summaries(frames, at_once=batch)))):
        shots.append(take.shot())
    if take and len(shots) == 1:
        samples = distinct(take.samples(count or DEFAULT_SHOTS), SAME_PICTURE)
        return Found(samples, bars, decoder.reached, decoder.damaged, uncut=True)
    return Found(shots, bars, decoder.reached, decoder.damaged)
