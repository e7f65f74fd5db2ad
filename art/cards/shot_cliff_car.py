"""The traveller's open car speeds along a cliff road, high above the sea."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import sitter, traveller
from art.cast.heads.sitter import Sitter
from art.cast.props import ring
from art.film import (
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
from art.scenery import arch, steam
from art.sets.daylight import (
    SEA,
    cloud,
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
from art.sets.greenery import foliage, leaves
from art.sets.weather import glitter

HORIZON, ROAD = 300, 440


def on_road(shape: Shape) -> Shape:
    """Tilt a drawing with the road, which runs downhill to the left; y = 0 is its surface."""
    return place(shape, 640, ROAD, turn=-7)


def under_road(shape: Shape) -> Shape:
    """Like `on_road`, but keeping uprights plumb, for masonry."""
    return [p + np.array((640, ROAD)) - np.outer(p[:, 0], (0, np.tan(np.radians(7)))) for p in shape]


def paint_rock(f: Frame, outline: str, colours: str, seed: int) -> None:
    """A cliff in facets, with the sun on its left."""
    rock = shift(blob(outline), noise(seed, 50, 36) * 4, noise(seed + 1, 40) * 3)
    facets = shift(noise(seed + 2, 70, 190, 4), (Y - 360) * -0.25, 0 * Y)
    planes = 0.22 * ramp(facets, -0.55, -0.5) + 0.24 * ramp(facets, 0.35, 0.4) + noise(seed + 3, 90, 6, 2) * 0.025
    f.paint(rock, gradient(colours, 0.12 + planes + 0.4 * edge(rock, -26, -8, 9) - 0.25 * ramp(Y, 420, 720)))


def paint_bay(f: Frame) -> None:
    """The sea, far headlands and a sail."""
    sea = ramp(Y, HORIZON - 1, HORIZON + 1)
    f.paint(sea, gradient("b4dcd4 4facb8 1f7898 175878", (Y - HORIZON) / 400 + noise(3, 120, 6) * 0.04))
    glitter(f, 4, sea, HORIZON + 200, 0.1 + spot(170, 350, 170, 260))
    paint_rock(f, "560,340! 620,310! 680,296! 740,250! 820,220 1100,150! 1100,350!", "8098b4 b4bcc0 f0dcb8", 10)
    haze(f, HORIZON, 40, 0.5, "ffe4b0")
    f.paint(place(poly((0, -4), (0, -40), (18, -4)) + poly((-3, -5), (-3, -32), (-16, -5)), 110, 356), 1)
    f.paint(place(poly((-17, -2), (20, -2), (14, 4), (-12, 4)), 110, 356), 0.15)


def paint_parapet(f: Frame, top: float, height: float, colour: str) -> None:
    """A low stone wall along the road."""
    f.paint(on_road(rect(-720, top, 720, top + height)), rgb(colour))
    joints = join(rect(x, top, x + 2, top + height) for x in range(-720, 720, 46))
    shadow(f, under_road(joints + rect(-720, top + height - 3, 720, top + height)), 0.7, 0.6)
    f.paint(on_road(rect(-720, top - 7, 720, top + 1)), rgb("fbe8bc"))


def paint_road(f: Frame) -> None:
    """A wide carriageway between two parapets."""
    f.paint(on_road(rect(-720, -50, 720, 44)), gradient("a08c78 d0b890", 0.6 + noise(8, 160, 5) * 0.14))
    f.paint(on_road(join(rect(x, -16, x + 56, -12) for x in range(-720, 720, 110))), rgb("fff4d8"), 0.85)
    shadow(f, on_road(rect(-720, -52, 720, -40)), 0.6, 2)
    paint_parapet(f, -72, 24, "94785c")
    paint_parapet(f, 46, 28, "846850")


def paint_corniche(f: Frame, rng: np.random.Generator) -> None:
    """The cliff, and the arches that carry the road across a cove."""
    paint_rock(
        f,
        "760,740! 820,520! 850,400! 880,300! 940,270! 950,170! 1010,130! 1040,40! 1110,-20! 1300,-20! 1300,740!",
        "383850 a87858 ffd898",
        20,
    )
    wall = mask(under_road(rect(-760, 0, 700, 440)))
    for dx, colours in ((-20, "c8a478 f8dca4"), (0, "1c2438 806858")):
        holes = under_road(join(place(arch(0, -196, 96, -480), x + dx, 0, turn=180) for x in (-610, -370, -130, 110)))
        f.paint(wall * (1 - mask(holes)), gradient(colours, 0.75 * ramp(Y, 780, 440) + noise(5, 18, 8, 2) * 0.09))
    stones = under_road(
        join(place(rect(-5, -116, 5, -97), x, 196, turn=a) for x in (-610, -370, -130, 110) for a in range(-88, 90, 8))
    )
    f.paint(stones, rgb("b89870"), 0.5)
    paint_road(f)
    paint_rock(f, "800,740! 860,660! 880,570! 940,530! 970,480! 1300,430! 1300,740!", "141c28 504850 c89868", 30)
    paint_rock(f, "-20,630! 70,640! 130,690! 190,740! -20,740!", "141c28 504850 c89868", 40)
    pine = stroke("1030,150,18 970,120,12 920,80,9 890,36,6") + stroke("950,104,8 880,96,5 810,66,3")
    f.paint(pine, 0.06)
    crowns = (
        (800, 56, 84, 22),
        (900, 26, 120, 32),
        (1030, 152, 50, 20),
        (950, 282, 44, 15),
        (1010, 482, 70, 16),
        (1220, 454, 100, 24),
        (1100, 730, 190, 50),
    )
    foliage(f, join(leaves(rng, *crown, 9) for crown in crowns), "10281f 24483a 9cb058", (-4, -6))


def paint_car(f: Frame) -> None:
    """A long roadster, drawn facing right and turned to the left, with the traveller at the wheel."""

    def put(shape: Shape) -> Shape:
        return on_road(place(shape, -130, 20, 1.14, flip=True))

    steam(f, 6, "690,444,8 750,426,18 840,400,28 950,370,40 1080,340,50", 1, 0.8, ramp(X, 1200, 700))
    shadow(f, put(oval(-10, -9, 196, 15)), 1, 3, rgb("484458"))
    f.paint(put(oval(118, -1, 30, 4) + oval(-114, -1, 30, 4)), 0.03, 0.9, 1.5)
    f.paint(put(oval(96, -44, 29) + oval(-92, -44, 29) + rect(-100, -44, 100, -24)), 0.04)
    f.paint(put(blob("-78,-80! -76,-112 -62,-114 -54,-98! 36,-98! 36,-80!")), rgb("5a3420"))
    pose = Pose((Leg(92, 92, 60), Leg(92, 92, 60)), (Arm(56, 104, "fist"), Arm(42, 98, "fist")), lean=4)
    x, y = put([np.array([(-46.0, -66)])])[0][0]
    seat = Sitter(f, sitter.SUNLIGHT.coming_from(-0.8, -0.5), x, y, 0.38, -7, True)
    supple.Actor(seat, supple.TRAVELLER, pose).paint(traveller.head, partial(traveller.scarf, flying=True))
    f.paint(put(poly((34, -98), (20, -146), (30, -146), (52, -98))), 0.95, 0.6)
    f.paint(
        put(line(34, -98, 20, -146, 3) + line(12, -124, 21, -94, 3) + place(oval(0, 0, 10, 28), -168, -74, turn=24)),
        0.05,
    )
    body = put(blob("168,-36! 170,-88 160,-96! 36,-102! 10,-88 -50,-84 -76,-100! -130,-90 -176,-52 -182,-36!"))
    paintwork = f.paint(body, gradient("08141e 123048 78b0c0", 0.3 + 0.7 * edge(body, 0, -9, 4)))
    trim = (
        join(line(x, -84, x - 3, -62, 2) for x in range(84, 146, 9))
        + line(-140, -76, 60, -76, 1.5)
        + line(167, -92, 167, -40, 8)
    )
    f.paint(put(trim), rgb("f0dca8"), paintwork)
    wings = stroke(
        "166,-42,3 146,-68,10 112,-72,11 70,-50,10 30,-30,8 -56,-30,8 -80,-58,10 -114,-72,11 -152,-56,10 -190,-30,3"
    )
    f.light(edge(f.paint(put(wings + oval(118, -31, 31) + oval(-114, -31, 31)), 0.03), -1, -2), 0.9, 0.6)
    for x in (118, -114):
        f.paint(put(ring(x, -31, 21, 6) + oval(x, -31, 6)), rgb("fff4d8"))
        f.paint(put(join(place(line(0, 0, 18, 0, 1), x, -31, turn=a) for a in range(0, 360, 24))), 0.7, soft=0.8)
    f.paint(put(blob("160,-84 172,-93 182,-94! 182,-72! 172,-74")), rgb("e8b45a"))


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(SEA, 0.5)
    sky(f, HORIZON, "3480ac 88c0cc f0e0b8 ffdca0")
    wisps(f, 3, 10, 300, 0.6, "ffecc8")
    sun(f, 170, 170, 36, 0.85)
    cloud(f, 6, 640, 200, 520, 140, (-9, -2), "fff4d8", "bcb8cc")
    paint_bay(f)
    paint_corniche(f, np.random.default_rng(5))
    paint_car(f)
    sunbeams(f, 7, 170, 170, 520)
    flock(f, 2, 4, (60, 60, 460, 170), 46, 0.25)
    return develop_day(f, "98a0b4", 440, 280)
