"""The traveller speaks on a station's wall telephone."""

from dataclasses import replace

from PIL import Image

from art.cast import props
from art.cast.heads import gestures, traveller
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

# A bare hand would melt into the cheek behind it.
GLOVE = "fffff4"
LIGHT = replace(LAMPLIGHT, half=(0.64, 0.52, 0.52), key=(1.05, 0.92, 0.78))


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


COAT = gestures.Cut(
    "-52,128! -82,160 -100,220 -94,310 -78,400 -84,480! 64,480! 62,400 86,320 92,270 70,208 30,146!",
    "-76,190 -44,166 -10,186 16,250 40,290 80,300 106,326 108,366 78,384 40,366 -14,316 -62,254",
    ((-42, 204), (70, 346), (30, 170)),
    ("40,298,4 52,326,3 72,346,.4", "38,300,3 24,310,2 6,306,.3", "-60,300,4 -56,360,3 -44,420,.4"),
)
FOREARM = gestures.Cut(
    "",
    "1,176! 42,166! 72,228 104,300 116,350 94,376 62,354 26,274",
    COAT.joints,
    ("26,280,3 50,290,3 72,286,.3", "36,304,3 56,318,2 76,322,.3"),
)


def _handset(s: Sitter) -> None:
    s.solid(lines("-24,26,17 -14,66,19 32,90,21 72,104,19 98,118,16"), "382a30", 8, 0.9)
    s.solid(oval(-22, 20, 25, 27), BRASS, 12, 0.9)
    s.solid(oval(-24, 21, 18, 20), "2a2024", 9, 0.7)
    mouthpiece = s.moved(106, 110, 1, -28)
    mouthpiece.solid("-22,-18! 22,-18! 19,2 0,15 -19,2", "2a2024", 9, 0.9)
    mouthpiece.solid(line(-22, -18, 22, -18, 7), BRASS, 4)


def _traveller(f: Frame) -> None:
    s = Sitter(f, LIGHT, 590, 204, 1.3)
    traveller.head(s.nodding(-3), "speaking")
    gestures.garment(s, COAT, "2a4462")
    s.solid("10,160! 46,158! 82,214 102,280! 70,270! 40,210", traveller.SCARF, 20, 0.3)
    traveller.wrap(s)
    gestures.grip_from_back(s.moved(34, 90, 0.8, 8), GLOVE, lambda: _handset(s))
    gestures.garment(s, FOREARM, "2a4462")
    s.solid("2,150! 34,146! 54,176! 26,190 -4,192!", GLOVE, 14, 0.3)
    s.shadow(lines("2,152,1 18,152,2 34,147,1"), 0.5, 0.4)
    s.solid(oval(26, 164, 3) + oval(30, 175, 3), BRASS, 3)


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.4 + 0.45 * spot(240, 400, 260))
    _hall(f)
    f.stops = Frame(AMBER, 0).stops
    _wall(f)
    _telephone(Sitter(f, FIRELIGHT.coming_from(-0.6, -0.8), 1030, 340, 1.2))
    f.paint(backdrops.cord("732,360 770,500 860,620 970,620 1024,560 1030,530", 7), rgb("1a1214"))
    gestures.stage(f, _traveller, (900, 90), 520, "ffd690", 0.45)
    return f.develop(0.4)
