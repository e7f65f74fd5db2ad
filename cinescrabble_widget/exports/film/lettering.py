"""How much text goes on one screen. Text never shrinks to fit: it continues on the next."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ...typeset.cleaning import clean
from ...typeset.lines import Line, Style, fit, height, wrap
from ...typeset.page import Box
from .edit import TitleCard

SUBTITLE = Style(38, "bold", 1.25)
SUBTITLE_WIDTH = 1100
SUBTITLE_LINES = 2
"""The last screen of a narration may have one more, so that a few words are not left by themselves."""

ROOM = Box(130, 110, 1020, 500)
RAISED_ROOM = Box(130, 100, 1020, 390)
DIVIDER = 64
"""The space between the heading of a title card and its body."""
_HEADINGS = tuple(Style(size, "title", 1.22) for size in (80, 66, 54, 46))
_HEADING_HEIGHT = 300
_BODY = Style(36, "text", 1.45)

_MORE_THAN_A_SCREEN = 1000
_PAUSES = (
    re.compile(r"\n|[.!?…؟](?:\s?[»”\"')])*+\s(?![»!?])|[。！？](?![」』])"),
    re.compile(r"[,;:،](?:\s?[»”])?+\s|[，、；]"),
)
"""Where a screen had better end: after a sentence, or else after a clause."""


class Passage(NamedTuple):
    text: str
    mid_word: bool
    """Whether it ends inside a word that is too long for a screen."""


def passages(narration: str) -> Iterator[Passage]:
    """A narration, one screen at a time."""
    rest = re.sub(r"\n\s*", "\n", clean(narration))
    while rest:
        lines = wrap(rest[:_MORE_THAN_A_SCREEN], SUBTITLE, SUBTITLE_WIDTH)
        end = _MORE_THAN_A_SCREEN if len(lines) <= SUBTITLE_LINES + 1 else _end_of_screen(lines)
        text, rest = rest[:end], rest[end:].lstrip()
        # Chinese and Japanese have no spaces, and may break anywhere.
        mid_word = bool(rest) and not text[-1].isspace() and unicodedata.east_asian_width(text[-1]) not in "WF"
        yield Passage(text.strip(), mid_word)


def subtitle_lines(text: str) -> list[Line]:
    return _balanced(wrap(text, SUBTITLE, SUBTITLE_WIDTH), text, SUBTITLE_WIDTH)


def title_cards(heading: str, body: str = "", *, raised: bool = False) -> list[TitleCard]:
    """As many cards as the text needs, and at least one."""
    room = RAISED_ROOM if raised else ROOM
    large = _balanced(fit(heading, _HEADINGS, room.width, _HEADING_HEIGHT), heading, room.width)
    pages: list[list[Line]] = [[]]
    for line in (*large, *wrap(body, _BODY, room.width)):
        if height([*pages[-1], line]) + (DIVIDER if body else 0) > room.height:
            pages.append([])
        pages[-1].append(line)
    return [
        TitleCard(
            tuple(line for line in page if line.style != _BODY),
            tuple(line for line in page if line.style == _BODY),
            raised,
        )
        for page in pages
    ]


def _end_of_screen(lines: list[Line]) -> int:
    """At the last pause in the first lines, unless that would leave the screen nearly empty."""
    full = "".join(line.text + line.tail for line in lines[:SUBTITLE_LINES])
    pauses = (max((found.end() for found in pause.finditer(full)), default=0) for pause in _PAUSES)
    return next((end for end in pauses if end > len(full) / 3), len(full))


def _balanced(lines: list[Line], text: str, width: float) -> list[Line]:
    """The same number of lines, made as even as they can be without cutting a word."""
    if not 1 < len(lines) <= 4:
        return lines
    for tenths in range(5, 10):
        narrower = wrap(text, lines[0].style, width * tenths / 10)
        if [line.tail for line in narrower] == [line.tail for line in lines]:
            return narrower
    return lines
