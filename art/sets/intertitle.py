"""Dialogue cards: a silent film's intertitle, whose border is a speech bubble."""

import numpy as np
from PIL import Image

from art.film import Array, Frame, Mask, Shape, X, Y, blob, mask, noise, ramp, rgb, shift, spot
from art.lettering import contour, depth, font, text
from art.sets.ornament import flourish, turns
from art.sets.soundtrack import BARS, mounted

TYPEFACE = "Playfair Display"
CENTRE = (640, 272)
LETTER = rgb("fbf2da")
ANGLES = turns(720)
"""The directions in which `bubble` takes its reach."""


def bubble(reach: float | Array = 1, angles: Array = ANGLES) -> Shape:
    """A squarish oval, stretched by `reach` in each direction."""
    cos, sin = np.cos(angles), np.sin(angles)
    radius = reach / (np.abs(cos) ** 2.7 + np.abs(sin) ** 2.7) ** (1 / 2.7)
    return [np.c_[cos * radius * 520, sin * radius * 206] + CENTRE]


def tail() -> Shape:
    """The point of the bubble, towards a speaker off screen."""
    return blob("860,420! 930,510 1070,552! 1006,496 990,400!")


def _rows(line: str) -> tuple[str, str]:
    """Break a line in two, at a pause if one is near the middle, and never before French spaced punctuation."""
    spaces = [i for i, letter in enumerate(line) if letter == " " and line[i + 1] not in "?!"]
    cut = min(spaces, key=lambda i: abs(i - len(line) / 2) - 4 * (line[i - 1] in ",…"))
    # The typeface has no narrow no-break space.
    first, second = (row.replace("\u202f", " ") for row in (line[:cut], line[cut + 1 :]))
    return first, second


def _lettering(line: str, style: str) -> Mask:
    rows = _rows(line)
    size = min(124, 100 * 770 / max(map(font(TYPEFACE, 100, style).getlength, rows)))
    face, (x, y) = font(TYPEFACE, size, style), CENTRE
    return np.asarray(np.maximum(text(rows[0], face, x, y - size * 0.36), text(rows[1], face, x, y + size * 0.76)))


def _rhythm(line: str) -> Array:
    """Stands in for a waveform, since each browser has its own voice: tall on vowels, flat between words."""
    levels = [1.0 if letter in "aeiouyéê" else 0.4 * letter.isalpha() for letter in f" {line.lower()} "]
    bars = np.interp(np.linspace(0, len(levels) - 1, BARS), range(len(levels)), levels)
    return np.asarray(bars * np.random.default_rng(len(line)).uniform(0.6, 1, BARS))


def intertitle(line: str, palette: str, outline: Shape, style: str = "600-normal", dotted: bool = False) -> Image.Image:
    """A line of dialogue inside an outline, on a backdrop lit in a palette."""
    angle = np.arctan2(Y - CENTRE[1], (X - CENTRE[0]) * 0.6)
    fan = ramp(np.sin(angle * 36), -0.15, 0.15)
    f = Frame(palette, 0.3 + spot(*CENTRE, 760, 480) * (0.42 + 0.08 * fan) + noise(4, 160) * 0.015)
    inside = depth(outline)
    f.paint(shift(outline, 6, 12), 0.05, 0.6, 12)
    f.paint(mask(outline), 0.04 + 0.15 * spot(*CENTRE, 420, 190))
    dashes = ramp(np.sin(np.arctan2((Y - CENTRE[1]) * 1.3, X - CENTRE[0]) * 56), -0.45, -0.25) if dotted else 1
    f.paint(contour(inside, 2, 7) * dashes, LETTER)
    f.paint(contour(inside, 16, 2), 0.72)
    f.paint(flourish(640, 428, 66), 0.78)
    f.paint(_lettering(line, style), LETTER)
    return mounted(f, _rhythm(line))
