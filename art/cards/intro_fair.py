"""A funfair in the sun: big wheel, carousel, big top and bunting."""

from itertools import pairwise

import numpy as np
from PIL import Image

from art.film import (
    Frame,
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
    rect,
    rgb,
    spline,
    spot,
    stroke,
)
from art.sets.daylight import (
    FAIR,
    SUNLIGHT,
    cast_shadow,
    cloud,
    develop_day,
    gradient,
    haze,
    shadow,
    sky,
    sun,
    sunbeams,
)
from art.sets.greenery import foliage, leaves

PAINTS = ("f2b33d", "2f8f98", "fff3d6", "8a4a7c")
GROUND = 566
SUN = (600, 340)


def ring(x: float, y: float, radius: float, width: float) -> Shape:
    """A hoop of even thickness."""
    a = np.linspace(0, 2 * np.pi, 50)
    return stroke(np.c_[x + radius * np.cos(a), y + radius * np.sin(a), 0 * a + width])


def paint_distance(f: Frame, rng: np.random.Generator) -> None:
    """A wooden roller coaster and trees, pale in the glare."""
    track = spline("-20,420 90,330 220,440 420,470 560,350 680,440 900,480 1120,470 1220,400 1300,430", False)
    timber = stroke(np.c_[track[::3], np.full(len(track[::3]), 4)])
    for x in range(0, 1280, 16):
        top = float(np.interp(x, *track.T))
        timber += line(x, top, x, GROUND, 1.4) + join(
            line(x, y, x + 16, y + 22, 0.8) for y in range(540, int(top) + 10, -22)
        )
    f.paint(timber, rgb("cf9f98"))
    foliage(
        f, join(leaves(rng, x, rng.uniform(515, 545), 50, 36, 8) for x in range(0, 1300, 55)), "b5ac92 ecdca4", (0, -9)
    )
    haze(f, GROUND, 50, 0.5, "ffe6b8")
    f.paint(ramp(Y, GROUND - 1, GROUND + 1), 0.66 + 0.22 * spot(680, 570, 420, 150) + noise(3, 90, 6) * 0.015)


def paint_wheel(f: Frame) -> None:
    """The big wheel, with a painted gondola at the end of each spoke."""
    x, y, radius = 900, 300, 236
    lattice = line(0, 0, radius, 0, 2.4) + line(radius * 0.86, 0, radius * 0.98, radius * 0.195, 1.4)
    lattice += line(radius * 0.86, 0, radius * 0.98, -radius * 0.195, 1.4) + line(
        radius * 0.45, 0, radius * 0.795, radius * 0.33, 1
    )
    wheel = join(place(lattice, x, y, turn=a + 8) for a in np.linspace(0, 360, 16, endpoint=False))
    wheel += ring(x, y, radius, 5) + ring(x, y, radius * 0.86, 3) + ring(x, y, radius * 0.45, 3)
    f.paint(place(wheel, 12, 3), 0.46, 0.6)
    f.paint(wheel, 0.15)
    legs = line(x, y, x - 116, 590, 11) + line(x, y, x + 116, 590, 11) + line(x - 72, 480, x + 72, 480, 5)
    f.paint(legs + oval(x, y, 24), 0.17)
    f.paint(join(place(poly((0, -6), (21, 0), (0, 6)), x, y, turn=a) for a in range(0, 360, 45)), rgb(PAINTS[0]))
    pins = [(x + radius * np.cos(a), y + radius * np.sin(a)) for a in np.radians(np.arange(16) * 22.5 + 8)]
    riders = (
        line(-15, 6, -17, 30, 1.6)
        + line(15, 6, 17, 30, 1.6)
        + oval(-3, 17, 3.2)
        + oval(-3, 28, 6, 8)
        + line(0, 24, 9, 15, 2.2)
    )
    f.paint(join(place(riders, *pin) for pin in pins), 0.14)
    cabin = blob("-21,10! -12,2 0,-3! 12,2 21,10!") + blob("-21,28! 21,28! 16,42 0,46 -16,42")
    for index, colour in enumerate((PAINTS[0], PAINTS[1], PAINTS[3], "de7a5a")):
        m = f.paint(join(place(cabin, *pin) for pin in pins[index::4]), rgb(colour))
        shadow(f, edge(m, 3, 6, 2), 0.8, 0)


