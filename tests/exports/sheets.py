"""Reading sheets back with programs that we did not write, and changing the machine's fonts."""

import io
import shutil
import subprocess
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from cinescrabble_widget.typeset import fonts, lines

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def needs_font_for(character):
    return pytest.mark.skipif(bool(fonts.missing_glyphs(character)), reason=f"needs a font with {character}")


@contextmanager
def machine_with_fonts(*folders):
    def forget():
        for cached in (fonts.machine_fonts, fonts.font_for, lines._shape):
            cached.cache_clear()

    forget()
    try:
        with mock.patch.object(fonts, "font_folders", lambda: list(folders)):
            yield
    finally:
        forget()


def poppler(*command):
    done = subprocess.run([str(part) for part in command], capture_output=True, check=True)
    assert not done.stderr
    return done.stdout


def pdf_pages(path):
    """The text of each page."""
    return poppler("pdftotext", "-enc", "UTF-8", path, "-").decode().split("\f")[:-1]


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def pdf_words(path):
    """For each page: its width, its height, and where its words are."""
    root = ElementTree.fromstring(poppler("pdftotext", "-enc", "UTF-8", "-bbox", path, "-"))
    return [
        (
            float(page.get("width")),
            float(page.get("height")),
            [Word(word.text, *(float(word.get(key)) for key in ("xMin", "yMin", "xMax", "yMax"))) for word in page],
        )
        for page in root.iterfind(".//{*}page")
    ]


def pdf_picture(path, page, dpi=72):
    return Image.open(io.BytesIO(poppler("pdftoppm", "-r", dpi, "-f", page, "-l", page, path)))


def red_disc(image):
    """The width and height of the disc that `cases.picture` draws."""
    red, green, _ = image.convert("RGB").split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda level: 255 * (level > 170)).getbbox()
    return right - left, bottom - top
