"""The child runs over the brow of a meadow, and the kite climbs behind."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import child
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Frame,
    Shape,
    X,
    Y,
    blob,
    join,
    line,
    mask,
    noise,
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
from art.scenery import ridge
from art.sets import daylight
from art.sets.greenery import foliage, grass, leaves

BROW = "0,668 300,640 620,632 960,606 1280,566"
PULLING = Pose((Leg(62, 4, 6), Leg(-24, -88, -100)), (Arm(40, 116, "fist"), Arm(-112, -122, "fist")), 14, -20)


def _valley(f: Frame, rng: np.random.Generator) -> None:
    f.paint(ridge(1, "0,500 200,468 480,520 800,490 1040,452 1280,480", 4), rgb("9dbfc6"))
    daylight.haze(f, 545, 50, 0.7)
    hill = ridge(2, "0,530 160,522 420,566 760,570 1000,530 1280,520", 2)
    fields = ramp(np.sin((Y + X * 0.1 + noise(4, 400, 200, 2) * 12) / 9), -0.1, 0.1)
    f.paint(hill, daylight.gradient("9fbf8c d3d795", fields))
    poplars = join(leaves(rng, x, 572 - h, 7, h, 4) for x, h in ((760, 24), (782, 30), (803, 25), (828, 20)))
    sails = join(place(line(0, 0, 0, -52, 1.6) + rect(0, -52, 10, -12), turn=a) for a in range(25, 385, 90))
    mill = blob("-17,0! -11,-54! 0,-68 11,-54! 17,0!") + place(sails, 0, -52)
    f.paint(poplars + place(mill, 1030, 534, 1.1), rgb("5f8c88"))
    daylight.haze(f, 620, 50, 0.55)


def _kite(f: Frame, grip: tuple[float, float]) -> None:
    def put(shape: Shape) -> Shape:
        return place(shape, 1010, 140, 1.05, -32)

    tips = [(0, -78), (70, 0), (0, 124), (-70, 0)]
    for i, colour in enumerate(("ffd23e", "1d4678", "ffc02e", "27598f")):
        f.paint(put(poly((0, 0), tips[i], tips[(i + 1) % 4])), rgb(colour))
    f.light(mask(put(poly(*tips))) * spot(985, 110, 60), rgb("fff3cf"), 0.3)
    tail = spline("1079,250 1110,310 1170,312 1196,360 1250,392", False)
    string = stroke([(*grip, 2), (820, 214, 1.8), (1010, 140, 1.6)])
    f.paint(put(line(0, -80, 0, 126, 3) + line(-72, 0, 72, 0, 3)) + string, rgb("1b2622"))
    f.paint(stroke(np.c_[tail, np.full(len(tail), 1.8)]), rgb("1b2622"))
    bow = poly((-17, -9), (17, 9), (17, -9), (-17, 9))
    for i, at in enumerate(range(8, len(tail) - 1, 11)):
        dx, dy = tail[at + 1] - tail[at]
        f.paint(
            place(bow, tail[at, 0], tail[at, 1], 1, np.degrees(np.arctan2(dy, dx)) + 90),
            rgb(("f0a81e", "1d4678")[i % 2]),
        )


def _meadow(f: Frame, rng: np.random.Generator) -> None:
    xs, ys = spline(BROW, False).T
    for drop, height, colour in ((0, 22, "b5c45e"), (26, 30, "7ba044"), (62, 44, "41702f"), (112, 76, "16321f")):
        blades = join(grass(rng, x, float(np.interp(x, xs, ys)) + drop + 5, 24, height, 22) for x in range(0, 1300, 30))
        bank = np.maximum(mask(blades), np.clip(Y - np.interp(X[0], xs, ys) - drop, 0, 1))
        f.paint(bank, rgb(colour) * (1 + 0.05 * noise(drop, 5, 26, 2))[..., None])
        spots = [(x, np.interp(x, xs, ys) + drop + rng.uniform(-height / 2, 20)) for x in rng.uniform(0, 1280, 36)]
        petals = join(place(oval(0, -1, 0.42, 0.8), turn=a) for a in range(0, 360, 51))
        f.paint(join(place(petals, x, y, 1.2 + drop / 30) for x, y in spots), rgb("fffbe6"))
        f.paint(join(oval(x, y, 0.6 + drop / 55) for x, y in spots), rgb("ffc02e"))


def _bough(f: Frame, rng: np.random.Generator) -> None:
    clumps = ((10, 20, 130, 80), (170, 0, 110, 54), (0, 150, 70, 60), (290, -14, 70, 36))
    f.paint(stroke("-20,130,22 110,70,13 260,30,3"), rgb("12241a"), soft=1)
    foliage(f, join(leaves(rng, x + 24, y + 18, rx, ry, 17) for x, y, rx, ry in clumps), "4f8440 b9cf62", (6, 6), 1)
    foliage(f, join(leaves(rng, x, y, rx, ry, 22) for x, y, rx, ry in clumps), "10281c 35602e", (6, 6), 1.2)


def draw() -> Image.Image:
    """Paint the card."""
    rng = np.random.default_rng(20)
    f = Frame(daylight.MEADOW, 1)
    daylight.sky(f, 560)
    daylight.sun(f, 330, 330, 0, 0.7)
    daylight.wisps(f, 3, 20, 300, 0.35)
    daylight.cloud(f, 4, 860, 480, 620, 210, (-7, -6))
    daylight.cloud(f, 7, 90, 470, 380, 110, alpha=0.85)
    _valley(f, rng)
    _meadow(f, rng)
    runner = supple.Actor(Sitter(f, SUNLIGHT.coming_from(-0.8, -0.6), 440, 468, 1.08, flip=True), supple.CHILD, PULLING)
    daylight.shadow(f, daylight.cast_shadow(runner.outline(), 650, 0.35, 0.1), 0.9, 3)
    _kite(f, runner.grip(1))
    runner.paint(partial(child.head, mood="wonder"))
    f.paint(grass(rng, 330, 664, 70, 24, 40), rgb("5c8a38"))
    _bough(f, rng)
    return f.develop(daylight.DAY_VIGNETTE)
