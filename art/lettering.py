"""Words as masks, set in the typefaces that art/package.json pins."""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from art.film import H, Mask, Shape, W, mask, shift

FONTS = Path(__file__).parent / "node_modules" / "@fontsource"


class MissingFontError(FileNotFoundError):
    """A typeface has not been installed."""


@cache
def font(typeface: str, size: float, style: str = "400-normal") -> ImageFont.FreeTypeFont:
    """A typeface by its name in the shot list."""
    package = typeface.lower().replace(" ", "-")
    path = FONTS / package / "files" / f"{package}-latin-{style}.woff"
    if not path.is_file():
        raise MissingFontError(f"The typeface {typeface} is not installed: run `npm ci` in art/.")
    # The other layout engine needs a system library, so its spacing would differ from one machine to the next.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def text(words: str, face: ImageFont.FreeTypeFont, x: float, y: float, tracking: float = 0, turn: float = 0) -> Mask:
    """One line centred on x with its baseline on y, turned clockwise about that point."""
    image = Image.new("L", (W, H))
    pen = ImageDraw.Draw(image)
    left = x - (face.getlength(words) + tracking * (len(words) - 1)) / 2
    for i, letter in enumerate(words):
        pen.text((left + face.getlength(words[:i]) + tracking * i, y), letter, 255, face, anchor="ls")
    turned = np.asarray(image.rotate(-turn, Image.Resampling.BICUBIC, center=(x, y)), "f4")
    return np.asarray(turned / 255)


def depth(shape: Shape | Mask) -> Mask:
    """The distance in pixels from a shape's edge: positive inside, negative outside."""
    inside = mask(shape) > 0.5
    signed = np.where(inside, ndimage.distance_transform_edt(inside), 1 - ndimage.distance_transform_edt(~inside))
    return np.asarray(ndimage.gaussian_filter(signed.astype("f4") - 0.5, 0.9))


def contour(distance: Mask, at: float, width: float) -> Mask:
    """A line that follows one level of a distance, such as `depth`."""
    return np.asarray(np.clip(width / 2 + 0.5 - np.abs(distance - at), 0, 1))


def grown(shape: Shape | Mask, pixels: float) -> Mask:
    """A shape made fatter all round, or thinner if `pixels` is negative."""
    return np.asarray(np.clip(depth(shape) + pixels + 0.5, 0, 1))


def extruded(m: Mask, dx: float, dy: float) -> Mask:
    """The face and sides of block letters whose backs lie at (dx, dy)."""
    for step in range(1, 6):
        m = np.maximum(m, shift(m, dx / 2**step, dy / 2**step))
    return m
