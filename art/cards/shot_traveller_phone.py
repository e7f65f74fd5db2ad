"""The traveller speaks on a station's wall telephone."""

from PIL import Image

from art.cast import props
from art.cast.heads import limbs, traveller
from art.cast.heads.features import BRASS, INK
from art.cast.heads.sitter import FIRELIGHT, LAMPLIGHT, Sitter, lines
from art.film import (
    AMBER,
    NIGHT,
    Frame,
    H,
    W,
    X,
    Y,
    blob,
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
    spot,
)
from art.scenery import steam
from art.sets import backdrops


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
    f.paint(spot(640, 220, 150, 240) * (X > 420), 0.24, 0.7)
    f.paint(rect(420, 560, W, H), 0.16 + 0.4 * glow)
    mouldings = rect(390, 0, 430, H) + rect(420, 548, W, 566) + join(rect(x, 566, x + 5, H) for x in range(480, W, 70))
    f.paint(mouldings, 0.12 + 0.25 * glow, soft=1.5)
    f.light(poly((860, 70), (940, 70), (1220, 720), (600, 720)), 0.9, 0.4 * ramp(Y, 700, 40), 14)
    f.lamp(oval(900, 72, 22), rgb("fff4d2"), 30, 1.6)
    f.paint(blob("830,72! 866,40 890,24! 910,24! 934,40 970,72!") + line(900, 0, 900, 30, 6), 0.1)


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


def _handset(s: Sitter) -> None:
    s.solid(lines("-14,26,17 8,72,19 50,106,19 92,112,16"), "2a2024", 8, 0.9)
    s.solid(oval(-12, 22, 25, 27), BRASS, 12, 0.9)
    s.solid(oval(-14, 23, 17, 19), "2a2024", 9, 0.7)
    mouthpiece = s.moved(102, 108, 1, -28)
    mouthpiece.solid("-22,-18! 22,-18! 19,2 0,15 -19,2", "2a2024", 9, 0.9)
    mouthpiece.solid(line(-22, -18, 22, -18, 7), BRASS, 4)


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.4 + 0.45 * spot(240, 400, 260))
    _hall(f)
    f.stops = Frame(AMBER, 0).stops
    _wall(f)
    _telephone(Sitter(f, FIRELIGHT.coming_from(-0.6, -0.8), 1000, 340, 1.1))
    s = Sitter(f, LAMPLIGHT, 560, 184, 1.12)
    traveller.bust(s, "speaking", -3)
    s.solid(backdrops.cord("106,118 140,260 230,390 340,390 392,300 394,280", 6), "2a2024", 3)
    _handset(s)
    limbs.arm(s, ((-42, 210), (66, 356), (32, 170)), traveller.ARM, limbs.grip(), 2)
    return f.develop(0.4)
