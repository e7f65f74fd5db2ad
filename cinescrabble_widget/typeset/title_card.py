"""A caption lettered like a silent film's title card, for a card that has no picture."""

from PIL import Image

from ..engine.table import Kind
from .colours import AMBER, CREAM, NIGHT
from .lines import Style, fit, height, shorten
from .page import Box, Page, star
from .raster import paint

WIDTH, HEIGHT = 1280, 720
_SIZES = (104, 88, 72, 60, 50, 42, 34, 28, 22)
_LOUDNESS = (8, 18, 34, 22, 48, 30, 56, 30, 48, 22, 34, 18, 8)


def title_card(caption: str, kind: Kind, *, spoken: bool = False) -> Image.Image:
    """An RGB picture of 1280 × 720. A sound that is not a spoken line is marked with a waveform."""
    page = Page(WIDTH, HEIGHT)
    frame = Box(0, 0, WIDTH, HEIGHT).inset(36)
    page.box(frame, None, CREAM, 4)
    page.box(frame.inset(12), None, CREAM, 1)
    inner = frame.inset(36)
    for corner in ((x, y) for x in (inner.x, inner.right) for y in (inner.y, inner.bottom)):
        page.polygon(star(corner, [14, 5], 4), AMBER)
    if kind == "sound" and not spoken:
        for n, loudness in enumerate(_LOUDNESS):
            page.box(Box(WIDTH / 2 + (n - len(_LOUDNESS) / 2) * 16, 608 - loudness / 2, 8, loudness), AMBER)
    room = Box(130, 140, WIDTH - 260, HEIGHT - 280)
    lines = fit(caption, (Style(size, "title", 1.22) for size in _SIZES), room.width, room.height)
    if height(lines) > room.height:
        smallest = lines[0].style
        lines = shorten(caption, smallest, room.width, int(room.height / smallest.line_height))
    page.centred(lines, room, CREAM)
    return paint(page, 1, NIGHT)