def paint_canopy(f: Frame, x: float, eaves: float, half: float, height: float, colour: str) -> None:
    """A striped cone of canvas with a scalloped valance and a pennant."""
    cuts, t = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 16)) * half, np.linspace(0, 1, 12)
    seams = [np.c_[x + u * t, eaves - height * (1 - t) ** 1.5 - t * (1 - (u / half) ** 2) * half * 0.07] for u in cuts]
    gores = []
    for left, right in pairwise(seams):
        (x0, y0), (x1, y1), drop = left[-1], right[-1], half * 0.12
        scallop = poly((x0, y0), (x1, y1), (x1, y1 + drop), (x0, y0 + drop))
        gores.append(
            [
                np.vstack([left, right[::-1]]),
                *scallop,
                *oval((x0 + x1) / 2, (y0 + y1) / 2 + drop, (x1 - x0) / 2, drop * 0.5),
            ]
        )
    canvas = f.paint(join(gores), rgb(PAINTS[2]))
    f.paint(join(gores[::2]), rgb(colour))
    shadow(f, canvas * ramp((X - x) * np.sign(680 - x), half * 0.6, -half), 0.8, 0)
    hem = np.array([(*seam[-1], half * 0.03) for seam in seams])
    f.paint(
        stroke(hem) + line(x, eaves - height + 4, x, eaves - height - 34, 2.4) + oval(x, eaves - height, 5),
        rgb("c98a2e"),
    )
    f.paint(place(blob("0,-34! 16,-33 38,-26! 18,-23 0,-18!"), x, eaves - height), rgb(colour))


def horse() -> Shape:
    """A wooden horse at full gallop, facing right."""
    body = blob("-34,-8 -18,-14 4,-11 14,-24 22,-38 25,-46! 29,-38 44,-22 40,-17 29,-23! 26,-4 18,10 -6,11 -28,10")
    legs = stroke("18,2,9 36,4,5 34,20,3.5") + stroke("14,6,8 27,16,4.5 20,28,3.5")
    legs += stroke("-26,2,13 -34,18,6 -50,26,3.5") + stroke("-20,6,10 -22,22,5 -34,32,3.5")
    return body + legs + stroke("-32,-8,3 -44,-8,8 -52,8,1")


def paint_carousel(f: Frame) -> None:
    """Horses on brass poles in the shade of the canopy."""
    f.paint(rect(116, 430, 504, 600), 0.2 + 0.22 * spot(310, 470, 150, 90), 0.93)
    f.paint(rect(272, 430, 348, 600), 0.45 + 0.12 * np.sin(X / 4))
    mounts = ((160, 540), (258, 518), (362, 546), (458, 522))
    f.paint(join(line(x, 430, x, 600, 3.5) for x in (114, 506, *(x for x, _ in mounts))), rgb("f2c260"))
    horses = f.paint(join(place(horse(), x, y, 0.92, -8) for x, y in mounts), rgb("fff3d6"))
    shadow(f, edge(horses, -2, 5, 2), 0.7, 0)
    f.paint(
        join(
            place(blob("-14,-14! 6,-13! 4,2 -10,2") + stroke("22,-38,3 13,-28,6 6,-14,2"), x, y, 0.92, -8)
            for x, y in mounts
        ),
        rgb(PAINTS[1]),
    )
    shadow(f, poly((100, 612), (520, 612), (420, 700), (-100, 700)), 0.8, 5)
    f.paint(blob("98,590! 310,596 522,590! 522,610! 310,620 98,610!"), 0.3 + 0.4 * ramp(Y, 604, 594))
    paint_canopy(f, 310, 424, 222, 140, "d9705a")
    f.lamp(
        join(oval(310 + 216 * u, 424 - 15 * (1 - u * u), 2.6) for u in np.sin(np.linspace(-1.4, 1.4, 19))), SUNLIGHT, 4
    )


def visitor(rng: np.random.Generator) -> Shape:
    """A strolling silhouette 100 high, in a coat or a dress, with its feet at (0, 0)."""
    stride = rng.uniform(4, 14)
    shape = oval(1, -89, 6, 7.5) + line(0, -84, 0, -76, 5) + stroke(f"2,-74,7 {stride * 0.7},-58,6 {stride + 4},-46,4")
    shape += join(
        stroke(f"0,-48,11 {side * stride * 0.6 + 1},-24,7 {side * stride},-2,4.5") + oval(side * stride + 2, -1, 5, 2)
        for side in (-1, 1)
    )
    if rng.random() < 0.5:
        return shape + blob("-8,-78 7,-78 6,-58! 15,-24! -16,-24! -6,-58!") + oval(0, -93, 12, 2.4) + oval(0, -95, 7, 5)
    return shape + blob("-9,-78 8,-78 10,-40! -11,-40!") + rect(-10, -95, 12, -93) + rect(-5, -101, 7, -94)


