"""A sheet as a list of marks, so that one layout serves both pictures and PDF. y runs downwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import cos, pi, sin
from typing import NamedTuple, TypeAlias

from .lines import Align, Line

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def holding(self, width: float, height: float) -> "Box":
        """The largest box of those proportions, centred in this one."""
        scale = min(self.width / width, self.height / height)
        x, y = self.centre
        return Box(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


class Shape(NamedTuple):
    points: Sequence[Point]
    fill: str | None
    stroke: str | None = None
    weight: float = 0.5


class Picture(NamedTuple):
    content: bytes
    """The bytes of its file."""
    frame: Box
    """It is centred in this, as large as it can be with its own proportions."""


class Text(NamedTuple):
    line: Line
    x: float
    top: float
    colour: str


Mark: TypeAlias = Shape | Picture | Text


def lowered(mark: Mark, by: float) -> Mark:
    if isinstance(mark, Text):
        return mark._replace(top=mark.top + by)
    if isinstance(mark, Picture):
        return mark._replace(frame=mark.frame._replace(y=mark.frame.y + by))
    return mark._replace(points=[(x, y + by) for x, y in mark.points])


@dataclass
class Page:
    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)
    bookmark: str = ""

    def paste(self, other: "Page", y: float) -> float:
        """Add a band that was laid out by itself, and return where it ends."""
        self.marks += [lowered(mark, y) for mark in other.marks]
        return y + other.height

    def box(self, box: Box, fill: str | None, stroke: str | None = None, weight: float = 0.5) -> None:
        corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
        self.marks.append(Shape(corners, fill, stroke, weight))

    def rule(self, start: Point, end: Point, colour: str, weight: float = 0.5) -> None:
        self.marks.append(Shape([start, end], None, colour, weight))

    def polygon(
        self, points: Sequence[Point], fill: str | None, stroke: str | None = None, weight: float = 0.5
    ) -> None:
        self.marks.append(Shape(points, fill, stroke, weight))

    def disc(
        self, centre: Point, radius: float, fill: str | None, stroke: str | None = None, weight: float = 0.5
    ) -> None:
        self.polygon(star(centre, [radius], 72), fill, stroke, weight)

    def picture(self, content: bytes, frame: Box) -> None:
        self.marks.append(Picture(content, frame))

    def text(
        self, lines: Iterable[Line], x: float, y: float, width: float, colour: str, align: Align = "start"
    ) -> float:
        """Set lines in a column, from `y` down, and return where they end."""
        for line in lines:
            self.marks.append(Text(line, x + line.indent(width, align), y, colour))
            y += line.style.line_height
        return y

    def centred(self, lines: Sequence[Line], box: Box, colour: str, align: Align = "centre") -> None:
        top = box.centre[1] - sum(line.style.line_height for line in lines) / 2
        self.text(lines, box.x, top, box.width, colour, align)


def star(centre: Point, radii: Sequence[float], count: int) -> list[Point]:
    """Points all round a centre, from the top, going `count` times through the radii."""
    around = [(radius, 2 * pi * n / (count * len(radii))) for n, radius in enumerate([*radii] * count)]
    return [(centre[0] + radius * sin(angle), centre[1] - radius * cos(angle)) for radius, angle in around]
