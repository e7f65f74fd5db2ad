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


TUCKED_BOB = "52,-45! 38,-20 26,4 20,24! 10,8 -8,10 -14,40 -8,62 2,76! -30,88 -68,82 -92,62 -100,20! -40,-50!"


def _traveller(f: Frame) -> None:
    """Her hair is tucked back to show the ear, and her feather pinned forward to clear his cap."""
    s = Sitter(f, LIGHT, 500, 330, 2.1, flip=True)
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


def _child(f: Frame) -> None:
    s = Sitter(f, LIGHT, 662, 320, 1.62, -10, True)
    child.bust(s, "whisper", -11)
    sleeve = s.cover("-62,300! -62,210 -44,176 -14,170 14,196 24,300!")
    s.shadow(s.cover(sleeve, 6) * (1 - sleeve), 1.5 * ramp(s.grid[1], 168, 215))


def draw() -> Image.Image:
    f = Frame(daylight.FAIR, 0.8)
    _fairground(f)
    gestures.stage(f, _traveller, (120, 80), 700, "ffe8b8", 0.25)
    gestures.stage(f, _child, (120, 80), 900, "ffe8b8", 0.25)
    return f.develop(daylight.DAY_VIGNETTE)
