"""The look of the slides: where each layout puts its title, text and picture. Lengths are in points."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...typeset import colours
from ...typeset.page import Box

WIDTH, HEIGHT = 960, 540
FONT = "Arial"
"""On every Windows and Mac; LibreOffice brings a font of the same widths."""
NIGHT, CREAM, AMBER = (colour[1:].upper() for colour in (colours.NIGHT, colours.CREAM, colours.AMBER))
SHADE = "3A322B"
SMALLEST = 18


def leading(size: int) -> int:
    """The distance between lines. It is written in the file, so that it is the same in any font."""
    return round(size * 1.25)


@dataclass(frozen=True)
class Frame:
    """A placeholder for text."""

    box: Box
    size: int
    """For a text that fits; a longer one is set smaller, down to `least`."""
    least: int = SMALLEST
    colour: str = CREAM
    centred: bool = True
    anchor: Literal["top", "middle", "bottom"] = "middle"


class Shape(NamedTuple):
    form: Literal["rectangle", "disc", "star", "right", "down"]
    box: Box
    colour: str = AMBER


@dataclass(frozen=True)
class Layout:
    key: str
    title: Frame
    body: Frame | None = None
    picture: Box | None = None
    ornaments: tuple[Shape, ...] = ()


_HEADER = Frame(Box(24, 8, 912, 28), SMALLEST, colour=AMBER)
_SPROCKETS = tuple(Shape("rectangle", Box(x, y, 24, 16), SHADE) for y in (18, 506) for x in range(18, WIDTH, 60))

TITLE = Layout(
    "title",
    Frame(Box(60, 60, 840, 210), 54, 28, anchor="bottom"),
    Frame(Box(60, 312, 840, 180), 22, anchor="top"),
    ornaments=(*_SPROCKETS, Shape("rectangle", Box(420, 288, 120, 3))),
)
TABLE = Layout("table", _HEADER, picture=Box(24, 44, 912, 480))
WIDE = Layout("wide", _HEADER, Frame(Box(32, 454, 896, 78), 28, 20), Box(12, 42, 936, 405))
SIDE = Layout("side", _HEADER, Frame(Box(444, 48, 492, 472), 24, centred=False), Box(24, 48, 396, 472))
BADGE = Layout(
    "badge",
    Frame(Box(380, 50, 540, 195), 44, 24, AMBER, centred=False, anchor="bottom"),
    Frame(Box(380, 262, 540, 230), 28, centred=False, anchor="top"),
    ornaments=(
        *_SPROCKETS,
        Shape("rectangle", Box(140, 90, 50, 150), SHADE),
        Shape("rectangle", Box(200, 90, 50, 150), CREAM),
        Shape("disc", Box(85, 190, 220, 220)),
        Shape("disc", Box(99, 204, 192, 192), NIGHT),
        Shape("star", Box(125, 226, 140, 133)),
    ),
)
LAYOUTS = (TITLE, TABLE, WIDE, SIDE, BADGE)
