"""The frame that is painted on, its colours and its film finish."""

from typing import TypeAlias

import numpy as np
from PIL import Image

from art.film.masks import Box, H, Mask, Radius, W, X, Y, blur, bounds, noise, ramp
from art.film.shapes import Array, Shape

Value: TypeAlias = float | Array
"""A level from 0 (ink) to 1 (light) or an RGB colour, either the same everywhere or one for each pixel."""


def rgb(code: str) -> Array:
    """A colour from six hexadecimal digits."""
    return np.array([byte / 255 for byte in bytes.fromhex(code)], "f4")


NIGHT = "04070d 0f2236 27546a 7fb0b0 f4f6e0"
AMBER = "090608 33191a 8a4a28 e0a257 fff4d2"
JADE = "040908 122a29 3b6a5c a9bd8c fff8d8"
DUSK = "07060f 221f42 59507e d3938c ffefcd"
LAMP, RED = rgb("ffc46a"), rgb("d5362b")

_LEVELS = 4096
_WHOLE = (slice(0, H), slice(0, W))
_HALATION = ((12, 0.75), (10, 0.6), (9, 0.5))  # Radius and strength in red, green and blue.


def for_print(image: Image.Image) -> Image.Image:
    """Greyscale with the shadows opened up, since ink closes them again."""
    return image.convert("L").point(lambda v: 255 * min(1, max(0, v - 6) / 232) ** 0.66)


def _is_colour(value: Value) -> bool:
    return np.shape(value)[-1:] == (3,)


def _crop(field: float | Array, box: Box) -> Array:
    return np.asarray(np.broadcast_to(field, (H, W))[box] if np.ndim(field) else field, "f4")


class Frame:
    """Paint back to front, in values (0 ink, 1 light) that a five-colour ramp tints."""

    def __init__(self, palette: str, ground: Value) -> None:
        self.stops = np.array([rgb(code) for code in palette.split()])
        # Stored one channel after another, which makes blending several times faster.
        self.px: Array = np.empty((3, H, W), "f4").transpose(1, 2, 0)
        for channel, level in enumerate(self._channels(ground, _WHOLE)):
            self.px[..., channel] = level

    def _tint(self, value: Value) -> list[Array]:
        index = (np.clip(value, 0, 1) * _LEVELS + 0.5).astype(np.intp)
        levels, knots = np.linspace(0, 1, _LEVELS + 1), np.linspace(0, 1, len(self.stops))
        return [np.interp(levels, knots, stops).astype("f4").take(index, mode="clip") for stops in self.stops.T]

    def _channels(self, value: Value, box: Box) -> list[Array]:
        if _is_colour(value):
            return [_crop(np.asarray(value)[..., channel], box) for channel in range(3)]
        return self._tint(_crop(value, box))

    def _blend(self, m: Mask, value: Value, alpha: float | Array, screen: bool) -> None:
        box = bounds(np.broadcast_to(m, (H, W)))
        if box is None:
            return
        weight = np.clip(_crop(m, box) * _crop(alpha, box), 0, 1)
        for channel, level in enumerate(self._channels(value, box)):
            plane = self.px[..., channel][box]
            change = (1 - plane) * level if screen else level - plane
            change *= weight
            plane += change

    def tone(self, v: Value) -> Array:
        """The colour of a value on this frame's ramp. A colour passes through unchanged."""
        return np.asarray(v) if _is_colour(v) else np.stack(self._tint(v), -1)

    def paint(self, shape: Shape | Mask, value: Value, alpha: float | Array = 1, soft: Radius = 0) -> Mask:
        """Cover a shape, and return its mask."""
        m = blur(shape, soft)
        self._blend(m, value, alpha, screen=False)
        return m

    def light(self, shape: Shape | Mask, value: Value, alpha: float | Array = 1, soft: Radius = 0) -> None:
        """Add light over a shape, never darkening it."""
        self._blend(blur(shape, soft), value, alpha, screen=True)

    def lamp(self, shape: Shape | Mask, colour: Array = LAMP, halo: float = 14, power: float = 1) -> None:
        """Paint a source of light with its halo."""
        m = self.paint(shape, colour)
        self.light(m, colour, 1.1 * power, halo / 3)
        self.light(m, colour * (1, 0.8, 0.6), 1.6 * power, halo * 1.6)

    def develop(self, vignette: float = 0.5) -> Image.Image:
        """The finished picture, with halation, vignette and grain."""
        falloff = 1 - vignette * ramp(np.hypot(X / W - 0.5, Y / H - 0.5), 0.3, 0.8)
        grain = noise(1, 1.5, octaves=1) * 0.01 + noise(2, 40) * 0.004
        channels = []
        for channel, (radius, strength) in enumerate(_HALATION):
            plane = self.px[..., channel]
            plane = (plane + (1 - plane) * blur(np.clip(plane - 0.6, 0, 1), radius) * strength) * falloff
            plane += grain * (0.35 + np.sqrt(np.clip(plane, 0, 1)))
            channels.append(Image.fromarray((np.clip(plane, 0, 1) * 255).astype("u1")))
        return Image.merge("RGB", channels)
