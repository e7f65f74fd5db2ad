"""A railway halt in the desert, between mesas and cacti, under a white sun."""

import numpy as np
from PIL import Image

from art.film import (
    Camera,
    Frame,
    Mask,
    Shape,
    Value,
    W,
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
from art.sets.daylight import (
    NOON,
    cast_shadow,
    develop_day,
    flock,
    gradient,
    haze,
    shadow,
    sky,
    sun,
    sunbeams,
    wisps,
)
from art.sets.greenery import grass
from art.sets.weather import ground_noise

HORIZON = 452
SUN = (520, 250)
CAMERA = Camera((0, 2.2, 0), 900, (560, HORIZON))


def paint_mesas(f: Frame, outline: str, colours: str, seed: int) -> None:
    """Buttes whose fluted cliffs stand on banded slopes of scree."""
    rock = shift(blob(outline), noise(seed, 40, 14) * 1.8, noise(seed + 1, 16, 60) * 1.6)
    flutes = ramp(noise(seed + 2, 20, 260, 3), 0.1, 0.4) * ramp(Y, 380, 330)
    strata = ramp(noise(seed + 3, 500, 7, 2), 0, 0.6) * ramp(Y, 320, 380)
    sunward = edge(rock, np.sign(SUN[0] - X) * 16, -3, 2)
    f.paint(rock, gradient(colours, 0.08 + 0.16 * flutes + 0.14 * strata + 0.55 * sunward + 0.4 * ramp(Y, 330, 470)))


def paint_ground(f: Frame, rng: np.random.Generator) -> None:
    """Sand, scrub and the railway."""
    sand = 0.8 - 0.24 * ramp(Y, HORIZON, 760) + 0.12 * spot(520, 480, 330, 220)
    f.paint(ramp(Y, HORIZON - 1, HORIZON + 2), sand - 0.05 * ramp(ground_noise(4, HORIZON, 90), 0.2, 0.6))
    scrub: Shape = []
    for x, drop in zip(rng.uniform(0, W, 120), rng.uniform(0.15, 1, 120) ** 3 * 250, strict=True):
        scrub += grass(rng, x, HORIZON + drop, drop * 0.08 + 2, drop * 0.16 + 2, 14)
    f.paint(scrub, 0.55 - 0.3 * ramp(Y, HORIZON, 640))
    far = 0.5 * ramp(Y, 540, HORIZON - 10)
    f.paint(CAMERA.floor(rect(-1.5, 3, 1.9, 900)), 0.52 + far * 0.5 + noise(7, 4, 2, 2) * 0.05, 0.9, 2)
    f.paint(
        CAMERA.floor(
            join(rect(-1 + rng.normal(0, 0.05), z, 1.4 + rng.normal(0, 0.05), z + 0.3) for z in np.arange(6, 90, 0.8))
        ),
        0.22 + far,
    )
    for x in (-0.55, 0.95):
        f.paint(CAMERA.floor(rect(x - 0.07, 3, x + 0.07, 900), 0.05), 0.06 + far)
        f.paint(CAMERA.floor(rect(x - 0.025, 3, x + 0.025, 900), 0.13), 0.97)


def stand(f: Frame, shape: Shape, x: float, y: float, scale: float, value: Value) -> Mask:
    """Stand a cut-out against the sun, with its shadow and a bright rim."""
    shape = place(shape, x, y, scale)
    shadow(f, cast_shadow(shape, y, (x - SUN[0]) / 700, 0.42), 0.85, 2, rgb("a07c88"))
    m = f.paint(shape, value)
    f.light(edge(m, np.sign(SUN[0] - x) * 2, -1), rgb("ffcf80"), 0.6)
    return m


def water_tower() -> Shape:
    """A wooden tank on a braced trestle, its spout over the line."""
    shape = rect(-56, -290, 56, -196) + poly((-66, -288), (0, -328), (66, -288)) + rect(-68, -198, 68, -189)
    shape += (
        line(0, -326, 0, -342, 3)
        + stroke("-54,-206,11 -110,-226,9 -134,-222,8 -140,-204,8")
        + line(-56, -284, -112, -228, 1.4)
    )
    shape += join(line(u * 48, -190, u * 66, 0, 7) for u in (-1, 0, 1))
    for top, bottom in ((-190, -128), (-128, -66), (-66, -4)):
        a, b = 66 + top * 0.095, 66 + bottom * 0.095
        shape += line(-a, top, b, bottom, 3) + line(a, top, -b, bottom, 3) + line(-a, top, a, top, 4)
    return shape


def windmill() -> Shape:
    """A wind pump."""
    vanes = join(place(poly((10, -1), (40, -5), (40, 5), (10, 1)), 0, -220, turn=a) for a in range(0, 360, 22))
    mast = line(-24, 0, 0, -220, 3) + line(24, 0, 0, -220, 3) + line(0, -220, 60, -220, 2.4) + oval(0, -220, 6)
    mast += join(line(-24 * k, -220 * (1 - k), 24 * (k - 0.2), -220 * (1.2 - k), 1.8) for k in (0.4, 0.6, 0.8, 1))
    return vanes + mast + poly((48, -220), (80, -233), (76, -220), (80, -207))


def paint_station(f: Frame) -> None:
    """A false-fronted plank house with a porch, a lamp and a barrel."""
    x, y = 1060, 556
    house = rect(-90, -150, 130, 0) + rect(-66, -176, 106, -140) + rect(-20, -194, 60, -170) + rect(130, -90, 240, 0)
    m = stand(f, house, x, y, 1, 0.3 + noise(3, 120, 5, 2) * 0.025)
    f.paint(m * ramp(np.sin(Y * 0.7), 0.7, 1), 0.15, 0.6)
    trim = (
        rect(-98, -154, 138, -148) + rect(-72, -180, 112, -174) + rect(-26, -198, 66, -192) + rect(150, -140, 158, -90)
    )
    porch = poly((-170, -84), (-90, -112), (250, -112), (250, -84)) + rect(-200, -10, 250, 6)
    porch += join(rect(u, -86, u + 5, 0) + line(u + 2, -66, u + 18, -86, 3) for u in (-160, -92, 50, 130))
    porch += blob("-142,-10! -146,-26 -142,-42! -120,-42! -116,-26 -120,-10!") + rect(-2, -76, 34, -8)
    stand(f, porch + trim, x, y, 1, 0.14)
    panes = join(rect(u + a, v, u + a + 14, v + 17) for u in (-62, 76) for a in (0, 17) for v in (-70, -50))
    f.paint(place(panes + oval(20, -146, 17), x, y), 0.82)
    f.paint(place(line(20, -146, 20, -160, 2) + line(20, -146, 16, -155, 3), x, y), 0.1)


def saguaro() -> Shape:
    """A cactus 100 high."""
    arms = stroke("0,-38,8 -14,-41,9 -19,-52,9 -19,-72,8") + stroke("0,-50,7 13,-53,8 18,-62,8 18,-84,7")
    return stroke("0,0,11 0,-50,13 0,-96,10") + arms


def paint_foreground(f: Frame, rng: np.random.Generator) -> None:
    """A great ribbed cactus on dark rocks."""
    cactus = f.paint(
        place(saguaro(), 140, 700, 5.7, -2), gradient("0f1410 27301c", ramp(np.sin((X + Y * -0.035) * 0.55), -0.5, 1))
    )
    f.light(edge(cactus, 5, -2, 2), rgb("ffcf70"), 0.8)
    rocks = blob("-20,610! 50,600! 110,640! 200,636! 260,680! 340,690! 400,730! -20,730!")
    rocks += blob("980,730! 1060,690! 1150,684! 1200,650! 1290,640! 1290,730!")
    rocks += grass(rng, 270, 700, 30, 110, 36) + grass(rng, 1130, 700, 26, 120, 36)
    f.light(edge(f.paint(rocks, 0.05 + noise(2, 40, 20) * 0.012), 1, -2), 0.7, 0.6)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(2)
    f = Frame(NOON, 0.5)
    sky(f, HORIZON, "3f8c9c 9cc0ac f6d48e ffc884")
    wisps(f, 6, 10, 330, 0.7, "ffe6bc")
    sun(f, *SUN, 54, 0.9)
    far = (
        "380,460! 440,420! 446,384! 490,382! 496,420! 560,446! 620,430! 626,392! "
        "636,392! 640,426! 700,404! 706,350! 860,346! 872,400! 980,460!"
    )
    paint_mesas(f, far, "dca48c fbd29c", 20)
    left = "-20,460! -20,236! 120,226! 250,234! 262,300! 274,302! 278,250! 300,248! 308,340! 350,384! 480,460!"
    right = "860,460! 980,372! 1000,340! 1008,200! 1030,198! 1036,270! 1050,270! 1056,168! 1290,156! 1290,460!"
    paint_mesas(f, left, "a4604e e0935c ffd08c", 30)
    paint_mesas(f, right, "a4604e e0935c ffd08c", 40)
    paint_ground(f, rng)
    haze(f, HORIZON, 28, 0.6, "ffdfa4")
    for z in (110, 72, 50, 34, 22):
        pole = rect(-0.08, -6, 0.08, 0) + rect(-0.8, -5.6, 0.8, -5.48) + rect(-0.6, -5.05, 0.6, -4.95)
        stand(f, pole, 560 - 4300 / z, HORIZON + 1980 / z, 900 / z, 0.14 + z * 0.004)
    for x, y, scale in ((270, 500, 0.7), (660, 476, 0.36), (50, 520, 0.9)):
        stand(f, saguaro(), x, y, scale, 0.34)
    stand(f, windmill(), 925, 500, 0.9, 0.3)
    stand(f, water_tower(), 790, 536, 1.12, 0.16 + noise(9, 5, 200, 2) * 0.025)
    f.paint(join(rect(727, y, 853, y + 3) for y in (228, 260, 292)), 0.05)
    paint_station(f)
    flock(f, 3, 3, (360, 70, 680, 170), 54, 0.2)
    shadow(f, ramp(Y, 520, 760) * (1 - spot(560, 600, 340, 400)), 0.9, 0, rgb("b07060"))
    sunbeams(f, 2, *SUN, 520, 0.25)
    paint_foreground(f, rng)
    return develop_day(f, "b08878", 560)
