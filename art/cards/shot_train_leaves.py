"""Left on the platform, the traveller waves as the last carriage pulls away."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import sitter, traveller
from art.cast.heads.sitter import Sitter
from art.cast.props import SUITCASE, SUITCASE_STRAPS, ring
from art.film import (
    LAMP,
    Camera,
    Frame,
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
    stroke,
)
from art.scenery import ridge, steam
from art.sets.daylight import (
    MORNING,
    SUNLIGHT,
    cast_shadow,
    cloud,
    develop_day,
    gradient,
    haze,
    shadow,
    sky,
    sun,
    sunbeams,
)
from art.sets.greenery import foliage, grass, leaves
from art.sets.weather import ground_noise

VANISH = (430, 410)
CAMERA = Camera((0, 1.2, 0), 900, VANISH)
PLATFORM_EDGE, RAIL_LEVEL, HALF_GAUGE = 1.7, -0.6, 0.72
TAIL = 10.4
"""Metres to the balcony of the last carriage. The camera stands between the rails, at x = 0."""


def paint_country(f: Frame, rng: np.random.Generator) -> None:
    """Hills, a hedge and a meadow."""
    f.paint(ridge(1, "0,350 200,384 500,370 800,310 1280,340", 4), rgb("bccac4"))
    haze(f, 410, 36, 0.7)
    hedge = join(leaves(rng, x, 406, 44, rng.uniform(14, 34), 6) for x in range(-20, 1300, 50))
    foliage(f, hedge, "8caa98 e0dca0", (4, -4))
    f.paint(ramp(Y, 410, 413), gradient("e8dca8 a8ac68 60784c", (Y - 410) / 260 + ground_noise(2, 410, 60) * 0.06))


def paint_line(f: Frame, rng: np.random.Generator) -> None:
    """Ballast, sleepers, rails and telegraph poles, all running to one point."""
    far = 0.5 * ramp(Y, 520, 400)
    ballast = gradient("68605c e0cca4", 0.4 + far * 0.5 + noise(3, 4, 2, 2) * 0.1)
    f.paint(CAMERA.floor(rect(-2, 2, 2.4, 200), RAIL_LEVEL), ballast, soft=1.5)
    sleepers = join(rect(-1.15, z, 1.15, z + 0.24) for z in np.arange(4, 40, 0.6))
    f.paint(CAMERA.floor(sleepers, RAIL_LEVEL), rgb("40302c"), 0.9)
    for x in (-HALF_GAUGE, HALF_GAUGE):
        f.paint(CAMERA.floor(rect(x - 0.08, 2, x + 0.08, 200), RAIL_LEVEL), 0.06)
        f.paint(CAMERA.floor(rect(x - 0.03, 2, x + 0.03, 200), RAIL_LEVEL + 0.06), 0.97)
    pole = rect(-5.07, RAIL_LEVEL, -4.93, 5) + join(rect(-5.6, y, -4.4, y + 0.08) for y in (4.1, 4.6))
    pole += join(oval(x, y + 0.15, 0.05, 0.09) for x in (-5.5, -4.5) for y in (4.1, 4.6))
    for z in (33, 25, 18.5, 13):
        f.paint(CAMERA.front(pole, z), 0.06 + z * 0.008)
    f.paint(join(grass(rng, x, 730, 30, 150 - x * 0.9, 30) for x in range(0, 130, 30)), rgb("1c3028"))


def paint_steam(f: Frame) -> None:
    """Steam from the hidden engine, in warm greys, since the frame's own shadows are as blue as the sky."""
    air = Frame("383038 786c6c b8a8a0 ecdcc8 fffaf0", f.px)
    steam(air, 3, "432,270,14 436,214,22 416,166,34 356,118,46 250,74,56 90,30,66", 1.15, 0.62, 1.35, (8, 4))
    f.px = air.px


