"""The dog makes off down a sunny street with a string of sausages, the keeper at its heels."""

import numpy as np
from PIL import Image

from art.cast.bodies import dog, keeper, lit
from art.cast.bodies.puppet import Point
from art.cast.heads import keeper as face
from art.cast.heads.sitter import SUNLIGHT
from art.film import (
    Camera,
    Frame,
    X,
    Y,
    edge,
    join,
    line,
    mask,
    noise,
    oval,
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
from art.sets.greenery import foliage, leaves
from art.sets.housefronts import spire, terrace

KERB = 572


def _street(f: Frame) -> None:
    walls, roofs, windows = terrace(12, 520, 1300, 480, 70)
    f.paint(spire(1090, 400, 0.9) + roofs, rgb("8ca4b8"), soft=1.2)
    f.paint(walls, rgb("f0dcb8"), soft=1.2)
    f.paint(windows, rgb("a8a8ac"), soft=1.2)
    daylight.haze(f, 340, 150, 0.45, "ffeec4")


def _garden_wall(f: Frame, rng: np.random.Generator) -> None:
    """A wall in the shade of a tree, dark enough to set off a white dog."""
    dapple = ramp(noise(8, 70, 34, 3), 0.9, 1.5) * 0.3 + 0.3 * ramp(X - Y * 0.5, 700, 300)
    wall = f.paint(rect(560, 316, 1280, KERB), daylight.gradient("2c4454 5c7078 e8cc98", 0.14 + dapple))
    courses = range(330, KERB, 40)
    joints = join(rect(560, y, 1280, y + 2) for y in courses)
    joints += join(rect(x + y % 80, y, x + y % 80 + 2, y + 40) for y in courses for x in range(520, 1280, 84))
    f.paint(joints, rgb("2c3c48"), 0.3 * wall)
    f.paint(rect(560, 304, 1280, 322), 0.8)
    f.paint(rect(560, 322, 1280, 330), rgb("2c3c48"), 0.6, 2)
    f.paint(
        stroke("1230,330,44 1236,200,34 1200,60,26") + stroke("1234,220,18 1140,130,12 1060,90,4"),
        rgb("2c2418"),
        ramp(Y, 305, 303),
    )
    clumps = ((1250, 40, 150, 110), (1090, 20, 120, 70), (960, -6, 90, 44), (1290, 190, 70, 60))
    foliage(f, join(leaves(rng, x - 20, y + 24, rx, ry, 16) for x, y, rx, ry in clumps), "5c8c40 c8d868", (-6, 6), 0.8)
    foliage(f, join(leaves(rng, x, y, rx, ry, 20) for x, y, rx, ry in clumps), "1c3820 487434", (-6, 6), 0.8)


def _shop(f: Frame) -> None:
    front = f.paint(rect(0, 0, 560, KERB), 0.6 + 0.14 * spot(420, 420, 400) + noise(3, 60) * 0.015)
    f.paint(join(rect(0, y, 560, y + 2) for y in range(20, KERB, 46)), 0.4, 0.25)
    f.paint(rect(540, 0, 560, KERB), 0.84)
    f.paint(rect(24, 130, 516, KERB), rgb("2f5c5c"))
    glass = f.paint(rect(44, 150, 340, 470) + rect(376, 150, 496, KERB), 0.5 + 0.3 * spot(260, 380, 260, 200))
    hams = join(stroke(f"{x},190,2 {x},214,9 {x},246,38") for x in (78, 130, 410, 464))
    strings = join(oval(x, y, 6, 14) for x in (186, 216, 300) for y in (204, 230, 256))
    f.paint(hams + strings, rgb("7a4028"), 0.85 * glass)
    glints = join(
        poly((x, 470), (x + 150, 150), (x + 150 + w, 150), (x + w, 470)) for x, w in ((0, 50), (70, 14), (300, 40))
    )
    f.light(glints, 0.9, 0.22 * glass)
    f.paint(rect(44, 492, 340, 552), rgb("244848"))
    daylight.shadow(f, front * ramp(Y + X * 0.06, 240, 215), tint=rgb("a88c80"))
    for i, x in enumerate(range(-20, 560, 48)):
        stripe = poly((x + 8, 44), (x + 52, 44), (x + 68, 140), (x + 20, 140)) + oval(x + 44, 140, 24, 20)
        f.paint(stripe, rgb(("fff3d6", "285a66")[i % 2]) * (0.8 + 0.2 * ramp(Y, 30, 140))[..., None])
    f.paint(line(0, 42, 566, 42, 8), 0.12)


def _sausages(f: Frame, mouth: Point) -> None:
    path = spline(
        mouth
        + np.array([(6, -2), (-20, 52), (-90, 62), (-156, 8), (-230, -46), (-320, -66), (-400, -52), (-452, -72)]),
        False,
    )
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(path, axis=0).T))]

    def at(distance: float) -> list[float]:
        return [float(np.interp(distance, along, axis)) for axis in path.T]

    f.paint(stroke(np.c_[path, np.full(len(path), 3)]), rgb("5a2c18"))
    links = mask(
        join(stroke([(*at(d), 21), (*at(d + 18), 25), (*at(d + 36), 21)]) for d in np.arange(4, along[-1] - 36, 61))
    )
    f.paint(links, rgb("d88454"))
    f.paint(edge(links, -2, 6, 2), rgb("8a4428"), 0.9)
    f.light(edge(links, 2, -6, 2) * (1 - edge(links, 1, -2)), rgb("ffd0a0"), 0.7)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(daylight.NOON, 1)
    daylight.sky(f, 480)
    daylight.sun(f, 760, 60, 0, 0.7)
    daylight.cloud(f, 5, 800, 190, 380, 110)
    _street(f)
    _garden_wall(f, np.random.default_rng(23))
    _shop(f)
    ground = f.paint(rect(0, KERB, 1280, 720), 0.56 + 0.28 * spot(860, 610, 620, 150) + noise(4, 90, 10) * 0.015)
    seafront.paving(f, Camera((0, 1, 0), 800, (640, 440)), ground, (0.26, 0.2), 6.2, 0.35)
    f.paint(rect(0, KERB - 2, 1280, KERB + 8), 0.3)
    daylight.shadow(f, ramp(Y + noise(9, 90, 16, 3) * 12 + np.abs(X - 620) * 0.06, 716, 726), tint=rgb("7c7c94"))
    sailor = keeper.figure(keeper.RUN).placed(270, 668, 0.74)
    thief = dog.figure(dog.RUN).placed(860, 650, 1.1)
    steam(f, 2, "560,650,10 660,642,22 760,650,18", 0.98, 0.76, 0.8)
    for runner in (sailor, thief):
        daylight.shadow(f, daylight.cast_shadow(runner.body, 664, -0.2, 0.07), 1, 3)
    lit.paint(f, sailor, SUNLIGHT, face.head, face.NAVY, face.SKIN)
    head = lit.paint_dog(f, thief, SUNLIGHT)
    _sausages(f, np.array(head.point(92, 56)))
    return f.develop(daylight.DAY_VIGNETTE)
