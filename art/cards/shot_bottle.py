"""A bottle with a message in it, left on the sand by a wave."""

import numpy as np
from PIL import Image

from art.cast.props import WAX
from art.film import (
    Frame,
    Shape,
    X,
    Y,
    blob,
    blur,
    edge,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    poly,
    ramp,
    rgb,
    shift,
    spot,
    stroke,
)
from art.materials import LEATHER, PARCHMENT, WHITE, defocus, dome, drop_shadow, facing, gloss, shade, sparkle, tint
from art.scenery import bokeh, ridge
from art.sets.daylight import DAY_VIGNETTE, NOON, SUNLIGHT, cloud, gradient, sky, sun
from art.sets.weather import glitter, ground_noise

HORIZON = 236
SUN = (0.4, -0.8, 0.4)


def _put(shape: Shape) -> Shape:
    return place(shape, 300, 556, 1.1, -19)


def _sea(f: Frame) -> None:
    sky(f, HORIZON + 20)
    cloud(f, 4, 560, 200, 520, 130)
    sun(f, 1040, 90, 36, 1)
    cliff = ridge(3, "0,70 110,84 190,130 250,150 300,226 420,250 1280,400", 5) * (Y < HORIZON + 14)
    f.paint(cliff, gradient("284c54 6c98a0", X / 420))
    water = f.paint(
        ramp(Y, HORIZON, HORIZON + 2) * (1 - cliff),
        gradient("2c7890 38a0ac 8cd4c4 d8e8c4", (Y - HORIZON) / 230 + noise(2, 200, 9) * 0.06),
    )
    glitter(f, 4, water, HORIZON, 0.2 + spot(1090, 300, 220, 300))
    swell = Y - 312 - X * 0.03 + noise(5, 200, 60) * 6
    shade(f, ramp(swell, -26, 0) * ramp(swell, 26, 4), "70b0b8")
    f.paint(ramp(abs(swell) + noise(6, 30, 14) * 5, 9, 3), WHITE, 0.95)


def _shore(f: Frame) -> None:
    inland = Y - 410 - 150 * ramp(X, 300, 1400) + noise(7, 260, 60, 3) * 17
    sand = 0.7 + noise(8, 2.5, octaves=2) * 0.022 + ground_noise(9, HORIZON, 90) * 0.016
    f.paint(ramp(inland, -110, 0), sand - 0.14 * ramp(inland, 90, 50), 0.55 + 0.45 * ramp(inland, -6, 4))
    f.light(ramp(inland, 70, 20) * spot(1090, 560, 200, 300), SUNLIGHT, 0.5)
    lace = ramp(abs(ground_noise(10, HORIZON, 44, 3)), 0.3, 0.08) * ramp(inland, -100, -20) * (inland < 0)
    lip = ramp(abs(inland + 6) + noise(11, 14, 7, 2) * 2, 12, 8)
    drop_shadow(f, lip, -2, 6, "907870")
    f.paint(np.maximum(lace * 0.85, lip), WHITE)
    defocus(f, 6, ramp(Y, 500, 240))
    bokeh(f, 2, 7, (940, 250, 1260, 400), 12, WHITE)


def _scroll(f: Frame) -> None:
    roll = mask(_put(blob("50,-28! 220,-22 392,-44! 392,44! 220,46 50,62! 40,18")))
    f.paint(roll, tint(PARCHMENT, 0.6 + 0.36 * facing(dome(roll, 40, 3), SUN)))
    f.paint(_put(stroke("48,36,1 200,18,3 388,-22,1")), 0.35, 0.7)
    f.paint(_put(oval(392, 0, 15, 44)), 0.82)
    f.paint(
        _put(
            stroke(
                [
                    (392 + 14 * (1 - a / 18) * np.cos(a), 42 * (1 - a / 18) * np.sin(a), 2.6)
                    for a in np.arange(0, 16, 0.7)
                ]
            )
        ),
        0.25,
    )
    f.paint(
        _put(
            stroke("226,-20,13 218,12,14 226,44,13")
            + stroke("220,8,9 250,34,10 280,40,3")
            + stroke("220,8,9 196,40,10 170,60,3")
        ),
        WAX * 1.3,
    )


