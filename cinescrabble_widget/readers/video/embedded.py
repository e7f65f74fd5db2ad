"""The subtitles inside a film's own file."""

import re
from contextlib import suppress

from av.container import InputContainer
from av.stream import Discard, Disposition, Stream

from ...locales import Language, Problem
from ...support.limits import TEXT_BYTES
from ...support.progress import Progress
from ..cues import Line, parse
from ..text import folded
from . import dvd, labels
from .film import Film, opened

_STYLED = ("ass", "ssa")
_TEXT = (*_STYLED, "subrip", "srt", "webvtt", "mov_text", "text")
_PARTIAL = re.compile(r"\bforc|\bsigns?\b|\bsongs?\b|panneaux")


def text_streams(container: InputContainer, language: Language) -> list[Stream]:
    """The best first: the whole dialogue, and in that language."""

    def rank(stream: Stream) -> tuple[bool, ...]:
        partial = bool(stream.disposition & Disposition.forced or _PARTIAL.search(folded(labels.title(stream))))
        for_the_deaf = bool(stream.disposition & Disposition.hearing_impaired)
        return partial, labels.language(stream) != language, for_the_deaf, not labels.is_default(stream)

    streams = (stream for stream in container.streams.subtitles if _codec(stream) in _TEXT)
    return sorted((stream for stream in streams if not labels.is_aside(stream)), key=rank)


def embedded_lines(film: Film, language: Language, progress: Progress) -> tuple[list[Line], list[Problem]]:
    """On the film's clock. They are strewn all along the file, so `progress` is called as it is read."""
    count, pictures = 0, False
    if film.subtitled:
        with opened(film.path) as container:
            count = len(text_streams(container, language))
            pictures = any(_codec(stream) not in _TEXT for stream in container.streams.subtitles)
    for index in range(count):
        with opened(film.path) as container:
            content = _as_file(film, container, text_streams(container, language)[index], progress)
        with suppress(Problem):
            if lines := parse(content):
                return [Line(text, start - film.lead, end - film.lead) for text, start, end in lines], []
    if pictures or dvd.has_subtitles(film.path):
        return [], [Problem("soundtrack.picture_subtitles", name=film.name)]
    return [], [Problem("soundtrack.unreadable_subtitles", name=film.name)] if count else []


def _as_file(film: Film, container: InputContainer, stream: Stream, progress: Progress) -> bytes:
    """As an ASS or SRT file, so that its cues are cleaned like any others."""
    for other in container.streams:
        other.discard = Discard.default if other is stream else Discard.all
    codec = _codec(stream)
    content = bytearray((stream.codec_context.extradata or b"").rstrip(b"\0") + b"\n" if codec in _STYLED else b"")
    for number, (packet, time) in enumerate(film.stamped(container, stream), start=1):
        progress(min(1, max(0, time) / (film.duration or float("inf"))))
        text, start = bytes(packet), max(0, time + film.lead)
        end = start + (packet.duration or 0) * float(stream.time_base or 0)
        if codec == "mov_text":
            text = text[2 : 2 + int.from_bytes(text[:2])]
        if codec in _STYLED:
            # Matroska stores its rank, its layer, and the fields that follow the times.
            rest = text.split(b",", 2)[-1]
            content += b"Dialogue: 0,%b,%b,%b\n" % (_stamp(start)[:-1], _stamp(end)[:-1], rest)
        elif text.strip():
            content += b"%d\n%b --> %b\n%b\n\n" % (number, _stamp(start), _stamp(end), text.strip())
        if len(content) > TEXT_BYTES:
            break
    return bytes(content)


def _codec(stream: Stream) -> str:
    return stream.codec_context.name if stream.codec_context else ""


def _stamp(seconds: float) -> bytes:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return b"%d:%02d:%06.3f" % (*divmod(minutes, 60), milliseconds / 1000)
