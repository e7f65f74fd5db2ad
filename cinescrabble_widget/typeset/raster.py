"""Drawing text and pages with Pillow."""

import io
from collections.abc import Iterable
from math import ceil, floor

from PIL import Image, ImageDraw

from .lines import Align, Line
from .page import Box, Page, Picture, Shape, Text

_SMOOTHING = 3
"""Pillow's polygons have hard edges, so they are drawn this many times too large and reduced."""


def draw_lines(
    image: Image.Image, lines: Iterable[Line], x: float, y: float, width: float, colour: str, align: Align = "start"
) -> float:
    """Draw lines in a column of an RGB or RGBA image, from `y` down, and return where they end."""
    for line in lines:
        _text(image, Text(line, x + line.indent(width, align), y, colour), 1)
        y += line.style.line_height
    return y


def paint(page: Page, scale: float, background: str) -> Image.Image:
    """A page as an RGB picture, at `scale` pixels to its unit."""
    image = Image.new("RGB", (round(page.width * scale), round(page.height * scale)), background)
    for mark in page.marks:
        if isinstance(mark, Text):
            _text(image, mark, scale)
        elif isinstance(mark, Picture):
            _picture(image, mark, scale)
        else:
            _shape(image, mark, scale)
    return image


def _text(image: Image.Image, text: Text, scale: float) -> None:
    style = text.line.style
    size, pen, baseline = style.size * scale, text.x * scale, (text.top + style.baseline) * scale
    for run in text.line.runs:
        for glyph in run.glyphs:
            # Thirds of a pixel keep the spacing even, and the cache of bitmaps small.
            x, third = divmod(round((pen + glyph.x * size) * 3), 3)
            if bitmap := run.font.bitmap(glyph.id, size, third / 3):
                corner = (x + bitmap.left, round(baseline - glyph.y * size) + bitmap.top)
                image.paste(text.colour if bitmap.image.mode == "L" else bitmap.image, corner, bitmap.image)
        pen += run.width * size


def _picture(image: Image.Image, mark: Picture, scale: float) -> None:
    with Image.open(io.BytesIO(mark.content)) as picture:
        box = Box(*(length * scale for length in mark.frame.holding(*picture.size)))
        left, top = round(box.x), round(box.y)
        size = (max(1, round(box.right) - left), max(1, round(box.bottom) - top))
        picture.draft("RGB", size)
        image.paste(picture.convert("RGB").resize(size, Image.Resampling.LANCZOS), (left, top))


def _shape(image: Image.Image, shape: Shape, scale: float) -> None:
    points = [(x * scale, y * scale) for x, y in shape.points]
    xs, ys = {x for x, _ in points}, {y for _, y in points}
    weight = max(1, round(shape.weight * scale))
    if len(points) == 4 and len(xs) <= 2 and len(ys) <= 2:
        left, top = round(min(xs)), round(min(ys))
        corners = (left, top, max(left, round(max(xs)) - 1), max(top, round(max(ys)) - 1))
        ImageDraw.Draw(image).rectangle(corners, shape.fill, shape.stroke, weight)
        return
    left, top = floor(min(xs)) - weight, floor(min(ys)) - weight
    size = ((ceil(max(xs)) + weight - left) * _SMOOTHING, (ceil(max(ys)) + weight - top) * _SMOOTHING)
    large = [((x - left) * _SMOOTHING, (y - top) * _SMOOTHING) for x, y in points]
    if shape.fill:
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).polygon(large, 255)
        image.paste(shape.fill, (left, top), mask.reduce(_SMOOTHING))
    if shape.stroke:
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).line([*large, large[0]], 255, weight * _SMOOTHING, "curve")
        image.paste(shape.stroke, (left, top), mask.reduce(_SMOOTHING))
