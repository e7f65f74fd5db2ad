"""The child's still face, before the boats of the harbour."""

from PIL import Image

from art.cast.heads import child
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Frame,
    Y,
    ramp,
)
from art.sets import backdrops, daylight, weather


def _harbour(f: Frame) -> None:
    daylight.sky(f, 540, "3f86b4 5ca4c8 84c0d4 d8ecdc")
    daylight.sun(f, 1260, 380, 0, 0.8)
    daylight.cloud(f, 2, 1060, 500, 480, 200)
    sea = f.paint(ramp(Y, 536, 542), 0.66 - 0.22 * ramp(Y, 540, 720))
    weather.glitter(f, 2, sea, 540, 0.6)
    backdrops.smack(f, 860, 566, 0.5, "5c8494", "fff6e4")
    backdrops.smack(f, 1130, 630, 1.25, "244454", "e0a860")
    backdrops.smack(f, 70, 590, 0.8, "3c6474", "fff6e4")
    daylight.flock(f, 2, 3, (860, 70, 1040, 220), 80, 0.4)
    backdrops.defocus(f, 6)


def draw() -> Image.Image:
    f = Frame(daylight.SEA, 0.8)
    _harbour(f)
    child.bust(Sitter(f, SUNLIGHT, 450, 316, 2.5))
    return f.develop(daylight.DAY_VIGNETTE)
