"""At the fair, the child whispers in the traveller's ear."""

import numpy as np
from PIL import Image

from art.cast.heads import child, gestures, traveller
from art.cast.heads.features import CREASE, INK, IVORY, MOUTH, ear
from art.cast.heads.sitter import SUNLIGHT, Sitter, lines
from art.film import (
    Frame,
    X,
    Y,
    blob,
    oval,
    ramp,
    rgb,
)
from art.sets import backdrops, daylight

LIGHT = SUNLIGHT.coming_from(-0.9, -0.4)


def _fairground(f: Frame) -> None:
    daylight.sky(f, 600, "3f86b4 62a8c8 9cccd0 fbe8c4")
    daylight.sun(f, 40, 120, 0, 0.7)
    f.paint(backdrops.big_wheel(160, 350, 220)[0], 0.36, 0.75)
    tent = f.paint(blob("1130,210! 1010,360 840,440! 860,720! 1400,720! 1400,440! 1250,360"), rgb("fff0d0"))
    stripes = np.sin((X - 1130) / np.clip(Y - 190, 1, 250) * 17)
    f.paint(tent * ramp(stripes, -0.1, 0.1), rgb("4a98a4"))
    daylight.shadow(f, tent * ramp(Y, 440, 452), 0.6)
    backdrops.boughs(f, 2, [(640, 700, 220), (20, 690, 170), (290, 720, 160), (1200, 760, 200)], "4a5c48 c0bc70", 20)
    daylight.haze(f, 560, 200, 0.3)
    backdrops.bunting(f, "-30,30 260,96 560,60 760,-30", 56)
    backdrops.bunting(f, "760,0 960,110 1140,140 1320,110", 46)
    backdrops.defocus(f, 5)


JERSEY = gestures.Cut(
    "-46,122! -76,152 -96,204 -96,280 -88,420! 74,420! 72,260 58,188 26,136!",
    "-58,176 -24,154 10,178 22,250 30,320 44,420! -22,420! -42,330 -60,240",
    ((-24, 194), (8, 420), (20, 520)),
    ("-54,236,.3 -44,310,4 -30,380,.4",),
)
RAISED_ARM = gestures.Cut(
    "",
    "20,156 56,184 82,212! 74,172 70,132! 110,128! 130,190 144,246 134,284 96,290 20,256",
    ((20, 196), (110, 252), (92, 130)),
    ("82,212,4 96,236,3 114,256,.4",),
)


def _eye(s: Sitter, side: float) -> None:
    """Seen from the front, the outer corner towards negative x."""
    s.wash(s.spot(-2, -7, 18, 10), "b87060", 0.8, 0.35)
    white = s.wash("-16,0! -8,-8 4,-9 15,3! 2,6 -8,5", IVORY, 0.95)
    for radius, colour in ((7.6, INK), (6.7, traveller.IRIS), (3.8, INK)):
        s.wash(oval(side, -2, radius), colour, alpha=white)
    s.wash(oval(side + 2, -4, 1.5), "ffffff")
    s.wash(lines("-22,-5,.4 -15,-1.5,2.8 -7,-8.4,3 5,-9,2.4 15,3,.6", "-21,-17,.5 -9,-26,2.4 4,-26,3 15,-21,1.8"), INK)
    s.wash(lines("-14,-8,.2 -2,-14,.9 12,-8,.2", "-14,3,.3 -2,7,.9 12,5,.2"), CREASE, alpha=0.55, soft=0.3)


