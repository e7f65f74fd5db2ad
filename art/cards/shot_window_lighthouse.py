"""Over the child's shoulder: a lighthouse through a window at dusk."""

import numpy as np
from PIL import Image

from art.cast.heads import child, limbs
from art.cast.heads.sitter import BACKLIGHT, Sitter, lines
from art.film import (
    DUSK,
    Frame,
    W,
    X,
    Y,
    blob,
    blur,
    edge,
    join,
    line,
    mask,
    noise,
    place,
    poly,
    ramp,
    rect,
    rgb,
    shift,
    spot,
)


def _view(f: Frame) -> None:
    f.paint(ramp(noise(12, 480, 60), 0.1, 1.1) * ramp(Y, 400, 200), 0.38 + 0.3 * Y / 420, 0.8)
    sea = f.paint(ramp(Y, 410, 412), 0.62 - 0.2 * ramp(Y, 400, 620))
    f.light(sea * ramp(noise(3, 46, 3, 3), 0.7, 1.5), 0.85, 0.12 + 0.7 * spot(820, 420, 220, 200))
    rock = blob("740,452! 790,428! 820,424! 846,392! 900,380! 990,386! 1020,412! 1070,426! 1110,456!")
    f.paint(shift(rock, noise(1, 16) * 2.5, noise(2, 16) * 2.5), 0.14)
    f.light(poly((905, 186), (200, 30), (200, 230)), 0.95, 0.85 * ramp(X, 100, 950), 6)
    f.light(poly((905, 186), (1280, 160), (1280, 250)), 0.95, 0.4, 6)
    shaft = blob("871,388! 881,308 886,218! 877,208! 933,208! 924,218! 929,308 939,388!")
    tower = f.paint(shaft + poly((935, 392), (935, 364), (961, 346), (989, 364), (989, 392)), 0.17)
    f.paint(rect(865, 304, 945, 334) + rect(865, 244, 945, 274), 0.46, tower)
    f.lamp(rect(891, 172, 919, 202), rgb("fff0c0"), 24, 2.5)
    rail = line(877, 195, 933, 195, 1.5) + join(line(x, 195, x, 208, 1.5) for x in range(877, 934, 8))
    f.paint(blob("885,173! 895,159 905,154! 915,159 925,173!") + line(905, 158, 905, 140, 2) + rail, 0.16)
    f.lamp(rect(955, 368, 963, 378), halo=6)


def _window(f: Frame) -> None:
    glass = mask(rect(130, -20, 720, 590) + rect(738, -20, 1200, 590)) * (1 - mask(rect(0, 60, W, 70)))
    f.paint(1 - glass, 0.13, soft=1.5)
    f.light(blur(glass, 5) * (1 - glass), 0.7, 0.6)
    f.paint(poly((110, 612), (1220, 612), (1290, 664), (40, 664)), 0.24 + 0.42 * spot(820, 620, 380), soft=1.5)
    hull = blob("-62,-26! 66,-30! 40,-4! -44,-4!") + rect(-24, -6, 24, 2) + line(0, -26, 0, -150, 3)
    sails = blob("-5,-144! -5,-36! -58,-36! -36,-90") + blob("5,-132! 60,-36! 8,-38! 14,-80")
    f.light(edge(f.paint(place(hull + sails, 1040, 636, 0.95), 0.07, soft=1), -2, -2), 0.8, 0.6)
    curtain = blob("1110,-20! 1140,200 1226,420! 1190,560 1180,740! 1300,740! 1300,-20!")
    f.paint(curtain, 0.17 + 0.06 * np.sin((X - 1280) / (1 - 0.6 * spot(X, 420, 1, 260)) / 9), 0.95, 2)


def _back(s: Sitter) -> None:
    back = s.cover("-44,120! -92,146 -122,184 -136,290 -138,420! 66,420! 70,300 74,230 84,180 64,148 24,124!")
    lit = 0.1 + 0.7 * s.form(back, 30)
    s.wash(back, child.NAVY, lit)
    s.wash(
        lines(*(f"-160,{y + 14},11 -20,{y},11 120,{y + 16},11" for y in range(160, 420, 26))), child.STRIPE, lit, back
    )
    s.shadow(lines("-84,216,1 -80,300,6 -82,420,8"), 0.9, 1.5)
    s.rim(back, 0.4 * ramp(s.grid[1], 180, 150))
    s.solid("-48,102! -10,102 28,108! 34,134! -10,128 -54,130!", child.NAVY, 12)


def draw() -> Image.Image:
    f = Frame(DUSK, 0.46 + 0.4 * ramp(Y, 0, 420) + 0.14 * spot(800, 400, 300, 120))
    _view(f)
    _window(f)
    s = Sitter(f, BACKLIGHT, 370, 262, 1.22)
    limbs.arm(s, ((52, 180), (156, 266), (200, 134)), child.ARM, limbs.spread(), 8)
    child.head(s.nodding(-5))
    _back(s)
    return f.develop(0.4)
