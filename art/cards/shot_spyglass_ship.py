"""A three-master under full sail, in the circle of a spyglass."""

import numpy as np
from PIL import Image

from art.cast.props import ring
from art.film import (
    Frame,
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
    rect,
    rgb,
    spot,
)
from art.materials import GOLD, WHITE, defocus, dome, polish, shade, tint
from art.scenery import steam
from art.sets.daylight import DAY_VIGNETTE, SEA, cloud, flock, gradient, sky, sun
from art.sets.weather import glitter

HORIZON = 500
LENS = 500
RADIUS = np.hypot(X - 640, Y - 360)
MASTS = ((-130, 400), (10, 450), (140, 370))  # place along the deck, height
TIMBER = rgb("1c1414")


def _put(shape: Shape) -> Shape:
    return place(shape, 680, 580, 1.08, -3)


def _seascape(f: Frame) -> None:
    sky(f, HORIZON + 40)
    sun(f, 200, 260, 0, 0.8)
    cloud(f, 2, 1010, 470, 420, 210, (-6, -8))
    cloud(f, 6, 300, 480, 380, 110, (-6, -8))
    flock(f, 5, 4, (290, 170, 430, 300), 34, 0.25)
    water = f.paint(ramp(Y, HORIZON, HORIZON + 2), 0.62 - 0.2 * ramp(Y, HORIZON, 640) + noise(2, 90, 6) * 0.035)
    glitter(f, 3, water, HORIZON, 0.8 * spot(300, 540, 300, 200))


def _rigging(f: Frame) -> None:
    spars = join(line(x, -30, x + 6, -tall, 4.5) for x, tall in MASTS) + line(-210, -62, -350, -112, 4.5)
    stays = join(line(x + 4, -tall * 0.8, x + k, -46, 0.9) for x, tall in MASTS for k in (26, 38, 50, 62))
    stays += (
        line(-350, -112, -125, -384, 1.1)
        + line(-125, -384, 15, -430, 1)
        + line(15, -430, 145, -356, 1)
        + line(-340, -108, -214, -20, 1.2)
    )
    f.paint(_put(spars + stays), TIMBER)
    f.paint(_put(join(place(blob("0,0! -20,-3 -50,8! -22,9 0,14!"), x + 5, -tall) for x, tall in MASTS)), rgb("1d3468"))


def _sail(f: Frame, shape: Shape) -> None:
    m = mask(_put(shape))
    shade(f, m, "9098b0", 0.5, 2)
    belly = 0.95 - 0.8 * edge(m, 34, 12, 18) - 0.3 * edge(m, 0, -8, 6) + 0.03 * np.sin(X / 1.9 + np.sin(Y / 30))
    f.paint(m, gradient("8c8898 d8c0a0 fff8e2", belly))


def _sails(f: Frame) -> None:
    _sail(f, blob("148,-70! 256,-84! 236,-150 222,-224! 148,-176!"))
    square = blob("-1,-.04! 1,.04! .86,.5 1.08,1! 0,.82 -1.12,.94! -1.24,.46")
    for x, tall in reversed(MASTS):
        for top, depth, half in ((0.93, 0.13, 30), (0.79, 0.17, 43), (0.61, 0.21, 55), (0.39, 0.23, 64)):
            _sail(f, [p * (half, depth * tall) + (x - 2, -top * tall) for p in square])
            f.paint(_put(line(x - half - 8, -top * tall - 3, x + half + 6, -top * tall + 3, 2.6)), TIMBER)
    for jib in (
        "-340,-114! -268,-226 -160,-340! -226,-220 -252,-122!",
        "-284,-94! -244,-176 -182,-256! -204,-170 -200,-92!",
    ):
        _sail(f, blob(jib))


def _hull(f: Frame) -> None:
    hull = f.paint(
        _put(blob("-246,-74! -150,-50 20,-40 150,-46! 152,-62! 236,-68! 226,-30 196,22! -180,22! -208,-30")), TIMBER
    )
    f.paint(
        hull * mask(_put(blob("-230,-52! -140,-34 20,-25 232,-36! 230,-23! 20,-12 -140,-21 -222,-39!"))), rgb("e0b868")
    )
    f.paint(_put(join(place(rect(-4, -4, 4, 4), x, -19 - (x - 40) ** 2 / 3400) for x in range(-150, 200, 34))), TIMBER)
    f.light(edge(hull, -2, -2), WHITE, 0.5)


def _waves(f: Frame) -> None:
    for row, (level, size) in enumerate(((584, 5), (622, 8), (676, 12))):
        depth = (
            Y - level + abs(np.sin(X / (size * 9) + row * 2)) * size * 2 - size + noise(row + 4, 70, 200) * size * 0.35
        )
        f.paint(ramp(depth, 0, 2), 0.33 - row * 0.03 + 0.2 * ramp(depth, 40, 0) + noise(row + 8, 50, 6) * 0.035)
        wake = spot(700, 590, 360, 50)
        f.paint(ramp(depth, -1, 1) * ramp(depth + noise(12, 16, 5) * 4, 4 + 14 * wake, 12 * wake - 1), WHITE, 0.85)
        if not row:
            steam(f, 2, "430,590,8 466,580,17 510,590,11 570,594,5", 1, 0.8, 1, (-3, -5))


def _barrel(f: Frame) -> None:
    sights = join(
        place(
            line(0, 0, 110, 0, 2) + join(line(x, -9, x, 9, 2) for x in (30, 70)),
            640 + side * (LENS - 110),
            360,
            flip=side < 0,
        )
        for side in (-1, 1)
    )
    f.paint(sights, TIMBER, 0.75)
    defocus(f, 2, ramp(RADIUS, 340, LENS))
    shade(f, ramp(RADIUS, LENS - 70, LENS + 10), "90a0b0")
    tube = ramp(RADIUS, LENS - 3, LENS + 3)
    bands = dome(ring(640, 360, LENS + 16, 36), 18) + dome(ring(640, 360, LENS + 70, 12), 6)
    brass = blur(polish(bands, (-0.7, -0.5, 0.3)), 2.5) * ramp(RADIUS, LENS + 150, LENS - 10)
    f.paint(tube, tint(GOLD, brass))
    f.light(edge(oval(640, 360, LENS - 40), -14, -10, 4), WHITE, 0.3)


def draw() -> Image.Image:
    f = Frame(SEA, 0.8)
    _seascape(f)
    _rigging(f)
    _sails(f)
    _hull(f)
    _waves(f)
    _barrel(f)
    return f.develop(DAY_VIGNETTE)
