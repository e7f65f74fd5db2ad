"""At the fair, the child whispers in the traveller's ear."""

import numpy as np
from PIL import Image

from art.cast.heads import child, limbs, traveller
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Frame,
    X,
    Y,
    blob,
    ramp,
    rgb,
)
from art.sets import backdrops, daylight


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


def draw() -> Image.Image:
    f = Frame(daylight.FAIR, 0.8)
    _fairground(f)
    light = SUNLIGHT.coming_from(-0.9, -0.4)
    her = Sitter(f, light, 530, 222, 1.3, 3, True)
    traveller.bust(her, "amused", 4)
    limbs.arm(her, ((-36, 214), (-30, 400), (110, 500)), traveller.ARM, limbs.cupped(), 120)
    him = Sitter(f, light, 700, 250, 1.18, -16, True)
    child.bust(him, "whisper", -14)
    limbs.arm(him, ((-20, 196), (86, 280), (108, 116)), child.ARM, limbs.cupped(), -6, True)
    return f.develop(daylight.DAY_VIGNETTE)
