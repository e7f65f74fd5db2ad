"""The traveller walks into the light of an open door of the manor."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.cast.bodies.puppet import BRASS
from art.film import (
    JADE,
    LAMP,
    RED,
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
from art.sets import daylight
from art.sets.greenery import grass

GLARE = lit.Backlight(740, 250, "ffe0a0", "08100f")
LEFT, FREE_EDGE, RIGHT, LINTEL = 380, 836, 990, 40
# In profile, with her ear at the origin and her hands in her pockets.
COAT = blob(
    "-11,26! -14,40 -23,54 -26,76 -22,106 -16,134! -27,164 -38,210 -52,252 -66,280! -36,290 4,288 44,284! "
    "34,230 24,176 15,134! 19,114 28,94 25,78 13,54 6,40 6,26!"
)
ARM = blob("-18,50! -30,72 -41,108 -43,122 -36,138 -14,172! 0,162! -24,119! -8,84!")
LEGS = blob("6,280! 12,306 24,340! 38,340! 33,310 30,280!") + blob(
    "-40,280! -50,304 -60,340! -46,340! -31,310 -17,280!"
)
SEAMS = lit.strokes("-15,133,2.4 0,135,3 15,133,2.4", "-14,175,1 2,161,1.4", "-6,186,.4 -14,240,1.4 -24,284,.4")
SCARF = blob("-13,27! 0,33 9,33! 12,46! -4,47 -18,41!") + blob(
    "-14,30! -40,32 -66,24 -102,28! -94,35! -100,44! -68,38 -44,43! -62,54 -84,58! -77,64! -80,73! -52,62 -16,42!"
)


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
        f.paint(rect(60 + inset, 110 + inset, 270 - inset, 390 - inset), level)
    f.paint(oval(190, 200, 18), 0.55)
    f.paint(blob("90,360! 90,300! 140,250! 184,304! 210,284! 240,320! 240,360!"), 0.1)
    for width, level in ((52, 0.08), (44, 0.3), (32, 0.12), (12, 0.4)):
        f.paint(rect(LEFT - width, LINTEL - width, RIGHT + width, 720), level)


def _door(f: Frame) -> Mask:
    """Paint the doorway and the hall that glows beyond it, and return the mask of its light."""
    air = daylight.gradient("d89c48 fbd888 fff6d4 fffff0", spot(GLARE.x, GLARE.y, 330, 520))
    opening = f.paint(rect(LEFT, LINTEL, RIGHT, 720), air)
    for radius, alpha in ((330, 0.26), (230, 0.16), (150, 0.1)):
        vault = mask(oval(730, 290, radius) + rect(730 - radius, 290, 730 + radius, 720))
        f.paint((1 - vault) * opening, rgb("d09848"), alpha, 3)
    leaf = f.paint(_on_leaf(rect(0, 0, 1, 1)), 0.3 + 0.36 * ramp(X, RIGHT, FREE_EDGE) + 0.015 * noise(2, 6, 200, 2))
    panels = mask(_on_leaf(join(rect(u, v, u + 0.26, v + 0.3) for u in (0.24, 0.62) for v in (0.04, 0.46))))
    f.paint(panels, 0.2, 0.35)
    f.light(edge(panels, 3, 3), LAMP, 0.5)
    f.paint(edge(leaf, -9, 0), rgb("d8a850"))
    f.paint(line(862, 362, 862, 450, 20), BRASS * 0.85)
    f.paint(oval(862, 434, 4) + poly((862, 434), (858, 448), (866, 448)), 0.03)
    f.paint(oval(858, 396, 19), BRASS * 0.5)
    return np.asarray(opening * (1 - leaf))


def _stood(shape: Shape) -> Shape:
    return place(shape, 630, 170, 1.72, 2)


def _traveller(f: Frame) -> Mask:
    body = GLARE.figure(f, _stood(COAT + ARM + LEGS), lit.TRAVELLER.placed(630, 170, 0.47, -2), _stood(SEAMS))
    scarf = f.paint(_stood(SCARF), RED * (0.8 - 0.2 * ramp(noise(21, 70, 7, 2), 0.3, 0.9))[..., None])
    f.light(edge(scarf, 1, -2), LAMP, 0.5)
    return body


def draw() -> Image.Image:
    """Paint the card."""
    wall = 0.14 + 0.3 * spot(660, 340, 620, 460)
    f = Frame(JADE, wall)
    _wall(f, wall)
    gap = _door(f)
    body = _traveller(f)
    streaks = 0.7 + 0.3 * np.sin(np.arctan2(Y - GLARE.y, GLARE.x - X) * 23) * np.sin(
        np.arctan2(Y - GLARE.y, GLARE.x - X) * 9
    )
    f.light(
        rays(gap * (1 - body), GLARE.x, GLARE.y, 0.66) * streaks,
        rgb("ffd890"),
        0.62 * (1 - 0.85 * np.maximum(body, mask(_stood(SCARF)))),
    )
    motes = np.random.default_rng(30).uniform((160, 40, 0.6), (460, 700, 1.8), (60, 3))
    f.light(join(oval(x, y, r) for x, y, r in motes), 1, 0.6, 0.7)
    palm = grass(np.random.default_rng(3), 1190, 640, 20, 380, 40) + blob(
        "1120,620! 1260,620! 1246,650 1250,730! 1130,730! 1134,650"
    )
    f.paint(palm, 0.02, soft=2)
    return f.develop(0.4)
