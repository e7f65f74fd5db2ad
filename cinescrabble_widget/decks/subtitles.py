"""A subtitle file's lines, and the dialogue cards made of those that stand alone."""

import hashlib
import html
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import pysubs2

from ..locales import Problem
from . import bounds
from .card import Card
from .media import Media
from .text import decode, folded, one_line

SUFFIXES = (".srt", ".vtt", ".ass", ".ssa")
CARDS = 16
"""How many dialogue cards a film gives."""


class Line(NamedTuple):
    text: str
    start: float
    end: float
    """In seconds."""


def read_lines(path: Path) -> list[Line]:
    """Every cue of a file, with no tags. A cue keeps its line breaks."""
    with path.open("rb") as file:
        content = file.read(bounds.TEXT_BYTES + 1)
    try:
        return parse(content)
    except Problem as cause:
        raise Problem("reader.unreadable", file=path.name, cause=cause) from cause


def parse(content: bytes) -> list[Line]:
    events = pysubs2.SSAFile.from_string(decode(content))
    return [Line(one_line(html.unescape(e.plaintext)), e.start / 1000, e.end / 1000) for e in events if e.is_text]


def choose_lines(
    lines: list[Line], count: int = CARDS, start: float | None = None, end: float | None = None
) -> list[Line]:
    """The best lines that stand alone, spread from `start` to `end`, in the film's order."""
    inside = [line for line in lines if line.start >= (start or 0) and (end is None or line.end <= end)]
    return list({line.text: line for line in inside if re.fullmatch(r"[A-Z].{6,60}[.!?]", line.text)}.values())[:count]


def dialogue_card(line: Line, source: str, audio: Media | None = None) -> Card:
    """`source` is the name of the file that the line comes from."""
    digest = hashlib.sha256(f"{line.start:.3f} {line.text}".encode()).hexdigest()[:10]
    return Card(f"line-{digest}", "sound", line.text, source=source, spoken=True, audio=audio)


def dialogue_cards(
    path: Path,
    *,
    count: int = CARDS,
    start: float | None = None,
    end: float | None = None,
    audio: Callable[[Line], Media | None] = lambda line: None,
) -> list[Card]:
    """Cards of a file's best lines, which may be none. `audio` gives the film's sound for a line."""
    return [dialogue_card(line, path.name, audio(line)) for line in choose_lines(read_lines(path), count, start, end)]
