"""`.pdf`: storyboards to print, after a cover with the table and the badges."""

from collections.abc import Iterator
from math import ceil
from pathlib import Path

from ..locales import say
from ..progress import Progress
from ..story.reel import Programme, Reel
from ..typeset.colours import PAPER
from ..typeset.page import Box, Page
from ..typeset.pdf import write_pdf
from .bands import MARGIN, ROW_GAP, Band, Grid, front_matter, panel_rows, story_heading
from .options import PAPERS, Options
from .pages import FOOT, add_footers, paginate

Size = tuple[float, float]

_USUAL_HEADING = 80
_NARROWEST = 60
"""Below this width a picture is a stamp: fewer panels go on the page instead."""


def write(programme: Programme, path: Path, options: Options, progress: Progress) -> None:
    size, columns = _arrangement(options)
    pages: list[Page] = []
    if not programme.single:
        cover = front_matter(programme, size[0], size[1] * 0.5)
        pages += paginate(cover, size, programme.title, programme.language)
    for reel in programme.reels:
        bands = _story(reel, "" if programme.single else programme.title, size, columns, options)
        pages += paginate(bands, size, reel.heading, reel.language, options.panels)
    add_footers(pages, say(programme.language, "game.name") if programme.single else programme.title)
    # A worksheet is photocopied for a whole class, and so stays white.
    for page in [] if options.worksheet else pages:
        tint = Page(*size)
        tint.box(Box(0, 0, *size), PAPER)
        page.marks[:0] = tint.marks
    write_pdf(pages, path, programme.title, programme.language, progress)


def _story(reel: Reel, game_title: str, size: Size, columns: int, options: Options) -> Iterator[Band]:
    heading = story_heading(size[0], reel, game_title)
    grid = _grid(size, columns, options, min(heading.height, 2 * _USUAL_HEADING))
    yield heading
    yield from panel_rows(reel, grid, options, options.panels)


def _arrangement(options: Options) -> tuple[Size, int]:
    """The way up and the number of columns that give the largest pictures. Full rows count for a little more."""
    width, height = PAPERS[options.paper]

    def merit(choice: tuple[Size, int]) -> float:
        size, columns = choice
        return _grid(size, columns, options, _USUAL_HEADING).cell * (1 if options.panels % columns else 1.15)

    sizes = ((width, height), (height, width))
    return max(((size, columns) for size in sizes for columns in range(1, min(options.panels, 6) + 1)), key=merit)


def _grid(size: Size, columns: int, options: Options, heading: float) -> Grid:
    """Pictures as wide as the page allows, less what it takes to leave room for a few lines under each."""
    slot = (size[1] - MARGIN - FOOT + ROW_GAP - heading) / ceil(options.panels / columns)
    grid = Grid.filling(size[0], columns)

    def spare(grid: Grid) -> float:
        return slot - grid.strip - grid.label - ROW_GAP

    def wanted(grid: Grid) -> float:
        return 40 if options.worksheet else 2 * grid.text.line_height

    while spare(grid) < wanted(grid) and grid.cell > _NARROWEST:
        grid = grid._replace(cell=grid.cell - 2)
    return grid._replace(writing=max(40, spare(grid)))
