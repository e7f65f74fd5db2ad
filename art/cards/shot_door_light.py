"""The traveller pushes a door of the manor, and light pours out over her."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import lit, traveller
from art.cast.bodies.puppet import BRASS, Arm, Pose
from art.cast.heads import traveller as face
from art.cast.heads.sitter import FIRELIGHT
from art.film import (
    JADE,
    LAMP,
    Frame,
    Mask,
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
    rays,
    rect,
    rgb,
    spot,
)
from art.sets.daylight import gradient

PUSHING = Pose(traveller.STAND.legs, (Arm(36, 88, "fist"), Arm(-22, 10)), lean=7, nod=-3, wind=0.62)
LEFT, FREE_EDGE, RIGHT, LINTEL = 640, 822, 1030, 50


def _on_leaf(shape: Shape) -> Shape:
    """From the unit square to the door, whose free edge has swung away from us."""
    return [
        np.c_[FREE_EDGE + (RIGHT - FREE_EDGE) * u, 330 + (LINTEL + 1000 * v - 330) * (0.84 + 0.16 * u)]
        for u, v in (p.T for p in shape)
    ]


def _wall(f: Frame, wall: Mask) -> None:
    motif = blob("0,-26! 9,-8 20,-6! 10,6 0,26! -10,6 -20,-6! -9,-8")
    f.paint(join(place(motif, i * 46, j * 92 + i % 2 * 46) for i in range(29) for j in range(7)), wall * 1.22, 0.8)
    f.paint(rect(0, 560, 1280, 720), wall * 0.62)
    f.paint(rect(0, 552, 1280, 564) + join(rect(x, 592, x + 120, 720) for x in range(0, 1280, 150)), wall * 0.9)
    for inset, level in ((0, 0.08), (8, 0.42), (16, 0.1), (30, 0.2)):
        f.paint(rect(90 + inset, 110 + inset, 300 - inset, 390 - inset), level)
    f.paint(oval(220, 200, 18), 0.55)
    f.paint(blob("120,360! 120,300! 170,250! 214,304! 240,284! 270,320! 270,360!"), 0.1)
    for width, level in ((52, 0.08), (44, 0.3), (32, 0.12), (12, 0.4)):
        f.paint(rect(LEFT - width, LINTEL - width, RIGHT + width, 720), level)


def _door(f: Frame) -> Mask:
    """Paint the doorway and return the mask of its light."""
    opening = f.paint(rect(LEFT, LINTEL, RIGHT, 720), gradient("ffd070 fff6d4 fffff0", spot(740, 300, 190, 520)))
    leaf = f.paint(_on_leaf(rect(0, 0, 1, 1)), 0.12 + 0.16 * ramp(X, RIGHT, FREE_EDGE) + 0.015 * noise(2, 6, 200, 2))
    panels = mask(_on_leaf(join(rect(u, v, u + 0.28, v + 0.36) for u in (0.18, 0.58) for v in (0.06, 0.54))))
    f.paint(panels, 0.07, 0.6)
    f.light(edge(panels, 3, 3), LAMP, 0.5)
    f.paint(edge(leaf, -9, 0), rgb("c8903c"))
    return np.asarray(opening * (1 - leaf))


def draw() -> Image.Image:
    """Paint the card."""
    wall = 0.2 + 0.4 * spot(600, 340, 520, 460)
    f = Frame(JADE, wall)
    _wall(f, wall)
    gap = _door(f)
    fan = poly((LEFT, LINTEL), (0, -120), (0, 900), (LEFT, 720))
    streaks = 0.75 + 0.25 * np.sin(np.arctan2(Y - 330, 900 - X) * 31) * np.sin(np.arctan2(Y - 330, 900 - X) * 13)
    f.light(fan, rgb("ffd888"), 0.75 * ramp(X, -60, 680) * streaks, 9)
    f.light(rays(gap, 760, 330, 0.55), rgb("ffe2a0"), 0.5)
    motes = np.random.default_rng(30).uniform((240, 40, 0.6), (620, 700, 2), (70, 3))
    f.light(join(oval(x, y, r) for x, y, r in motes), 1, 0.7, 0.7)
    woman = traveller.figure(PUSHING).placed(500, 1140, 1.34)
    woman = woman.placed(FREE_EDGE - 4 - woman.hands[0][0], 0)
    x, y = woman.hands[0]
    f.paint(line(x + 24, y - 34, x + 24, y + 56, 20), BRASS * 0.7)
    f.paint(oval(x + 24, y + 40, 4) + poly((x + 24, y + 40), (x + 20, y + 54), (x + 28, y + 54)), 0.03)
    f.paint(oval(x + 22, y, 17), BRASS)
    lit.paint(f, woman, FIRELIGHT.coming_from(1, -0.1), partial(face.head, mood="alarm"), face.COAT, face.SKIN)
    return f.develop(0.4)
