"""SubRip and WebVTT files in which users' text stays text."""

import html
import re
from collections.abc import Iterable
from pathlib import Path

from .edit import FPS, Span

_OPENS_MARKUP = re.compile(r"<(?=[^<>]*>|[/a-zA-Z])|\{(?=\\|[a-zA-Z]:)|\\(?=[Nnh])|--(?=>)|&(?=#?\w+;)")


def write_subtitles(cues: Iterable[Span], path: Path) -> None:
    """Write the format that the suffix names: `.srt` or `.vtt`."""
    if path.suffix == ".vtt":
        blocks = ["WEBVTT", *(f"{_timing(cue, '.')}\n{html.escape(_body(cue), quote=False)}" for cue in cues)]
    else:
        blocks = [f"{n}\n{_timing(cue, ',')}\n{_inert(_body(cue))}" for n, cue in enumerate(cues, start=1)]
    path.write_text("".join(f"{block}\n\n" for block in blocks), encoding="utf-8", newline="\n")


def _body(cue: Span) -> str:
    """Without blank lines, which would end the cue."""
    return "\n".join(filter(None, map(str.strip, cue.text.splitlines())))


def _inert(text: str) -> str:
    """SubRip has no escapes, so an invisible character breaks up whatever players would take for a tag or a timing."""
    return _OPENS_MARKUP.sub("\\g<0>\N{WORD JOINER}", text)


def _timing(cue: Span, decimal_mark: str) -> str:
    return f"{_clock(cue.start, decimal_mark)} --> {_clock(cue.end, decimal_mark)}"


def _clock(frame: int, decimal_mark: str) -> str:
    seconds, milliseconds = divmod(frame * 1000 // FPS, 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{decimal_mark}{milliseconds:03}"
