"""A 1950s title: wood type in a sunset sky, above mesas and cacti."""

import numpy as np
from PIL import Image

from art.film import Frame, Shape, X, Y, edge, join, noise, oval, place, ramp, rgb, spot, stroke
from art.lettering import extruded, font, grown, text
from art.scenery import mist, ridge
from art.sets.daylight import flock, gradient
from art.sets.greenery import grass

SUNSET = "140809 54201e b8502a f5a844 fff4c8"


def cactus(x: float, y: float, scale: float, flip: bool = False) -> Shape:
    """A saguaro with two arms."""
    arms = stroke("0,-110,24 -42,-120,25 -58,-156,25 -58,-208,22") + stroke(
        "0,-150,22 40,-160,23 54,-192,23 54,-244,20"
    )
    return place(stroke("0,10,36 0,-160,38 0,-296,30") + arms, x, y, scale, flip=flip)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(78)
    glow = spot(660, 540, 560, 260)
    f = Frame(SUNSET, 0.4 + 0.3 * Y / 560 + 0.3 * glow)
    f.paint(ramp(noise(4, 480, 36), 0.4, 1.4) * ramp(Y, 500, 300), 0.3 + 0.3 * Y / 400, 0.7)
    f.paint(ramp(noise(6, 420, 22), 0.9, 1.7) * ramp(Y, 520, 400), 0.85, 0.5)
    f.lamp(oval(660, 532, 74), rgb("fffbe0"), 40, 0.7)
    f.paint(
        ridge(
            1,
            "0,540 380,556! 430,520! 436,484! 490,482! 496,522! 550,560! 780,562! "
            "830,530! 836,500! 850,500! 856,534! 920,556! 1280,540",
            2,
        ),
        0.6,
    )
    mist(f, 1, 530, 600, 0.68 + 0.25 * glow, 0.8)
    mesas = (
        "0,450! 30,410! 200,414! 214,490! 250,510! 256,440! 276,442! 284,526! "
        "400,592! 880,596! 980,520! 992,430! 1130,424! 1140,470! 1170,474! 1180,520! 1280,560"
    )
    rock = ridge(2, mesas, 3)
    f.paint(rock, 0.3 + noise(7, 12, 120) * 0.02 * ramp(Y, 560, 480) + 0.3 * ramp(Y, 500, 640) * (0.4 + glow))
    f.paint(ramp(Y, 596, 602), 0.36 + 0.4 * spot(660, 590, 360, 90) + noise(8, 140, 6) * 0.03)
    f.paint(cactus(470, 628, 0.24) + cactus(880, 634, 0.3, True) + cactus(780, 610, 0.13), 0.22)
    f.paint(ridge(3, "0,640 240,664 640,706 1000,680 1280,640", 5), 0.04)
    tufts = join(grass(rng, x, 706 - abs(x - 640) * 0.085, 20, 44, 16) for x in rng.uniform(0, 1280, 14))
    f.light(
        edge(f.paint(cactus(130, 670, 1.1) + cactus(1170, 670, 0.85, True) + tufts, 0.04), np.sign(660 - X) * 2, 0),
        0.7,
        0.6,
    )
    flock(f, 3, 4, (740, 370, 940, 440), 34, 0.15)
    title = text("THE END", font("Rye", 204), 640, 280, 4)
    f.paint(extruded(grown(title, 7), 7, 12), 0.07)
    f.paint(title, gradient("fffbe6 ffe7a0 f7b348", ramp(Y, 130, 290)))
    return f.develop(0.4)
