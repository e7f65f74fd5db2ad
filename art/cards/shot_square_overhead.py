"""From a belfry, the stranger and the traveller cross a round square towards each other."""

import numpy as np
from PIL import Image

from art.cast.bodies import stranger, traveller
from art.film import (
    Camera,
    Frame,
    Shape,
    X,
    Y,
    join,
    noise,
    oval,
    place,
    poly,
    ramp,
    rgb,
    spot,
    stroke,
)
from art.sets.daylight import SUNLIGHT, cast_shadow, develop_day, gradient, shadow
from art.sets.greenery import foliage, leaves

PLAZA = "140d14 4c3448 b07c5c f2cc8c fff8dc"
HEIGHT, BACK, FOCAL, HORIZON = 11.0, 26.0, 1900, -490
CAMERA = Camera((0, HEIGHT, -BACK), FOCAL, (640, HORIZON))
"""A long lens, shifted down rather than tilted, so that all that stands stays upright."""
FOUNTAIN = 0.0
SLANT = (-0.9, -2.2)
"""Where the shadow of a point one metre high falls, in x and z."""
EVENING = rgb("706890")


def disc(x: float, z: float, radius: float, height: float = 0) -> Shape:
    """A level circle, as the camera sees it."""
    return CAMERA.floor(oval(x, z, radius), height)


def drum(x: float, z: float, radius: float, low: float, high: float) -> Shape:
    """An upright cylinder."""
    return join(disc(x, z, radius, y) for y in np.arange(low, high, 0.02))


def paint_shadow(f: Frame, shape: Shape, ground: float) -> None:
    """The long shadow of something that stands at the height `ground` in the frame."""
    shadow(f, cast_shadow(shape, ground - 2, SLANT[0], -SLANT[1] * HEIGHT / BACK), 1, 1, EVENING)


def paint_paving(f: Frame) -> None:
    """Setts laid in circles round the fountain."""
    depth = HEIGHT * FOCAL / (Y - HORIZON)
    x, z = (X - 640) / FOCAL * depth, depth - BACK - FOUNTAIN
    r = np.hypot(x, z) / 0.3
    course = r.astype(int)
    along = (np.arctan2(z, x) / (2 * np.pi) + 0.5) * (course * 4 + 3) + course * 0.37
    tint = np.random.default_rng(1).normal(0, 0.02, (100, 450))[course, along.astype(int)]
    joints = np.maximum(ramp(np.abs(r % 1 - 0.5), 0.34, 0.5), ramp(np.abs(along % 1 - 0.5), 0.41, 0.5))
    bands = np.isin(course, (8, 22, 23, 33))
    f.paint(np.ones_like(X), 0.68 + 0.22 * spot(720, 340, 560, 340) + tint - 0.07 * joints - 0.08 * bands)


def paint_lamps(f: Frame) -> None:
    """A ring of lamp posts, which gives the scale and shares the walkers' shadows."""
    post = stroke("0,0,.24 0,-.5,.14 0,-.8,.08 0,-2.1,.06") + oval(0, 0, 0.2, 0.085)
    post += poly((-0.1, -2.1), (0.1, -2.1), (0.19, -2.46), (0.24, -2.46), (0, -2.72), (-0.24, -2.46), (-0.19, -2.46))
    glass = poly((-0.07, -2.14), (0.07, -2.14), (0.14, -2.43), (-0.14, -2.43))
    for x, z in ((-4.4, 5.3), (4.4, 5.3), (-6.9, 0), (6.9, 0)):
        px, py = CAMERA.floor(poly((x, z)))[0][0]
        size = 0.9 * FOCAL / (BACK + z)
        paint_shadow(f, place(post, px, py, size), py)
        f.paint(place(post, px, py, size), 0.1)
        f.paint(place(glass, px, py, size), 0.9)


def paint_fountain(f: Frame) -> None:
    """A round basin, and a bowl that spills into it."""
    z = FOUNTAIN
    stem = join(disc(y * SLANT[0], z + y * SLANT[1], 1.54 if y < 0.45 else 0.14) for y in np.arange(0, 1.5, 0.04))
    shadow(f, stem + disc(1.47 * SLANT[0], z + 1.47 * SLANT[1], 0.62), 0.9, 1.5, EVENING)
    f.paint(drum(0, z, 1.5, 0, 0.45), 0.42 + 0.3 * ramp(X, 560, 800))
    f.paint(disc(0, z, 1.54, 0.45), 0.92)
    f.paint(disc(0, z, 1.32, 0.45), 0.48)
    ripples = np.sin(np.hypot(X - 640, (Y - 290) / 0.42) / 2.6 + noise(2, 22) * 1.2)
    pool = f.paint(disc(0, z - 0.07, 1.27, 0.42), gradient("17566c 3fa0a8 d8f4e4", 0.5 + 0.13 * ripples))
    shadow(f, disc(-0.3, z - 0.5, 0.3, 0.4), 0.6 * pool, 4)
    f.paint(drum(0, z, 0.26, 0.4, 0.55) + drum(0, z, 0.13, 0.5, 1.3), 0.46 + 0.3 * ramp(X, 625, 660))
    f.paint(join(disc(0, z, 0.6 - 3 * d * d, 1.45 - d) for d in np.arange(0, 0.35, 0.02)), 0.52)
    f.paint(disc(0, z, 0.62, 1.47), 0.94)
    f.paint(disc(0, z, 0.5, 1.47), rgb("58b4b8"))
    t = np.linspace(0, 1, 9)
    for a in np.arange(0.2, 6.28, 0.628):
        x, y, depth = t * 0.95 * np.cos(a), 1.5 + 3.6 * t - 4.7 * t * t, z + t * 0.95 * np.sin(a)
        path = np.vstack([CAMERA.front(poly((u, v)), w)[0] for u, v, w in zip(x, y, depth, strict=True)])
        f.paint(stroke(np.c_[path, 2.6 - 1.2 * t]) + oval(path[-1, 0], path[-1, 1], 6, 2.5), rgb("f0fffc"), 0.75, 0.7)


def paint_trees(f: Frame, rng: np.random.Generator) -> None:
    """Crowns at the corners of the frame, the far ones paler."""
    for colours, size, clumps in (
        (
            "344c3c 587040 d4c868",
            9,
            ((20, 30, 130, 80), (170, -10, 110, 56), (1270, 40, 120, 86), (1130, -10, 100, 50)),
        ),
        (
            "12241f 385838 c4bc58",
            16,
            ((20, 690, 170, 120), (-30, 560, 90, 80), (1270, 700, 190, 120), (1310, 570, 90, 90)),
        ),
    ):
        trees = join(leaves(rng, *clump, size) for clump in clumps)
        shadow(f, place(trees, -50, 56), 0.8, 3, EVENING)
        foliage(f, trees, colours, (8, -10))


def paint_pair(f: Frame) -> None:
    """Two small silhouettes, each joined at the feet to a long shadow."""
    man = stranger.figure(stranger.WALK, cane_angle=14).placed(400, 504, 0.125)
    woman = traveller.figure(traveller.WALK).placed(850, 504, 0.13, flip=True)
    for figure in (man, woman):
        paint_shadow(f, figure.body, 501)
        figure.paint(f, 0.04)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(PLAZA, 0.5)
    paint_paving(f)
    paint_lamps(f)
    paint_fountain(f)
    paint_pair(f)
    paint_trees(f, np.random.default_rng(6))
    f.light(spot(1000, 0, 460, 260), SUNLIGHT, 0.45)
    return develop_day(f, "b0a0b4")
