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
    Array,
    Camera,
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

VANISH = (360, 410)
CAMERA = Camera((0, 1.2, 0), 900, VANISH)
TRACK, PLATFORM_EDGE, RAIL_LEVEL = 1.7, 3.0, -0.5


def bend(z: float | Array) -> Array:
    """How far the line has swung to the left at depth z, which shows the whole train and its engine."""
    beyond = np.logaddexp(0, z - 14.5)
    return np.asarray(-0.4 * beyond - 0.005 * beyond**2)


def on_line(shape: Shape, y: float = RAIL_LEVEL) -> Shape:
    """A drawing in (x, z) that lies flat and follows the bend."""
    return CAMERA.see(shape, lambda u, v: (u + bend(v), y, v))


def on_side(shape: Shape, x: float) -> Shape:
    """An upright drawing in (z, y) that follows the bend."""
    return CAMERA.see(shape, lambda u, v: (x + bend(u), v, u))


def ribbon(left: float, right: float) -> Shape:
    """A strip along the line, in pieces short enough to bend."""
    return join(rect(left, z, right, z + 1) for z in range(2, 110))


def paint_country(f: Frame, rng: np.random.Generator) -> None:
    """Hills, a hedge and the line running into the light."""
    f.paint(ridge(1, "0,350 200,384 500,370 800,310 1280,340", 4), rgb("bccac4"))
    haze(f, 410, 36, 0.7)
    hedge = join(leaves(rng, x, 406, 44, rng.uniform(14, 34), 6) for x in range(660, 1300, 50))
    foliage(f, hedge, "8caa98 e0dca0", (4, -4))
    f.paint(ramp(Y, 410, 413), gradient("e8dca8 a8ac68 60784c", (Y - 410) / 260 + ground_noise(2, 410, 60) * 0.06))
    far = 0.5 * ramp(Y, 520, 400)
    f.paint(
        on_line(ribbon(-0.7, 3.4)),
        gradient("68605c e0cca4", 0.3 + far * 0.5 + noise(3, 4, 2, 2) * 0.1),
        soft=1.5,
    )
    f.paint(on_line(join(rect(0.55, z, 2.85, z + 0.28) for z in np.arange(4, 70, 0.7))), 0.14 + far * 0.3, 0.85)
    for x in (TRACK - 0.72, TRACK + 0.72):
        f.paint(on_side(join(rect(z, RAIL_LEVEL, z + 1, RAIL_LEVEL + 0.14) for z in range(2, 90)), x), 0.08)
        f.paint(on_line(ribbon(x, x + 0.07), RAIL_LEVEL + 0.14), 0.97)
    f.paint(join(grass(rng, x, 730, 30, 170 - x * 0.6, 30) for x in range(0, 220, 30)), rgb("1c3028"))


def rear(shape: Shape, z: float) -> Shape:
    """A section across the line at depth z."""
    return CAMERA.front(place(shape, TRACK + float(bend(z))), z)


def paint_wheels(f: Frame, axles: list[float], radius: float) -> None:
    """Wheels that stand on the left rail, drawn wider than they are so that they look round."""
    x, y = TRACK - 1.15, RAIL_LEVEL + radius
    for share, value in ((1, 0.02), (0.76, 0.5), (0.6, 0.06), (0.2, 0.7)):
        f.paint(on_side(join(oval(z, y, radius * share * 1.5, radius * share) for z in axles), x), value)


def paint_smoke(f: Frame) -> None:
    """Smoke in warm greys, since the frame's own shadows are as blue as the sky."""
    air = Frame("383038 786c6c b8a8a0 ecdcc8 fffaf0", f.px)
    steam(air, 3, "124,354,6 128,326,10 144,286,18 186,226,32 280,160,50 440,100,70 700,56,84", 1.1, 0.5, 1.35, (8, 9))
    f.px = air.px


