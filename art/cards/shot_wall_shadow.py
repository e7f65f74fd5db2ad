"""In an alley the child has fallen backwards before a huge clawed shadow on the wall."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import child
from art.cast.heads.sitter import FIRELIGHT, Sitter
from art.cast.props import LANTERN_FLAME, LANTERN_FRAME, LANTERN_GLASS
from art.film import (
    AMBER,
    Camera,
    Frame,
    Mask,
    Shape,
    Y,
    blob,
    blur,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    ramp,
    rect,
    rgb,
    spot,
    stroke,
)
from art.sets import daylight, seafront

WALL_FOOT = 606
FALLEN = Pose((Leg(116, 60, 44), Leg(134, 34, 0)), (Arm(104, 128, "open", 30), Arm(-36, -22, "relaxed", -62)), -22, -2)
BEAST = blob(
    "60,620! 70,500 50,440! 84,440! 84,350 66,300! 108,304! 130,230 124,180! 166,198! 214,140 220,100! 256,124! "
    "300,96! 296,50 312,6! 350,44 366,70! 384,40 412,14! 424,54 428,80! 480,92 540,104 606,98 626,116 610,140! "
    "596,144! 586,178! 570,148! 554,150! 544,176! 530,154! 514,156! 504,178! 490,160! 440,182! 476,210! 492,194! "
    "498,222! 516,206! 522,234! 548,212! 552,246! 564,256 544,274 470,258 410,250 396,286! 380,274! 384,330! "
    "366,322! 376,420 350,520 380,620!"
)


def _claw() -> Shape:
    """A hand that reaches right from its wrist, with five hooked fingers."""
    finger = stroke("20,0,26 70,-12,17 112,2,12 138,44,1")
    return (
        oval(14, 0, 38, 32)
        + join(place(finger, turn=a) for a in (-58, -30, -2, 26))
        + stroke("0,10,28 16,62,16 58,92,1")
    )


def _shadow() -> Mask:
    upper = (
        stroke("300,330,100 450,372,58") + stroke("450,372,58 560,330,44 660,260,36") + place(_claw(), 664, 258, 1, -14)
    )
    lower = stroke("290,420,90 400,506,52") + stroke("400,506,52 520,490,34") + place(_claw(), 524, 488, 0.8, -4)
    eye = blob("424,112! 452,112 474,130! 444,132")
    return blur(mask(BEAST + upper + lower) * (1 - mask(eye)), 2.5)


def _bricks(rng: np.random.Generator) -> Mask:
    """How much lighter or darker than the wall each brick and joint is."""
    bricks = [
        rect(x + row % 2 * 34, y, x + row % 2 * 34 + 65, y + 23)
        for row, y in enumerate(range(-16, WALL_FOOT, 26))
        for x in range(-68, 1280, 68)
    ]
    lots = rng.integers(0, 3, len(bricks))
    relief = np.full_like(Y, -0.05)
    for lot in range(3):
        relief += mask(join(brick for brick, drawn in zip(bricks, lots, strict=True) if drawn == lot)) * (
            0.035 + 0.018 * lot
        )
    return np.asarray(relief * ramp(noise(5, 260), -1.6, 0.2) + noise(6, 14) * 0.008)


def draw() -> Image.Image:
    """Paint the card."""
    light = spot(720, 400, 680, 480)
    lit = 0.2 + 0.72 * light
    f = Frame(AMBER, lit + _bricks(np.random.default_rng(28)))
    daylight.shadow(f, _shadow(), soft=0, tint=rgb("484050"))
    pipe = (
        line(1240, 0, 1240, 570, 20)
        + line(1240, 570, 1218, 594, 20)
        + join(rect(1224, y, 1256, y + 12) for y in (110, 320, 520))
    )
    f.paint(place(pipe, 16), 0.1, 0.5, 5)
    f.paint(pipe, 0.07)
    ground = f.paint(rect(0, WALL_FOOT, 1280, 720), 0.12 + 0.66 * spot(780, 660, 480, 120))
    seafront.paving(f, Camera((0, 1, 0), 800, (640, 440)), ground, (0.22, 0.17), 5, 0.08)
    f.paint(rect(0, WALL_FOOT - 4, 1280, WALL_FOOT + 4), 0.08, 0.6, 2)
    boy = supple.Actor(Sitter(f, FIRELIGHT.coming_from(-1, -0.1), 980, 638, 1.18, flip=True), supple.CHILD, FALLEN)
    f.paint(oval(980, 678, 230, 15), 0.04, 0.8, 6)
    boy.paint(partial(child.head, mood="fright"))
    f.paint(oval(610, 684, 42, 6), 0.08, 0.7, 3)
    f.lamp(place(LANTERN_GLASS, 610, 568, 0.58), rgb("fff0c0"), 30, 1.6)
    f.paint(place(LANTERN_FLAME, 610, 568, 0.58), rgb("ffffff"))
    f.paint(place(LANTERN_FRAME, 610, 568, 0.58), 0.06)
    return f.develop(0.4)
