"""At the fair, the child whispers in the traveller's ear."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.cast.heads import child, gestures, traveller
from art.cast.heads.features import ear
from art.cast.heads.sitter import SUNLIGHT, Sitter, locks
from art.film import (
    Frame,
    X,
    Y,
    blob,
    join,
    ramp,
    rect,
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


TUCKED_BOB = "52,-45! 38,-20 26,4 20,24! 10,8 -8,10 -14,40 -8,62 2,76! -30,88 -68,82 -92,62 -100,20! -40,-50!"


def _traveller(f: Frame) -> None:
    """Her hair is tucked back to show the ear, and her feather pinned forward to clear his cap."""
    s = Sitter(f, LIGHT, 480, 320, 1.85, flip=True)
    head = s.nodding(2)
    traveller.profile(head, "listening")
    hair = head.wash(TUCKED_BOB, traveller.HAIR, 0.6)
    combed = ["-70,14 -88,46 -64,78", "-24,-4 -32,40 -26,76", "44,-40 20,-6 -14,10"]
    head.wash(locks(1, combed, 22, 2.6, 0.7), "46587a", 0.8, 0.5 * hair, 0.4)
    ear(head.moved(-2, 28, 0.95, -8), traveller.SKIN)
    traveller.cloche(head)
    traveller.feather(head.moved(34, -64, 0.8, 14))
    traveller.coat(s)
    traveller.wrap(s)


def _hand(s: Sitter) -> None:
    """The back of his flat hand, upright from a wrist at the origin, and the sleeve that leaves the frame."""
    fingers = lit.strokes(
        "-15,-56,15 -13,-88,14 -8,-111,11.5",
        "-2,-58,15 1,-93,14 6,-119,11.5",
        "10,-56,14 14,-88,13.5 18,-111,11",
        "20,-48,13 25,-74,12 28,-93,10",
        "-8,-16,22 -26,-40,16 -32,-66,12",
    )
    s.solid(blob("-17,14! -18,-10 -23,-58! 2,-66 27,-52! 25,-26 18,-4 17,14!") + fingers, child.SKIN, 7)
    creases = ("-8,-64,.4 -6,-88,1.3 -2,-108,1", "5,-64,.4 8,-88,1.3 12,-108,1", "17,-58,.4 20,-76,1.3 23,-92,1")
    s.wash(lit.strokes(*creases), "8c5040", 0.8)
    sleeve = s.solid(blob("-22,2! 22,2! 28,50 30,190! -44,190! -30,50"), child.NAVY, 12)
    s.wash(join(rect(-50, v, 50, v + 9) for v in range(22, 190, 20)), child.STRIPE, 0.9, sleeve)


def _child(f: Frame) -> None:
    s = Sitter(f, LIGHT, 690, 318, 1.62, -10, True)
    child.bust(s, "whisper", -11)
    _hand(s.moved(106, 140, 0.95, 2))


def draw() -> Image.Image:
    f = Frame(daylight.FAIR, 0.8)
    _fairground(f)
    gestures.stage(f, _traveller, (120, 80), 700, "ffe8b8", 0.25)
    gestures.stage(f, _child, (120, 80), 900, "ffe8b8", 0.25)
    return f.develop(daylight.DAY_VIGNETTE)
