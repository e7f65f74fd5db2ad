"""The traveller waits at the end of a bench, a silhouette against the great windows of the station hall."""

import numpy as np
from PIL import Image

from art.cast.bodies import traveller
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.film import (
    Frame,
    Mask,
    Shape,
    X,
    Y,
    blob,
    blur,
    edge,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    ramp,
    rays,
    rect,
    rgb,
    shift,
    spot,
    stroke,
)
from art.scenery import arch, steam
from art.sets import daylight
from art.sets.concourse import clock, suitcase

WALL_FOOT, FLOOR, SEAT = 600, 632, 486
INK = 0.03
WAITING = Pose((Leg(84, 12), Leg(84, -8)), (Arm(4, 72, "fist"), Arm(6, 80, "relaxed", -14)), lean=2, nod=-2, wind=0.06)
PIGEON = (
    blob("-34,-14! -14,-24 4,-32 8,-44 16,-48 22,-43! 29,-40! 22,-38 23,-24 12,-10 -8,-9")
    + line(2, -10, 1, 0, 2)
    + line(8, -10, 10, 0, 2)
)


def _window(x: float) -> tuple[Shape, Shape]:
    """The opening and its glazing bars."""
    opening = [p * (1, -1) for p in arch(x, -270, 236, -590)]
    turn = np.linspace(0, np.pi, 13)
    fan = join(place(line(0, -80, 0, -240, 3.5), x, 270, turn=a) for a in range(-90, 91, 18))
    grid = join(line(x + u, 270, x + u, 590, 3.5) for u in (-160, -80, 80, 160))
    grid += join(line(x - 240, y, x + 240, y, 3) for y in (270, 376, 482))
    return opening, fan + grid + join(
        stroke(np.c_[x + r * np.cos(turn), 270 - r * np.sin(turn), np.full(13, 4)]) for r in (80, 160)
    )


def _train() -> Mask:
    """Carriages at the platform outside."""
    carriage = blob("0,566! 0,446 18,430! 298,430! 316,446 316,566!") + rect(316, 548, 330, 556)
    carriage += join(oval(x, 572, 18) for x in (40, 82, 234, 276))
    windows = join(rect(x, 454, x + 32, 494) for x in range(22, 290, 48))
    starts = range(-100, 1280, 330)
    return np.asarray(
        mask(join(place(carriage, x) for x in starts)) * (1 - mask(join(place(windows, x) for x in starts)))
    )


def _hall(f: Frame) -> Mask:
    """Paint the wall and return the mask of its glass."""
    wall = 0.24 + 0.2 * spot(700, 400, 560, 340) + noise(3, 70) * 0.012
    f.paint(np.ones_like(X), wall)
    f.paint(join(rect(0, y, 1280, y + 2) for y in range(20, 600, 44)), 0.12, 0.25)
    centres = (40, 640, 1240)
    f.paint(join([p * (1, -1) for p in arch(x, -270, 258, -600)] for x in centres), wall + 0.12)
    openings, bars = (join(parts) for parts in zip(*map(_window, centres), strict=True))
    glass = f.paint(openings, daylight.gradient("9ccbd8 e2eedd fff6d8", Y / 420))
    steam(f, 4, "20,560,30 160,480,60 420,440,70 560,400,60", 1, 0.84, glass * 0.9)
    f.paint(_train(), rgb("a8bcb4"), 0.75 * glass, 1.5)
    f.paint(bars, 0.5, glass * 0.7)
    return np.asarray(glass * (1 - mask(bars)))


def _floor(f: Frame, glass: Mask) -> None:
    """Polished stone that mirrors the windows."""
    floor = f.paint(rect(0, WALL_FOOT, 1280, 720), 0.42 + 0.2 * spot(640, 620, 500) + noise(5, 120, 8) * 0.012)
    f.light(blur(shift(glass[::-1], 0, 2 * WALL_FOOT - 720), (4, 8)) * floor, rgb("ffe4a8"), 0.8)


def _bench() -> Shape:
    """A long plank on cast-iron legs, seen squarely from the side."""
    leg = stroke("0,10,13 -12,46,13 -4,98,10 -16,141,10") + oval(-19, 142, 11, 4) + stroke("-6,64,5 14,32,5 54,16,5")
    ends = place(leg, 650, SEAT) + place(leg, 1090, SEAT, flip=True)
    return ends + line(616, SEAT + 7, 1124, SEAT + 7, 24)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame("1a1412 54463c b89468 f3ddaa fffbea", 0.5)
    glass = _hall(f)
    _floor(f, glass)
    f.light(spot(640, 400, 260, 240), rgb("fff0c8"), 0.7)
    f.light(rays(glass, 640, 60, 0.5), rgb("ffe0a0"), 0.4)
    clock(f, 340, 130, 0.9, 0.1, 9.17)
    woman = traveller.figure(WAITING).placed(690, FLOOR, 0.7, flip=True)
    pigeons = place(PIGEON, 130, FLOOR, 0.95) + place(PIGEON, 1210, FLOOR, 0.95, flip=True)
    case = suitcase(f, 372, FLOOR - 109, 0.72)
    standing = woman.body + _bench() + case + pigeons
    daylight.shadow(f, daylight.cast_shadow(standing, FLOOR - 1, 0, 0.8), ramp(Y, 800, FLOOR), 2, rgb("70606c"))
    f.paint(_bench() + pigeons, INK)
    woman.paint(f, INK)
    near_arm = woman.trims[1].shape
    f.light(edge(near_arm, -2, -2) + edge(near_arm, 1, 2), rgb("c89868"), 0.55 * ramp(Y, 320, 360))
    return f.develop(0.3)
