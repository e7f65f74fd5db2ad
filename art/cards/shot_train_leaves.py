"""Left on the platform, the traveller waves as her train draws away across the plain."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.cast.props import SUITCASE, SUITCASE_STRAPS, ring
from art.film import (
    RED,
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
    stroke,
)
from art.scenery import ridge, steam
from art.sets.daylight import MORNING, SUNLIGHT, cloud, develop_day, gradient, haze, sky, sun
from art.sets.greenery import foliage, grass, leaves
from art.sets.weather import ground_noise

HORIZON, PLATFORM = 440, 660
SUN = lit.Backlight(800, 300, "ffe0a8", "141c28")

# She faces right, with her ear at the origin and her soles at y = 372.
COAT = blob(
    "-12,34! -22,48 -27,70 -23,104 -16,134! -28,166 -42,214 -62,254 -82,276! -50,288 -12,286 30,290! 28,230 25,172 "
    "15,134! 21,112 28,94 25,76! 52,62 76,44 92,14 104,-14! 93,-19! 78,8 63,31! 38,42 14,48! 8,34!"
)
LOWERED_ARM = stroke("-13,62,22 -35,116,17 -43,164,12")
RESTING_HAND = blob("-4,-4! -6,10 -5,22 0,32 4,31 3,22 4,15! 8,22 10,20 8,8 4,-4!")
LEGS = blob(
    "-2,280! -3,304 3,334 3,350 -1,358 1,372! 4,372! 5,363! 16,372! 33,372! 28,367 18,362 12,350 15,322 19,280!"
) + blob(
    "-36,280! -42,302 -45,330 -50,346 -55,353 -54,366! -51,366! -48,359! -41,372! -24,372! -28,367 -37,361 -41,348 "
    "-29,320 -15,280!"
)
SCARF = blob("-14,27! 0,33 10,33! 13,46! -4,47 -19,41!") + blob(
    "-14,30! -40,30 -66,20 -102,22! -94,30! -100,39! -68,34 -44,41! -62,48 -84,48! -78,55! -82,63! -54,57 -16,42!"
)


def on_line(shape: Shape) -> Shape:
    """Project a drawing, in metres along and above the rails, which recede gently to the left."""
    return [
        np.c_[790 - 17 * u / (1 + u / 120), HORIZON + (92 - 17 * v) / (1 + u / 120)]
        for u, v in (polygon.T for polygon in shape)
    ]


def paint_country(f: Frame, rng: np.random.Generator) -> None:
    """Pale hills behind the line, and a meadow before it."""
    f.paint(ridge(1, "0,380 200,404 500,392 800,404 1050,370 1280,390", 4), rgb("c4ccc0"))
    haze(f, HORIZON, 36, 0.7)
    hedge = join(leaves(rng, x, HORIZON, 44, rng.uniform(6, 14), 5) for x in range(-20, 1300, 50))
    foliage(f, hedge, "bcc8ac f0e4b0", (4, -4))
    depth = (Y - HORIZON) / 240 + ground_noise(2, HORIZON, 60) * 0.06
    f.paint(ramp(Y, HORIZON, HORIZON + 3), gradient("f8ecc0 dcd490 b0b46c 849858", depth))
    f.paint(on_line(rect(-40, -0.7, 130, 0)), gradient("80745c c0ac80", 0.5 + 0.2 * noise(3, 4, 2, 2)))
    f.paint(on_line(join(rect(u, -0.35, u + 0.35, 0) for u in np.arange(-40, 130, 0.9))), rgb("4c4038"))
    f.paint(on_line(rect(-40, -0.14, 130, 0.04)), rgb("2c2c30"))
    f.paint(join(grass(rng, x, 606, 24, 26, 12) for x in range(0, 1300, 20)), rgb("748850"))


def paint_near_track(f: Frame) -> None:
    """The empty track that runs along the platform."""
    f.paint(rect(0, 602, 1280, PLATFORM), gradient("988870 d8c49c", 0.5 + 0.2 * noise(3, 4, 2, 2)))
    sleepers = join(line(x, 611, x + (x - 800) * 0.08, 644, 7) for x in range(0, 1300, 40))
    f.paint(sleepers, rgb("604c40"))
    for y in (614, 633):
        f.paint(rect(0, y, 1280, y + 5), rgb("2c2c30"))
        f.paint(rect(0, y - 1, 1280, y + 1), SUNLIGHT)


def paint_carriage(f: Frame, u: float) -> None:
    """One carriage, ten metres long, whose tail is at `u`."""
    wheels = join(oval(u + k, 0.6, 0.6) for k in (1.4, 2.9, 7.1, 8.6))
    roof = blob("-.2,3.9! .2,4.3 1,4.5! 9,4.5! 9.8,4.3 10.2,3.9!")
    f.paint(on_line(wheels + place(roof, u) + rect(u - 0.3, 0.95, u + 10.8, 1.3)), rgb("1c242c"))
    f.paint(on_line(rect(u, 1.25, u + 10, 3.9)), rgb("28545c"))
    f.paint(on_line(rect(u, 1.95, u + 10, 2.06)), rgb("d8a850"))
    f.paint(on_line(join(rect(u + k, 2.4, u + k + 1, 3.5) for k in np.linspace(0.7, 8.3, 6))), rgb("ffe8b0"))


def paint_engine(f: Frame, u: float) -> None:
    """Tender, cab, boiler and chimney, from the back of the tender at `u`."""
    tender = rect(0, 1, 4.4, 3.3) + blob(".3,3.3! 1.4,3.9 3,4 4.2,3.3!") + rect(0, 1, 6, 1.4)
    cab = rect(5, 1.4, 8.2, 5) + blob("4.3,4.9! 6.4,5.4 8.6,4.9!")
    boiler = line(8.5, 3.1, 15, 3.1, 2.3) + oval(10.2, 4.3, 0.55, 0.7) + oval(12.2, 4.3, 0.7, 0.95)
    chimney = poly((14.2, 4), (14.1, 5.6), (13.8, 6.2), (15.5, 6.2), (15.2, 5.6), (15.1, 4))
    front = rect(8, 1.5, 16.5, 2.1) + rect(13.6, 0.9, 15.4, 2) + poly((16, 1.8), (16.5, 1.8), (17.8, 0.3), (16, 0.3))
    wheels = join(oval(k, 0.6, 0.6) for k in (1, 3.3, 14, 15.3))
    f.paint(on_line(place(tender + cab + boiler + chimney + front + wheels, u)), rgb("141c24"))
    f.paint(on_line(place(rect(5.8, 3.4, 7.4, 4.5), u)), rgb("ffe8b0"))
    f.paint(on_line(place(join(rect(k, 2.2, k + 0.13, 4.2) for k in (9.2, 11.1, 13.3)), u)), rgb("d8a850"), 0.8)
    for k in (6.9, 9.5, 12.1):
        spokes = join(place(line(-1.1, 0, 1.1, 0, 0.12), u + k, 1.2, turn=a) for a in range(0, 180, 36))
        f.paint(on_line(ring(u + k, 1.2, 1.1, 0.24) + spokes), rgb("141c24"))
    f.paint(on_line(line(u + 6.9, 0.8, u + 13.6, 0.8, 0.2)), rgb("a89878"))


def paint_steam(f: Frame) -> None:
    """Steam in warm greys, since the frame's own shadows are as blue as the sky."""
    air = Frame("383038 786c6c b8a8a0 ecdcc8 fffaf0", f.px)
    plume = "220,426,6 228,400,13 256,362,22 320,322,32 420,284,42 540,250,48 660,232,48"
    steam(air, 3, plume, 1.1, 0.42 + 0.36 * ramp(X, 220, 600), 1.35 * ramp(X, 740, 440), (6, -6))
    f.px = air.px


