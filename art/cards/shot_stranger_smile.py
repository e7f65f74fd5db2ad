"""Over the traveller's shoulder: the stranger smiles and lifts his hat."""

from PIL import Image

from art.cast.heads import limbs, stranger, traveller
from art.cast.heads.sitter import LAMPLIGHT, SUNLIGHT, Sitter
from art.film import (
    Frame,
    W,
    rgb,
)
from art.sets import backdrops, daylight


def _square(f: Frame) -> None:
    daylight.sky(f, 620, "62a8cc 84c0d8 acd8e0 fff4d8")
    daylight.sun(f, 300, 100, 0, 0.9)
    for seed, left, right, height, colours in (
        (2, 200, 1100, 330, "f2dcb4 a8b4c4 b8b0a8"),
        (5, 1040, W, 640, "f0c890 66748c 8c8890"),
    ):
        for part, colour in zip(backdrops.houses(seed, left, right, 760, height), colours.split(), strict=True):
            f.paint(part, rgb(colour))
    daylight.haze(f, 600, 260, 0.35)
    backdrops.boughs(f, 4, [(20, 20, 190), (250, -30, 150)], "5a8458 dce08c", 24)
    backdrops.defocus(f, 6)


def draw() -> Image.Image:
    f = Frame(daylight.NOON, 0.8)
    _square(f)
    s = Sitter(f, SUNLIGHT.coming_from(-0.9, -0.4), 920, 322, 1.36, -4, True)
    stranger.bust(s, "smile", 3, hatted=False)
    stranger.hat(s.moved(54, -88, 1, 6))
    limbs.arm(s, ((40, 260), (200, 204), (236, -2)), stranger.ARM, limbs.pinching())
    stranger.overcoat(s)
    traveller.from_behind(Sitter(f, LAMPLIGHT, 170, 350, 1.7, 3))
    return f.develop(0.18)