def paint_running_gear(f: Frame) -> None:
    """Two wheels seen edge on, one on each rail, under the buffers and the coupling."""
    shadow(f, CAMERA.floor(rect(-1.45, TAIL - 0.9, 1.35, 60), RAIL_LEVEL), 1, 3)
    iron = rgb("14161c")
    shadow(f, CAMERA.floor(rect(-1.3, TAIL, 1.3, 60), RAIL_LEVEL), 1, 2, rgb("505060"))
    bogie = rect(-1.12, -0.34, 1.12, 0.3) + join(rect(x - 0.13, -0.44, x + 0.13, 0) for x in (-1.02, 1.02))
    f.paint(CAMERA.front(bogie, TAIL + 0.5), iron)
    for x in (-HALF_GAUGE, HALF_GAUGE):
        wheel = f.paint(CAMERA.front(rect(x - 0.1, RAIL_LEVEL + 0.03, x + 0.1, 0.2), TAIL + 0.3), iron)
        f.light(wheel, rgb("a8a8a8"), 0.6 * ramp(abs(Y - 530), 26, 0))
    f.paint(CAMERA.front(rect(-1.36, 0.08, 1.36, 0.44), TAIL), rgb("3c2c28"))
    for radius, colour in ((0.2, iron), (0.16, rgb("605c5c"))):
        buffers = f.paint(CAMERA.front(oval(-0.9, 0.25, radius) + oval(0.9, 0.25, radius), TAIL - 0.3), colour)
    f.light(edge(buffers, 3, -3, 2), SUNLIGHT, 0.5)
    hook = rect(-0.14, 0.16, 0.14, 0.36) + stroke("0,.24,.08 0,-.04,.07 .07,-.13,.06 .14,-.04,.03")
    f.paint(CAMERA.front(hook, TAIL - 0.2), rgb("787070"))


def paint_carriage(f: Frame) -> None:
    """The end wall of the last carriage, with its door, its roof and its balcony."""
    wall = TAIL + 0.7
    end = CAMERA.front(rect(-1.36, 0.3, 1.36, 2.95), wall)
    f.paint(end, gradient("14303c 36686c", ramp(Y, 240, 460) + 0.08 * np.sin(X)))
    f.paint(CAMERA.front(rect(-1.36, 1.42, 1.36, 1.47), wall), rgb("d8a850"))
    f.paint(CAMERA.front(rect(-0.42, 0.4, 0.42, 2.6), wall), rgb("4c3024"))
    for half, low, high, colour in ((0.3, 1.6, 2.47, "a87c48"), (0.25, 1.65, 2.42, "ffe0a0")):
        f.paint(CAMERA.front(join(rect(x - half, low, x + half, high) for x in (-0.88, 0, 0.88)), wall), rgb(colour))
    drape = blob("0,2.42! .2,2.42! .13,2.1 .04,1.9! .07,1.65! 0,1.65!")
    drapes = join(place(drape, x - 0.25) + place(drape, x + 0.25, flip=True) for x in (-0.88, 0.88))
    f.paint(CAMERA.front(drapes, wall), rgb("c88c50"))
    roof = blob("-1.46,2.6! 0,2.8 1.46,2.6! 1.3,2.88 .7,3.12 0,3.18 -.7,3.12 -1.3,2.88")
    posts = join(line(x, 0.44, x, 2.7, 0.06) for x in (-1.3, 1.3))
    f.light(edge(f.paint(CAMERA.front(roof + posts, TAIL), 0.06), 2, -2), SUNLIGHT, 0.6)
    rail = line(-1.3, 1.25, 1.3, 1.25, 0.05) + join(line(x, 0.45, x, 1.25, 0.025) for x in np.linspace(-1.1, 1.1, 13))
    f.paint(CAMERA.front(rail, TAIL), rgb("d8a850"))


