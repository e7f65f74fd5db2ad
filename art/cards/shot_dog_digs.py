"""The dog digs on the beach, and a chest comes out of the sand."""

import numpy as np
from PIL import Image

from art.cast.bodies import dog, lit
from art.cast.heads.sitter import SUNLIGHT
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
    mask,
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

INK, HORIZON = rgb("1a1412"), 300
DIGGING = dog.DogPose(((34, 70, 30), (-6, 40, -10)), ((30, -8, 8), (-4, -34, -8)), 32, 56, 46, -14)
SAND = "7c5848 c8965c f0d094 fdecc0"


def _shore(f: Frame) -> None:
    seafront.water(f, HORIZON, 210, "24587c 1f6888 4ca4ac", 0.12 + 0.8 * spot(150, 340, 170, 200))
    cape = ridge(3, "0,900 900,500 990,306! 1030,250! 1140,226 1280,214", 4) * ramp(Y, 312, 308)
    seafront.lighthouse(f, 1130, 234, 0.5, rgb("5c7c90"), rgb("fff6de"))
    f.paint(cape, daylight.gradient("7498a4 b8c4b4", 0.4 + 0.25 * noise(8, 16, 60)))
    tide = Y + noise(6, 260, 40, 4) * 7 + X * 0.02
    for y, width in ((450, 3), (494, 7)):
        f.paint(ramp(np.abs(tide - y + noise(y, 30, 8, 2) * 2), width, width / 3), rgb("fffdf0"), 0.9)
    grain = 0.05 * noise(2, 110, 9) + 0.03 * noise(3, 2, octaves=1)
    f.paint(
        ramp(tide, 498, 504),
        daylight.gradient(SAND, 0.45 + 0.45 * ramp(tide, 505, 540) - 0.42 * ramp(Y, 540, 780) + grain),
    )


def _chest(f: Frame) -> None:
    def put(shape: Shape) -> Shape:
        return place(shape, 985, 560, 1.12, 13)

    side = blob("96,-50! 106,-104 134,-122 160,-104 168,-62! 168,90! 96,100!")
    front = blob("-120,-50! -112,-100 -84,-122! 134,-122! 106,-104 96,-50! 96,100! -120,100!")
    f.paint(put(side), rgb("2c1a12"))
    wood = f.paint(
        put(front), daylight.gradient("44261a 8a5430", 0.2 + 0.6 * ramp(Y, 520, 420) + 0.14 * noise(4, 90, 4, 3))
    )
    f.paint(put(join(line(-120, v, 130, v, 2) for v in (-104, -80, -10, 22))), INK, 0.6 * wood)
    bands = join(stroke(f"{u},100,17 {u},-50,17 {u + 9},-100,17 {u + 36},-124,17") for u in (-108, 84))
    f.paint(mask(put(bands + rect(-120, -58, 98, -36))) * wood, rgb("c8963c"))
    f.paint(put(line(-120, -47, 96, -47, 3) + line(96, -47, 168, -59, 3)), INK)
    f.paint(put(join(oval(u, v, 3) for u in (-108, 84) for v in (-20, 6, 32))), rgb("fff0b8"))
    f.paint(put(blob("-36,-66! 12,-66! 12,-18 -12,2! -36,-18")), rgb("f4c85c"))
    f.paint(put(oval(-12, -36, 7) + poly((-12, -36), (-18, -14), (-6, -14))), INK)
    x, y = put(oval(10, -66, 1))[0][0]
    f.lamp(join(place(poly((-24, 0), (0, -2), (24, 0), (0, 2)), x, y, turn=a) for a in (0, 90)), rgb("fffbe0"), 8)


def _heap(f: Frame, outline: str) -> None:
    heap = shift(blob(outline), noise(9, 16, octaves=3) * 2.5, noise(10, 16, octaves=3) * 2.5)
    light = 0.2 + 0.75 * edge(heap, -14, -18, 9) + 0.04 * noise(3, 4, octaves=2) + 0.05 * noise(5, 60, 18, 3)
    f.paint(heap, daylight.gradient(SAND, light), ramp(Y, 760, 700))


def _spray(f: Frame, rng: np.random.Generator) -> None:
    """Sand thrown back from the paws. It passes low, between the hind legs, so that its source is plain."""

    def flight(t: Array, rise: float | Array) -> tuple[Array, Array]:
        return 610 - 560 * t, 648 - rise * np.sin(t * 1.9) ** 1.5

    t = np.linspace(0, 0.9, 7)
    for rise in (90, 150, 210):
        dust = shift(stroke(np.c_[*flight(t, rise), 8 + 44 * t]), noise(rise, 14) * 4, noise(rise + 1, 14) * 4)
        f.paint(dust, rgb("c89858"), 0.8 * ramp(X, 60, 420), 2.5)
    for colour, count, size in (("f4dca4", 1100, 1.7), ("b8844c", 900, 1.9), ("7a5030", 60, 4.6)):
        xs, ys = flight(rng.beta(1.3, 2, count) * 1.15, rng.uniform(70, 250, count))
        f.paint(join(oval(x, y, size * rng.uniform(0.5, 1.2)) for x, y in zip(xs, ys, strict=True)), rgb(colour))


def draw() -> Image.Image:
    """Paint the card."""
    rng = np.random.default_rng(27)
    f = Frame(daylight.SEA, 1)
    daylight.sky(f, HORIZON, daylight.GOLDEN_SKY)
    daylight.sun(f, 190, 190, 34, 0.8)
    daylight.cloud(f, 15, 720, 272, 520, 160, (-8, -3), "fff0d0", "c4b4c0")
    daylight.flock(f, 4, 4, (880, 40, 1220, 130), 50, rgb("fffaea"))
    _shore(f)
    _heap(f, "-60,740! 40,630 150,570 250,620 380,740!")
    f.paint(
        shift(oval(800, 622, 290, 56), 0, noise(9, 24) * 3), daylight.gradient("a07448 4a2e1e", spot(820, 640, 240, 50))
    )
    daylight.shadow(f, poly((1100, 520), (1280, 540), (1280, 640), (1000, 620)), 0.9, 6)
    _chest(f)
    digger = dog.figure(DIGGING).placed(400, 676, 1.45)
    daylight.shadow(f, oval(490, 604, 170, 20), 1, 5, rgb("8c7484"))
    _spray(f, rng)
    lit.paint_dog(f, digger, SUNLIGHT.coming_from(0.2, -0.95))
    _heap(f, "480,740! 560,668 690,648 820,646 930,596 1040,604 1160,580 1330,740!")
    f.paint(grass(rng, 20, 730, 70, 220, 46) + grass(rng, 1260, 730, 60, 190, 36), rgb("243424"), soft=1)
    return f.develop(daylight.DAY_VIGNETTE)
