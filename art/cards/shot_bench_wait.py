"""The traveller waits on a bench, under the great sunlit windows of the station hall."""

import numpy as np
from PIL import Image

from art.cast.bodies import supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import traveller
from art.cast.heads.sitter import SUNLIGHT, Sitter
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

WALL_FOOT, FLOOR = 566, 668
VANISH = (300, 400)
WAITING = Pose((Leg(88, 20, -2), Leg(88, -6)), (Arm(0, 60), Arm(10, 64, "relaxed", 12)), lean=-4, nod=2)
LAP = "-33,-62! -44,-14 -38,22 -10,36! 60,38 104,38! 112,62! 168,58! 165,6 146,-20 90,-30 40,-40! 24,-64!"
FOLDS = ("0,0,1 60,14,5 112,16,1", "146,4,1 140,30,4 138,58,1")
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
    camera = Camera((0, 1, 0), 800, VANISH)
    tiles = join(
        rect(i / 2, j / 2, i / 2 + 0.5, j / 2 + 0.5) for i in range(-6, 16) for j in range(4, 12) if (i + j) % 2
    )
    f.paint(camera.floor(tiles), 0.2, 0.3 * floor)
    pools = poly((590, 590), (990, 590), (1080, 720), (380, 720)) + poly((30, 590), (420, 590), (200, 720), (-300, 720))
    f.light(blur(pools, 5) * floor, rgb("ffd890"), 0.85)


def _along_bench(shape: Shape, nearness: float) -> Shape:
    """A section of the bench, drawn where she sits, moved along it towards the camera or the wall."""
    return place(place(shape, -VANISH[0], -VANISH[1]), *VANISH, nearness)


def _bench_end(nearness: float) -> Shape:
    back = stroke("944,352,9 926,440,11 912,520,13 918,590,11 946,664,11")
    front = stroke("912,524,12 850,526,12 776,522,12") + stroke("786,524,13 774,570,12 786,626,9 770,664,11")
    return _along_bench(back + front + stroke("782,610,5 850,584,5 922,610,5"), nearness)


def _bench(f: Frame) -> None:
    """The bench runs away from the camera, so that she sits squarely on it and is seen in profile."""
    far, near = 0.68, 1.13
    f.paint(_bench_end(far) + _bench_end(near), 0.06)
    seat = [(x, 514, x + 26, 514) for x in range(770, 900, 33)]
    back = [(934 - k * 7, 356 + k * 36, 929 - k * 7, 382 + k * 36) for k in range(4)]
    for x0, y0, x1, y1 in seat + back:
        section = poly((x0, y0), (x1, y1))
        (a, b), (c, d) = _along_bench(section, far)[0], _along_bench(section, near)[0]
        f.paint(place(poly(a, b, d, c), 2, 6) + line(c[0], c[1] + 3, d[0], d[1] + 3, 8), rgb("38200f"))
        f.paint(poly(a, b, d, c), daylight.gradient("b07c44 7a4824", (X - 600) / 400))


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame("1a1412 54463c b89468 f3ddaa fffbea", 0.5)
    glass = _hall(f)
    _floor(f)
    clock(f, 520, 120, 0.82, 0.14, 9.17)
    f.light(rays(glass, 980, -260, 0.5), rgb("ffe0a0"), 0.4)
    seated = Sitter(f, SUNLIGHT.coming_from(-0.7, -0.6), 872, 482, 1.12, flip=True)
    woman = supple.Actor(seated, supple.TRAVELLER, WAITING, LAP, FOLDS)
    daylight.shadow(f, poly((600, 584), (750, 584), (1040, 704), (700, 704), (620, 668)), 0.9, 9, rgb("80707c"))
    daylight.shadow(f, oval(690, 671, 84, 6), 1, 3, rgb("80707c"))
    _bench(f)
    case = suitcase(f, 440, FLOOR - 132, 0.88)
    daylight.shadow(f, daylight.cast_shadow(case, FLOOR, -0.4, 0.3), 1, 2, rgb("80707c"))
    woman.paint(traveller.head, traveller.scarf)
    pigeons = (
        place(PIGEON, 250, 660, 1.1) + place(PIGEON, 140, 634, 0.95, 22) + place(PIGEON, 1140, 650, 1.05, flip=True)
    )
    daylight.shadow(f, oval(244, 662, 34, 4) + oval(138, 636, 28, 4) + oval(1144, 652, 32, 4), 1, 2)
    f.paint(pigeons, rgb("34343c"))
    return f.develop(0.36)
