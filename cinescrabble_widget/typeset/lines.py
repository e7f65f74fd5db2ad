"""Measuring and wrapping. Lengths are in the unit of `Style.size`, be it pixels or points."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Literal, NamedTuple, TypeAlias

import regex

from . import bidi
from .cleaning import clean
from .font import Font, Glyph
from .fonts import Face, bundled, clusters, font_for

Align: TypeAlias = Literal["start", "centre", "end"]
""""start" is the left, except for a paragraph that is written from right to left."""

# Lines break at spaces, and between the characters of scripts that have none. They never break at a hyphen, which
# readers of PDF would take for hyphenation and drop. French punctuation stays with its word, whichever space is typed.
_WIDE = r"[\p{Han}\p{Hiragana}\p{Katakana}]"
_BREAK = regex.compile(
    rf"(?<=[ \u200b])(?<!« )(?![ »]|[!?:;]+(?: |$))"
    rf"|(?<=[^ «(\[“「『（])(?={_WIDE})|(?<={_WIDE}|[，。！？、])(?=[\p{{L}}「『（])"
)


@dataclass(frozen=True)
class Style:
    size: float
    face: Face = "text"
    leading: float = 1.3

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    @property
    def baseline(self) -> float:
        """How far below the top of a line its letters stand."""
        return self.line_height / 2 + self.size * 0.32


class Run(NamedTuple):
    """Characters in one font and one direction. Its width is in ems."""

    text: str
    font: Font
    rtl: bool
    glyphs: tuple[Glyph, ...]
    width: float


@dataclass(frozen=True)
class Line:
    text: str
    """In reading order, with no space at its end."""
    tail: str
    """What parts it from the next line: spaces, "\\n", or nothing where a word was cut."""
    style: Style
    rtl: bool
    runs: tuple[Run, ...]
    """From left to right."""
    cut: bool = False
    """Whether it ends in the middle of a word."""

    @property
    def width(self) -> float:
        return sum(run.width for run in self.runs) * self.style.size

    def indent(self, width: float, align: Align) -> float:
        """Where its left edge lies in a column of that width."""
        if align == "centre":
            return (width - self.width) / 2
        return width - self.width if (align == "end") != self.rtl else 0


def measure(text: str, style: Style) -> float:
    """The width of its longest paragraph."""
    return max((line.width for line in wrap(text, style, float("inf"))), default=0)


def wrap(text: str, style: Style, width: float) -> list[Line]:
    """The cleaned text in lines no wider than `width`; none if it is empty. A word that fits no line is cut."""
    text = clean(text)
    paragraphs = text.split("\n") if text else []
    return [line for paragraph in paragraphs for line in _wrap_paragraph(paragraph, style, width)]


def unwrap(lines: Iterable[Line]) -> str:
    """The text of some consecutive lines, as it was typed."""
    return "".join(line.text + line.tail for line in lines).rstrip(" \n")


def height(lines: Iterable[Line]) -> float:
    return sum(line.style.line_height for line in lines)


def fit(text: str, styles: Iterable[Style], width: float, room: float) -> list[Line]:
    """The text in the first style that fits a box; in the last, and too tall, if none does."""
    lines: list[Line] = []
    for style in styles:
        lines = wrap(text, style, width)
        if height(lines) <= room:
            break
    return lines


def shorten(text: str, style: Style, width: float, most: int = 1) -> list[Line]:
    """At most that many lines, ending in "…" if cut. Only for reminders of a text that is given whole elsewhere."""
    lines = wrap(text, style, width)
    if len(lines) <= most:
        return lines
    last = wrap(unwrap(lines[most - 1 :]), style, width - measure("…", style) * 1.1)[0]
    return lines[: most - 1] + wrap(last.text + "…", style, float("inf"))


def _wrap_paragraph(paragraph: str, style: Style, width: float) -> Iterator[Line]:
    levels, rtl = bidi.levels(paragraph), bidi.is_rtl(paragraph)

    def runs(start: int, end: int) -> list[tuple[int, Run]]:
        return _runs(paragraph[start:end].rstrip(" "), levels[start:end], style.face)

    def line(start: int, end: int, cut: bool = False) -> Line:
        text = paragraph[start:end].rstrip(" ")
        tail = "\n" if end == len(paragraph) else paragraph[start + len(text) : end]
        return Line(text, tail, style, rtl, tuple(bidi.reorder(runs(start, end))), cut)

    def ems(start: int, end: int) -> float:
        return sum(run.width for _, run in runs(start, end))

    room, space = width / style.size + 1e-9, _shape(" ", style.face, False)[0].width
    start, position, used = 0, 0, 0.0
    for word in filter(None, _BREAK.split(paragraph)):
        end = position + len(word)
        wide = ems(position, end)
        if position > start and used + wide > room:
            yield line(start, position)
            start, used = position, 0
        if wide > room:
            for cut in _cuts(word.rstrip(" "), position, room, ems):
                yield line(start, cut, cut=True)
                start = cut
            wide = ems(start, end)
        used += wide + space * (len(word) - len(word.rstrip(" ")))
        position = end
    yield line(start, len(paragraph))


def _cuts(word: str, start: int, room: float, ems: Callable[[int, int], float]) -> Iterator[int]:
    """Where to cut a word that begins at `start` of its paragraph. Every line takes at least one character."""
    edges = list(accumulate(map(len, clusters(word)), initial=start))
    reach = list(accumulate((ems(left, right) for left, right in pairwise(edges)), initial=0.0))
    first = 0
    while True:
        last = max(first + 1, bisect_right(reach, reach[first] + room) - 1)
        # Letters that are kerned or joined may be wider together than apart.
        while last > first + 1 and ems(edges[first], edges[last]) > room:
            last -= 1
        if last == len(edges) - 1:
            return
        yield edges[last]
        first = last


def _runs(text: str, levels: list[int], face: Face) -> list[tuple[int, Run]]:
    """Each run with its level, in reading order. Words are shaped one by one, so that they can be cached."""
    runs = []
    for level, stretch in groupby(zip(text, levels, strict=False), key=lambda pair: pair[1]):
        for word in filter(None, regex.split("( )", "".join(character for character, _ in stretch))):
            runs += [(level, run) for run in _shape(word, face, bool(level % 2))]
    return runs


@lru_cache(maxsize=2048)
def _shape(word: str, face: Face, rtl: bool) -> tuple[Run, ...]:
    runs = []
    for font, part in groupby(clusters(word), key=lambda c: font_for(c, face) or font_for(c[0], face) or bundled(face)):
        text = "".join(part)
        glyphs = font.shape(text, rtl)
        runs.append(Run(text, font, rtl, glyphs, sum(glyph.advance for glyph in glyphs)))
    return tuple(runs)
