"""A sheet of round badges to cut out: several of each, for ties, and blank ones for a class's own categories."""

from ...engine.badges import PRINTED
from ...locales import Language, say
from ...typeset.colours import AMBER, FADED, INK, PAPER, RULE, RUST
from ...typeset.lines import Style, wrap
from ...typeset.page import Box, Page, Point, star
from ..bands import MARGIN, heading

_ROWS = 4


def badge_sheet(size: tuple[float, float], language: Language) -> Page:
    title = say(language, "export.badges")
    page = Page(*size, bookmark=title)
    top = page.paste(heading(size[0], say(language, "game.name"), title, [say(language, "print.badges")]), MARGIN)
    across, down = (size[0] - 2 * MARGIN) / len(PRINTED), (size[1] - MARGIN - top) / _ROWS
    for row in range(_ROWS):
        for column, key in enumerate(PRINTED):
            name = say(language, f"badge.{key}") if row < _ROWS - 1 else ""
            centre = (MARGIN + (column + 0.5) * across, top + (row + 0.5) * down)
            _badge(page, centre, min(across, down) / 2 - 4, name, language)
    return page


def _badge(page: Page, centre: Point, radius: float, name: str, language: Language) -> None:
    x, y = centre
    page.disc(centre, radius, None, FADED, 0.4)
    page.polygon(star(centre, [radius - 4, radius - 11], 32), AMBER)
    page.disc(centre, radius - 16, PAPER, INK, 1)
    for offset, size in ((-20, 6), (0, 10), (20, 6)):
        page.polygon(star((x + offset, y - radius * 0.5 + abs(offset) / 4), [size, size * 0.42], 5), RUST)
    room = Box(x - radius * 0.66, y - 22, radius * 1.32, 48)
    page.centred(wrap(name, Style(14, "title", 1.12), room.width), room, INK)
    for line in () if name else (y, y + 20):
        page.rule((room.x + 4, line), (room.right - 4, line), RULE, 0.7)
    maker = wrap(say(language, "game.name"), Style(8, "bold"), room.width)
    page.text(maker, room.x, y + radius * 0.44, room.width, RUST, "centre")
