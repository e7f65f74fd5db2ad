"""Over the child's shoulder: a lighthouse through a window at dusk."""

import numpy as np
from PIL import Image

from art.cast.heads import child, gestures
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


JERSEY = gestures.Cut(
    "-52,120! -104,144 -142,176 -158,240 -162,330! 96,330! 96,200 76,146 36,124!",
    "50,134 88,150 118,190 140,226! 148,184 156,140! 194,146! 194,210 184,266 160,292 122,280 80,236 50,190",
    ((74, 176), (156, 258), (176, 142)),
    ("140,226,4 146,246,3 158,264,.4", "-112,200,.4 -114,240,4 -110,300,5"),
    spine=-30,
)


def _head(s: Sitter) -> None:
    """A lost profile: we see the nape and the ear, and only the edge of the face."""
    f = s.frame
    outline = (
        "0,-96 60,-78 86,-40 90,-12 86,2 91,14 100,25 98,32 91,36 93,46 88,56 86,66 78,82 58,92 36,96 28,108 30,140! "
        "-44,140! -40,92 -76,50 -96,-10 -72,-72"
    )
    skin = f.paint(s.put(blob(outline) + lines("84,0,4 94,0,2.5 101,-5,.4")), rgb("241a30"), soft=0.6)
    f.light(edge(skin, 30, -2, 12), rgb("b86e5c"), 0.65 * ramp(s.grid[1], 106, 76))
    hair = (
        "84,-50! 99,-24! 84,-30! 86,-16! 62,-26! 46,10! 36,-2 18,4 8,38 -8,66! -15,58! -28,82! -37,70! -54,80! "
        "-60,66! -78,64! -80,50! -100,36! -97,22 -100,-30!"
    )
    f.paint(s.put(hair), rgb("0c0814"), soft=0.6)
    ear = f.paint(s.put("40,12 31,3 20,8 19,26 28,43 39,45 42,30"), rgb("2c1e34"), soft=0.6)
    f.light(edge(ear, 3, -3, 2), rgb("c87868"), 0.4)
    child.cap(s)


def _child(f: Frame) -> None:
    s = Sitter(f, BACKLIGHT, 356, 290, 1.5, -3)
    _head(s.nodding(-2))
    fingers = (
        "-12,-14,26 -36,-40,19 -52,-62,14",
        "22,-52,17 35,-80,14 43,-101,12",
        "10,-60,19 18,-98,16 22,-125,13",
        "-4,-62,20 -3,-104,17 -2,-134,13.5",
        "-19,-58,20 -25,-96,16.5 -28,-123,13",
    )
    back = "-20,24! -20,-6 -27,-34 -28,-62! 0,-70 30,-56! 28,-30 20,-6 20,24!"
    gestures.hand(s.moved(176, 134, 0.72, 6), back, fingers, "987484")
    gestures.garment(s, JERSEY, child.NAVY, child.STRIPE)
    s.solid("158,126! 193,131! 195,150! 155,145!", child.NAVY, 10, 0.2)
    s.solid("-48,106! -8,112 34,110! 40,130! -8,134 -56,128!", child.NAVY, 12)


def draw() -> Image.Image:
    f = Frame(DUSK, 0.46 + 0.4 * ramp(Y, 0, 420) + 0.14 * spot(800, 400, 300, 120))
    _view(f)
    _window(f)
    gestures.stage(f, _child, (905, 186), 560, "f0b0a0", 0.3)
    return f.develop(0.4)
