"""At the fair, the child whispers in the traveller's ear."""

import numpy as np
from PIL import Image

from art.cast.heads import child, gestures, traveller
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Frame,
    X,
    Y,
    blob,
    ramp,
    rgb,
)
from art.sets import backdrops, daylight

LIGHT = SUNLIGHT.coming_from(-0.9, -0.4)


def _fairground(f: Frame) -> None:
    daylight.sky(f, 600, "3f86b4 62a8c8 9cccd0 fbe8c4")
    daylight.sun(f, 40, 120, 0, 0.7)
    f.paint(backdrops.big_wheel(160, 350, 220)[0], 0.36, 0.75)
    tent = f.paint(blob("1130,210! 1010,360 840,440! 860,720! 1400,720! 1400,440! 1250,360"), rgb("fff0d0"))
    stripes = np.sin((X - 1130) / np.clip(Y - 190, 1, 250) * 17)
    f.paint(tent * ramp(stripes, -0.1, 0.1), rgb("4a98a4"))
    daylight.shadow(f, tent * ramp(Y, 440, 452), 0.6)
    backdrops.boughs(f, 2, [(640, 700, 220), (20, 690, 170), (290, 720, 160), (1200, 760, 200)], "4a5c48 c0bc70", 20)
    daylight.haze(f, 560, 200, 0.3)
    backdrops.bunting(f, "-30,30 260,96 560,60 760,-30", 56)
    backdrops.bunting(f, "760,0 960,110 1140,140 1320,110", 46)
    backdrops.defocus(f, 5)


JERSEY = gestures.Cut(
    "-46,122! -74,150 -94,196 -98,260 -92,380! 76,380! 72,250 60,190 26,136!",
    "-62,172 -28,152 6,168 36,204 64,228! 76,190 92,146! 134,154! 132,206 120,262 100,294 64,296 6,268 -46,226",
    ((-26, 188), (84, 268), (113, 146)),
    ("64,228,4 70,248,3 84,270,.4",),
)
COAT = gestures.Cut(
    "-52,128! -84,168 -104,230 -100,340! 88,340! 96,280 72,212 30,146!",
    "-66,204 -30,180 10,196 26,260 30,340! -56,340! -68,270",
    ((-24, 214), (-12, 400), (0, 500)),
)


def _traveller(f: Frame) -> None:
    s = Sitter(f, LIGHT, 490, 270, 1.6, 0, True)
    traveller.head(s.nodding(-3), "amused")
    gestures.garment(s, COAT, "2a4462")
    traveller.wrap(s)


def _child(f: Frame) -> None:
    """He stands at her shoulder, so that his lips and hand show against her dark hair."""
    s = Sitter(f, LIGHT, 742, 306, 1.3, 3, True)
    fingers = (
        "-12,-14,24 -32,-42,19 -42,-66,14",
        "22,-52,16 29,-82,14 23,-106,12",
        "10,-60,18 16,-98,16 3,-126,13",
        "-4,-62,19 2,-102,16.5 -14,-131,13",
        "-18,-60,19 -13,-96,16.5 -28,-120,13",
    )
    palm = "-20,24! -20,-6 -27,-34 -28,-62! 30,-56! 29,-28 20,-6 20,24!"
    child.head(s.nodding(-8), "whisper")
    gestures.hand(s.moved(116, 134, 0.8, 2), palm, fingers, child.SKIN)
    gestures.garment(s, JERSEY, child.NAVY, child.STRIPE)
    s.solid("96,134! 136,139! 135,158! 91,152!", child.NAVY, 10, 0.2)
    child.collar(s)


def draw() -> Image.Image:
    f = Frame(daylight.FAIR, 0.8)
    _fairground(f)
    gestures.stage(f, _traveller, (120, 80), 700, "ffe8b8", 0.25)
    gestures.stage(f, _child, (120, 80), 900, "ffe8b8", 0.25)
    return f.develop(daylight.DAY_VIGNETTE)
