"""The traveller waits on a bench, under the great sunlit windows of the station hall."""

import numpy as np
from PIL import Image

from art.cast.bodies import traveller
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.props import ring
from art.film import (
    Camera,
    Frame,
    Mask,
    Shape,
    X,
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
    rays,
    rect,
    rgb,
    spot,
    stroke,
)
from art.scenery import arch, steam
from art.sets import daylight
from art.sets.concourse import clock, suitcase

INK, WALL_FOOT, FLOOR = rgb("1a1412"), 566, 668
WAITING = Pose((Leg(84, 18, -6), Leg(86, -14, -12)), (Arm(20, 66), Arm(10, 64)), lean=7, nod=-4, wind=0.12)
PIGEON = (
    blob("-34,-14! -14,-24 4,-32 8,-44 16,-48 22,-43! 29,-40! 22,-38 23,-24 12,-10 -8,-9")
    + line(2, -10, 1, 0, 2)
    + line(8, -10, 10, 0, 2)
)


def _window(x: float) -> tuple[Shape, Shape]:
    """The opening and its glazing bars."""
    opening = [p * (1, -1) for p in arch(x, -220, 196, -500)]
    turn = np.linspace(0, np.pi, 13)
    fan = join(place(line(0, -66, 0, -200, 3.5), x, 220, turn=a) for a in range(-90, 91, 18))
    grid = join(line(x + u, 220, x + u, 500, 3.5) for u in (-132, -66, 66, 132))
    grid += join(line(x - 200, y, x + 200, y, 3) for y in (220, 314, 408))
    return opening, fan + grid + join(
        stroke(np.c_[x + r * np.cos(turn), 220 - r * np.sin(turn), np.full(13, 4)]) for r in (66, 132)
    )


def _hall(f: Frame) -> Mask:
    """Paint the wall and return the mask of its glass."""
    wall = 0.24 + 0.2 * spot(700, 400, 560, 340) + noise(3, 70) * 0.012
    f.paint(np.ones_like(X), wall)
    f.paint(join(rect(0, y, 1280, y + 2) for y in range(20, 500, 44)), 0.12, 0.25)
    centres = (250, 790, 1330)
    f.paint(join([p * (1, -1) for p in arch(x, -220, 218, -510)] for x in centres), wall + 0.12)
    openings, bars = (join(parts) for parts in zip(*map(_window, centres), strict=True))
    glass = f.paint(openings, daylight.gradient("9ccbd8 e2eedd fff6d8", Y / 420))
    steam(f, 4, "120,430,14 200,380,36 330,330,56 460,300,60", 1, 0.84, glass * 0.9)
    carriages = join(
        blob(f"{x},520! {x},448! {x + 16},436! {x + 300},436! {x + 316},448! {x + 316},520!")
        for x in range(0, 1280, 326)
    )
    f.paint(
        mask(carriages) * (1 - mask(join(rect(x, 456, x + 26, 484) for x in range(16, 1280, 41)))),
        rgb("8fa8a4"),
        glass,
        1.5,
    )
    f.paint(bars, 0.32, glass * 0.85)
    f.paint(rect(0, 500, 1280, WALL_FOOT), wall - 0.02)
    f.paint(rect(0, 500, 1280, 508) + join(rect(x, 520, x + 70, 552) for x in range(10, 1280, 90)), wall + 0.09)
    return np.asarray(glass * (1 - mask(bars)))


def _floor(f: Frame) -> None:
    floor = f.paint(rect(0, WALL_FOOT, 1280, 720), 0.32 + 0.16 * spot(700, 620, 500) + noise(5, 120, 8) * 0.012)
    camera = Camera((0, 1, 0), 800, (700, 430))
    tiles = join(
        rect(i / 2, j / 2, i / 2 + 0.5, j / 2 + 0.5) for i in range(-12, 10) for j in range(4, 12) if (i + j) % 2
    )
    f.paint(camera.floor(tiles), 0.2, 0.3 * floor)
    pools = poly((590, 590), (990, 590), (1080, 720), (380, 720)) + poly((30, 590), (420, 590), (200, 720), (-300, 720))
    f.light(blur(pools, 5) * floor, rgb("ffd890"), 0.85)


def _bench() -> Shape:
    slats = join(rect(736, y, 1170, y + 17) for y in (384, 410, 436)) + rect(720, 480, 1184, 500)
    end = stroke("0,376,11 2,450,9 0,496,12") + stroke("0,496,13 -14,546,11 2,616,9 -14,660,11") + ring(18, 520, 16, 5)
    return slats + place(end, 762) + place(end, 1144, flip=True) + line(764, 610, 1140, 610, 5)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame("1a1412 54463c b89468 f3ddaa fffbea", 0.5)
    glass = _hall(f)
    _floor(f)
    clock(f, 520, 120, 0.82, 0.14, 9.17)
    f.light(rays(glass, 980, -260, 0.5), rgb("ffe0a0"), 0.4)
    woman = traveller.figure(WAITING).placed(812, FLOOR, 0.8, flip=True)
    daylight.shadow(f, daylight.cast_shadow(woman.body + _bench(), FLOOR - 8, -0.3, 0.26), 1, 3, rgb("80707c"))
    f.paint(_bench(), 0.12)
    case = suitcase(f, 440, FLOOR - 132, 0.88)
    daylight.shadow(f, daylight.cast_shadow(case, FLOOR, -0.4, 0.3), 1, 2, rgb("80707c"))
    woman.paint(f, INK, (-2, -1), daylight.SUNLIGHT)
    pigeons = (
        place(PIGEON, 250, 660, 1.1) + place(PIGEON, 140, 634, 0.95, 22) + place(PIGEON, 1090, 385, 1.05, flip=True)
    )
    daylight.shadow(f, oval(244, 662, 34, 4) + oval(138, 636, 28, 4), 1, 2)
    f.paint(pigeons, rgb("34343c"))
    return f.develop(0.36)