def paint_platform(f: Frame) -> None:
    """Flagstones and a picket fence."""
    f.paint(CAMERA.side(rect(2, RAIL_LEVEL, 13, 0), PLATFORM_EDGE), 0.14)
    deck = f.paint(
        CAMERA.floor(rect(PLATFORM_EDGE, 2, 16, 13)),
        gradient("fff0c8 dcbc8c", ramp(Y, 480, 760) + noise(5, 90, 9) * 0.07),
    )
    joints = join(rect(PLATFORM_EDGE, z, 16, z + 0.025) for z in np.arange(2, 13, 0.6)) + join(
        rect(x, 2, x + 0.02, 13) for x in np.arange(2.1, 16, 0.7)
    )
    shadow(f, mask(CAMERA.floor(joints)) * deck, 0.6, 0.5)
    fence = join(poly((x, 0), (x, 0.9), (x + 0.05, 1), (x + 0.1, 0.9), (x + 0.1, 0)) for x in np.arange(2.6, 16, 0.2))
    f.paint(CAMERA.front(fence + rect(2.6, 0.25, 16, 0.32) + rect(2.6, 0.7, 16, 0.77), 13), 0.3)


def paint_canopy(f: Frame) -> None:
    """The iron canopy with its clock."""
    roof = poly((560, -10), (1290, -10), (1290, 112), (700, 60))
    roof += join(
        place(poly((0, -6), (17, -6), (17, 30), (8.5, 42), (0, 30)), x, 60 + (x - 700) * 0.088)
        for x in range(700, 1290, 20)
    )
    column = (
        stroke("1200,690,40 1200,570,26")
        + rect(1191, 110, 1209, 570)
        + rect(1172, 672, 1228, 712)
        + oval(1200, 570, 19, 7)
        + oval(1200, 270, 17, 6)
    )
    column += (
        stroke("1200,270,7 1160,170,6 1060,120,5") + stroke("1200,270,7 1240,170,6 1300,136,5") + ring(1168, 150, 20, 4)
    )
    f.light(edge(f.paint(roof + column + line(770, 60, 770, 130, 6) + oval(770, 168, 48), 0.06), -2, 1), SUNLIGHT, 0.45)
    f.paint(oval(770, 168, 39), 0.92)
    marks = join(place(line(0, -30, 0, -35, 2.2), 770, 168, turn=a) for a in range(0, 360, 30))
    f.paint(marks + line(770, 168, 782, 142, 2.6) + line(770, 168, 752, 178, 3.6), 0.06)


def paint_traveller(f: Frame) -> None:
    """She stands against the sky, her suitcase beside her."""
    farewell = Pose((Leg(6, 2), Leg(-6, -12, -8)), (Arm(108, 150, "open"), Arm(-14, 6)), nod=-4)
    skirt = "-29,-62! -44,-6 -62,70 -98,146! -20,168 54,164! 48,70 38,-4 28,-62!"
    folds = ("-16,-40,1 -30,60,6 -54,156,2", "10,-40,1 14,60,4 12,162,2")
    stand = Sitter(f, sitter.SUNLIGHT.coming_from(-0.9, -0.3), 1000, 428, 0.66, flip=True)
    woman = supple.Actor(stand, supple.TRAVELLER, farewell, skirt, folds)
    shadow(f, mask(CAMERA.floor(rect(4.6, 2, 16, 7.5))), 0.7, 5)
    case = place(SUITCASE, 1118, 558, 0.48)
    shadow(f, cast_shadow(woman.outline() + case, 628, 0.9, 0.3), 1, 2)
    f.light(edge(f.paint(case, rgb("3c2820")), -2, -2), LAMP, 0.7)
    f.paint(place(SUITCASE_STRAPS, 1118, 558, 0.48), rgb("a87c48"))
    woman.paint(traveller.head, partial(traveller.scarf, flying=True))


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(MORNING, 0.5)
    sky(f, 410, "4c8cac a8c4bc f8d8a0 ffd890")
    sun(f, 690, 290, 30, 0.8)
    cloud(f, 5, 960, 370, 620, 150, (-8, -5), "fff0cc", "dcb8a4")
    rng = np.random.default_rng(3)
    paint_country(f, rng)
    paint_line(f, rng)
    paint_platform(f)
    paint_steam(f)
    paint_running_gear(f)
    paint_carriage(f)
    sunbeams(f, 4, 690, 290, 440, 0.2)
    paint_canopy(f)
    paint_traveller(f)
    return develop_day(f, "a8a0a4", 460)