def paint_crowd(f: Frame, rng: np.random.Generator) -> None:
    """Visitors in two ranks, with their shadows."""
    far = [(x, rng.uniform(580, 600), rng.uniform(0.36, 0.5)) for x in rng.uniform(540, 1090, 22)]
    near = [
        (590, 650, 0.95),
        (628, 652, 0.58),
        (760, 636, 0.82),
        (790, 638, 0.86),
        (900, 664, 1.05),
        (942, 666, 0.62),
        (1040, 640, 0.85),
    ]
    for rank, value in ((far, 0.3), (near, 0.1)):
        people = [(place(visitor(rng), x, y, size, flip=rng.random() < 0.5), x, y) for x, y, size in rank]
        shadow(f, join(cast_shadow(body, y, (x - SUN[0]) / 300, 0.85) for body, x, y in people), 0.9)
        f.paint(join(body for body, _, _ in people), value)


def paint_foreground(f: Frame, rng: np.random.Generator) -> None:
    """Bunting overhead, a bunch of balloons and dark shrubs."""
    for cord in ("-20,150 240,128 520,60 680,-20", "-20,10 160,56 400,40 560,-20"):
        path = spline(cord, False)
        f.paint(stroke(np.c_[path, np.full(len(path), 2)]), 0.1)
        xs = np.arange(10, path[-1, 0], 50)
        flags = [
            poly(
                (x, np.interp(x, *path.T)),
                (x + 40, np.interp(x + 40, *path.T)),
                (x + rng.uniform(22, 34), np.interp(x + 20, *path.T) + 50),
            )
            for x in xs
        ]
        for index, colour in enumerate((PAINTS[0], "d9705a", PAINTS[2], PAINTS[3])):
            f.paint(join(flags[index::4]), rgb(colour))
    bunch = ((1160, 470, 1), (1232, 452, 3), (1196, 520, 2), (1256, 530, 1), (1130, 540, 0))
    f.paint(join(line(x, y + 36, 1200, 720, 1.2) for x, y, _ in bunch), 0.1)
    for x, y, paint in bunch:
        skin = mask(
            place(blob("0,-38 30,-18 26,18 3,38! 6,44! -6,44! -3,38! -26,18 -30,-18"), x, y, turn=(x - 1200) / 7)
        )
        f.paint(
            skin,
            gradient(
                f"4a2444 {PAINTS[paint]} fff8e0", 0.25 + 0.35 * spot(x - 10, y - 10, 36) + 0.4 * spot(x - 13, y - 17, 8)
            ),
        )
    shrubs = ((20, 690, 130, 80), (190, 730, 140, 60), (1250, 700, 130, 70), (1080, 740, 120, 50))
    foliage(f, join(leaves(rng, *shrub, 20) for shrub in shrubs), "1c0f1c 1c1520 6a5040", (0, -5), 1)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(5)
    f = Frame(FAIR, 0.5)
    sky(f, 540, "2c7c9c 84b8bc f8cc9c ffbc78")
    sun(f, *SUN, 44, 0.85)
    cloud(f, 3, 190, 330, 520, 150, (8, -4), shade="e0b8b4")
    cloud(f, 9, 1130, 400, 520, 190, (-8, -4), shade="e0b8b4")
    paint_distance(f, rng)
    paint_wheel(f)
    f.paint(rect(548, 510, 772, 580), gradient("5f9aa0 e8d4b8", ramp(np.sin(X / 4.5), -0.2, 0.2)))
    f.paint(blob("660,522! 672,556 690,580! 630,580! 648,556"), 0.16)
    paint_canopy(f, 660, 506, 122, 96, "4a9aa0")
    paint_carousel(f)
    shadow(f, ramp(Y, 570, 740) * (1 - spot(640, 600, 300, 400)), 1, 0, rgb("906080"))
    shadow(f, ramp(X, 520, 60) * ramp(Y, 240, 480), 0.7, 0, rgb("9c7c98"))
    sunbeams(f, 5, *SUN, 560, 0.45)
    paint_crowd(f, rng)
    paint_foreground(f, rng)
    return develop_day(f, "a88090")
