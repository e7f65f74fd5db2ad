"""Far off on a beach at sunrise, the child runs to the keeper's open arms."""

import numpy as np
from PIL import Image

from art.cast.bodies import child, keeper, lit
from art.film import Frame, Shape, Y, blob, join, line, mask, noise, oval, place, ramp, rgb, spot, stroke
from art.scenery import ridge
from art.sets import daylight, seafront
from art.sets.greenery import grass

HORIZON = 500
GROUND = 606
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
# Both reach forward, one above the other, so that light shows between them.
ARMS = stroke("16,-316,42 92,-312,32 156,-346,23") + stroke("16,-300,42 96,-254,32 166,-262,23")
SHORTS = blob("356,456! 428,462! 468,490! 446,536! 390,512! 366,554! 312,536!")
SHOES = stroke("226,642,30 250,672,24") + stroke("452,652,30 486,656,22")


def _headland(f: Frame) -> None:
    cliff = ridge(5, "0,900 940,700 1020,540! 1070,486! 1130,462 1280,450", 5)
    seafront.lighthouse(f, 1176, 484, 1.2, rgb("987c94"), rgb("e8c0b0"))
    f.lamp(oval(1176, 246, 8, 12), halo=22, power=2)
    f.paint(cliff, daylight.gradient("987c94 d8a8a0", ramp(Y, 450, 640) + 0.08 * noise(3, 20, 70)))


def _on_child(shape: Shape) -> Shape:
    return place(place(shape, -400, -668), 590, GROUND, 0.2)


def _child(f: Frame) -> Shape:
    """Paint the runner in jersey, shorts and shoes, and return his outline."""
    hands = place(lit.OPEN_HAND, 538, 355, 0.5, -32) + place(lit.FIST, 310, 425, 0.48, -48, flip=True)
    body = _on_child(RUNNER + SHORTS + SHOES + hands + place(child.portrait(), 438, 310, 0.42, -2))
    f.paint(body, rgb("5c3430"))
    jersey = mask(_on_child(RUNNER)) * mask(_on_child(line(300, 410, 530, 410, 106)))
    f.paint(jersey, rgb("1c2848"))
    stripes = join(line(372, y - 6, 452, y + 6, 11) for y in (380, 406, 432))
    f.paint(_on_child(stripes), rgb("f0dcc4"), jersey)
    f.paint(_on_child(SHORTS + SHOES + oval(436, 279, 52, 21)), rgb(SUN.ink))
    return body


def _keeper(f: Frame) -> Shape:
    """Paint the keeper, and return his outline."""
    hands = place(lit.OPEN_HAND, 157, -347, 0.58, -30) + place(lit.OPEN_HAND, 167, -262, 0.58, -8)
    body = place(SAILOR + LEGS + ARMS + hands + place(keeper.PROFILE, 20, -400, 0.38, -4), 710, GROUND, 0.23, flip=True)
    f.paint(body, rgb("1c2038"))
    f.paint(oval(700, GROUND - 90, 10, 6), rgb("7c4c3c"), mask(body))
    f.paint(place(blob("6,-8! 4,2 -5,12! -9,2 -8,-3! 0,-3"), 701, GROUND - 83), rgb("c8b4a8"))
    return body


def _beach(f: Frame, rng: np.random.Generator) -> None:
    """Sunlit sand down to the frame's edge, with footprints and long shadows."""
    shore = "0,566 400,574 800,570 1020,556 1280,548"
    f.paint(ridge(3, shore, 2), rgb("fff0d8"), 0.8)
    glow = 0.25 + 0.75 * spot(SUN.x, 580, 520, 150) + 0.05 * noise(3, 70, 4, 2) + 0.05 * noise(5, 260, 24)
    sand = ridge(4, "0,572 400,579 800,575 1020,560 1280,551", 2)
    f.paint(sand, daylight.gradient("8c6470 d8a080 ffdca4", glow))
    prints = join(
        oval(x, GROUND + (550 - x) ** 2 / 4200 + k % 2 * 4, 4, 1.5) for k, x in enumerate(range(130, 550, 20))
    )
    f.paint(prints, rgb("8c6060"), 0.7)
    for figure, lean in ((_child, -0.5), (_keeper, 0.5)):
        daylight.shadow(f, daylight.cast_shadow(figure(f), GROUND, lean, 0.7), 0.8, 1.2)
    tufts = ((0, 130), (50, 110), (110, 80), (170, 50), (1110, 50), (1170, 80), (1220, 110), (1270, 130))
    f.paint(join(grass(rng, x, 726, 40, tall, 40) for x, tall in tufts), rgb("2c1c2c"), soft=0.8)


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
    _beach(f, rng)
    return daylight.develop_day(f)
