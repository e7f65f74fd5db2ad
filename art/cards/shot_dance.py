"""The traveller and the stranger dance on an open-air floor, under strings of paper lanterns."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import stranger, supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import stranger as his
from art.cast.heads import traveller as her
from art.cast.heads.sitter import TWILIGHT, Sitter
from art.film import (
    DUSK,
    LAMP,
    Camera,
    Frame,
    Y,
    blob,
    blur,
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
    spot,
    stroke,
)
from art.scenery import bokeh
from art.sets.daylight import cast_shadow
from art.sets.greenery import leaves

PAPERS = ("ffc45a", "ffe9b0", "8fd8c0", "ffa860")
FLOOR = 668


def _couple(f: Frame) -> None:
    """They swing out at arm's length, her hand laid in his glove."""
    kick = Pose((Leg(10, 4), Leg(-14, -84, -110)), (Arm(52, 84, "relaxed", -10), Arm(-66, -74, "open", -24)), -9, -2)
    step = Pose((Leg(16, 0), Leg(-12, -34, -30)), (Arm(40, 84, "relaxed", 8), Arm(-66, -58, "open", -16)), 3, 4)
    she = supple.Actor(
        Sitter(f, TWILIGHT.coming_from(0.8, -0.6), 486, 392, 0.92),
        supple.TRAVELLER,
        kick,
        "-39,-58! -56,-6 -104,56 -164,96! -110,128 -50,156 20,166 88,150! 62,70 38,-4 18,-68!",
        ("-22,-40,1 -56,50,6 -108,124,2", "-6,-40,1 -14,60,7 -30,158,2", "10,-40,1 28,60,5 46,158,2"),
    )
    he = supple.Actor(
        Sitter(f, TWILIGHT.coming_from(-0.8, -0.6), 826, 388, 0.92, flip=True),
        supple.STRANGER,
        step,
        "-34,-62! -48,0 -62,70 -84,132! -30,146 18,146! 30,104! 44,146! 72,138! 58,66 45,-4 41,-58!",
        ("-22,-40,1 -36,60,6 -60,156,2", "32,-50,2 30,40,3 30,104,3"),
    )
    f.paint(oval(534, 670, 38, 5) + oval(768, 670, 46, 5) + oval(896, 672, 22, 4), 0.08, 0.7, 2)
    for dancer in (he, she):
        f.paint(blur(cast_shadow(dancer.outline(), FLOOR - 4, 0.05, 0.1), 2), 0.08, 0.7)
    he.paint(partial(his.head, mood="smile"))
    she.paint(partial(her.head, mood="amused"), partial(her.scarf, flying=True))


def _garland(f: Frame, left: float, right: float, sag: float, count: int, size: float) -> None:
    t = np.linspace(-0.02, 1.02, count)
    xs, ys = t * 1280, left + (right - left) * t + sag * 4 * t * (1 - t)
    f.paint(stroke(np.c_[xs, ys, np.full(count, size / 16 + 0.6)]), 0.08, 0.85)
    for i, colour in enumerate(PAPERS):
        hung = list(zip(xs[i::4], ys[i::4] + size * 1.2, strict=True))
        globes = mask(join(oval(x, y, size, size * (0.86 if i % 2 else 1)) for x, y in hung))
        f.light(globes, rgb(colour), 0.9, size * 0.9)
        f.paint(globes, rgb(colour) * 0.9)
        f.light(join(oval(x, y, size * 0.55) for x, y in hung), rgb("fff8dc"), globes, size * 0.3)
        f.paint(globes * ramp(np.sin(Y * 22 / size), 0.5, 1), rgb("8a4a28"), 0.2)
        caps = rect(-0.34, -1.08, 0.34, -0.84) + rect(-0.3, 0.84, 0.3, 1.04)
        f.paint(join(place(caps, x, y, size) for x, y in hung), 0.14)


def _fairground(f: Frame, rng: np.random.Generator) -> None:
    wheel = join(place(line(0, 0, 0, -170, 1.6) + line(0, -170, 65, -157, 3), turn=a * 22.5) for a in range(16))
    f.paint(place(wheel + line(0, 0, -70, 220, 7) + line(0, 0, 70, 220, 7), 1110, 350), 0.4, 0.8, 1.2)
    f.lamp(join(place(oval(0, -170, 3), 1110, 350, turn=a * 11.25) for a in range(32)), halo=6)
    tents = join(
        place(poly((-70, 0), (-70, -50), (-24, -72), (0, -104), (24, -72), (70, -50), (70, 0)), x, 560, s)
        for x, s in ((150, 1.5), (360, 1), (900, 0.9), (1190, 1.3))
    )
    f.paint(tents, 0.46 + 0.3 * spot(640, 520, 420), soft=2)
    clumps = ((0, 90, 190, 130), (200, -10, 170, 80), (-20, 280, 100, 110), (1280, 60, 150, 120), (1100, -20, 150, 60))
    f.paint(
        join(leaves(rng, x, y, rx, ry, 20) for x, y, rx, ry in clumps) + stroke("20,580,50 26,380,34 0,200,30"),
        0.13,
        soft=1.5,
    )
    bokeh(f, 3, 14, (0, 440, 1280, 550), 9)


def _band(f: Frame) -> None:
    """A double bass on one side of the floor and an accordion on the other."""
    side = blob("-4,-60! 90,-84 128,-170 104,-270! 72,-300 72,-350 96,-380! 92,-450 40,-510 -4,-570!")
    bass = side + place(side, flip=True) + line(0, 0, 0, -820, 22) + oval(6, -840, 26)
    bassist = stranger.figure(Pose(stranger.STAND.legs, (Arm(44, 130, "fist"), Arm(30, 70)), 5, 12)).body
    bellows = join(
        poly(
            (u, -560 - u / 8), (u + 14, -580 - u / 8), (u + 28, -560 - u / 8), (u + 28, -380), (u + 14, -360), (u, -380)
        )
        for u in range(70, 230, 28)
    )
    squeezer = stranger.figure(Pose(stranger.WALK.legs, (Arm(50, 70, "fist"), Arm(-30, 60, "fist")), -6, -10)).body
    for x, players in (
        (130, place(bassist + place(bass, 290, turn=-6), scale=0.3)),
        (1130, place(squeezer + bellows, scale=0.3, flip=True)),
    ):
        shape = place(players, x, 590)
        f.paint(cast_shadow(shape, 590, (x - 640) / 900, 0.2), 0.15, 0.5, 3)
        f.paint(shape, 0.24, soft=1)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(DUSK, 0.24 + 0.3 * Y / 560 + 0.36 * spot(640, 420, 470, 330))
    f.light(spot(640, 440, 380, 270), LAMP, 0.75)
    _fairground(f, np.random.default_rng(21))
    floor = f.paint(ramp(Y, 556, 562), 0.26 + 0.56 * spot(640, 590, 480, 170) + noise(3, 220, 6) * 0.015)
    f.light(floor * spot(640, 610, 380, 110), LAMP, 0.55)
    boards = Camera((0, 1, 0), 800, (640, 440)).floor(join(rect(x, 2, x + 0.012, 7) for x in np.arange(-6, 6, 0.3)))
    f.paint(boards, 0.15, 0.4 * floor)
    _garland(f, 170, -150, 30, 27, 10)
    _garland(f, -150, 165, 30, 27, 10)
    _band(f)
    _garland(f, 6, 14, 16, 8, 27)
    _couple(f)
    return f.develop()
