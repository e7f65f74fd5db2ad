"""`.txt`: the stories as prose."""

from pathlib import Path

from ..progress import Progress
from ..story.reel import Programme, Reel
from ..typeset.cleaning import clean, one_line
from .options import Options
from .wording import badge_lines, no_story, words


def prose(reel: Reel) -> str:
    """Its title, one paragraph for each card, and its credits."""
    paragraphs = [words(panel, reel.language) for panel in reel.panels]
    return _joined([one_line(reel.heading), *paragraphs, "\n".join(map(one_line, reel.credits))])


def write(programme: Programme, path: Path, options: Options, progress: Progress) -> None:
    parts = [prose(reel) for reel in programme.reels]
    if not programme.single:
        head = _joined([one_line(programme.title), "\n".join(map(one_line, programme.credits)), no_story(programme)])
        parts = [head, *parts, clean("\n".join(badge_lines(programme)))]
    path.write_text("\n\n* * *\n\n".join(filter(None, parts)) + "\n", encoding="utf-8")


def _joined(paragraphs: list[str]) -> str:
    return "\n\n".join(filter(None, paragraphs))
