"""From a high window, the stranger and the traveller cross a round square towards each other."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import stranger, traveller
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Camera,
    Frame,
    Shape,
    X,
    Y,
    join,
    line,
    noise,
    oval,
    place,
    poly,
    ramp,
    rect,
    rgb,
    spot,
    stroke,
)
from art.scenery import arch
from art.sets.daylight import cast_shadow, develop_day, gradient, shadow
from art.sets.greenery import foliage, leaves

PLAZA = "140d14 4c3448 b07c5c f2cc8c fff8dc"
HEIGHT, BACK, FOCAL, PITCH, CENTRE = 9.0, 9.0, 1250, 45, (640, 400)
CAMERA = Camera((0, HEIGHT, -BACK), FOCAL, CENTRE, -PITCH)
FOUNTAIN, FRONTS = 0.5, 3.7
"""Depths in metres."""
EVENING = rgb("706890")
HIS_WALK = Pose((Leg(22, 12, 10), Leg(-12, -30, -22)), (Arm(24, 56, "fist"), Arm(-24, -6)), lean=4)
HER_WALK = Pose((Leg(22, 12, 4), Leg(-12, -32, -20)), (Arm(98, 150, "open"), Arm(-28, -10)), lean=3)
HIS_COAT = "-33,-62! -48,0 -64,70 -86,136! -10,152 80,138! 62,66 46,-4 42,-58!"
HER_COAT = "-26,-62! -44,-6 -66,70 -104,140! -10,166 84,152! 62,70 40,-4 31,-62!"


def disc(x: float, z: float, radius: float, height: float = 0) -> Shape:
    """A level circle, as the camera sees it."""
    return CAMERA.floor(oval(x, z, radius), height)


def drum(x: float, z: float, radius: float, low: float, high: float) -> Shape:
    """An upright cylinder."""
    return join(disc(x, z, radius, y) for y in np.arange(low, high, 0.02))


def paint_paving(f: Frame) -> None:
    """Setts laid in circles round the fountain."""
    down = np.radians(PITCH) + np.arctan((Y - CENTRE[1]) / FOCAL)
    z = HEIGHT / np.tan(down)
    x = (X - CENTRE[0]) / FOCAL * (z * np.cos(np.radians(PITCH)) + HEIGHT * np.sin(np.radians(PITCH)))
    r, angle = np.hypot(x, z - BACK - FOUNTAIN) / 0.22, np.arctan2(z - BACK - FOUNTAIN, x)
    course = r.astype(int)
    along = (angle / (2 * np.pi) + 0.5) * (course * 4 + 3) + course * 0.37
    tint = np.random.default_rng(1).normal(0, 0.018, (70, 320))[course, along.astype(int)]
    joints = np.maximum(ramp(np.abs(r % 1 - 0.5), 0.36, 0.5), ramp(np.abs(along % 1 - 0.5), 0.41, 0.5))
    bands = np.isin(course, (9, 10, 20, 28, 29))
    f.paint(np.ones_like(X), 0.7 + 0.2 * spot(640, 460, 520, 340) + tint - 0.07 * joints - 0.08 * bands)


def paint_shops(f: Frame) -> None:
    """The foot of the house fronts, with their doors and striped awnings."""
    shadow(f, CAMERA.floor(rect(-12, FRONTS - 0.7, 12, FRONTS)), 0.8, 4, EVENING)
    for i, x in enumerate(np.arange(-10.5, 10, 4.2)):

        def front(shape: Shape, x: float = x) -> Shape:
            return CAMERA.front(place(shape, x), FRONTS)

        f.paint(front(rect(0, 0, 4.2, 5)), (0.6, 0.48, 0.66)[i % 3] + noise(3, 40) * 0.012)
        f.paint(front(rect(0, 0, 4.2, 0.3) + rect(0, 0, 0.08, 5)), 0.36)
        f.paint(front(arch(0.8, 1.7, 0.54, 0) + rect(1.6, 0.52, 3.9, 2.2)), 0.8)
        f.paint(front(arch(0.8, 1.7, 0.44, 0)), rgb(("24484c", "4c2c24")[i % 2]))
        f.paint(front(oval(1.1, 0.95, 0.05)), 0.85)
        f.paint(front(join(rect(u, 0.64, u + 0.64, 2.1) for u in (1.7, 2.43, 3.16))), rgb("303c54"))
        for k, u in enumerate(x + 1.55 + np.arange(10) * 0.24):
            slope = CAMERA.see(rect(u, 0, u + 0.245, 0.7), lambda a, b: (a, 2.3 - b * 0.5, FRONTS - b))
            scallop = CAMERA.front(oval(u + 0.12, 1.95, 0.12, 0.17), FRONTS - 0.7)
            f.paint(slope + scallop, rgb("fbf0d4" if k % 2 else ("3c7c78", "d09838")[i % 2]))


def paint_fountain(f: Frame) -> None:
    """A round basin, and a bowl that spills into it."""
    z = FOUNTAIN
    shadow(f, disc(0.3, z - 0.25, 1.55), 0.9, 3, EVENING)
    f.paint(drum(0, z, 1.5, 0, 0.45), 0.42 + 0.3 * ramp(X, 760, 480))
    f.paint(disc(0, z, 1.54, 0.45), 0.92)
    f.paint(disc(0, z, 1.32, 0.45), 0.48)
    ripples = np.sin(np.hypot(X - 640, (Y - 352) / 0.7) / 2.6 + noise(2, 22) * 1.2)
    pool = f.paint(disc(0, z - 0.07, 1.27, 0.42), gradient("17566c 3fa0a8 d8f4e4", 0.5 + 0.13 * ripples))
    shadow(f, disc(0.3, z - 0.25, 0.55, 0.4), 0.6 * pool, 4)
    f.paint(drum(0, z, 0.26, 0.4, 0.55) + drum(0, z, 0.13, 0.5, 1.3), 0.46 + 0.3 * ramp(X, 660, 620))
    f.paint(join(disc(0, z, 0.6 - 3 * d * d, 1.45 - d) for d in np.arange(0, 0.35, 0.02)), 0.52)
    f.paint(disc(0, z, 0.62, 1.47), 0.94)
    f.paint(disc(0, z, 0.5, 1.47), rgb("58b4b8"))
    t = np.linspace(0, 1, 9)
    for a in np.arange(0.2, 6.28, 0.628):
        x, y, depth = t * 0.95 * np.cos(a), 1.5 + 3.6 * t - 4.7 * t * t, z + t * 0.95 * np.sin(a)
        path = np.vstack([CAMERA.front(poly((u, v)), w)[0] for u, v, w in zip(x, y, depth, strict=True)])
        f.paint(stroke(np.c_[path, 3.4 - 1.6 * t]) + oval(path[-1, 0], path[-1, 1], 8, 4), rgb("f0fffc"), 0.75, 0.7)


def paint_trees(f: Frame, rng: np.random.Generator) -> None:
    """Crowns that reach up towards the camera, at the corners of the frame."""
    clumps = ((10, 660, 150, 120), (-20, 500, 90, 90), (1290, 690, 130, 100), (1300, 250, 100, 110))
    trees = join(leaves(rng, *clump, 16) for clump in clumps)
    shadow(f, place(trees, 50, 50), 0.8, 4, EVENING)
    foliage(f, trees, "12241f 385838 c4bc58", (-8, -12))


def paint_pair(f: Frame) -> None:
    """He walks with his cane and she waves to him; the sun is low behind the shops."""
    light = SUNLIGHT.coming_from(-0.6, -0.8)
    man = supple.Actor(Sitter(f, light, 350, 478, 0.34, -5), supple.STRANGER, HIS_WALK, HIS_COAT)
    woman = supple.Actor(Sitter(f, light, 930, 488, 0.34, 5, True), supple.TRAVELLER, HER_WALK, HER_COAT)
    x, y = man.grip(0)
    cane = line(x, y - 6, x + 30, 580, 3.4)
    for shape, ground in ((man.outline() + cane, 578), (woman.outline(), 583)):
        shadow(f, cast_shadow(shape, ground, 0.6, 0.55), 1, 1.5, EVENING)
    f.paint(cane, 0.05)
    man.paint(stranger.head)
    woman.paint(traveller.head, partial(traveller.scarf, flying=True))


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(PLAZA, 0.5)
    paint_paving(f)
    paint_shops(f)
    paint_fountain(f)
    paint_pair(f)
    paint_trees(f, np.random.default_rng(6))
    return develop_day(f, "b0a0b4")
