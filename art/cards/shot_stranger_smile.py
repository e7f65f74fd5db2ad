"""Over the traveller's shoulder: the stranger smiles at her."""

from PIL import Image

from art.cast.heads import gestures, stranger, traveller
from art.cast.heads.sitter import SUNLIGHT, Sitter, lines, locks
from art.film import (
    Frame,
    W,
    poly,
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


def _stranger(f: Frame) -> None:
    stranger.bust(Sitter(f, SUNLIGHT.coming_from(-0.9, -0.4), 890, 290, 1.56, -2, True), "pleased", 2)


def _traveller(f: Frame) -> None:
    """In the shade of the tree, with her back to us."""
    s = Sitter(f, SUNLIGHT, 250, 310, 1.8, 3)
    s.solid("-50,130! -130,166 -186,200 -208,300! 208,300! 186,200 130,166 50,130!", traveller.COAT, 50)
    s.solid("-44,140! 4,150! 0,220 8,300! -52,300! -54,220", traveller.SCARF, 30, 0.2)
    scarf = s.solid("-52,80! 52,80! 62,112 68,146 0,164 -68,146 -62,112", traveller.SCARF, 26)
    s.shadow(lines("-62,114,1 0,130,6 62,110,1", "-60,138,1 -10,148,5 56,138,1"), 0.6 * scarf, 1)
    s.solid("60,0! 96,0! 97,36 88,70 66,92!", traveller.SKIN, 14)
    hair = s.solid("-86,-20! 86,-20! 88,40 74,84 0,100 -78,86 -94,40", traveller.HAIR, 30)
    combed = ["-76,10 -84,50 -68,86", "0,20 0,60 0,98", "74,10 80,50 64,86"]
    s.wash(locks(1, combed, 30, 3, 0.7), "46587a", 0.8, 0.6 * hair, 0.4)
    s.solid("-92,-16! -118,22! -60,34 10,32 80,16 126,-8! 92,-28!", traveller.FELT, 16)
    crown = s.solid("-96,0! -92,-66 -56,-114 0,-128 56,-114 90,-70 96,-16! 10,10", traveller.FELT, 60)
    s.wash("-100,-26! 10,-16 100,-42! 100,-16! 10,10 -100,0!", traveller.RIBBON, 0.6, crown)
    traveller.feather(s.moved(-48, -10, 0.9, 34))


def draw() -> Image.Image:
    f = Frame(daylight.NOON, 0.8)
    _square(f)
    for x in (380, 620, 900):
        f.light(poly((480, 110), (x, 760), (x + 110, 760)), rgb("fff0c0"), 0.3, 12)
    gestures.stage(f, _traveller, (480, 120), 160, "ffe8b8", 0.45)
    backdrops.defocus(f, 3.5)
    gestures.stage(f, _stranger, (480, 120), 700, "ffe8b8", 0.35)
    return f.develop(0.18)
