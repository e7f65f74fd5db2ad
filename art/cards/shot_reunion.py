"""At sunrise in the dunes, the child runs into the keeper's open arms."""

import numpy as np
from PIL import Image

from art.cast.bodies import child, lit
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
SAILOR = blob(
    "868,270! 856,306! 826,318 796,324 768,324! 742,312 716,298! 702,324! 734,348 768,364 800,366 826,364! "
    "814,408 807,456 812,502! 822,504! 820,560 814,660! 862,660! 872,580 886,530! 902,580 916,660! 964,660! "
    "958,560 952,504! 962,502! 963,456 956,408 946,362! 970,362 1000,356 1030,336 1058,310! 1042,286! "
    "1018,303 994,317! 968,316 942,310 920,298! 918,276! 906,272!"
)
# A beard that juts clear of the chest, since nothing inside the outline can draw it.
SAILOR_HEAD = blob(
    "-84,-40! 84,-48! 86,-24 84,-8 98,8 116,26 114,40 100,45! 116,54 122,68! 100,74! 124,88 138,116 142,146! "
    "128,140! 122,164! 104,152! 88,166! 60,150 20,150! -60,130! -62,76! -82,58 -92,16"
) + blob(
    "-92,-22! -92,-62! -116,-82 -104,-104 -20,-120 70,-134 112,-124 108,-100 86,-78! 88,-58! 116,-48 146,-28! "
    "100,-32 40,-34!"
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
    hands = place(lit.OPEN_HAND, 707, 310, 0.72, 30, flip=True) + place(lit.OPEN_HAND, 1052, 296, 0.72, -40)
    upright = SAILOR + hands + place(SAILOR_HEAD, 880, 236, 0.45, 0, flip=True)
    return place(place(upright, -890, -640), 900, 640, turn=-3)


def _dune(f: Frame, rng: np.random.Generator) -> None:
    far = join(grass(rng, x, 640, 22, 60, 14) for x in range(0, 1300, 20))
    gold = daylight.gradient("7c5458 d8985c", spot(SUN.x, 600, 380, 120))
    f.paint(far, gold)
    f.paint(ridge(3, "0,626 400,630 900,626 1280,620", 2), gold)
    SUN.silhouette(f, _child() + _keeper(), 1.2)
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
