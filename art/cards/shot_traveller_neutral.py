"""The traveller's still face, before summer fields."""

from PIL import Image

from art.cast.heads import traveller
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Frame,
    H,
    Y,
    join,
    oval,
    ramp,
    rgb,
)
from art.scenery import bokeh, ridge
from art.sets import backdrops, daylight, greenery


def _fields(f: Frame) -> None:
    daylight.sky(f, 500)
    daylight.sun(f, 20, 130, 0, 0.8)
    daylight.cloud(f, 6, 230, 400, 440, 190)
    f.paint(ridge(1, "0,460 240,430 600,480 1280,420", 4), rgb("9cbcb4"))
    f.paint(ridge(2, "0,540 300,510 700,540 1280,500", 3), rgb("c4cc80"))
    poplars = join(oval(x, 520 - h, h / 4, h) for x, h in ((90, 96), (160, 78), (220, 62), (268, 48), (1200, 120)))
    greenery.foliage(f, poplars, "4c7860 a8c078", (-14, -6))
    backdrops.boughs(f, 5, [(700, 330, 210), (660, 500, 200), (900, 470, 220), (800, 190, 150)], "28503f 84a868", 22)
    f.paint(ridge(3, "0,590 400,610 1280,570", 5), daylight.gradient("f8dc8c d0a048", ramp(Y, 580, 760)))
    bokeh(f, 3, 8, (0, 580, 600, H), 12, rgb("fff4d0"))
    daylight.haze(f, 540, 140, 0.2)
    backdrops.defocus(f, 7)


def draw() -> Image.Image:
    f = Frame(daylight.MEADOW, 0.8)
    _fields(f)
    traveller.bust(Sitter(f, SUNLIGHT.coming_from(-0.9, -0.4), 960, 250, 3.2, flip=True))
    return f.develop(daylight.DAY_VIGNETTE)
