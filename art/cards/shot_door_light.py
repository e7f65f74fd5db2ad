"""The traveller pushes a door of the manor, and light pours out over her."""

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
COAT = blob(
    "578,228! 562,246 536,256 520,276 502,326 484,376 476,424 468,474! 496,478! 510,436 520,390 544,334! 552,366 "
    "558,394! 554,412! 534,460 520,540 498,610 468,654! 530,668 600,664 672,668! 670,560 662,470 644,412! 642,394! "
    "656,358 662,332! 682,366 704,392 756,406 812,410! 814,382! 768,370 726,354! 702,308 678,270 656,252 622,240!"
)
LEGS = lit.strokes("566,640,48 556,690,39 546,740,44", "628,640,48 638,690,39 638,740,42")
SEAMS = lit.strokes(
    "558,396,3 600,400,4 642,396,3",
    "556,412,2 600,416,3 644,412,2",
    "580,426,1 558,540,4 530,650,1",
    "620,428,1 622,540,3 612,654,1",
    "538,260,1 546,296,2.4 544,330,1",
    "660,258,1 656,294,2.4 662,328,1",
    "798,380,2 796,408,2",
    "472,458,2 500,462,2",
)
SCARF = (
    blob("574,214! 598,226 620,226! 628,248! 598,256 564,242!")
    + blob("580,226! 540,214 496,222 450,206 408,182! 412,202! 396,214! 444,234 494,246 538,236 574,244!")
    + blob("576,234! 540,246 506,274 452,282! 462,294! 454,310! 514,294 548,264 582,250!")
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


def _traveller(f: Frame) -> Mask:
    hands = place(lit.FIST, 816, 396, 0.9, 2) + place(lit.OPEN_HAND, 482, 476, 0.84, 102)
    body = GLARE.figure(f, COAT + LEGS + hands, lit.TRAVELLER.placed(602, 168, 0.5, -5), SEAMS)
    scarf = f.paint(SCARF, RED * (0.8 - 0.2 * ramp(noise(21, 70, 7, 2), 0.3, 0.9))[..., None])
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
        0.62 * (1 - 0.85 * np.maximum(body, mask(SCARF))),
    )
    motes = np.random.default_rng(30).uniform((160, 40, 0.6), (460, 700, 1.8), (60, 3))
    f.light(join(oval(x, y, r) for x, y, r in motes), 1, 0.6, 0.7)
    palm = grass(np.random.default_rng(3), 1190, 640, 20, 380, 40) + blob(
        "1120,620! 1260,620! 1246,650 1250,730! 1130,730! 1134,650"
    )
    f.paint(palm, 0.02, soft=2)
    return f.develop(0.4)