def paint_platform(f: Frame) -> None:
    """The platform, seen square on, with the sun on its flagstones."""
    deck = f.paint(rect(0, PLATFORM - 14, 1280, 720), gradient("d8bc8c 80705c 343840", ramp(Y, 636, 740)))
    joints = join(line(x, PLATFORM - 14, x + (x - 800) * 0.2, 720, 1.4) for x in range(40, 1280, 90))
    f.paint(joints + rect(0, PLATFORM - 15, 1280, PLATFORM - 12), rgb("343030"), 0.5 * deck)
    f.paint(oval(1050, 678, 140, 8), rgb(SUN.ink), 0.7, 4)


def paint_canopy(f: Frame) -> None:
    """The iron canopy with its clock."""
    roof = poly((900, -10), (1290, -10), (1290, 88), (686, 88), (686, 80))
    roof += join(place(poly((0, -6), (17, -6), (17, 30), (8.5, 42), (0, 30)), x, 88) for x in range(700, 1290, 20))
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
    f.light(edge(f.paint(roof + column + line(748, 60, 748, 150, 6) + oval(748, 188, 48), 0.06), -2, 1), SUNLIGHT, 0.45)
    f.paint(oval(748, 188, 39), 0.92)
    marks = join(place(line(0, -30, 0, -35, 2.2), 748, 188, turn=a) for a in range(0, 360, 30))
    f.paint(marks + line(748, 188, 760, 162, 2.6) + line(748, 188, 730, 198, 3.6), 0.06)


def paint_traveller(f: Frame) -> None:
    """A dark shape against the sky: one hand waves, and the suitcase waits at her heels."""

    def stood(shape: Shape) -> Shape:
        return place(shape, 970, 268, 1.1, flip=True)

    hands = place(lit.OPEN_HAND, 98, -16, 0.42, -68) + place(RESTING_HAND, -44, 168, turn=6)
    case = place(SUITCASE, 1112, 594, 0.55)
    head = lit.TRAVELLER.outline
    SUN.silhouette(f, stood(COAT + LOWERED_ARM + LEGS + hands + place(head, 0, 0, 0.27, -4)) + case, 1.2)
    f.paint(place(SUITCASE_STRAPS, 1112, 594, 0.55), rgb("80603c"))
    band, feather = (stood(place(trim.shape, 0, 0, 0.27, -4)) for trim in lit.TRAVELLER.trims)
    f.paint(band, rgb("38647c"))
    f.paint(feather, rgb("786c64"))
    f.paint(stood(SCARF), RED)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(MORNING, 0.5)
    sky(f, HORIZON, "4c8cac a8c4bc f8d8a0 ffd890")
    sun(f, SUN.x, SUN.y, 0, 0.8)
    cloud(f, 5, 1060, 400, 520, 110, (-8, -5), "fff0cc", "ecccb0")
    paint_country(f, np.random.default_rng(3))
    paint_steam(f)
    for u in (0, 10.6, 21.2):
        paint_carriage(f, u)
    paint_engine(f, 31.8)
    paint_near_track(f)
    paint_platform(f)
    paint_canopy(f)
    paint_traveller(f)
    return develop_day(f, "a8a0a4", 560)