def _bottle(f: Frame) -> None:
    glass = mask(
        _put(
            blob(
                "20,-102! 370,-102! 430,-86 480,-46 530,-35! 634,-32! 638,-42! 664,-42! 664,42! 638,42! 634,32! "
                "530,35! 480,46 430,86 370,102! 20,102! -6,76 -12,0 -6,-76"
            )
        )
    )
    shade(f, blob("400,600 620,550 880,560 900,584 760,626 560,650 400,640"), "689880", 0.85, 12)
    f.light(spot(690, 610, 80, 13), rgb("e0ffb0"), 0.8)
    f.paint(glass, rgb("58b088"), 0.4)
    shade(f, glass, "78c8a0")
    _scroll(f)
    cork = mask(_put(poly((596, -23), (712, -31), (712, 31), (596, 23))))
    f.paint(cork, tint(LEATHER, 0.56 + 0.26 * facing(dome(cork, 18), SUN) + noise(3, 4, octaves=2) * 0.05))
    height = dome(glass, 90, 3)
    shade(f, glass, "e0f8e0")
    shade(f, glass * ramp(blur(glass, 13), 1, 0.55), "1c6450")
    shade(f, glass * mask(_put(stroke("16,-96,6 32,0,14 16,96,6") + line(636, -36, 636, 36, 5))), "408868", 0.8, 2)
    f.light(glass * gloss(height, SUN, 60), WHITE, 0.3)
    f.light(
        _put(
            stroke("50,-76,4 200,-78,13 370,-78,12 426,-62,8 474,-30,2")
            + line(540, -20, 622, -18, 6)
            + line(650, -30, 650, -6, 6)
        ),
        WHITE,
        0.9,
        1.2,
    )
    f.light(_put(stroke("120,88,1 360,88,6 430,70,1")), rgb("c8ffc0"), 0.7, 2)
    sparkle(f, [(690, 334, 50)])


def _drift(f: Frame) -> None:
    """Sand heaped against the bottle, a starfish and some pebbles."""
    crest = ridge(4, "0,660 170,618 262,580 330,592 400,608 490,612 580,620 700,650 800,690 1280,900", 2)
    shade(f, shift(crest, 0, -7) * (1 - crest) * ramp(X, 270, 320) * ramp(X, 600, 540), "406850", 0.7, 5)
    grains = 0.68 - 0.17 * spot(440, 630, 170, 44) + 0.12 * edge(crest, 2, -6, 4) + noise(8, 2.5, octaves=2) * 0.024
    f.paint(crest * ramp(Y, 700, 640) * ramp(X, 150, 250) * ramp(X, 780, 560), grains)
    arms = join(place(stroke("0,0,46 5,-50,27 -4,-96,8"), turn=a + 14) for a in range(0, 360, 72))
    star = mask([p * (1, 0.5) + (1030, 650) for p in arms])
    drop_shadow(f, star, -6, 8, "605068")
    f.paint(
        star,
        tint(
            "301008 8c4018 e08838 f8c078 fff4d8",
            0.36 + 0.36 * facing(dome(star, 14) + noise(5, 5, octaves=1) * 0.5, SUN),
        ),
    )
    stones = mask(
        blob("-30,560 60,540 130,600 160,680 250,740 -30,760") + oval(196, 660, 26, 15) + oval(850, 690, 15, 9)
    )
    drop_shadow(f, stones, -6, 10)
    f.paint(stones, 0.06 + 0.24 * ramp(facing(dome(stones, 50) + noise(6, 60) * 3, SUN), 0.2, 1.1), soft=1.5)
    f.light(edge(stones, 2, -3, 2), SUNLIGHT, 0.4)


def draw() -> Image.Image:
    f = Frame(NOON, 0.8)
    _sea(f)
    _shore(f)
    _bottle(f)
    _drift(f)
    return f.develop(DAY_VIGNETTE)
