"""The exact bounds of one shot of a long film, found by decoding only around it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, takewhile

from .cuts import marked
from .frames import Decoder
from .likeness import difference
from .packets import TOLERANCE
from .shots import Shot, Take, takes
from .summaries import Summary, summaries
from .window import REACH

_CONTEXT = 0.4
"""Seconds that it takes, on each side, to tell a cut from a flash or a jolt."""
_LONGEST_STEP = 12.0
_MOST_HELD = 20.0
"""Seconds of summaries. A shot that began earlier is decoded again from its start."""


def take_around(decoder: Decoder, second: float, excerpt: tuple[float, float], reach: float = math.inf) -> Take | None:
    """The shot on screen at that second, or the next; none if it runs further than `reach` seconds from there."""
    start, end = excerpt
    limit = min(end, second + reach)
    head: list[Summary] = []
    first, last, whole = second, min(end, second + _CONTEXT), True
    while True:
        aim = first - _CONTEXT - 0.1
        first = max(start, decoder.key_before(aim), aim - _LONGEST_STEP)
        earlier = list(_summaries(decoder, first, last))
        head, last = _joined(earlier, head), first
        if first <= start or _has_an_opening(head[: len(earlier)], head, second):
            break
        if second - first > reach:
            return None
        if second - first > _MOST_HELD:
            head, whole = [summary for summary in head if summary.time < first + 3 * REACH], False
    if head and not whole:
        head = list(takewhile(lambda summary: summary.time < first + _CONTEXT, head))
    resumed = head[-1].time + 2 * TOLERANCE if head else first
    rest = _summaries(decoder, resumed, limit, head[-1] if head else None)
    found = (take for take in takes(marked(chain(head, rest))) if take.end > second + TOLERANCE)
    return next(_ended(found, limit, end), None)


def shots_after(decoder: Decoder, key: float, count: int, excerpt: tuple[float, float], reach: float) -> list[Shot]:
    """The first shots that begin after a key frame. They cost far less than the one around it, if keys are few."""
    start, end = excerpt
    limit = min(end, key + reach)
    found = takes(marked(_summaries(decoder, max(start, key), limit)))
    whole = (take for take in found if key <= start or take.start > key + _CONTEXT)
    return [take.shot() for take in islice(_ended(whole, limit, end), count)]


def _summaries(decoder: Decoder, start: float, end: float, previous: Summary | None = None) -> Iterator[Summary]:
    # Two threads survey a film, and share its spare frames.
    return summaries(decoder.frames(start, end), previous, decoder.film.spare_frames // 2)


def _ended(found: Iterator[Take], limit: float, end: float) -> Iterator[Take]:
    """Without the one that was only stopped by the limit."""
    return (take for take in found if limit >= end or take.end < limit - REACH)


def _joined(earlier: list[Summary], later: list[Summary]) -> list[Summary]:
    if earlier and later:
        later = [replace(later[0], change=difference(earlier[-1].sketch, later[0].sketch)), *later[1:]]
    return earlier + later


def _has_an_opening(new: list[Summary], head: list[Summary], second: float) -> bool:
    """Whether a shot begins by that second, among the `new` summaries of the head or just after them."""
    if not new:
        return False
    last = min(second + TOLERANCE, new[-1].time + REACH)
    frames = takewhile(lambda frame: frame.summary.time <= last, marked(head))
    return any(frame.opens and frame.summary.time > head[0].time + _CONTEXT for frame in frames)
