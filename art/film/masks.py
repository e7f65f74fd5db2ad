"""Masks: shapes as pixels, and what can be done to them.

Most masks are empty nearly everywhere, so each operation works only inside the box that holds something.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.film.shapes import Array, Shape

Mask: TypeAlias = Array
"""Coverage from 0 to 1, H rows by W columns."""
Box: TypeAlias = tuple[slice, slice]
Radius: TypeAlias = float | Sequence[float]
"""A blur in pixels, or a vertical and a horizontal one."""

W, H = 1280, 720
Y: Array = np.mgrid[:H, :W][0].astype("f4")
X: Array = np.mgrid[:H, :W][1].astype("f4")

_OVERSAMPLING = 3
_WIDE_BLUR = 7  # Wider blurs are computed on a smaller picture...
_SHRINK = 4  # ...by this factor.
_FAR = 2e4  # Perspective can throw a corner further than Pillow's integers go.


def bounds(m: Mask, margin: float = 0, step: int = 1) -> Box | None:
    """The box around all that is not zero, widened by a margin and out to multiples of `step`."""
    filled = m != 0
    rows = np.flatnonzero(filled.any(1))
    if not rows.size:
        return None
    columns = np.flatnonzero(filled[rows[0] : rows[-1] + 1].any(0))

    def span(indices: Array, size: int) -> slice:
        first, last = math.floor((indices[0] - margin) / step), math.ceil((indices[-1] + 1 + margin) / step)
        return slice(max(first * step, 0), min(last * step, size))

    return span(rows, m.shape[0]), span(columns, m.shape[1])


def mask(shape: Shape | Mask) -> Mask:
    """A shape's antialiased coverage. A mask passes through unchanged."""
    if isinstance(shape, np.ndarray):
        return shape
    out = np.zeros((H, W), "f4")
    if not shape:
        return out
    corners = np.concatenate(shape).clip(-_FAR, _FAR)
    left, top = np.maximum(np.floor(corners.min(0)), 0).astype(int)
    right, bottom = np.minimum(np.floor(corners.max(0)) + 1, (W, H)).astype(int)
    if left >= right or top >= bottom:
        return out
    image = Image.new("L", ((right - left) * _OVERSAMPLING, (bottom - top) * _OVERSAMPLING))
    pen = ImageDraw.Draw(image)
    coordinates = ((corners - (left, top)) * _OVERSAMPLING).ravel().tolist()
    start = 0
    for polygon in shape:
        end = start + 2 * len(polygon)
        pen.polygon(coordinates[start:end], fill=255)
        start = end
    out[top:bottom, left:right] = np.asarray(image.reduce(_OVERSAMPLING), "f4") / 255
    return out


def resize(a: Array, w: int = W, h: int = H) -> Mask:
    """Resample to w by h, the whole frame by default."""
    return np.asarray(Image.fromarray(np.asarray(a, "f4")).resize((w, h), Image.Resampling.BICUBIC))


def _gaussian(patch: Array, radius: Radius) -> Array:
    if np.min(radius) <= _WIDE_BLUR:
        return np.asarray(ndimage.gaussian_filter(np.asarray(patch, "f4"), radius))
    h, w = patch.shape
    small = resize(patch, max(w // _SHRINK, 1), max(h // _SHRINK, 1))
    return resize(ndimage.gaussian_filter(small, np.divide(radius, _SHRINK)), w, h)


def blur(m: Shape | Mask, radius: Radius) -> Mask:
    """Soften a mask."""
    m = mask(m)
    reach = float(np.max(radius))
    if not reach:
        return m
    if m.shape != (H, W):
        return _gaussian(m, radius)
    out = np.zeros((H, W), "f4")
    if box := bounds(m, 4 * reach + 4 * _SHRINK, _SHRINK):
        out[box] = _gaussian(m[box], radius)
    return out


def _slide(patch: Array, distance: float, axis: int) -> Array:
    """Move along one axis by any fraction of a pixel, repeating the border."""
    whole = math.floor(distance)
    source, fraction = np.arange(patch.shape[axis]) - whole, float(distance - whole)
    moved: Array = patch.take(source, axis, mode="clip")
    if fraction:
        moved += (patch.take(source - 1, axis, mode="clip") - moved) * fraction
    return moved


def shift(m: Shape | Mask, dx: float | Array, dy: float | Array) -> Mask:
    """Move a mask. With a distance for each pixel, such as noise, this warps it."""
    m = np.asarray(mask(m), "f4")
    out = np.zeros((H, W), "f4")
    box = bounds(m, max(np.abs(dx).max(), np.abs(dy).max()) + 2)
    if box is None:
        return out
    if np.ndim(dx) == np.ndim(dy) == 0:
        out[box] = _slide(_slide(m[box], float(dx), 1), float(dy), 0)
    else:
        out[box] = ndimage.map_coordinates(m, [(Y - dy)[box], (X - dx)[box]], order=1, mode="nearest")
    return out


@lru_cache(maxsize=32)
def _noise(seed: int, sx: float, sy: float, octaves: int) -> Mask:
    rng = np.random.default_rng(seed)
    total = np.zeros((H, W), "f4")
    for k in range(octaves):
        total += resize(rng.normal(size=(int(H / sy * 2**k) + 2, int(W / sx * 2**k) + 2))) * 0.55**k
    total -= total.mean()
    total /= total.std()
    return total


def noise(seed: int, sx: float, sy: float | None = None, octaves: int = 5) -> Mask:
    """Cloud texture, mean 0 and deviation 1, with features about sx by sy pixels."""
    return _noise(seed, sx, sy or sx, octaves).copy()


def ramp(v: float | Array, a: float | Array, b: float | Array) -> Mask:
    """A smooth step, from 0 where v is a to 1 where v is b."""
    t: Array = np.clip((v - a) / (b - a), 0, 1)
    step: Mask = t * t * (3 - 2 * t)
    return step


def spot(x: float | Array, y: float | Array, rx: float | Array, ry: float | Array | None = None) -> Mask:
    """A pool of light, 1 at (x, y) and about a third at the radius."""

    def falloff(grid: Array, one_line: Array, centre: Any, radius: Any) -> Array:
        positions = grid if np.ndim(centre) or np.ndim(radius) else one_line
        # The cap keeps far values out of the denormal range, where arithmetic is many times slower.
        return np.asarray(np.exp(-np.minimum(((positions - centre) / radius) ** 2, 30)), "f4")

    pool: Mask = falloff(X, X[:1], x, rx) * falloff(Y, Y[:, :1], y, rx if ry is None else ry)
    return pool


def edge(m: Shape | Mask, dx: float | Array, dy: float | Array, soft: Radius = 1) -> Mask:
    """The rim of a mask on the side that faces a light in direction (dx, dy)."""
    m = mask(m)
    rim: Mask = m * (1 - blur(shift(m, -dx, -dy), soft))
    return rim


def rays(m: Shape | Mask, x: float, y: float, reach: float = 0.7) -> Mask:
    """Smear a mask away from a light at (x, y): shafts in the air."""
    half = resize(mask(m), W // 2, H // 2)
    centre = np.array((y, x)) / 2
    for i in range(7):
        k = (1 - reach) ** (0.5 ** (i + 1))
        half = 0.56 * half + 0.44 * ndimage.affine_transform(half, np.diag((k, k)), centre * (1 - k), order=1)
    return resize(half)
