"""A cartoon's title: fat letters bounce out of a burst of stars."""

import numpy as np
from PIL import Image

from art.film import Frame, X, Y, edge, join, mask, noise, ramp, rgb, shift, spot
from art.lettering import extruded, font, grown, text
from art.sets.daylight import gradient
from art.sets.ornament import star, turns

POOL, INK = "081c34 0e5a84 1ea4b8 8ce0d4 fffde8", rgb("1c1030")
# Each letter has its own place and tilt.
LETTERS = (
    ("T", 490, 306, -10, 190), ("H", 626, 286, 3, 190), ("E", 756, 304, 11, 190),
    ("E", 418, 548, -11, 290), ("N", 582, 530, 5, 290), ("D", 786, 552, -5, 290), ("!", 926, 534, 14, 310),
)  # fmt: skip


def paint_letter(f: Frame, letter: str, x: float, y: float, turn: float, size: float) -> None:
    """One inked, glossy block letter."""
    m = text(letter, font("Luckiest Guy", size), x, y, turn=turn)
    f.paint(extruded(grown(m, 9), 9, 14), INK)
    f.paint(m, gradient("ff8a5c f0406a c8205c", ramp(Y, y - size * 0.75, y)))
    f.paint(edge(m, 7, 9), rgb("981450"), 0.7)
    f.paint(edge(grown(m, -8), -5, -6), rgb("fff4e0"), 0.9)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(84)
    radius, angle = np.hypot(X - 640, Y - 360), np.arctan2(Y - 360, X - 640)
    swirl = ramp(np.sin(angle * 14 + radius / 130), -0.05, 0.05)
    f = Frame(POOL, 0.3 + 0.34 * spot(640, 360, 620, 460) + 0.12 * swirl + noise(2, 90) * 0.012)
    reach = np.tile((1, 0.76), 15) * rng.uniform(0.94, 1.06, 30)
    spikes = np.c_[np.cos(turns(30)) * 540, np.sin(turns(30)) * 345] * reach[:, None]
    burst = grown([spikes + np.array((640, 360))], 7)
    f.paint(shift(burst, 14, 18), 0.1, 0.5)
    f.paint(burst, INK)
    f.paint([spikes + np.array((640, 360))], gradient("ff9c28 ffd23c fff8c0", spot(640, 360, 440, 290)))
    f.paint([spikes * 0.8 + (640, 360)], rgb("fff6c0"), 0.5)
    flying = (
        (110, 110, 52),
        (250, 56, 24),
        (70, 560, 32),
        (190, 640, 50),
        (1170, 110, 44),
        (1040, 56, 24),
        (1200, 590, 54),
        (1070, 664, 26),
        (48, 270, 18),
        (1236, 250, 20),
    )
    stars = mask(join(star(x, y, size, 5, 0.52, rng.uniform(0, 72)) for x, y, size in flying))
    f.paint(extruded(grown(stars, 5), 4, 6), INK)
    f.paint(stars, gradient("ffe45c ffa830", edge(stars, 6, 8, 2)))
    for letter in LETTERS:
        paint_letter(f, *letter)
    return f.develop(0.25)
