"""The dog makes off down a sunny street with a string of sausages, the keeper at its heels."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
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
    "242,-102 247,-90 238,-77! 196,-76! 228,-66! 220,-54 190,-56 156,-62! 136,-36 120,-2 104,28 70,46 24,42 "
    "-24,22 -60,12! -96,20 -128,-4 -128,-34! -146,-70 -158,-104"
)
EAR = blob("150,-124! 138,-146 118,-154 96,-146! 112,-134 118,-112!")
# Each leg is one contour, straight between its joints.
DOG_LEGS = (
    blob("62,20! 84,48! 132,62! 156,78 170,78 170,66 140,44! 104,26! 100,0!")
    + blob("40,30! 60,58! 98,84! 110,102 124,104 125,93 111,70! 80,40!")
    + blob("-50,-10! -70,26 -104,46 -160,46! -192,70 -210,80 -219,70 -204,58 -172,27! -144,12 -124,-36!")
    + blob("-80,-20! -40,6! -46,40 -66,62 -118,82! -140,108 -156,120 -167,111 -154,97 -134,66! -106,48!")
)
JACKET = blob("346,256! 316,278 290,322 266,380 238,430! 300,456 374,462! 400,424 410,376 404,320 390,274!")
ARMS = lit.strokes("360,304,54 440,326,38", "440,326,38 504,296,27", "346,292,56 266,312,38", "266,312,38 226,366,26")
LEGS = blob(
    "256,428! 246,466 230,506! 196,494 150,486! 144,478! 118,474! 106,506 98,548 110,556 128,538 146,526! 192,548 "
    "236,564 262,552 292,512 314,486! 356,504 392,518! 404,560 426,606! 426,640! 466,634 504,616 500,600 466,598! "
    "458,548 446,494 428,470 372,446!"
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
    return place(shape, 930, 500, 0.96, -3)


def _sausages(f: Frame, landmarks: str) -> None:
    path = _on_dog([spline(landmarks, False)])[0]
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(path, axis=0).T))]

    def at(distance: float) -> list[float]:
        return [float(np.interp(distance, along, axis)) for axis in path.T]

    starts = np.arange(0, along[-1] - 30, 54)
    f.paint(join(stroke([(*at(d), 4), (*at(d + 27), 4), (*at(d + 44), 4)]) for d in starts), rgb("5a2c18"))
    links = f.paint(join(stroke([(*at(d), 18), (*at(d + 16), 21), (*at(d + 32), 18)]) for d in starts), rgb("7c3c20"))
    f.paint(edge(links, 0, 6, 2), rgb("5c2c1c"), 0.9)
    f.light(edge(links, -1, -3), rgb("ffd0a0"), 0.7)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(daylight.NOON, 1)
    daylight.sky(f, 520, daylight.GOLDEN_SKY)
    daylight.wisps(f, 5, 0, 360, 0.6)
    daylight.sun(f, SUN.x, SUN.y - 110, 40, 0.9)
    _street(f)
    hands = place(lit.OPEN_HAND, 510, 293, 0.62, -24) + place(lit.FIST, 223, 370, 0.7, -54, flip=True)
    sailor = JACKET + ARMS + LEGS + hands
    dog = _on_dog(DOG + EAR + DOG_LEGS)
    steam(f, 2, "560,630,8 640,622,18 720,632,14", 0.98, 0.8, 0.6)
    daylight.shadow(f, oval(330, GROUND + 2, 190, 10) + oval(910, GROUND + 8, 200, 10), 1, 5, rgb("6c5c6c"))
    _sausages(f, "212,-74 218,-20 208,50 172,112 100,140 10,142 -80,138 -170,144 -260,132")
    SUN.figure(f, sailor, lit.KEEPER.placed(376, 222, 0.4, 2), stroke("246,426,2 300,448,3 372,454,2"))
    SUN.silhouette(f, dog, 1.2)
    f.paint(_on_dog(oval(170, -104, 3.6)), rgb(SUN.glow))
    _shop(f)
    return daylight.develop_day(f)
