"""A deck from a film: one card for each shot, and its lines of dialogue with their own sound.

The film goes by once, in a stream of `frames` → `glances` → `cuts` → `shots`; `variety` picks among the shots, and only
their frames are decoded again, for `stills`. `reader` ties these together. This file needs no extra.
"""

import math
from numbers import Integral, Real
from pathlib import Path

from ...locales import Language, Problem, speaking
from ...progress import Progress
from ..pack import DEFAULT_SHOTS, Pack


def read_video(
    path: Path,
    language: Language,
    progress: Progress,
    *,
    subtitles: Path | None = None,
    shots: int | None = DEFAULT_SHOTS,
    start: float | None = None,
    end: float | None = None,
) -> Pack:
    """At most `shots` varied shots from `start` to `end`, in seconds; with `shots=None`, every shot."""
    with speaking(language):
        _check(shots, start, end)
        try:
            from .reader import read
        except ModuleNotFoundError as error:
            if (error.name or "").partition(".")[0] not in ("av", "numpy"):
                raise
            raise Problem("problem.missing_extra", extra="video", packages="av numpy") from error
        return read(path, language, progress, subtitles, shots, float(start or 0), None if end is None else float(end))


def _check(shots: object, start: float | None, end: float | None) -> None:
    if shots is not None and (isinstance(shots, bool) or not isinstance(shots, Integral) or int(shots) < 1):
        raise Problem("video.bad_shots", value=repr(shots)[:60])
    for name, value in (("start", start), ("end", end)):
        if value is not None and not _is_time(value):
            raise Problem("video.bad_time", name=name, value=repr(value)[:60])
    if end is not None and end <= (start or 0):
        raise Problem("video.backwards", start=f"{float(start or 0):g}", end=f"{float(end):g}")


def _is_time(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and 0 <= float(value) < math.inf