def paint_train(f: Frame) -> None:
    """The engine, two carriages, and the balcony at the rear of the last one."""
    end = blob("-1.3,.4! -1.3,2.7! -1.4,2.72! -.8,3.12 0,3.22 .8,3.12 1.4,2.72! 1.3,2.7! 1.3,.4!")
    z, flank = 13.0, TRACK - 1.3
    shadow(f, on_line(join(rect(0.1, d, 3, d + 1) for d in range(13, 38))), 1, 2)
    for shape, first, last in (
        (poly((-0.2, 2), (-0.2, 3.1), (-0.36, 3.5), (0.36, 3.5), (0.2, 3.1), (0.2, 2)), 36.4, 36.9),
        (oval(-0.2, 2.2, 0.36, 0.5), 33.8, 34.4),
        (oval(-0.3, 1.4, 0.85) + rect(-1.15, 0, 1.1, 0.6), 31, 37.6),
        (end, 28.8, 31),
    ):
        f.paint(join(rear(shape, d) for d in np.arange(first, last, 0.1)), 0.1)
    f.paint(on_side(rect(29.3, 1.7, 30.5, 2.4), flank), rgb("ffc878"))
    paint_wheels(f, [36.4, 34, 31.6], 0.66)
    for near in (21.4, z + 1):
        f.paint(join(rear(rect(-0.9, -0.05, 0.9, 0.5), near + d) for d in np.arange(0, 8, 0.2)), 0.04)
        paint_wheels(f, [near + d for d in (5.8, 4.5, 2.3, 1)], 0.42)
        body = f.paint(join(rear(end, near + d) for d in np.arange(0, 6.5, 0.05)), rgb("244c58"))
        f.paint(on_side(rect(near + 6.5, 0.4, near + 7.4, 2.75), flank), 0.03)
        for low, high, colour in ((2.66, 3.3, "101c24"), (1.2, 1.27, "d8a850")):
            band = join(rect(near + d, low, near + d + 0.5, high) for d in np.arange(0, 6.5, 0.5))
            f.paint(on_side(band, flank - 0.05), rgb(colour), body)
        panes = join(rect(near + d, 1.5, near + d + 0.8, 2.4) for d in np.arange(0.5, 6, 1.2))
        f.paint(on_side(panes, flank), rgb("ffe8b8"))
    shadow(f, CAMERA.floor(rect(0.6, 9, 3.1, 16), RAIL_LEVEL), 1, 6)
    f.paint(rear(end, z + 1), gradient("14303c 2f5c64", ramp(Y, 220, 440) + 0.08 * np.sin(X)))
    f.paint(rear(rect(-0.42, 0.4, 0.42, 2.55), z + 1), 0.1)
    f.lamp(rear(join(rect(x - 0.25, 1.6, x + 0.25, 2.35) for x in (-0.85, 0, 0.85)), z + 1), rgb("ffe0a0"), 6, 0.4)
    iron = (
        blob("-1.42,2.66! 0,2.86 1.42,2.66! .8,3.12 0,3.22 -.8,3.12")
        + rect(-1.35, 0.15, 1.35, 0.42)
        + rect(-0.8, -0.2, 0.8, 0.2)
    )
    iron += join(line(s * 1.28, 0.3, s * 1.28, 2.7, 0.06) + line(s * 0.72, -0.32, s * 0.72, 0.2, 0.18) for s in (-1, 1))
    f.paint(rear(iron, z), 0.05)
    rail = line(-1.28, 1.3, 1.28, 1.3, 0.05) + join(line(x, 0.42, x, 1.3, 0.025) for x in np.linspace(-1.1, 1.1, 13))
    f.paint(rear(rail, z), rgb("d8a850"))
    f.paint(rear(oval(-0.9, 0.2, 0.17) + oval(0.9, 0.2, 0.17), z - 0.3), 0.2)
    f.lamp(rear(oval(1.05, 1.46, 0.1) + oval(-1.05, 1.46, 0.1), z), LAMP, 8, 1.4)


def paint_platform(f: Frame) -> None:
    """Flagstones and a picket fence."""
    f.paint(CAMERA.side(rect(2, RAIL_LEVEL, 13, 0), PLATFORM_EDGE), 0.14)
    deck = f.paint(
        CAMERA.floor(rect(PLATFORM_EDGE, 2, 16, 13)),
        gradient("fff0c8 dcbc8c", ramp(Y, 480, 760) + noise(5, 90, 9) * 0.07),
    )
    joints = join(rect(3, z, 16, z + 0.025) for z in np.arange(2, 13, 0.6)) + join(
        rect(x, 2, x + 0.02, 13) for x in np.arange(3.4, 16, 0.7)
    )
    shadow(f, mask(CAMERA.floor(joints)) * deck, 0.6, 0.5)
    fence = join(poly((x, 0), (x, 0.9), (x + 0.05, 1), (x + 0.1, 0.9), (x + 0.1, 0)) for x in np.arange(3.8, 16, 0.2))
    f.paint(CAMERA.front(fence + rect(3.8, 0.25, 16, 0.32) + rect(3.8, 0.7, 16, 0.77), 13), 0.3)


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
    paint_country(f, np.random.default_rng(3))
    paint_platform(f)
    paint_smoke(f)
    paint_train(f)
    sunbeams(f, 4, 690, 290, 440, 0.2)
    paint_canopy(f)
    paint_traveller(f)
    return develop_day(f, "a8a0a4", 460)
