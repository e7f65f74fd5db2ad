"""The mount shared by all sound cards: a pale border, a loudspeaker, and a waveform under the picture."""

import numpy as np
from PIL import Image

from art.film import AMBER, Array, Frame, Mask, Shape, X, Y, join, line, oval, place, poly, rgb
from art.lettering import contour
from art.sets.ornament import arc
from art.sounds import track

IVORY, INK, BRASS = rgb("f3e9d2"), rgb("1b1a26"), rgb("b9863a")
BARS = 72
SILL = 572
"""The foot of the picture; the mount hides what lies below."""


def _window() -> Mask:
    """The distance inside the rounded opening of the mount."""
    margin, radius = 26, 44
    dx = np.maximum(np.abs(X - 640) - (640 - margin - radius), 0)
    dy = np.maximum(np.abs(Y - (SILL + margin) / 2) - ((SILL - margin) / 2 - radius), 0)
    return np.asarray(radius - np.hypot(dx, dy))


def _loudspeaker() -> Shape:
    cone = poly((-56, -19), (-33, -19), (-2, -47), (-2, 47), (-33, 19), (-56, 19))
    return cone + join(arc(-6, 0, radius, 0, 42, 10) for radius in (26, 45, 64))


def mounted(scene: Frame, levels: Array) -> Image.Image:
    """Develop a scene and mount it above one bar for each level."""
    f = Frame(AMBER, np.asarray(scene.develop(0.35), "f4") / 255)
    window = _window()
    f.paint(np.clip(0.5 - window, 0, 1), IVORY)
    f.paint(contour(window, 0, 4), INK)
    f.paint(contour(window, -10, 2), BRASS)
    for radius, colour in ((106, IVORY), (98, BRASS), (95, IVORY), (90, INK)):
        f.paint(oval(140, 600, radius), colour)
    f.paint(place(_loudspeaker(), 140, 600), IVORY)
    bars = zip(np.linspace(272, 1226, len(levels)), 0.5 + 46 * levels / levels.max(), strict=True)
    f.paint(join(line(x, 650 - half, x, 650 + half, 8) for x, half in bars), INK)
    return Image.fromarray((np.clip(f.px, 0, 1) * 255).round().astype("u1"))


def waveform(card_id: str) -> Array:
    """The level of a card's sound during each bar."""
    return np.array([part.std() for part in np.array_split(track(card_id), BARS)])
