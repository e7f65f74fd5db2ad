"""Through a keyhole, the stranger is at the safe."""

from PIL import Image

from art.cast.bodies import stranger
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.props import PAPER, ring
from art.film import (
    JADE,
    LAMP,
    Frame,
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
    poly,
    ramp,
    rays,
    rect,
    rgb,
    spot,
)
from art.materials import GOLD, dome, facing, gild, polish, shade, sparkle, tint
from art.sets.daylight import cast_shadow

FLOOR = 470
REACHING = Pose((Leg(20, 2), Leg(-6, -14, -4)), (Arm(56, 78, "open"), Arm(16, 62, "open")), lean=24, nod=20)


def _study(f: Frame) -> None:
    f.paint(join(rect(x, 0, x + 12, 380) for x in range(300, 1000, 34)), 0.3, 0.14)
    f.paint(rect(0, 380, 1280, FLOOR), 0.3 + 0.3 * spot(680, 380, 260))
    f.paint(rect(0, 376, 1280, 384) + rect(0, FLOOR - 14, 1280, FLOOR), 0.2, 0.7)
    f.paint(rect(0, FLOOR, 1280, 720), 0.3 + 0.55 * spot(660, 540, 240, 220) + noise(2, 8, 80) * 0.012)
    f.paint(join(line(640 + k * 34, FLOOR, 640 + k * 74, 720, 1.4) for k in range(-8, 9)), 0.2, 0.5)
    f.paint(rect(350, 110, 450, 330), rgb("285070"))
    f.lamp(oval(428, 250, 11), PAPER, 8, 0.6)
    f.paint(
        line(410, 110, 410, 330, 5)
        + line(350, 210, 450, 210, 5)
        + rect(340, 328, 470, 338)
        + blob("340,90! 478,90! 474,220 482,400! 446,400! 450,240 420,120!"),
        0.14,
    )
    gild(f, place(rect(-48, -42, 48, 42), 752, 134, turn=7), 6, (0, 0.8, 0.5), 0.7)
    f.paint(place(rect(-38, -32, 38, 32), 752, 134, turn=7), 0.5)
    f.paint(place(poly((-38, 32), (-14, -8), (2, 12), (16, 0), (38, 32)), 752, 134, turn=7), 0.22)


def _safe(f: Frame) -> None:
    f.paint(
        blob("664,206! 672,198! 806,198! 814,206! 814,492! 664,492!")
        + rect(670, 490, 690, 508)
        + rect(788, 490, 808, 508),
        0.07,
    )
    f.lamp(rect(682, 220, 798, 400), rgb("f8c870"), 24, 0.45)
    f.paint(rect(682, 330, 798, 336), 0.14)
    ingot = poly((-17, 0), (-13, -14), (13, -14), (17, 0))
    gild(
        f,
        join(place(ingot, x, y) for x, y in ((704, 399), (740, 399), (776, 399), (722, 383), (758, 383), (740, 367))),
        4,
        (0, -0.7, 0.6),
        0.7,
    )
    f.paint(
        blob("756,330! 750,314 769,290! 758,274! 768,278! 773,271! 779,278! 789,274! 778,290! 796,314 791,330!"),
        tint(GOLD, 0.3),
    )
    f.paint(
        join(oval(x, y, 2.4) for x in (673, 806) for y in range(212, 490, 24))
        + rect(690, 424, 790, 426)
        + rect(690, 470, 790, 472),
        0.4,
    )
    door = f.paint(poly((810, 212), (892, 188), (892, 428), (810, 406)), 0.17)
    f.light(edge(door, -4, -2), LAMP, 0.7)
    wheel = ring(0, 0, 36, 6) + oval(0, 0, 9) + join(place(line(0, -48, 0, 48, 6), turn=a) for a in (10, 70, 130))
    gild(f, [p * (0.62, 1) + (852, 290) for p in wheel], 3, (-0.7, -0.3, 0.6))
    f.light(rays(rect(690, 226, 790, 390), 860, 330, 0.55), LAMP, 0.4)
    sparkle(f, [(752, 356, 22)])


def _intruder(f: Frame) -> None:
    papers = ((700, 560, 20), (640, 610, -30), (740, 650, 50), (560, 660, 10))
    f.paint(
        join([p * (1, 0.45) + (x, y) for p in place(rect(-26, -19, 26, 19), turn=turn)] for x, y, turn in papers), PAPER
    )
    thief = stranger.figure(REACHING).placed(572, 516, 0.49)
    shade(f, cast_shadow(thief.body, 511, -0.16, 0.6), "305048", 0.8, 2)
    shade(f, oval(740, 506, 84, 9), "203830", 0.9, 4)
    thief.paint(f, rim=(2, 0), glow=LAMP)


def _keyhole(f: Frame) -> None:
    hole = mask(oval(640, 282, 266) + poly((520, 460), (760, 460), (836, 700), (444, 700)))
    plate = mask(oval(640, 360, 470, 560))
    relief = dome(plate * (1 - hole), 26, 4) + dome(join(oval(640 + s * 372, 470, 30) for s in (-1, 1)), 30, 3)
    relief -= 8 * blur(join(place(line(-26, 0, 26, 0, 7), 640 + s * 372, 470, turn=s * 30 + 20) for s in (-1, 1)), 2.5)
    cover = 1 - blur(hole, 3.5)
    f.paint(cover, 0.13 + noise(3, 14, 400) * 0.014)
    glint = polish(relief, (-0.5, -0.6, 0.2)) * 0.5 + 0.04 * facing(relief, (0, 0, 1))
    f.paint(cover * blur(plate, 5), tint(GOLD, blur(glint, 3) + noise(4, 60) * 0.008))
    f.light(cover * blur(hole, 10), LAMP, 0.7 * ramp(X + Y, 500, 1300))


def draw() -> Image.Image:
    f = Frame(JADE, 0.42 + 0.46 * spot(640, 270, 240, 240))
    _study(f)
    _safe(f)
    _intruder(f)
    _keyhole(f)
    return f.develop()
