"""The stranger stands over us in the desert, one hand on his cane and his coat in the wind."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.cast.bodies.puppet import BRASS
from art.film import (
    LAMP,
    Frame,
    Shape,
    Y,
    blob,
    edge,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    ramp,
    rgb,
    shift,
)
from art.scenery import mist, ridge
from art.sets import daylight
from art.sets.greenery import grass

SUN = lit.Backlight(590, 250, "ffd698", "1a1016")
COAT = blob(
    "744,196! 730,204! 722,214! 684,224 658,236 646,264 632,322 620,368! 590,408 556,444! 584,474! 626,444 660,404 "
    "676,360 684,328! 690,370 692,400! 688,420! 680,490 674,590 672,690! 710,694 738,686! 750,600 762,530! 790,610 "
    "832,686! 890,690 944,660 990,650 1030,612! 976,592 924,548 884,496 860,454! 900,418 936,380 940,356 910,300 "
    "880,250 858,228 812,208! 806,172! 786,184!"
)
UNDER_ARM = blob("836,318! 860,346 880,366! 856,394 832,412! 832,370")
TROUSERS = blob("690,520! 684,690 676,740! 744,740! 754,660 766,570! 766,520!") + blob(
    "762,520! 766,570! 782,660 798,740! 868,740! 856,680 840,520!"
)
SEAMS = lit.strokes(
    "724,214,1 706,252,3 724,258,2 716,274,3 756,350,1",
    "808,212,1 816,250,3 796,258,2 804,274,3 756,350,1",
    "694,402,3 762,408,4 830,404,3",
    "690,420,2 762,426,3 830,422,2",
    "758,430,1 762,530,3 790,610,3 830,684,2",
    "816,490,1 856,590,4 916,656,1",
    "860,500,1 916,576,3 984,626,1",
    "762,530,2 750,600,3 738,684,2",
    "670,236,1 684,276,2.5 688,318,1",
    "852,232,1 838,274,2.5 836,314,1",
    "570,434,2 596,462,2",
    "828,424,2 852,456,2",
)
BUTTE = blob(
    "-260,0! -150,-70 -104,-120! -100,-300! -84,-322! -40,-326! -34,-290! -24,-334! 40,-330! 54,-300! 58,-190! "
    "72,-186! 76,-280! 92,-284! 102,-120! 160,-62 280,0!"
)


def _from_below(shape: Shape) -> Shape:
    """Make uprights lean together, as they do when the camera tilts up."""
    return [np.c_[660 + (p[:, 0] - 660) * (1 - (720 - p[:, 1]) / 2300), p[:, 1]] for p in shape]


def _butte(f: Frame, x: float, scale: float, colours: str, flip: bool = False) -> None:
    rock = shift(_from_below(place(BUTTE, x, 730, scale, flip=flip)), noise(3, 30, 16, 3) * 2.4, noise(4, 30) * 2)
    flutes = ramp(noise(5, 16, 260, 3), -0.2, 0.3) * ramp(Y, 730 - 110 * scale, 730 - 140 * scale)
    strata = noise(6, 400, 7, 2)
    f.paint(
        rock, daylight.gradient(colours, 0.2 + 0.6 * edge(rock, -44 * scale, -10, 3) + 0.2 * flutes + 0.05 * strata)
    )


def _foreground(f: Frame) -> None:
    limbs = lit.strokes(
        "0,0,46 0,-200,50 0,-380,42",
        "0,-150,34 -56,-166,34 -70,-214,34 -70,-290,30",
        "0,-100,34 58,-118,34 72,-160,34 72,-226,30",
    )
    plant = SUN.silhouette(f, _from_below(place(limbs, 80, 720, 1.15)))
    ribs = join(line(u, 0, u, -400, 1.4) for u in (-76, -64, -13, 0, 13, 66, 78))
    f.light(_from_below(place(ribs, 80, 720, 1.15)), LAMP, 0.12 * plant)
    rng = np.random.default_rng(29)
    scrub = mask(grass(rng, 230, 700, 40, 110, 30) + grass(rng, 1200, 710, 60, 120, 36))
    rocks = ridge(4, "0,620 140,640 300,700 400,740 1000,750 1140,700 1280,660", 6)
    f.paint(np.maximum(rocks, scrub), rgb(SUN.ink), soft=1.4)


def _stranger(f: Frame) -> None:
    cane = line(540, 482, 506, 740, 11) + line(540, 482, 544, 446, 11) + oval(545, 438, 12)
    body = mask(COAT + TROUSERS + cane + place(lit.FIST, 570, 460, 1.05, -24, flip=True)) * (1 - mask(UNDER_ARM))
    buttons = lit.dots(4.5, (738, 346), (784, 346), (738, 382), (784, 382))
    SUN.figure(f, body, lit.STRANGER.placed(762, 130, 0.52, 3, flip=True), SEAMS + buttons)
    f.paint(oval(545, 438, 10), BRASS * 0.6)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(daylight.NOON, 1)
    daylight.sky(f, 720, "4a8ca8 a8c4b8 f8d8a0 f8b870")
    daylight.wisps(f, 5, 20, 560, 0.6)
    daylight.sun(f, SUN.x, SUN.y, 50, 0.95)
    daylight.flock(f, 9, 3, (950, 50, 1200, 170), 74, rgb("4c3838"))
    _butte(f, 950, 0.44, "e4b48c f6cc98")
    _butte(f, 345, 0.74, "d09c7c f0bc88")
    mist(f, 2, 580, 780, rgb("fbd89c"), 0.8)
    _butte(f, 1250, 1.4, "8c5850 c88460", flip=True)
    mist(f, 3, 440, 780, rgb("f8c888"), 0.85)
    daylight.sunbeams(f, 4, SUN.x, SUN.y, 620, 0.22)
    _stranger(f)
    f.paint(ramp(noise(12, 420, 40), -0.4, 2) * ramp(Y, 560, 800), rgb("fbc888"), 0.3)
    _foreground(f)
    return daylight.develop_day(f)
