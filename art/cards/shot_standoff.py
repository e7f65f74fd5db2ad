"""The stranger stands over us in the desert, one hand on his cane and his coat in the wind."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit, stranger
from art.cast.bodies.puppet import BRASS, Arm, Leg, Pose
from art.cast.heads import stranger as face
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import Frame, Shape, X, Y, blob, edge, join, line, noise, oval, place, ramp, rgb, shift, stroke
from art.scenery import mist
from art.sets import daylight

READY = Pose((Leg(12, 4), Leg(-12, -10)), (Arm(22, 74, "fist"), Arm(-48, 30, "fist")), lean=-3, nod=-5)
BUTTE = blob(
    "-260,0! -150,-70 -104,-120! -100,-300! -84,-322! -40,-326! -34,-290! -24,-334! 40,-330! 54,-300! 58,-190! "
    "72,-186! 76,-280! 92,-284! 102,-120! 160,-62 280,0!"
)


def _from_below(shape: Shape) -> Shape:
    """Make uprights lean together, as they do when the camera tilts up."""
    return [np.c_[660 + (p[:, 0] - 660) * (1 - (720 - p[:, 1]) / 2300), p[:, 1]] for p in shape]


def _butte(f: Frame, x: float, scale: float, colours: str, flip: bool = False) -> None:
    rock = shift(_from_below(place(BUTTE, x, 730, scale, flip=flip)), noise(3, 30, 16, 3) * 2.4, noise(4, 30) * 2)
    flutes = ramp(noise(5, 16, 260, 3), -0.2, 0.3) * ramp(Y, 730 - 110 * scale, 730 - 140 * scale)
    strata = noise(6, 400, 7, 2)
    f.paint(
        rock, daylight.gradient(colours, 0.2 + 0.6 * edge(rock, -44 * scale, -10, 3) + 0.2 * flutes + 0.05 * strata)
    )


def _cactus(f: Frame) -> None:
    limbs = (
        "0,0,46 0,-200,50 0,-380,42",
        "0,-150,34 -56,-166,34 -70,-214,34 -70,-290,30",
        "0,-100,34 58,-118,34 72,-160,34 72,-226,30",
    )
    plant = f.paint(_from_below(place(join(map(stroke, limbs)), 90, 740, 1.1)), rgb("26301f"))
    ribs = join(line(u, 0, u, -400, 1.6) for u in (-76, -64, -13, 0, 13, 66, 78))
    f.paint(_from_below(place(ribs, 90, 740, 1.1)), rgb("6a7a44"), 0.5 * plant)
    f.light(edge(plant, 3, -3, 2), daylight.SUNLIGHT, 0.6)


def _coat_tails(f: Frame) -> None:
    """The skirts of the coat, which the wind lifts higher than a pose can."""
    screen = Sitter(f, SUNLIGHT.coming_from(-0.5, -0.85), 0, 0, 1)
    screen.solid("790,480! 900,560 1010,590 1110,640! 1040,660 990,700 900,730! 790,730!", "24222c", 14, 0.4)
    flap = screen.solid(
        "790,450! 860,480 950,486 1040,462 1130,482! 1082,520 1066,566 1010,590 950,640 790,700!", face.COAT, 22
    )
    folds = ("830,500,2 950,520,12 1070,496,1", "830,540,2 920,574,14 1030,560,1", "830,590,2 880,622,12 950,626,1")
    screen.shadow(join(map(stroke, folds)), 0.7 * flap, 1)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(daylight.NOON, 1)
    daylight.sky(f, 720, "3f86a8 8cbcc0 f3dcaa fbcc88")
    daylight.wisps(f, 5, 60, 520, 0.45)
    daylight.sun(f, 420, 130, 44, 0.85)
    for x, y, radius in ((520, 235, 16), (575, 292, 30)):
        f.light(oval(x, y, radius), rgb("ffd890"), 0.22, 2)
    daylight.flock(f, 9, 3, (950, 50, 1200, 190), 84, rgb("3c3430"))
    _butte(f, 335, 0.56, "cfa088 f6cc98")
    mist(f, 2, 600, 780, rgb("fbd89c"), 0.7)
    _butte(f, 1190, 1.36, "8c5444 e89c5c", flip=True)
    mist(f, 3, 560, 800, rgb("f8cc8c"), 0.8)
    _cactus(f)
    man = stranger.figure(READY).placed(770, 1180, 1.32, flip=True)
    _coat_tails(f)
    x, y = man.hands[0]
    f.paint(line(x, y, x - 34, 730, 14), rgb("24160e"))
    f.paint(oval(x + 3, y - 36, 15), BRASS)
    lit.paint(f, man, SUNLIGHT.coming_from(-0.85, -0.5), face.head, face.COAT, face.GLOVE)
    f.paint(ramp(noise(12, 420, 40), 0, 2) * ramp(Y + X * 0.05, 620, 800), rgb("fbd8a0"), 0.35)
    return f.develop(daylight.DAY_VIGNETTE)
