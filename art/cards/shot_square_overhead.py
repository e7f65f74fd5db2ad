"""A round square from straight above, where two long shadows face each other."""

import numpy as np
from PIL import Image

from art.cast.bodies import stranger, traveller
from art.cast.bodies.puppet import Arm, Pose
from art.film import (
    RED,
    Frame,
    Shape,
    X,
    Y,
    blob,
    blur,
    edge,
    join,
    line,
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
from art.sets.daylight import (
    develop_day,
    gradient,
    gull,
    shadow,
)
from art.sets.greenery import foliage, leaves

PLAZA = "140d14 4c3448 b07c5c f2cc8c fff8dc"
CENTRE = (640, 350)
FOUNTAIN = (640, 500)
EVENING = rgb("585484")


def paint_paving(f: Frame) -> None:
    """Setts laid in circles round the fountain."""
    r, angle = np.hypot(X - FOUNTAIN[0], Y - FOUNTAIN[1]), np.arctan2(Y - FOUNTAIN[1], X - FOUNTAIN[0])
    course = (r / 15).astype(int)
    along = (angle / (2 * np.pi) + 0.5) * (course * 4 + 3) + course * 0.37
    tint = np.random.default_rng(1).normal(0, 0.018, (70, 320))[course, along.astype(int)]
    joints = np.maximum(ramp(np.abs(r / 15 % 1 - 0.5), 0.36, 0.5), ramp(np.abs(along % 1 - 0.5), 0.41, 0.5))
    bands = np.isin(course, (9, 10, 22, 33, 34))
    f.paint(
        np.ones_like(X), 0.68 + 0.2 * spot(640, 380, 460, 380) + tint - 0.07 * joints - 0.08 * blur(bands * 1.0, 0.6)
    )


def paint_fountain(f: Frame, rng: np.random.Generator) -> None:
    """An eight-lobed basin with rings of water, and pigeons."""
    x, y = FOUNTAIN

    def basin(radius: float) -> Shape:
        return join(place(oval(62, 0, radius), x, y, turn=a) for a in range(0, 360, 45)) + oval(x, y, 62)

    shadow(
        f,
        place(basin(42), 0, -26) + stroke([(x, y, 30), (x, y - 150, 14), (x, y - 200, 5)]) + oval(x, y - 160, 32, 12),
        0.9,
        2,
        EVENING,
    )
    f.paint(basin(42), 0.7 + 0.3 * edge(basin(42), 0, 5))
    r = np.hypot(X - x, Y - y)
    water = f.paint(
        basin(30),
        gradient("17566c 3fa0a8 d8f4e4", 0.42 + 0.16 * np.sin(r / 2.4 + noise(2, 22) * 1.4) + 0.5 * ramp(r, 62, 24)),
    )
    shadow(f, edge(water, 0, 14, 2), 0.9)
    f.paint(oval(x, y, 28), 0.85)
    f.paint(oval(x, y, 22), rgb("3f98a4"))
    f.paint(
        join(place(stroke("0,0,4 30,2,3 54,0,1") + oval(58, 0, 3), x, y, turn=a) for a in range(0, 360, 30)),
        1,
        0.9,
        0.7,
    )
    birds = join(
        gull(bx, by, 36, rng.uniform(-50, 50), rng.uniform(0.4, 1.4))
        for bx, by in ((590, 90), (660, 60), (700, 120), (625, 150), (735, 70))
    )
    shadow(f, place(birds, 4, -30), 0.3, 2, EVENING)
    f.paint(birds, 0.3)


def paint_houses(f: Frame, rng: np.random.Generator) -> None:
    """Roofs round the square; the fronts lean outwards, as they do from above."""
    turns = (-40, -20, 0, 20, 40, 140, 160, 180, 200, 220)

    def put(shape: Shape, turn: float) -> Shape:
        return place(shape, *CENTRE, turn=turn)

    def strip(near: float, far: float) -> Shape:
        return poly((near, -near * 0.172), (far, -far * 0.172), (far, far * 0.172), (near, near * 0.172))

    shadow(f, place(join(put(strip(500, 800), turn) for turn in turns), 0, -70), 0.9, 3, EVENING)
    for turn in turns:
        eaves, sunny = rng.uniform(545, 575), -0.12 * np.sin(np.radians(turn))
        f.paint(put(strip(500, eaves), turn), rng.uniform(0.5, 0.66) + sunny * 2)
        f.paint(put(join(rect(u, v - 9, u + 12, v + 9) for u in (503, 525) for v in (-56, -18, 20, 58)), turn), 0.16)
        f.paint(put(strip(eaves, eaves + 64), turn), 0.33 + sunny + noise(3, 9) * 0.015)
        f.paint(put(strip(eaves + 64, 800), turn), 0.2 - sunny / 2)
        tiles = join(line(eaves, v, 800, v * 1.4, 1.4) for v in range(-90, 91, 10)) + line(eaves, -94, eaves, 94, 4)
        f.paint(put(tiles + rect(eaves + 36, 28, eaves + 62, 62), turn), 0.08, 0.65)
        f.paint(
            put(line(eaves + 64, -105, eaves + 64, 105, 3) + oval(eaves + 49, 38, 5) + oval(eaves + 49, 52, 5), turn),
            0.55,
        )
    trees = join(
        leaves(rng, x, y, r, r, 12) for x, y, r in ((250, 670, 70), (1040, 680, 66), (280, 20, 64), (1010, 14, 70))
    )
    shadow(f, place(trees, 0, -56), 0.8, 3, EVENING)
    foliage(f, trees, "12241f 385838 c4bc58", (0, 14))


def paint_pair(f: Frame) -> None:
    """The shadows do the acting; the people are only hats and shoulders at their feet."""
    man = stranger.figure(stranger.STAND, cane_angle=10).placed(424, 602, 0.55, 5)
    offer = Pose(traveller.STAND.legs, (Arm(40, 88, "open"), Arm(-14, 0)), wind=0.7)
    woman = traveller.figure(offer).placed(862, 602, 0.57, -3, flip=True)
    shadow(f, man.body + woman.body, 1, 1.3, rgb("403c64"))
    shoulders = (
        oval(0, 0, 20, 40) + stroke("0,-30,17 22,-32,14 42,-22,11") + stroke("0,30,17 14,34,13") + oval(26, 10, 14, 6)
    )
    people = place(shoulders, 424, 598) + place(shoulders, 866, 598, 0.86, flip=True)
    f.light(edge(f.paint(people, 0.03), 0, 3), 0.8, 0.7)
    f.paint(
        oval(868, 598, 21) + blob("876,590! 910,584 940,596 976,588! 968,600! 974,610! 938,610 908,598 878,608!"), RED
    )
    for hat, value in (
        (oval(426, 598, 29, 25), 0.42),
        (oval(426, 598, 20, 16), 0.04),
        (oval(426, 598, 16, 12), 0.36),
        (oval(862, 598, 19, 18), 0.06),
        (oval(863, 598, 14, 13), 0.24),
    ):
        f.light(edge(f.paint(hat, value), 0, 3), 0.85, 0.7)
    f.paint(stroke("860,610,3 878,620,8 898,622,1"), 0.97)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(6)
    f = Frame(PLAZA, 0.5)
    paint_paving(f)
    paint_fountain(f, rng)
    paint_pair(f)
    paint_houses(f, rng)
    return develop_day(f, "b0a0b4")
