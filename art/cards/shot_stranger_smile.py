"""Over the traveller's shoulder: the stranger smiles and lifts his hat."""

from PIL import Image

from art.cast.heads import gestures, stranger, traveller
from art.cast.heads.features import IVORY
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Frame,
    W,
    oval,
    poly,
    ramp,
    rgb,
)
from art.sets import backdrops, daylight


def _square(f: Frame) -> None:
    daylight.sky(f, 620, "62a8cc 84c0d8 acd8e0 fff4d8")
    daylight.sun(f, 480, 110, 30, 0.9)
    for seed, left, right, height, colours in (
        (2, 200, 1100, 330, "f2dcb4 a8b4c4 b8b0a8"),
        (5, 1040, W, 640, "f0c890 66748c 8c8890"),
    ):
        for part, colour in zip(backdrops.houses(seed, left, right, 760, height), colours.split(), strict=True):
            f.paint(part, rgb(colour))
    daylight.haze(f, 600, 260, 0.35)
    backdrops.boughs(f, 4, [(20, 20, 190), (250, -30, 150)], "24483c c8d078", 24)
    backdrops.defocus(f, 6)


RAISED_ARM = gestures.Cut(
    "",
    "-10,190 60,190 130,170 160,152! 170,80 186,-22! 244,-18! 250,70 246,170 226,218 170,252 80,290 0,300",
    ((20, 240), (206, 194), (214, -20)),
    ("160,152,5 184,172,4 214,178,.4", "158,156,4 156,186,3 140,216,.4", "172,96,.4 196,116,3 226,114,.4"),
)


def _stranger(f: Frame) -> None:
    s = Sitter(f, SUNLIGHT.coming_from(-0.9, -0.4), 960, 334, 1.36, -2, True)
    stranger.head(s.nodding(2), "smile", hatted=False)
    s.shadow("-70,-110! 60,-110! 78,-54! 20,-60 -80,-30!", 0.4 * s.cover(oval(0, -20, 82, 90)), 4)
    far = ("210,-112,17 188,-152,15 166,-162,13 148,-158,11", "204,-114,19 174,-152,17 146,-156,15 126,-147,13")
    gestures.hand(s, "", far, stranger.SKIN, rooted=False)
    stranger.hat(s.moved(14, -54, 1, -14))
    near = (
        "198,-114,20 166,-144,18 138,-144,16 115,-133,14",
        "192,-110,21 162,-133,18 138,-130,16 118,-121,14",
        "204,-58,30 176,-78,23 152,-96,19 130,-102,16",
    )
    gestures.hand(
        s, "194,-10! 194,-44 178,-70 178,-100 186,-120 210,-124 226,-96 234,-50 236,-10!", near, stranger.SKIN
    )
    s.solid("189,-38! 240,-36! 241,-10! 188,-12!", IVORY, 12)
    gestures.garment(s, RAISED_ARM, stranger.COAT)
    stranger.overcoat(s)
    shoulder = s.cover("-118,240 -88,196 -40,204 -8,256 0,330! -124,330!")
    s.wash(shoulder, "454554", s.form(shoulder, 26), ramp(s.grid[1], 190, 250))


def _traveller(f: Frame) -> None:
    """In the shade of the tree, her back to us and her head turned to him."""
    s = Sitter(f, SUNLIGHT, 200, 340, 1.72, -2)
    traveller.head(s, "calm")
    s.solid("-50,128! -124,164 -168,214 -186,320! 140,320! 126,222 92,176 30,140!", traveller.COAT, 50)
    s.solid("-50,150! -6,160! -8,220 0,300! -56,300! -60,220", traveller.SCARF, 30, 0.2)
    traveller.wrap(s)


def draw() -> Image.Image:
    f = Frame(daylight.NOON, 0.8)
    _square(f)
    for x in (380, 620, 900):
        f.light(poly((480, 110), (x, 760), (x + 110, 760)), rgb("fff0c0"), 0.3, 12)
    gestures.stage(f, _stranger, (480, 120), 700, "ffe8b8", 0.35)
    gestures.stage(f, _traveller, (480, 120), 460, "ffe8b8", 0.4)
    return f.develop(0.18)
