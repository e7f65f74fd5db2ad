"""Against the frosted glass of a station booth, the traveller speaks on the telephone."""

from PIL import Image

from art.cast import props
from art.cast.bodies import lit
from art.cast.heads.features import BRASS, INK
from art.cast.heads.sitter import FIRELIGHT, Sitter
from art.film import (
    AMBER,
    NIGHT,
    RED,
    Frame,
    H,
    Shape,
    W,
    Y,
    blob,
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
    stroke,
)
from art.scenery import steam
from art.sets import backdrops

GLASS = lit.Backlight(760, 260, "ffd690", "140a0c")
# She faces right, with her ear at the origin. Her elbow is well forward, so that light shows inside the arm.
COAT = blob(
    "-40,110! -58,156 -88,200 -98,280 -80,390 -62,470 -78,540 -104,640! 96,640! 78,540 58,470 66,400 80,330 "
    "58,230 24,170 16,110!"
)
ARM = blob("-50,190! 10,200 60,270 124,338! 102,262 64,172! 98,152! 146,236 192,340 194,392 158,408 80,358 -30,280!")
HAND = blob("66,178! 42,152 22,126 30,106 72,118 86,132 98,160!")
FINGERS = lit.strokes(
    "30,122,14 19,96,13 25,70,11",
    "43,124,14 35,102,13 41,78,11",
    "56,128,14 50,110,13 55,88,11",
    "70,132,13 65,118,12 68,99,10",
)
SEAMS = lit.strokes("-60,470,5 56,474,5", "-44,216,1 -14,276,3 70,352,3", "14,204,1 36,238,3 74,290,3")
SCARF = blob("-46,106! -10,120 26,124! 38,146 38,170! -20,166 -68,146 -60,124") + blob(
    "-56,128! -98,170 -124,240 -134,330! -114,320! -98,336! -90,250 -70,190 -36,156!"
)


def _hall(f: Frame) -> None:
    for k in range(5, -1, -1):
        size = 0.72**k
        x, y = 250 - 60 * size, 420 - 40 * size
        span = props.ring(0, 0, 470, 26) + props.ring(0, 0, 420, 10)
        span += join(
            place(line(-22, -470, 22, -420, 8) + line(22, -420, 66, -466, 8), turn=a) for a in range(0, 360, 11)
        )
        f.paint(mask(place(span, x, y, size)) * (y > Y), 0.3 + 0.08 * k)
        f.paint(place(rect(-480, 0, -420, 330) + rect(420, 0, 480, 330), x, y, size), 0.3 + 0.08 * k)
    f.paint(ramp(Y, 470, 600), 0.3 + 0.35 * spot(260, 540, 200, 300), 0.9)
    steam(f, 3, "-20,560,80 140,520,60 300,490,30", 0.85, 0.5, 0.6)
    f.lamp(oval(90, 210, 22) + oval(170, 310, 14) + oval(210, 362, 9), rgb("fff0c0"))
    backdrops.defocus(f, 6)


def _wall(f: Frame) -> None:
    glow = spot(960, 200, 330, 400)
    f.paint(rect(420, 0, W, H), 0.3 + 0.56 * glow + 0.012 * noise(4, 6, 200))
    f.paint(rect(420, 560, W, H), 0.16 + 0.4 * glow)
    mouldings = rect(390, 0, 430, H) + rect(420, 548, W, 566) + join(rect(x, 566, x + 5, H) for x in range(480, W, 70))
    f.paint(mouldings, 0.12 + 0.25 * glow, soft=1.5)
    f.paint(rect(446, 14, 906, H), 0.14)
    pane = f.paint(rect(462, 30, 890, H), 0.7 + 0.3 * spot(690, 280, 300, 400) + 0.008 * noise(5, 4))
    f.paint(rect(478, 0, 481, H) + rect(871, 0, 874, H) + rect(462, 46, 890, 49), 0.4, 0.6 * pane)
    f.light(pane, 0.8, 0.3, 30)


def _telephone(s: Sitter) -> None:
    box = rect(-86, -80, 86, 150)
    s.moved(18, 20).shadow(box, 0.7, 8)
    s.solid(box, "70401f", 14)
    s.solid(rect(-98, 140, 98, 160), "84502a", 8)
    s.solid(line(-86, 0, -122, 0, 8) + line(-122, 0, -126, -18, 7), BRASS, 5)
    s.solid(rect(-98, -92, 98, -74), "84502a", 8)
    for u in (-42, 42):
        s.moved(u, -94).solid(blob("-36,0! -27,-30 0,-42 27,-30 36,0!") + oval(0, -45, 6), BRASS, 20, 0.9)
    s.solid(rect(-34, -56, 34, -38), BRASS, 5)
    s.solid(oval(0, 40, 62), INK, 8)
    s.solid(oval(0, 40, 55), "f2e2b8", 6)
    s.wash(join(place(oval(0, 39, 9), 0, 40, turn=a) for a in range(0, 290, 31)) + oval(0, 40, 19), INK)
    s.solid(oval(0, 40, 12), BRASS, 6)


def _stood(shape: Shape) -> Shape:
    return place(shape, 630, 200, 0.9)


def _traveller(f: Frame) -> None:
    """The handset is ivory, so that it reads against her dark head."""
    GLASS.figure(f, _stood(COAT + ARM + HAND), lit.TRAVELLER.placed(630, 200, 0.9), _stood(SEAMS))
    f.paint(_stood(SCARF), RED * 0.8)
    ear_cup = blob("-22,-20! 22,-20! 30,10 30,22! -30,22! -30,10")
    cups = place(ear_cup, -2, 32, 0.9, 222) + place(ear_cup, 118, 112, 0.9, 196)
    handset = f.paint(_stood(stroke("-12,42,22 10,78,21 62,112,21 112,128,22") + cups), rgb("c89858"))
    f.paint(edge(handset, -3, 6, 2), rgb("5c381c"), 0.8)
    f.light(edge(handset, 2, -2), rgb(GLASS.glow), 0.6)
    f.paint(_stood(HAND + FINGERS), rgb("281610"))


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.4 + 0.45 * spot(240, 400, 260))
    _hall(f)
    f.stops = Frame(AMBER, 0).stops
    _wall(f)
    _telephone(Sitter(f, FIRELIGHT.coming_from(-0.6, -0.8), 1070, 340, 1.2))
    f.paint(backdrops.cord("738,322 820,370 900,520 960,610 1040,600 1070,530", 7), rgb("1a1214"))
    _traveller(f)
    return f.develop(0.4)
