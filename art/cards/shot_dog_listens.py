"""The dog pricks up its ears in a meadow."""

import numpy as np
from PIL import Image

from art.cast.heads import dog
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Frame,
    H,
    W,
    Y,
    join,
    line,
    ramp,
    rgb,
)
from art.scenery import bokeh, ridge
from art.sets import backdrops, daylight, greenery


def _meadow(f: Frame) -> None:
    daylight.sky(f, 460, daylight.GOLDEN_SKY)
    daylight.sun(f, 200, 110, 0)
    backdrops.boughs(f, 1, [(60, 420, 150), (400, 400, 250), (700, 400, 200), (1000, 330, 260)], "4c7c5c a8c078", 26)
    f.paint(ridge(2, "0,520 500,500 1280,530", 5), 0.72 - 0.24 * ramp(Y, 500, 720))
    fence = join(line(x, 450, x + 4, 600, 18) for x in range(30, 700, 130)) + line(0, 490, 700, 484, 12)
    f.paint(fence, rgb("8c7854"), 0.8)
    backdrops.boughs(f, 3, [(1240, 60, 260), (1290, 360, 180)], "244830 7ca058", 34)
    backdrops.defocus(f, 9)
    bokeh(f, 5, 9, (0, 540, W, H), 11, rgb("fffce8"))


def draw() -> Image.Image:
    f = Frame(daylight.MEADOW, 0.8)
    _meadow(f)
    dog.bust(Sitter(f, SUNLIGHT.coming_from(-0.8, -0.6), 760, 346, 2.35, 5, True), dog.pointed_ear)
    f.paint(greenery.grass(np.random.default_rng(2), 100, 760, 220, 230, 40), 0.27, soft=4)
    return f.develop(daylight.DAY_VIGNETTE)
