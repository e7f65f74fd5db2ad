"""The dog digs on the beach, and a chest comes out of the sand."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.cast.bodies.puppet import BRASS
from art.film import (
    Array,
    Frame,
    Shape,
    X,
    Y,
    blob,
    edge,
    join,
    line,
    noise,
    oval,
    place,
    poly,
    ramp,
    rect,
    rgb,
    shift,
    spot,
    stroke,
)
from art.scenery import ridge
from art.sets import daylight, seafront
from art.sets.greenery import grass

HORIZON = 440
SUN = lit.Backlight(800, 290, "ffdca0", "1c1418")
DOG = blob(
    "398,214 404,222 403,250 406,290 420,318! 470,330 540,366 596,388 644,388 686,388 722,406 740,434! 742,448! "
    "770,480 796,508 797,524 784,532! 772,544 754,544 736,532 710,508 680,490 654,492 634,514! 660,552 688,586 "
    "710,598 712,616 686,616 642,576 602,542 580,526! 540,506 500,466 464,442! 454,480 424,516 406,546 408,584 "
    "428,592 430,606! 386,606! 380,570 372,534! 384,500 366,450 356,390 366,344 380,326! 376,280 385,230"
)
EARS = blob("668,400! 672,374 690,360 720,368 746,394 752,416! 724,408!")
FAR_LEGS = lit.strokes(
    "610,480,52 590,534,30",
    "590,534,29 560,586,22",
    "560,586,22 538,594,23",
    "392,410,62 366,478,40 322,526,23",
    "322,526,23 308,590,21",
    "308,595,21 326,596,19",
)


def _shore(f: Frame) -> None:
    seafront.water(f, HORIZON, 130, "c8d4c0 a8ccc0 e4e4c4", 0.12 + 0.9 * spot(SUN.x, 480, 170, 200))
    seafront.lighthouse(f, 1150, 392, 0.6, rgb("90a0a8"), rgb("ece0c4"))
    f.paint(ridge(3, "0,900 940,600 1010,444! 1050,404! 1140,386 1280,376", 4) * ramp(Y, 450, 444), rgb("a0b0b0"))
    tide = Y + noise(6, 260, 40, 4) * 5
    sand = daylight.gradient("b88c5c e8c488 fdecc0", 0.3 + 0.7 * spot(SUN.x, 540, 620, 120) + 0.05 * noise(2, 110, 6))
    f.paint(ramp(tide, 536, 542), sand)
    f.paint(ramp(np.abs(tide - 536), 5, 1), rgb("fffdf0"), 0.8)
    daylight.haze(f, HORIZON, 80, 0.45, "ffecc0")


def _chest(f: Frame) -> None:
    """The chest square on, its lid ajar on the gold."""

    def put(shape: Shape) -> Shape:
        return place(shape, 950, 574, 1.05, 8)

    box = rect(-112, -34, 112, 90)
    lid = blob("-116,-46! -112,-88 -84,-116! 84,-116! 112,-88 116,-46!")
    f.lamp(put(join(oval(u, -37, 10, 8) for u in range(-98, 104, 15))), rgb("ffd060"), 14)
    wood = SUN.silhouette(f, put(box + lid))
    f.paint(wood, rgb("5c3420"), 0.5 + 0.1 * noise(4, 90, 4, 3))
    f.paint(put(join(line(-120, v, 120, v, 2) for v in (-96, -74, -4, 22))), rgb(SUN.ink), 0.8 * wood)
    bands = join(rect(u - 8, -120, u + 8, 90) for u in (-74, 74)) + rect(-120, -56, 120, -24)
    f.paint(put(bands), BRASS * 0.62, wood)
    f.paint(put(blob("-19,-34! 19,-34! 19,2 0,18! -19,2")), BRASS * 0.9)
    f.paint(put(oval(0, -14, 6) + poly((0, -14), (-5, 5), (5, 5))), rgb(SUN.ink))


def _kicked_sand(f: Frame, rng: np.random.Generator) -> None:
    """The hole under the forepaws, and the grains that leap from it."""
    hole = shift(oval(660, 622, 130, 17), noise(2, 14) * 3, noise(3, 14) * 2)
    f.light(shift(hole, 0, 6), rgb("c89058"), 0.4, 2)
    f.paint(hole, rgb(SUN.ink), 0.85, 1.5)
    for x, y in ((530, 592), (690, 598)):
        grains = rng.normal((x, y), (30, 13), (110, 2))
        f.paint(join(oval(u, v, rng.uniform(0.8, 2.6)) for u, v in grains), rgb("b8844c"))


def _spray(f: Frame, rng: np.random.Generator) -> None:
    """Sand thrown back from the paws. It passes low, between the hind legs, so that its source is plain."""

    def flight(t: Array, rise: float | Array) -> tuple[Array, Array]:
        return 540 - 480 * t, 596 - rise * np.sin(t * 1.7) ** 1.6

    t = np.linspace(0, 0.9, 7)
    for rise in (110, 190, 270):
        dust = shift(stroke(np.c_[*flight(t, rise), 8 + 50 * t]), noise(rise, 14) * 4, noise(rise + 1, 14) * 4)
        f.paint(dust, rgb("c89858"), 0.6 * ramp(X, 40, 400), 4)
    for colour, count, size in (("fff0c0", 600, 1.6), ("946438", 900, 1.7), ("4c3020", 70, 4)):
        xs, ys = flight(rng.beta(1.5, 1.8, count) * 1.1, rng.uniform(80, 310, count))
        f.paint(join(oval(x, y, size * rng.uniform(0.5, 1.2)) for x, y in zip(xs, ys, strict=True)), rgb(colour))


def draw() -> Image.Image:
    """Paint the card."""
    rng = np.random.default_rng(27)
    f = Frame(daylight.SEA, 1)
    daylight.sky(f, HORIZON, daylight.GOLDEN_SKY)
    daylight.wisps(f, 15, 0, 400, 0.7)
    daylight.sun(f, SUN.x, SUN.y - 60, 42, 0.9)
    daylight.flock(f, 4, 4, (900, 60, 1220, 190), 50, rgb("5c6474"))
    _shore(f)
    daylight.sunbeams(f, 6, SUN.x, SUN.y - 60, 620, 0.22)
    _spray(f, rng)
    _chest(f)
    dune = ridge(
        9, "0,580 160,570 290,598 460,600 520,596 620,600 690,596 740,586 800,596 860,580 980,592 1100,584 1280,570", 3
    )
    f.paint(
        dune,
        daylight.gradient(
            "241a1c 5c3c2c a87848", 0.8 * ramp(Y, 730, 570) * spot(SUN.x, 600, 700) + 0.04 * noise(5, 50, 8)
        ),
    )
    f.light(edge(dune, 1, -4, 2), rgb(SUN.glow), 0.6)
    _kicked_sand(f, rng)
    patches = blob("660,350! 770,350! 752,456 716,470 672,446") + oval(506, 366, 66, 52) + oval(794, 516, 15)
    SUN.terrier(f, DOG + EARS, FAR_LEGS, patches, oval(724, 442, 6.5))
    f.paint(stroke("640,393,9 644,440,11 652,487,9"), rgb("3c6880"))
    f.light(lit.strokes("684,372,1 704,404,3 748,416,1"), rgb(SUN.glow), 0.22)
    f.paint(grass(rng, 20, 730, 80, 250, 50) + grass(rng, 1270, 730, 60, 230, 50), rgb(SUN.ink), soft=1.2)
    return daylight.develop_day(f)
