"""The traveller's eye, in which a lit doorway and a figure are reflected."""

import numpy as np
from PIL import Image

from art.cast.heads import traveller
from art.cast.heads.features import CREASE, INK, IVORY
from art.cast.heads.sitter import LAMPLIGHT, Sitter, lines, locks
from art.film import (
    JADE,
    Frame,
    Mask,
    X,
    Y,
    blob,
    edge,
    join,
    line,
    oval,
    place,
    ramp,
    rgb,
    spline,
    spot,
    stroke,
)

UPPER_LID = "290,452 380,318 510,226 660,204 820,246 940,334 1000,392"
OPENING = blob("280,462! 380,318 510,226 660,204 820,246 940,334 1000,392! 900,486 770,552 620,570 460,528 350,478")
CENTRE, RADIUS = (646, 378), 178


def _skin(s: Sitter) -> None:
    socket = 0.3 * spot(280, 330, 150, 190) + 0.26 * spot(660, 170, 380, 70) + 0.16 * spot(640, 600, 330, 44)
    lit = 0.68 + 0.42 * spot(700, 520, 620, 520) - socket + 0.24 * spot(70, 460, 100, 330)
    s.wash(np.ones_like(X), traveller.SKIN, lit)
    s.wash(np.ones_like(X), "f0785a", lit, 0.4 * np.clip(1 - lit, 0, 1) + 0.3 * spot(900, 740, 380, 130))
    s.wash(lines("300,370,1 420,220,7 650,140,10 870,196,8 1010,310,1"), CREASE, 0.7, 0.7, 3)
    s.wash(lines("400,560,1 620,622,5 860,570,1"), CREASE, 0.8, 0.3, 5)
    brow = "200,130,30 430,66,48 700,42,44 940,82,28 1120,170,3"
    s.wash(lines(brow), traveller.HAIR, 0.8, ramp(X, 180, 320), 3)
    combed = ["200,120 430,46 700,24 940,71 1116,167", "206,142 430,86 700,60 940,93 1116,170"]
    s.wash(locks(3, combed, 150, 3.4, 0.12), "3c2c30", 0.9, 0.7)


def _iris(s: Sitter, white: Mask) -> None:
    x, y = CENTRE
    rng = np.random.default_rng(6)
    distance = np.hypot(X - x, Y - y) / RADIUS
    iris = s.cover(oval(x, y, RADIUS), 1.5) * white
    s.wash(iris, "48a0b0", 0.4 + 0.6 * ramp(Y, 240, 520))
    for colour, alpha in (("143c50", 0.5), ("b4e8dc", 0.45)):
        fibres = join(
            place(stroke([(0, 100, 1), (bend, 130, 4), (0, end, 0.5)]), x, y, turn=angle)
            for angle, bend, end in rng.uniform((0, -3, 146), (360, 3, 176), (110, 3))
        )
        s.wash(fibres, colour, 0.9, alpha * iris, 0.8)
    s.wash(ramp(distance, 0.84, 0.98), "0c2434", alpha=iris)
    s.wash(ramp(distance, 0.66, 0.62), "07080e", alpha=iris)


def _reflection(f: Frame) -> None:
    f.lamp(blob("596,462! 592,380 598,326 646,292 694,326 700,380 696,462!"), rgb("ffe8b0"), 12, 0.6)
    coat = blob(
        "-6,-112! -22,-102 -27,-62! -20,-60! -24,-28! -13,-28! -13,0! -3,0! -1,-28! 2,-28! 4,0! 15,0! 13,-28! "
        "24,-28! 20,-60! 28,-62! 22,-102 6,-112!"
    )
    hat = oval(0, -119, 9, 11) + oval(0, -126, 19, 3) + blob("-10,-126! -8,-140 0,-138 8,-140 10,-126!")
    f.paint(place(coat + hat + line(26, -64, 35, 0, 2.6), 645, 463, 1.04), rgb("07080e"))


def _lashes(s: Sitter) -> None:
    s.wash(lines("284,458,3 380,314,15 510,220,24 660,198,28 820,240,30 940,328,26 1004,390,14 1060,384,1"), INK)
    lid = spline(UPPER_LID, False)
    rng = np.random.default_rng(2)
    lash = stroke("0,0,12 9,-38,7 -2,-84,.5")
    along = np.linspace(0, 1, len(lid))
    fringe = join(
        place(lash, x, y - 4, (0.1 + t) * rng.uniform(0.7, 1.1), -22 + 104 * t + rng.normal(0, 4))
        for (x, y), t in zip(lid[18:], along[18:], strict=True)
    )
    s.wash(fringe, INK, soft=0.6)
    s.wash(lines("350,486,1 460,538,4 620,580,6 770,562,8 904,494,9 1002,394,8"), "402028", soft=1)
    lower = spline("620,580 770,562 904,494 990,406", False)[::2]
    s.wash(join(place(lash, x, y, rng.uniform(0.2, 0.36), 170 - (x - 620) / 7, True) for x, y in lower), INK, alpha=0.7)


def draw() -> Image.Image:
    f = Frame(JADE, 0.2)
    s = Sitter(f, LAMPLIGHT, 0, 0, 1)
    _skin(s)
    white = s.wash(OPENING, IVORY, 0.66 + 0.5 * spot(660, 440, 330, 240))
    s.wash(spot(296, 452, 56, 60), "e08878", alpha=white)
    _iris(s, white)
    s.shadow(edge(white, 0, -44, 14), 0.65)
    s.wash(edge(white, 0, 8, 2), "f4b4a0", alpha=0.9)
    _reflection(f)
    f.light(oval(756, 316, 16, 22), rgb("ffffff"), 0.85, 2)
    _lashes(s)
    hair = s.wash("1120,-20! 1196,200 1206,460 1140,740! 1300,740! 1300,-20!", traveller.HAIR, 0.7, soft=2)
    s.wash(locks(2, ["1130,-20 1216,340 1160,740", "1240,-20 1300,340 1260,740"], 20, 7), "46587a", 0.7, hair)
    return f.develop(0.5)
