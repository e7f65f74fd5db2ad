"""At sunrise on the cliff, the child runs into the keeper's open arms."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import child, keeper, lit
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import child as young
from art.cast.heads import keeper as old
from art.cast.heads.sitter import Light
from art.film import Frame, Y, edge, join, noise, oval, ramp, rgb, spot
from art.scenery import ridge
from art.sets import daylight, seafront
from art.sets.greenery import grass

INK, HORIZON, SUN_X = rgb("1e1422"), 470, 590
SUNRISE = Light((0.2, 0.17, 0.3), (0.38, 0.27, 0.36), (0.8, 0.62, 0.56), "ffd8a0")
RUSHING = Pose(child.RUN.legs, (Arm(92, 124, "open"), Arm(62, 94, "open")), 14, -12, 1)
WELCOMING = Pose((Leg(88, 4), Leg(-8, -113, -100)), (Arm(100, 128, "open"), Arm(58, 90, "open", 8)), 6, -6)


def _headland(f: Frame) -> None:
    cliff = ridge(5, "0,900 900,700 980,520! 1020,446! 1090,420 1280,408", 5)
    seafront.lighthouse(f, 1150, 436, 1.42, rgb("705a78"), rgb("fbe0c4"))
    f.lamp(oval(1150, 154, 9, 14), halo=22, power=2)
    f.paint(cliff, daylight.gradient("80647e b8909a", ramp(Y, 400, 640) + 0.14 * noise(3, 20, 70)))
    f.light(edge(cliff, -6, -2, 3), rgb("ffc890"), 0.6)


def _turf(f: Frame, rng: np.random.Generator) -> None:
    colour = daylight.gradient("241a2a 5a4040 a8784c", spot(SUN_X, 630, 520, 70) + 0.05 * noise(5, 30, 5))
    f.paint(ridge(7, "0,640 400,632 900,628 1280,604", 3), colour)
    f.paint(join(grass(rng, x, 650 - x / 60, 22, 30, 12) for x in range(0, 1300, 26)), colour)


def draw() -> Image.Image:
    """Paint the card."""
    rng = np.random.default_rng(26)
    f = Frame(daylight.FAIR, 1)
    daylight.sky(f, HORIZON, "7c9cbc d2b8c0 fbc4a0 ffdca0")
    daylight.wisps(f, 14, 0, 330, 0.7, "ffd8b8")
    daylight.cloud(f, 3, 130, 452, 460, 120, (8, 2), "ffe6c0", "d4a4a8")
    daylight.sun(f, SUN_X, 440, 58, 0.9)
    seafront.water(f, HORIZON, 190, "f6cca8 c8a0a8 8080a4", 0.14 + spot(SUN_X, 520, 150, 300))
    f.light(spot(SUN_X, 480, 170, 150), rgb("ffd890"), 0.6)
    _headland(f)
    daylight.flock(f, 2, 6, (120, 60, 700, 190), 46, rgb("6c5670"))
    _turf(f, rng)
    runner = child.figure(RUSHING, open_mouth=True).placed(330, 650, 0.8)
    sailor = keeper.figure(WELCOMING).placed(880, 660, 0.84, flip=True)
    for figure, side in ((runner, 1), (sailor, -1)):
        daylight.shadow(f, daylight.cast_shadow(figure.body, 654, -0.5 * side, 0.3), 1, 4)

    lit.paint(f, runner, SUNRISE.coming_from(1, -0.1), partial(young.head, mood="wonder"), young.NAVY, young.SKIN)
    lit.paint(f, sailor, SUNRISE.coming_from(-1, -0.1), partial(old.head, mood="laugh"), old.NAVY, old.SKIN)
    tall = join(grass(rng, x, 726, 40, 34 + 70 * float(ramp(abs(x - 640), 300, 640)), 18) for x in range(0, 1300, 50))
    f.paint(tall, INK, soft=0.8)
    return f.develop(daylight.DAY_VIGNETTE)
