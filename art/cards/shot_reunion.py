"""At sunrise in the dunes, the child runs into the keeper's open arms."""

import numpy as np
from PIL import Image

from art.cast.bodies import child, keeper, lit
from art.film import Frame, Shape, Y, blob, join, noise, oval, place, ramp, rgb, spot
from art.scenery import ridge
from art.sets import daylight, seafront
from art.sets.greenery import grass

HORIZON = 500
SUN = lit.Backlight(620, 450, "ffd09c", "1c1220")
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
    "4,-378! -16,-356 -36,-322 -46,-270 -46,-216 -54,-150! -44,-148! -40,-100 -52,-64 -68,20! -30,20! -10,-58 "
    "8,-108! 26,-76! 26,20! 64,20! 66,-50 68,-86 54,-146! 64,-148! 72,-196 70,-246 58,-296 52,-340 52,-366!"
)
ARMS = blob("10,-344! 104,-316! 172,-332! 178,-308! 108,-282 88,-284 4,-300!") + blob(
    "20,-326! 104,-274! 174,-268! 172,-244! 98,-242 80,-248 -4,-292!"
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
    hands = place(lit.OPEN_HAND, 177, -321, 0.62, -20) + place(lit.OPEN_HAND, 175, -256, 0.62, 4)
    return place(SAILOR + ARMS + hands + place(keeper.PROFILE, 30, -398, 0.4, 4), 880, 640, 0.92, flip=True)


def _dune(f: Frame, rng: np.random.Generator) -> None:
    far = join(grass(rng, x, 640, 22, 60, 14) for x in range(0, 1300, 20))
    gold = daylight.gradient("7c5458 d8985c", spot(SUN.x, 600, 380, 120))
    f.paint(far, gold)
    f.paint(ridge(3, "0,626 400,630 900,626 1280,620", 2), gold)
    SUN.silhouette(f, place(_child(), 110, 116, 0.82) + _keeper(), 1.2)
    ink = rgb(SUN.ink)
    f.paint(ridge(7, "0,630 250,622 460,636 640,650 880,628 1280,616", 3), ink)
    f.paint(join(grass(rng, x, 660, 22, 74, 16) for x in range(0, 1300, 18)), ink)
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
