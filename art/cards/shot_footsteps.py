"""The stranger's shoes and cane cross wet cobbles."""

import numpy as np
from PIL import Image

from art.cast.props import ring
from art.film import (
    LAMP,
    NIGHT,
    Camera,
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
    spot,
    stroke,
)
from art.materials import defocus, dome, facing, gild, gloss, shade, tint
from art.scenery import bokeh, mist
from art.sets.weather import rain, reflect

HORIZON, GROUND = 400, 590
FELT = "101820 404c58 90948c dcd4b4 fff8dc"
# Shoes point left, with the back of the heel at (0, 0).
FLAT_SHOE = (
    "0,0! -76,0! -80,-16! -130,-10 -180,-1 -270,-2 -304,-12! -300,-36 -268,-54 -210,-66 -160,-96 "
    "-122,-140! -10,-146! -4,-100 6,-60 2,-26!"
)
BENT_SHOE = (
    "0,0! -76,0! -80,-16! -130,-8 -186,-2 -226,-22 -300,-86! -288,-106 -250,-102 -196,-82! -156,-102 "
    "-122,-140! -10,-146! -4,-100 6,-60 2,-26!"
)


def _street(f: Frame) -> None:
    for x0, x1, top, value in (
        (330, 470, 170, 0.62),
        (840, 980, 90, 0.58),
        (130, 340, 20, 0.38),
        (960, 1150, -20, 0.34),
        (-20, 150, -20, 0.22),
        (1130, 1300, -20, 0.2),
    ):
        f.paint(rect(x0, top, x1, HORIZON + 20), value, 0.8)
    f.lamp(
        join(rect(x, y, x + 30, y + 62) for x, y in ((40, 150), (190, 110), (190, 240), (1030, 190), (1190, 110))),
        power=0.6,
    )
    f.paint(line(730, 200, 730, HORIZON, 9), 0.45)
    f.lamp(oval(730, 230, 22, 28), halo=50, power=2)
    mist(f, 3, 230, 430, 0.74, 0.75 * spot(600, 400, 700, 400))
    defocus(f, 11)
    bokeh(f, 6, 3, (60, 200, 1240, 380), 22)


def _cobbles(f: Frame) -> None:
    rng = np.random.default_rng(2)
    camera = Camera((0, 0.26, 0), 1100, (640, HORIZON - 40))
    sett = blob("-1,-.6 -.7,-1 .7,-1 1,-.6 1,.6 .7,1 -.7,1 -1,.6")[0][::4]
    setts = [
        sett * (rng.uniform(0.05, 0.057), 0.044) + (x + rng.normal(0, 0.003), z + rng.normal(0, 0.004))
        for row, z in enumerate(np.arange(0.7, 5, 0.105))
        for x in np.arange(-3, 3, 0.125) + row * 0.057 % 0.125
        if abs(x) < z * 0.62 + 0.1
    ]
    stones = mask(camera.floor(setts))
    sheen = spot(620, 420, 460, 420)
    height = dome(stones, 9) + noise(4, 18, 8, 3) * 0.35
    ground = ramp(Y, HORIZON, HORIZON + 50)
    f.paint(
        ground,
        0.08
        + 0.36 * sheen
        + stones * (0.06 + (0.14 + 0.3 * sheen) * facing(height, (0, -0.9, 0.4)))
        - 0.14 * ramp(Y, 450, 560) * (1 - stones),
    )
    f.light(ground * stones * gloss(height, (0, -1, -0.2), 14), LAMP, 0.9 * spot(640, 520, 240, 400))
    defocus(f, 4, ramp(Y, 560, 440))
    f.paint(spot(640, 480, 680, 110), 0.76, 0.72)


def _shoe(f: Frame, outline: str, x: float, y: float, turn: float) -> None:
    def put(shape: Shape) -> Shape:
        return place(shape, x, y, 1, turn)

    m = f.paint(put(blob(outline)), 0.02)
    height = dome(m, 34, 3)
    f.light(m * gloss(height, (-0.3, -1, 0.1), 40), 0.85, 0.6)
    f.light(edge(m, -1, -3), 0.9, 0.6)
    f.paint(m * mask(put(stroke("2,-27,2 -80,-24,3 -130,-19,2 -180,-12,1"))), 0.3)
    # A rim of dark cloth keeps the pale spat from melting into the fog.
    spat = ramp(blur(m, 4), 0.82, 0.94) * mask(
        put(blob("-190,-110! -168,-72 -116,-44 -60,-46 14,-58! 10,-170! -130,-170!"))
    )
    f.paint(spat, tint(FELT, 0.45 + 0.45 * facing(height, (-0.6, -0.5, 0.5))))
    f.paint(put(join(oval(-64 - k * 7, -114 + k * 22, 5) for k in range(3))), 0.06)


def _legs(f: Frame) -> None:
    _shoe(f, BENT_SHOE, 1166, 466, -40)
    _shoe(f, FLAT_SHOE, 546, GROUND, 9)
    rear = blob("978,454! 936,382 866,280 800,140 744,-20! 910,-20! 960,100 1026,222 1102,350!")
    front = blob("430,440! 446,360 470,220 486,100 512,-20! 690,-20! 654,130 614,300 582,470! 500,462")
    for trouser, crease in ((rear, "850,60,1 926,220,5 1016,384,1"), (front, "580,40,1 542,240,5 506,430,1")):
        m = f.paint(trouser, 0.035)
        f.light(edge(m, -9, -2, 6), 0.45, 0.4)
        f.light(edge(m, -2, -1), 0.9, 0.5)
        f.paint(stroke(crease), 0.16, soft=1.5)
    f.paint(stroke("438,408,2 510,428,3 586,438,2") + stroke("962,424,2 1084,324,3"), 0.2)
    coat = f.paint(blob("470,-20! 452,44! 580,70 740,56 900,70 1080,20! 1040,-20!"), 0.02)
    f.light(edge(coat, -1, 3, 2), 0.5, 0.5)
    cane = f.paint(stroke("290,-20,22 150,560,15"), 0.02)
    f.light(edge(cane, 3, 0), 0.9, 0.6)
    gild(f, line(153, 548, 144, 586, 18), 9, (0.6, -0.4, 0.5))


def _puddle(f: Frame) -> None:
    water = ramp(spot(560, 660, 640, 110) + noise(8, 200, 30, 3) * 0.12, 0.36, 0.5) * ramp(Y, GROUND - 4, GROUND + 4)
    reflect(f, water * 0.7, GROUND, 3, 1.5)
    shade(f, oval(490, GROUND + 2, 110, 7) + oval(940, GROUND + 4, 80, 6), "101820", 0.9, 4)
    ripples = join(
        [p * (1, 0.13) + (x, GROUND + 4) for p in ring(0, 0, r, 5)]
        for x, r in ((144, 40), (144, 76), (144, 120), (510, 130), (510, 190))
    )
    f.light(ripples, 0.85, 0.6 * ramp(Y, GROUND - 4, GROUND + 8) * ramp(X, -60, 200))


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.4 + 0.44 * spot(620, 280, 520, 360))
    _street(f)
    _cobbles(f)
    _legs(f)
    _puddle(f)
    rain(f, 3, 0.1, 0.2)
    return f.develop()
