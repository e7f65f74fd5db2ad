"""At the fair, the child whispers in the traveller's ear."""

import numpy as np
from PIL import Image

from art.cast.heads import child, gestures, traveller
from art.cast.heads.features import ear
from art.cast.heads.sitter import SUNLIGHT, Sitter, locks
from art.film import (
    Frame,
    X,
    Y,
    blob,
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
    "-46,122! -74,150 -94,196 -98,260 -92,380! 72,380! 66,250 54,186 26,136!",
    "-62,176 -30,154 6,166 44,208 110,280! 60,340! 0,280 -48,228",
    ((-26, 188), (84, 310), (190, 310)),
)
TUCKED_BOB = "52,-45! 38,-20 26,4 20,24! 10,8 -8,10 -14,40 -8,62 2,76! -30,88 -68,82 -92,62 -100,20! -40,-50!"


def _traveller(f: Frame) -> None:
    """Her hair is tucked back to show the ear, and her feather pinned forward to clear his cap."""
    s = Sitter(f, LIGHT, 506, 320, 2.0, flip=True)
    head = s.nodding(2)
    traveller.profile(head, "calm")
    hair = head.wash(TUCKED_BOB, traveller.HAIR, 0.6)
    combed = ["-70,14 -88,46 -64,78", "-24,-4 -32,40 -26,76", "44,-40 20,-6 -14,10"]
    head.wash(locks(1, combed, 22, 2.6, 0.7), "46587a", 0.8, 0.5 * hair, 0.4)
    ear(head.moved(-2, 28, 0.95, -8), traveller.SKIN)
    traveller.cloche(head)
    traveller.feather(head.moved(34, -64, 0.8, 14))
    traveller.coat(s)
    traveller.wrap(s)


def _hand(s: Sitter) -> None:
    """Held flat beside his mouth, fingers together, on a forearm that rises from below the frame."""
    fingers = (
        "-14,-14,22 -32,-40,18 -40,-62,14",
        "19,-54,16 27,-80,14 33,-99,12",
        "7,-60,17 15,-95,15 24,-119,13",
        "-6,-62,18 1,-101,16 12,-128,13",
        "-19,-58,18 -14,-95,16 -3,-121,13",
    )
    back = "-20,30! -20,-6 -27,-34 -28,-62! 27,-56! 27,-28 20,-6 20,30!"
    s.shadow("-34,-10 -36,-80 -10,-126 16,-110 16,-10", 0.4, 4)
    gestures.hand(s, back, fingers, child.SKIN)
    sleeve = s.cover("-25,26! 25,26! 35,90 44,260! -44,260! -35,90")
    lit = s.form(sleeve, 22)
    s.shadow(s.cover(sleeve, 6), 0.8 * ramp(s.grid[1], 30, 90))
    s.wash(sleeve, child.NAVY, lit)
    s.wash(sleeve * ramp(np.sin((s.grid[1] + s.grid[0] ** 2 / 190) / 4.2), 0.05, 0.4), child.STRIPE, lit)
    s.rim(sleeve, 0.4)
    s.solid("-24,14! 24,14! 28,43! -28,43!", child.NAVY, 10, 0.2)


def _child(f: Frame) -> None:
    s = Sitter(f, LIGHT, 686, 330, 1.64, -5, True)
    child.head(s.nodding(-14), "whisper")
    gestures.garment(s, JERSEY, child.NAVY, child.STRIPE)
    child.collar(s)
    _hand(s.moved(55, 127, 0.76, -17))


def draw() -> Image.Image:
    f = Frame(daylight.FAIR, 0.8)
    _fairground(f)
    gestures.stage(f, _traveller, (120, 80), 700, "ffe8b8", 0.25)
    gestures.stage(f, _child, (120, 80), 900, "ffe8b8", 0.25)
    return f.develop(daylight.DAY_VIGNETTE)
