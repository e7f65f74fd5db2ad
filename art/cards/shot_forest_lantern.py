"""The child carries a lantern into the forest, towards eyes that shine between the trunks."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import child
from art.cast.heads.sitter import FIRELIGHT, Sitter
from art.cast.props import LANTERN_FLAME, LANTERN_FRAME, LANTERN_GLASS
from art.film import (
    LAMP,
    NIGHT,
    Frame,
    Shape,
    X,
    blob,
    edge,
    join,
    mask,
    noise,
    oval,
    place,
    poly,
    rgb,
    shift,
    spline,
    spot,
    stroke,
)
from art.scenery import mist, ridge
from art.sets import daylight
from art.sets.greenery import bare_tree, grass, leaves

CREEPING = Pose((Leg(28, 12, 8), Leg(-12, -34, -22)), (Arm(72, 108, "fist", -16), Arm(-42, -16)), lean=5, nod=-6)
EYES = ((960, 350, 1.5, -4), (1120, 230, 1, 8), (1110, 490, 1.15, -8), (850, 540, 0.75, 5), (905, 150, 0.7, -6))


def _trunk(rng: np.random.Generator, x: float, y: float, width: float) -> Shape:
    sway = rng.normal(0, 16, 3)
    shape = stroke(
        [
            (x, y, width * 1.3),
            (x + sway[0], y - 150, width),
            (x + sway[1], y - 400, width * 0.85),
            (x + sway[2] * 2, -40, width * 0.7),
        ]
    )
    for side in (-1, 1):
        shape += stroke(
            [
                (x, y - width * 1.2, width * 0.8),
                (x + side * width * 0.7, y - width * 0.1, width * 0.5),
                (x + side * width * 1.9, y + 8, 2),
            ]
        )
        shape += bare_tree(rng, x + sway[1], y - rng.uniform(380, 520), 50 + width * 0.6, width * 0.34, side * 52, 3)
    return shape


def _fern(x: float, y: float, size: float, turn: float) -> Shape:
    rib = spline("0,0 8,-50 36,-92 84,-104", False)
    shape = stroke(np.c_[rib, np.full(len(rib), 1.2)])
    for i in range(6, len(rib) - 1, 2):
        along, reach = rib[i + 1] - rib[i], 24 * (1 - i / len(rib)) + 2
        along /= np.hypot(*along)
        for side in (-1, 1):
            shape += poly(
                rib[i] - along * 3, rib[i] + along[::-1] * (side, -side) * reach + along * 6, rib[i] + along * 3
            )
    return place(shape, x, y, size, -abs(turn) + 30, turn < 0)


def _eyes(f: Frame) -> None:
    eye = blob("7,5! 16,-8 34,-9! 27,6 16,9")
    for x, y, size, turn in EYES:
        f.lamp(place(eye + place(eye, flip=True), x, y, size, turn), rgb("eef7a0"), 12)
        f.paint(place(oval(-21, 0, 2.4, 7) + oval(18, 0, 2.4, 7), x, y, size, turn), 0.03)


def draw() -> Image.Image:
    """Paint the card."""
    rng = np.random.default_rng(25)
    air = spot(440, 380, 470, 400)
    f = Frame(NIGHT, 0.28 + 0.52 * air)
    for count, width, base, depth in ((20, 13, 570, 0.2), (11, 26, 590, 0.36)):
        xs = np.linspace(0, 1280, count) + rng.uniform(-30, 30, count)
        f.paint(join(_trunk(rng, x, base, width * rng.uniform(0.7, 1.3)) for x in xs), 0.16, depth, 1.2)
        mist(f, count, 380, 620, 0.34 + 0.46 * air, 0.85)
    thicket = join(leaves(rng, x, y, 120 * size + 20, 90 * size + 20, 20) for x, y, size, _ in EYES)
    f.paint(thicket + leaves(rng, 1050, 560, 240, 100, 20), 0.14, 0.9, 2)
    walker = supple.Actor(Sitter(f, FIRELIGHT.coming_from(1, 0), 400, 424, 1.04), supple.CHILD, CREEPING)
    x, y = walker.grip(0)
    glow = spot(x, y + 90, 250)
    daylight.shadow(f, spot(x, y + 90, 300), soft=0, tint=rgb("ffd890"))
    f.light(glow, rgb("ff9c38"), 0.95)
    ground = f.paint(ridge(2, "0,600 300,612 700,606 1280,620", 5), 0.16 + noise(4, 40, 6) * 0.025)
    f.light(ground * spot(x, 640, 330, 70) * (1 + 0.14 * noise(4, 40, 6)), LAMP, 0.8)
    trunks = _trunk(rng, 90, 660, 104) + _trunk(rng, 770, 622, 46) + _trunk(rng, 1240, 680, 96)
    bark = f.paint(shift(trunks, noise(6, 40, 60, 3) * 3, 0), 0.06 + 0.02 * noise(7, 7, 120, 2))
    f.light(edge(bark, np.sign(x - X) * 7, 0, 4) * spot(x, y + 100, 520, 300), LAMP, 0.6)
    _eyes(f)
    f.paint(daylight.cast_shadow(walker.outline(), 652, -0.9, 0.1), 0.04, 0.7, 3)
    walker.paint(partial(child.head, mood="fright"))
    f.lamp(mask(place(LANTERN_GLASS, x, y, 0.62)), rgb("ffe2a0"), 34, 1.6)
    f.paint(place(LANTERN_FLAME, x, y, 0.62), rgb("ffffff"))
    f.paint(place(LANTERN_FRAME, x, y, 0.62), rgb("1c1008"))
    walker.paint_hand(0)
    ferns = join(
        _fern(u, 730, size, turn) for u, size in ((130, 1.4), (760, 1), (1040, 1.3)) for turn in (-50, -16, 12, 44)
    )
    f.paint(ferns + join(grass(rng, u, 724, 50, 44, 16) for u in range(0, 1280, 80)), 0.02, soft=0.8)
    return f.develop(0.4)