def _listening_face(s: Sitter) -> None:
    """Her head in three-quarter view, the only one that turns an ear towards a neighbour."""
    s.solid("-70,-30 -84,20 -80,58 -54,80 60,82 86,64 92,14 80,-40", traveller.HAIR, 20, 0.1)
    s.wash("-36,60! 36,90! 30,150! -42,150!", "e09878", 0.4)
    outline = "-50,-50 20,-70 72,-44 76,-12 75,4 79,30 74,58 61,87 45,107 26,112 0,103 -32,80 -50,46 -57,0"
    face = s.cover(outline)
    lit = 0.5 + 0.5 * s.cover("-14,-60! -28,20 -18,60 10,98 24,130! 120,130! 120,-60!", 9)
    s.wash(face, traveller.SKIN, lit)
    s.wash(s.spot(-10, 40, 21, 15) + s.spot(68, 40, 13, 14), "e87866", alpha=0.42 * face)
    s.shadow("-70,-60! 100,-60! 90,-22! 20,-26 -70,-2!", 0.55 * face, 2)
    _eye(s.moved(-5, 8, 1.05), 2)
    _eye(s.moved(56, 8, 0.86, flip=True), -2)
    s.wash("30,10 33,30 25,44 34,52 44,50 36,44 37,28", "c87860", 0.9, 0.3, 2)
    nose = lines("38,12,.2 42,30,.9 48,43,1.3 41,50,1.2", "36,50,.5 31,48,2.4 26,49,.6", "24,41,.2 22,46,1 25,50,.3")
    s.wash(nose + lines("5,58,.2 1,63,1.1 1,69,.2"), CREASE, alpha=0.7, soft=0.4)
    s.wash("5,64! 20,66 31,63 36,65! 41,63 49,65 57,63! 49,80 35,87 18,81", traveller.LIPSTICK)
    s.wash("9,66! 34,70 54,66! 46,76 34,79 20,76", MOUTH)
    s.wash("11,66.6! 34,70 52,66.6! 46,73.6 34,76 21,74", IVORY)
    s.wash("-20,-40! -38,-6 -41,20 -30,40! -46,34 -56,10 -70,-20!", traveller.HAIR, 0.6)
    ear(s.moved(-63, 30, 1, -8), traveller.SKIN)
    s.solid(oval(-56, 59, 5), IVORY, 5)
    traveller.feather(s.moved(70, -62, 0.85, -22, True))
    cloche = "-94,4! -86,-20 -84,-66 -56,-110 0,-128 56,-114 84,-76 90,-46 108,-20! 70,-30 20,-32 -44,-16"
    hat = s.solid(cloche, traveller.FELT, 56)
    s.wash("-96,-14! -30,-42 30,-53 96,-46! 96,-68! 30,-75 -30,-64 -96,-36!", traveller.RIBBON, s.form(hat, 70), hat)


def _traveller(f: Frame) -> None:
    s = Sitter(f, LIGHT, 512, 256, 1.5, 0, True)
    body = "-40,130! -84,158 -122,182 -140,250 -146,400! 138,400! 132,250 116,186 80,160 36,136!"
    coat = s.solid(body, "2a4462", 56)
    s.shadow(lines("-96,230,.4 -92,290,5 -96,400,6", "92,230,.4 94,290,5 90,400,6"), 0.7 * coat, 1.2)
    _listening_face(s.nodding(4))
    s.solid("6,170! 52,164! 62,240 58,340! 10,340! 16,250", traveller.SCARF, 24, 0.2)
    s.solid("-44,108! -4,124 38,118! 54,140 56,166! 4,186 -58,160! -58,132", traveller.SCARF, 26, 0.2)
    s.wash(lines("-56,128,.6 -2,146,5 52,138,.6", "-54,150,.6 2,166,5 46,158,.6", "30,190,4 38,300,.4"), "8c1c1c", 0.7)


def _child(f: Frame) -> None:
    s = Sitter(f, LIGHT, 760, 270, 1.3, -4, True)
    fingers = (
        "-12,-14,24 -32,-42,19 -42,-66,14",
        "22,-52,16 29,-82,14 23,-106,12",
        "10,-60,18 16,-98,16 3,-126,13",
        "-4,-62,19 2,-102,16.5 -14,-131,13",
        "-18,-60,19 -13,-96,16.5 -28,-120,13",
    )
    palm = "-20,24! -20,-6 -27,-34 -28,-62! 30,-56! 29,-28 20,-6 20,24!"
    cupped = s.moved(86, 116, 0.8, -3)
    gestures.hand(cupped, palm, fingers, child.SKIN)
    cupped.shadow(cupped.spot(-8, -56, 18, 26), 0.5 * cupped.cover(palm, 2))
    gestures.garment(s, RAISED_ARM, child.NAVY, child.STRIPE)
    s.solid("68,116! 105,114! 111,134! 69,138!", child.NAVY, 10, 0.2)
    child.head(s.nodding(-24), "whisper")
    gestures.garment(s, JERSEY, child.NAVY, child.STRIPE)
    child.collar(s)


def draw() -> Image.Image:
    f = Frame(daylight.FAIR, 0.8)
    _fairground(f)
    gestures.stage(f, _traveller, (120, 80), 700, "ffe8b8", 0.25)
    gestures.stage(f, _child, (120, 80), 900, "ffe8b8", 0.25)
    return f.develop(daylight.DAY_VIGNETTE)
