"""The dog makes off down a sunny street with a string of sausages, the keeper at its heels."""

import numpy as np
from PIL import Image

from art.cast.bodies import keeper, lit
from art.film import (
    Camera,
    Frame,
    Shape,
    Y,
    blob,
    edge,
    join,
    line,
    oval,
    place,
    poly,
    ramp,
    rect,
    rgb,
    spline,
    spot,
    stroke,
)
from art.scenery import steam
from art.sets import daylight, seafront
from art.sets.greenery import leaves
from art.sets.housefronts import spire, terrace

SUN = lit.Backlight(700, 330, "ffdca0", "1c1418")
GROUND = 640
# The dog at full stretch, round the middle of its back.
DOG = blob(
    "-150,-112! -132,-84 -108,-48! -60,-44 -10,-46 44,-54 84,-84 112,-116 136,-128 164,-124 180,-113! 216,-106 "
    "242,-102 247,-90 240,-74 222,-62 190,-56 156,-62! 136,-36 120,-2 104,28 70,46 24,42 "
    "-24,22 -60,12! -96,20 -128,-4 -128,-34! -146,-70 -158,-104"
)
EAR = blob("150,-124! 138,-146 118,-154 96,-146! 112,-134 118,-112!")
# Haunch or shoulder, then shank, then paw.
DOG_LEGS = (
    stroke("84,8,64 128,52,32 190,76,20")
    + oval(202, 76, 23, 14)
    + stroke("66,14,56 84,72,30 120,122,20")
    + oval(132, 128, 23, 13)
    + stroke("-88,-8,78 -108,42,48 -160,58,24")
    + stroke("-160,58,24 -196,96,19")
    + oval(-204, 102, 21, 14)
    + stroke("-80,-4,76 -54,54,44 -92,90,23")
    + stroke("-92,90,23 -82,124,19")
    + oval(-70, 129, 23, 13)
)
JACKET = blob("356,246! 326,272 300,316 280,372 256,430! 310,452 378,456! 402,420 412,372 408,320 398,270!")
ARMS = blob("356,280! 452,322! 524,300! 532,324! 458,356 438,356 346,326!") + blob(
    "350,270! 256,282 236,296 196,362! 220,376! 264,320! 336,322!"
)
LEGS = blob(
    "268,420! 252,470 234,516! 190,512 140,512! 134,504! 112,502! 102,534 98,574 110,580 124,560 138,546! 190,560 "
    "240,568 264,556 294,514 318,478! 360,496 402,508! 410,556 426,612! 426,640! 466,636 498,624 494,610 460,604! "
    "456,548 452,490 434,464 372,430!"
)


def _street(f: Frame) -> None:
    """Rows of houses that sink into the glare, and the cobbles before them."""
    for seed, left, right, base, storey, colour in (
        (12, 380, 1100, 520, 34, "ecd0a8"),
        (4, 930, 1300, 540, 72, "c4ac9c"),
        (9, 60, 440, 540, 84, "d0b498"),
    ):
        walls, roofs, windows = terrace(seed, left, right, base, storey)
        f.paint(walls + roofs + spire(right - 230, base - 60, 0.7 * (seed == 12)), rgb(colour), soft=1.4)
        f.paint(windows, rgb(colour) * 0.86, soft=1.4)
    ground = f.paint(rect(0, 530, 1280, 720), 0.56 + 0.36 * spot(SUN.x, 560, 620, 170))
    seafront.paving(f, Camera((0, 1, 0), 800, (SUN.x, 450)), ground * ramp(Y, 540, 680), (0.2, 0.16), 9, 0.35)
    daylight.haze(f, 520, 110, 0.75, "ffe8b8")
    daylight.sunbeams(f, 3, SUN.x, SUN.y, 700, 0.3)


def _shop(f: Frame) -> None:
    """The butcher's doorway and awning, with hams on their hooks."""
    hams = join(stroke(f"{x},110,2 {x},150,3 {x},166,11 {x},204,40") for x in (84, 190))
    links = line(137, 110, 137, 230, 2) + join(oval(137, y, 7, 15) for y in (152, 184, 216))
    SUN.silhouette(f, rect(-10, 0, 44, 664) + rect(-10, 640, 76, 680) + hams + links)
    for i, x in enumerate(range(-60, 260, 44)):
        stripe = poly((x - 40, 0), (x + 4, 0), (x + 44, 96), (x, 96)) + oval(x + 22, 96, 22, 18)
        f.paint(stripe, rgb(("b89468", "203840")[i % 2]) * (0.5 + 0.5 * ramp(Y, 0, 110))[..., None])
    rng = np.random.default_rng(23)
    clumps = ((1250, 40, 150, 110), (1090, 10, 120, 66), (960, -10, 90, 40), (1290, 180, 70, 60))
    f.paint(join(leaves(rng, x, y, rx, ry, 20) for x, y, rx, ry in clumps), rgb("20281c"), soft=1.2)


def _on_dog(shape: Shape) -> Shape:
    return place(shape, 860, 576, 0.46, -3)


def _sausages(f: Frame, landmarks: str) -> None:
    path = _on_dog([spline(landmarks, False)])[0]
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(path, axis=0).T))]

    def at(distance: float) -> list[float]:
        return [float(np.interp(distance, along, axis)) for axis in path.T]

    starts = np.arange(0, along[-1] - 18, 32)
    f.paint(join(stroke([(*at(d), 3), (*at(d + 16), 3), (*at(d + 32), 3)]) for d in starts), rgb("5a2c18"))
    links = f.paint(join(stroke([(*at(d), 11), (*at(d + 9), 13), (*at(d + 18), 11)]) for d in starts), rgb("a4582c"))
    f.paint(edge(links, 0, 3, 1), rgb("5c2c1c"), 0.9)
    f.light(edge(links, -1, -3), rgb("ffd0a0"), 0.7)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(daylight.NOON, 1)
    daylight.sky(f, 520, daylight.GOLDEN_SKY)
    daylight.wisps(f, 5, 0, 360, 0.6)
    daylight.sun(f, SUN.x, SUN.y - 110, 40, 0.9)
    _street(f)
    hands = place(lit.OPEN_HAND, 531, 311, 0.62, -18) + place(lit.FIST, 206, 372, 0.66, -58, flip=True)
    sailor = place(JACKET + ARMS + LEGS + hands + place(keeper.PROFILE, 382, 222, 0.38, 2), 110, 86, 0.86)
    dog = _on_dog(DOG + EAR + DOG_LEGS)
    steam(f, 2, "620,634,6 680,628,12 740,634,9", 0.98, 0.8, 0.6)
    daylight.shadow(f, oval(420, GROUND - 2, 160, 7) + oval(860, GROUND - 2, 110, 6), 1, 5, rgb("6c5c6c"))
    SUN.silhouette(f, sailor + dog, 0.9)
    _sausages(f, "214,-70 160,-62 80,-20 -20,-8 -130,-16 -240,-46 -340,-34 -440,-56")
    _shop(f)
    return daylight.develop_day(f)
