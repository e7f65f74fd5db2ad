"""A 1910s title: old-style letters in a scrolled border, on scratched sepia stock."""

import numpy as np
from PIL import Image

from art.film import Frame, Shape, X, Y, join, line, noise, oval, ramp, spot, stroke
from art.lettering import contour, font, text
from art.sets.ornament import flourish, flower, in_corners, leaf, scroll

SEPIA = "0a0705 2e2014 705232 c8a874 fff3d6"


def corner() -> Shape:
    """A rosette from which scrolls run along both sides."""
    first = scroll(40, -8, 150)
    along = [p * (1, -1) for p in first + scroll(200, -8, 104) + scroll(314, -8, 68)]
    down = [p[:, ::-1] * (-1, 1) for p in first]
    spray = leaf(30, 30, 70, 45) + flower(8, 8, 22)
    return [p + 82 for p in along + down + spray]


def paint_wear(f: Frame) -> None:
    """Scratches, dust and a hair in the gate."""
    rng = np.random.default_rng(75)
    scratches = join(line(x, 0, x + rng.normal(0, 5), 720, rng.uniform(0.6, 1.6)) for x in rng.uniform(0, 1280, 11))
    f.paint(scratches, 0.8, 0.4 * ramp(noise(5, 30, 200), -1, 1.5))
    dust = join(oval(x, y, *rng.uniform(0.5, 2.4, 2)) for x, y in rng.uniform(0, (1280, 720), (70, 2)))
    f.paint(dust + stroke("1010,470,0.5 1030,490,1.6 1022,520,1.4 1046,540,0.5"), 0.85, 0.5)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(SEPIA, 0.1 + 0.26 * spot(640, 350, 520, 320) + noise(3, 90, 500) * 0.016)
    margin = np.minimum(640 - np.abs(X - 640), 360 - np.abs(Y - 360))
    f.paint(contour(margin, 42, 7) + contour(margin, 57, 2), 0.8)
    f.paint(in_corners(corner()) + flourish(640, 516, 150) + flourish(640, 196, 84), 0.8)
    f.paint(text("The End", font("IM Fell English", 220), 640, 420), 0.97, soft=0.7)
    paint_wear(f)
    return f.develop(0.7)
