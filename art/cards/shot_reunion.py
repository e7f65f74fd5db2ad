"""At sunrise on the cliff, the child runs into the keeper's open arms."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.cast.bodies.puppet import BRASS, PALE, Trim
from art.film import (
    Frame,
    Y,
    blob,
    blur,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    ramp,
    rgb,
    spot,
    stroke,
)
from art.scenery import ridge
from art.sets import daylight, seafront
from art.sets.greenery import grass

HORIZON = 500
SUN = lit.Backlight(620, 450, "ffd09c", "1c1220")
JERSEY = blob(
    "404,358! 384,372 368,404 356,440 344,468! 376,484 412,486! 422,452 432,424! 470,434 500,426 540,410! 534,390! "
    "500,402 472,406! 452,394! 482,378 504,356 530,326! 514,312! 490,336 468,356! 432,366!"
)
SHORTS = blob("346,462! 334,484 326,510 312,536! 348,556! 366,534 380,518! 402,526 424,532! 440,494! 410,478!")
LEGS = (
    lit.strokes("342,526,36 322,564,27", "322,564,27 290,582,27 254,606,15")
    + blob("258,596! 244,598 238,610 248,626 254,642! 282,642! 278,633 266,624 266,610!")
    + lit.strokes("410,506,36 458,526,27", "458,526,27 446,558,27 432,594,15")
    + blob("424,586! 418,602 424,611! 446,620 466,624! 464,612 446,602 442,588!")
)
# The keeper is as much a silhouette as the child: his face has no colour, and only lines of light draw the beard.
*_, _CAP_BAND, _BADGE = lit.KEEPER.trims
_BEARD = lit.strokes(
    "22,-10,2 34,30,6 70,46,6 100,50,2",
    "104,72,3 80,78,6 56,64,2",
    "22,64,1 30,108,5 52,154,1",
    "68,98,1 76,128,5 76,160,1",
    "-14,50,1 -4,104,5 26,150,5 60,176,1",
)
_EYE = stroke("50,4,2 61,-4,6 74,2,2")
KEEPER = lit.Head(lit.KEEPER.outline, [_CAP_BAND, _BADGE, Trim(_BEARD, PALE, 0.45), Trim(_EYE, PALE, 0.85)])
JACKET = blob(
    "862,296! 836,312 790,320! 752,300 718,280! 700,310! 740,340 780,364 822,366! 806,384! 764,384 720,378! "
    "714,412! 764,426 816,430 836,420! 836,456 846,496! 910,512 976,500! 972,450 962,390 946,334 924,300 912,290! "
    "912,268! 884,286!"
)
KNEELING = blob(
    "850,470! 810,478 780,488 768,510 772,556! 768,560! 778,612! 752,620 736,628 736,642! 822,642! 820,612 826,560! "
    "822,556! 824,540! 860,548 892,548! 890,590 892,626 912,642 970,642 1026,628! 1040,642! 1070,642! 1072,610 "
    "1066,578! 1040,582 1024,588! 990,588 958,590! 968,540 972,490!"
)
SEAMS = lit.strokes(
    "872,330,1 850,348,2.4 824,368,2",
    "908,362,1 878,396,2.4 838,420,2",
    "848,494,2 910,508,4 974,498,2",
    "734,382,3 729,414,3",
    "730,290,3 713,318,3",
    "772,558,3 822,558,3",
    "984,590,3 988,638,3",
)


def _headland(f: Frame) -> None:
    cliff = ridge(5, "0,900 940,700 1020,540! 1070,486! 1130,462 1280,450", 5)
    seafront.lighthouse(f, 1176, 484, 1.2, rgb("987c94"), rgb("e8c0b0"))
    f.lamp(oval(1176, 246, 8, 12), halo=22, power=2)
    f.paint(cliff, daylight.gradient("987c94 d8a8a0", ramp(Y, 450, 640) + 0.08 * noise(3, 20, 70)))


def _child(f: Frame) -> None:
    hands = place(lit.OPEN_HAND, 538, 400, 0.56, -20) + place(lit.OPEN_HAND, 523, 318, 0.56, -48)
    SUN.figure(
        f,
        JERSEY + SHORTS + LEGS + hands,
        lit.CHILD.placed(422, 314, 0.42, -8),
        lit.strokes("315,536,2 346,553,2", "437,497,2 423,529,2"),
    )
    chest = join(line(330, y - 22, 436, y + 12, 6) for y in range(404, 476, 17))
    near_sleeve = stroke("402,384,34 462,420,30")
    sleeves = lit.strokes(
        "414,374,5 398,396,5",
        "428,383,5 413,406,5",
        "442,392,5 429,416,5",
        "455,400,5 447,428,5",
        "468,408,5 468,434,5",
        "486,404,5 490,430,5",
        "503,400,5 509,424,5",
        "520,394,5 526,416,5",
        "452,358,5 462,388,5",
        "468,354,5 482,378,5",
        "484,342,5 498,362,5",
        "498,326,5 514,344,5",
    )
    f.paint(
        np.maximum(mask(chest) * (1 - ramp(blur(near_sleeve, 3), 0.05, 0.3)), mask(sleeves))
        * ramp(blur(JERSEY, 2), 0.75, 0.98),
        rgb("c8a498"),
        0.6,
    )


def _keeper(f: Frame) -> None:
    hands = place(lit.OPEN_HAND, 715, 395, 0.8, 12, flip=True) + place(lit.OPEN_HAND, 708, 294, 0.8, 34, flip=True)
    SUN.figure(f, JACKET + KNEELING + hands, KEEPER.placed(876, 240, 0.44, -2, flip=True), SEAMS)
    f.paint(lit.dots(4.5, (850, 436), (853, 458), (858, 480)), BRASS * 0.8)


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
    turf = daylight.gradient("1c1220 4c3034 946040", spot(SUN.x, 640, 300, 50) + 0.04 * noise(5, 30, 5))
    f.paint(ridge(7, "0,646 400,640 900,638 1280,628", 2), turf)
    f.paint(join(grass(rng, x, 650, 22, 20, 8) for x in range(0, 1300, 26)), turf)
    _child(f)
    _keeper(f)
    tall = join(grass(rng, x, 726, 40, 34 + 150 * float(ramp(abs(x - 640), 400, 660)), 18) for x in range(0, 1300, 50))
    f.paint(tall, rgb(SUN.ink), soft=1.2)
    return daylight.develop_day(f)
