"""Two hands all but touch against the sun."""

import numpy as np
from PIL import Image

from art.cast.heads import gestures, traveller
from art.cast.heads.features import BRASS, IVORY
from art.cast.heads.sitter import SUNLIGHT, Sitter, lines
from art.film import RED, Frame, blob, edge, join, oval, place, rays, rgb, spot, stroke
from art.materials import defocus, shade
from art.sets.daylight import DAY_VIGNETTE, MORNING, cloud, flock, sky, sun
from art.sets.greenery import foliage, leaves

SUN = (634, 338)


def _sky(f: Frame) -> None:
    sky(f, 760, "4888a8 98c0c0 f8d498 f8c080")
    cloud(f, 3, 1000, 740, 800, 290, (-6, -8), shade="d8b8b0")
    cloud(f, 5, 240, 330, 560, 150, (7, 4), shade="c8c4c8", alpha=0.8)
    sun(f, *SUN, 58)
    flock(f, 2, 5, (760, 470, 1060, 600), 40, 0.4)
    rng = np.random.default_rng(3)
    crowns = ((30, 20, 190, 110), (240, -30, 150, 70), (-20, 170, 90, 80), (1260, 700, 170, 120), (1080, 760, 140, 70))
    foliage(f, join(leaves(rng, *crown, 30) for crown in crowns), "14302c 88a050", (6, 6))
    defocus(f, 4)
    beams = join(place(oval(0, 110, rng.uniform(5, 14), 30), *SUN, turn=a) for a in rng.uniform(0, 360, 26))
    f.light(rays(beams, *SUN, 0.85), rgb(SUNLIGHT.rim), 0.8, 5)


def _scarf(f: Frame) -> None:
    """One end of her scarf, blown in from beyond the frame. A fringe would pass for fingers."""
    for outline, level in (
        ("150,372! 196,306 260,270 330,214! 322,262! 366,274! 290,330 220,350", 0.66),
        ("-20,330! 50,296 120,310 180,326! 150,372! 100,384 44,386 -20,430!", 0.92),
    ):
        cloth = f.paint(blob(outline), RED * level)
        f.light(edge(cloth, 2, -3, 2), rgb("ffb070"), 0.6)
    creases = stroke("-20,396,14 60,348,9 150,346,1") + stroke("190,336,1 256,304,7 310,266,1")
    shade(f, creases, "b07880")


def _traveller(f: Frame) -> None:
    s = Sitter(f, SUNLIGHT.coming_from(0.7, -0.7), 262, 516, 2.3, -24)
    back = "-50,-21! 0,-18 18,-25 38,-38 54,-38 63,-30 78,-29 88,-6 84,14 72,31 40,30 2,19 -50,24!"
    fingers = (
        "42,-29,22 64,-44,16 83,-49,12.5",
        "68,23,16 96,32,13 112,39,11.5 124,47,10",
        "76,10,17 113,14,14.5 134,19,12.5 149,26,11",
        "80,-5,18 120,-5,15.5 143,-2,13 160,3,11.5",
        "77,-20,18 113,-25,15 134,-25,13 151,-23,11.5",
    )
    gestures.hand(s, back, fingers, traveller.SKIN, nails=True)
    s.shadow(lines("24,-6,.2 48,-10,2 70,-12,.3", "24,1,.2 48,2,2 70,3,.3", "26,8,.2 46,13,1.6 64,16,.3"), 0.16, 1)
    sleeve = s.solid("-170,-44! -100,-36 -30,-28! -27,0 -31,31! -100,44 -170,56!", traveller.COAT, 20)
    s.shadow(lines("-44,-20,.4 -70,-8,3 -120,-6,.4", "-44,10,.4 -80,26,4 -130,28,.4"), 0.6 * sleeve, 1)
    s.solid("-42,-32! -18,-29! -15,0 -19,32! -44,36! -40,0", traveller.RIBBON, 14)
    s.solid(oval(-29, 18, 4.5), BRASS, 4)


def _stranger(f: Frame) -> None:
    s = Sitter(f, SUNLIGHT.coming_from(-0.8, 0.5), 1040, 196, 2.4, -17, True)
    back = "-40,-21! 0,-20 38,-31 70,-34 84,-16 88,6 80,29 64,31 54,41 36,40 16,28 0,21 -40,23!"
    fingers = (
        "40,30,25 63,47,19 84,52,15",
        "68,-25,18 97,-32,15 114,-33,13.5 128,-31,12",
        "77,-12,19 114,-15,17 135,-13,15 151,-9,13",
        "80,4,20 120,4,17.5 143,7,15.5 160,12,13.5",
        "76,20,20 112,24,17 133,28,15 149,34,13.5",
    )
    gestures.hand(s, back, fingers, "34343e")
    s.wash(lines("26,-9,.4 46,-14,1.3 66,-17,.4", "26,-1,.4 48,-3,1.3 70,-4,.4", "26,7,.4 48,9,1.3 68,11,.4"), "6a6a78")
    s.solid("-28,-25! -5,-24! -3,0 -6,26! -28,27!", IVORY, 12)
    s.solid("-170,-48! -80,-39 -19,-31! -16,0 -20,34! -80,43 -170,56!", "2a2a34", 20)
    s.solid(join(oval(u, 23, 3) for u in (-32, -41, -50)), "6a6a78", 3)


def draw() -> Image.Image:
    f = Frame(MORNING, 0.8)
    _sky(f)
    _scarf(f)
    gestures.stage(f, _traveller, SUN, 200, "ffc070", 0.55)
    gestures.stage(f, _stranger, SUN, 260, "ffd8a0", 0.4)
    f.light(spot(*SUN, 70), rgb("ffd898"), 0.6)
    return f.develop(DAY_VIGNETTE)
