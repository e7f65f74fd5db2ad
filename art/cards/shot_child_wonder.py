"""From below: the child gazes up at fireworks."""

import numpy as np
from PIL import Image

from art.cast.heads import child
from art.cast.heads.sitter import LAMPLIGHT, Sitter
from art.film import (
    DUSK,
    Frame,
    Shape,
    Y,
    blur,
    oval,
    ramp,
    rgb,
    spot,
    stroke,
)
from art.sets import backdrops


def _burst(f: Frame, seed: int, x: float, y: float, radius: float, colour: str) -> None:
    rng = np.random.default_rng(seed)
    trails: Shape = []
    sparks: Shape = []
    for angle in np.linspace(0, 2 * np.pi, 90) + rng.normal(0, 0.04, 90):
        t = np.array([0.35, 0.7, 1]) * rng.choice([0.45, 0.75, 1, 1]) * rng.uniform(0.9, 1.05)
        xs, ys = x + radius * t * np.cos(angle), y + radius * (t * np.sin(angle) + 0.16 * t * t)
        trails += stroke(np.c_[xs, ys, np.array([0.3, 1.8, 3.4]) * (0.5 + radius / 400)])
        sparks += oval(xs[-1], ys[-1], 1.4 + radius / 130)
    f.light(spot(x, y, radius), rgb(colour), 0.36)
    f.lamp(blur(trails, 0.8), rgb(colour), 10, 0.7)
    f.lamp(blur(sparks, 1), rgb("fff8e0"), 6)


def draw() -> Image.Image:
    f = Frame(DUSK, 0.24 + 0.26 * ramp(Y, 100, 800))
    wheel, bulbs = backdrops.big_wheel(1090, 790, 270)
    f.paint(wheel, 0.16)
    f.lamp(bulbs)
    backdrops.defocus(f, 4)
    _burst(f, 1, 930, 180, 240, "ffc860")
    _burst(f, 2, 1180, 380, 120, "70e0d8")
    _burst(f, 3, 640, 40, 120, "d8a0ff")
    _burst(f, 4, 90, 110, 140, "80c8ff")
    child.bust(Sitter(f, LAMPLIGHT.coming_from(0.7, -0.7), 470, 384, 2.25, -8), "wonder", -22)
    return f.develop(0.4)
