"""Under a low sun in the dunes, the child runs into the keeper's open arms."""

import numpy as np
from PIL import Image

from art.cast.bodies import child, keeper, lit
from art.film import Frame, Shape, Y, blob, join, noise, oval, place, ramp, rgb, spot, stroke
from art.scenery import ridge
from art.sets import daylight, seafront
from art.sets.greenery import grass

HORIZON = 500
SUN = lit.Backlight(640, 450, "ffd09c", "1c1220")
RUNNER = blob(
    "424,346! 406,356 376,362 346,378 318,404 304,420! 316,431! 338,412 358,397 390,390! "
    "378,424 362,456 352,484 338,516 324,540! 321,549! 298,562 276,586 252,614 222,642! "
    "236,654! 270,622 306,595 338,575 351,560 "
    "362,540! 366,542! 390,506! 414,516 438,524! 440,520! 452,526! 446,560 446,596 444,650! 464,650! 465,598 "
    "476,556 484,518 474,500 452,488! 452,484! 424,466! 436,436 448,402! 480,398 510,384 542,362! 534,348! "
    "504,364 478,372 452,368! 442,362! 442,346!"
)
# He is side-on, facing right, with his feet at the origin.
SAILOR = blob(
    "-6,-356! -32,-334 -46,-290 -44,-230 -50,-160! 10,-150 66,-160! 84,-200 82,-246 56,-296 32,-334 24,-356!"
) + stroke("8,-340,42 14,-386,38")
LEGS = (
    stroke("-16,-180,62 -26,-96,46 -50,-14,32")
    + stroke("32,-180,62 52,-98,46 50,-14,32")
    + blob("-68,-22! -36,-24 -8,-10 -6,2! -68,2!")
    + blob("34,-22! 66,-24 94,-10 96,2! 34,2!")
)
# Flung wide, one on each side, so that sky shows round both elbows.
ARMS = (
    stroke("16,-316,38 90,-300,30")
    + stroke("90,-300,30 146,-346,21")
    + stroke("-18,-316,38 -88,-276,30")
    + stroke("-88,-276,30 -148,-298,21")
)


def _headland(f: Frame) -> None:
    cliff = ridge(5, "0,900 940,700 1020,540! 1070,486! 1130,462 1280,450", 5)
    seafront.lighthouse(f, 1176, 484, 1.2, rgb("987c94"), rgb("e8c0b0"))
    f.lamp(oval(1176, 246, 8, 12), halo=22, power=2)
    f.paint(cliff, daylight.gradient("987c94 d8a8a0", ramp(Y, 450, 640) + 0.08 * noise(3, 20, 70)))


def _child() -> Shape:
    hands = place(lit.OPEN_HAND, 538, 355, 0.5, -32) + place(lit.FIST, 310, 425, 0.48, -48, flip=True)
    return RUNNER + hands + place(child.portrait(), 438, 310, 0.39, -2)


def _keeper() -> Shape:
    hands = place(lit.OPEN_HAND, 147, -347, 0.58, -40) + place(lit.OPEN_HAND, -150, -299, 0.58, 22, flip=True)
    return place(SAILOR + LEGS + ARMS + hands + place(keeper.PROFILE, 20, -400, 0.36, -4), 780, 626, 0.5, flip=True)


def _dune(f: Frame, rng: np.random.Generator) -> None:
    far = join(grass(rng, x, 630, 22, 26, 14) for x in range(0, 1300, 20))
    gold = daylight.gradient("7c5458 d8985c", spot(SUN.x, 600, 380, 120))
    f.paint(far, gold)
    f.paint(ridge(3, "0,626 400,630 900,626 1280,620", 2), gold)
    SUN.silhouette(f, place(_child(), 340, 338, 0.44) + _keeper(), 0.7)
    ink = rgb(SUN.ink)
    f.paint(ridge(7, "0,612 250,618 460,622 640,622 880,620 1280,606", 3), ink)
    f.paint(join(grass(rng, x, 650, 22, 34, 16) for x in range(0, 1300, 18)), ink)
    f.paint(join(grass(rng, x, 726, 40, 220, 18) for x in (0, 50, 1170, 1220, 1270)), ink, soft=1.2)


def draw() -> Image.Image:
    """Paint the card."""
    rng = np.random.default_rng(26)
    f = Frame(daylight.FAIR, 1)
    daylight.sky(f, HORIZON, "7c9cbc d2b8c0 fbc4a0 ffdca0")
    daylight.wisps(f, 14, 0, 400, 0.7, "ffd8b8")
    daylight.cloud(f, 3, 90, 490, 460, 110, (8, 2), "ffe6c0", "e0b0a8", 0.7)
    daylight.sun(f, SUN.x, SUN.y, 52, 0.9)
    seafront.water(f, HORIZON, 190, "fbd8b0 e0b4a8 b098ac", 0.08 + spot(SUN.x, 540, 150, 300))
    _headland(f)
    daylight.haze(f, HORIZON, 70, 0.35, "ffdcb0")
    daylight.sunbeams(f, 5, SUN.x, SUN.y, 640, 0.3)
    daylight.flock(f, 2, 6, (120, 60, 700, 190), 46, rgb("6c5670"))
    _dune(f, rng)
    return daylight.develop_day(f)
