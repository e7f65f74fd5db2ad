"""What the two slide formats share as files: a zip of XML parts and pictures, and paragraphs that name a language."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from jinja2 import Environment

from ...decks.media import Media
from ...locales import Language
from ...progress import Progress
from ...typeset.bidi import is_rtl
from ..markup import templates
from . import layouts
from .plan import Slide

LOCALES: dict[Language, str] = {"fr": "fr-FR", "en": "en-GB"}
_SCRIPTS = {"ARABIC": "ar-SA", "HEBREW": "he-IL", "HIRAGANA": "ja-JP", "HANGUL": "ko-KR", "CJK": "zh-CN"}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_BETWEEN_TAGS = re.compile(r"\n[\n ]*(?=<)")


class Paragraph(NamedTuple):
    text: str
    locale: str
    right_to_left: bool


def paragraphs(text: str, language: Language) -> list[Paragraph]:
    """One for each line. Its first letter gives its direction, and its language if that is not the game's."""
    result = []
    for line in text.split("\n"):
        letter = next(filter(str.isalpha, line), "a")
        locale = _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], LOCALES[language])
        result.append(Paragraph(line.strip(" "), locale, is_rtl(line)))
    return result


def slide_templates(folder: Path) -> Environment:
    return templates(folder, look=layouts, paragraphs=paragraphs, LOCALES=LOCALES)


def picture_names(slides: Iterable[Slide]) -> dict[Media, str]:
    """A file name for each picture, however often it is shown."""
    files = dict.fromkeys(picture.still.media for slide in slides for picture in slide.pictures)
    return {media: f"image{number}{media.suffix}" for number, media in enumerate(files, start=1)}


def add_xml(package: ZipFile, name: str, xml: str) -> None:
    """Add a part without its template's indentation, which OpenDocument would show as spaces."""
    package.writestr(name, _DECLARATION + _BETWEEN_TAGS.sub("", xml).strip(), ZIP_DEFLATED)


def add_pictures(package: ZipFile, folder: str, names: dict[Media, str], progress: Progress) -> None:
    """Pictures are already compressed."""
    for done, (media, name) in enumerate(names.items()):
        package.writestr(f"{folder}/{name}", media.read(), ZIP_STORED)
        progress(done / len(names))
    progress(1)
