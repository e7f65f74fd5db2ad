"""Under a lantern in the fog, the stranger holds out the suitcase to the traveller."""

from PIL import Image

from art.cast.bodies import lit
from art.film import (
    LAMP,
    NIGHT,
    RED,
    Frame,
    Y,
    blob,
    edge,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    poly,
    ramp,
    rect,
    rgb,
    spot,
    stroke,
)
from art.scenery import mist
from art.sets.concourse import suitcase
from art.sets.housefronts import LAMP_GLASS, LAMP_POST, spire, terrace

LANTERN = lit.Backlight(650, 130, "ffd898", "070b13")
HER_COAT = blob(
    "368,250! 348,268 328,280 315,304 298,356 286,398 292,418 322,466! 312,540 296,610 276,660! 350,674 452,666! "
    "446,570 436,470 422,414! 422,398! 436,368 440,346! 462,376 484,396 526,398 570,390! 566,362! 532,362 502,358! "
    "474,316 448,282 430,268 408,258!"
)
HIS_COAT = blob(
    "902,204! 890,216! 882,224! 858,233 840,254 818,304 796,352! 760,360 722,364! 724,400! 776,404 820,398 846,362 "
    "866,324! 868,370 868,404! 864,424! 858,500 852,600 850,694! 896,698! 908,640! 926,698! 1036,686! 1020,570 "
    "1002,484! 1036,432 1056,392 1050,360 1030,290 1014,246 994,228 962,212! 958,176! 936,190!"
)
UNDER_ARMS = blob("340,352! 324,400! 341,428! 352,402!") + blob("990,330! 1008,388! 988,424! 980,400!")
HER_LEGS = lit.strokes("346,650,44 342,696,36 336,740,40", "404,650,44 410,696,36 408,740,40")
HIS_LEGS = poly((866, 640), (928, 640), (920, 740), (862, 740)) + poly((944, 640), (1006, 640), (1016, 740), (958, 740))
HER_SEAMS = lit.strokes(
    "352,400,3 388,404,4 422,400,3",
    "348,416,2 388,420,3 422,416,2",
    "372,432,1 352,550,4 330,656,1",
    "406,432,1 412,550,3 410,660,1",
    "432,274,1 432,310,2.4 440,344,1",
    "334,280,1 343,316,2.4 340,350,1",
    "554,362,2 557,392,2",
    "324,466,2 342,440,2",
)
HIS_SEAMS = lit.strokes(
    "880,224,1 878,258,3 890,264,2 884,280,3 904,346,1",
    "958,214,1 952,252,3 934,260,2 940,276,3 904,346,1",
    "870,406,3 928,410,4 980,404,3",
    "866,424,2 928,428,3 984,422,2",
    "904,346,2 904,540,3 908,640,2",
    "970,520,1 984,600,3 994,680,1",
    "858,236,1 868,280,2.4 866,320,1",
    "996,234,1 986,284,2.4 990,326,1",
    "738,364,2 740,400,2",
    "980,450,2 1000,484,2",
)
SCARF = blob("366,236! 388,246 408,246! 416,268! 388,274 356,262!") + blob(
    "370,244! 334,244 300,266 266,276 236,270! 246,286! 238,302! 274,300 310,286 338,264 364,262!"
)


def _town(f: Frame) -> None:
    walls, roofs, _ = terrace(3, -20, 1300, 600, 56)
    f.paint(walls + roofs + spire(1110, 520, 1), 0.3, 0.55, 2.5)
    mist(f, 2, 360, 620, 0.56, 0.6)
    for seed, left, right in ((6, -130, 100), (8, 1120, 1300)):
        walls, roofs, windows = terrace(seed, left, right, 640, 120)
        f.paint(walls + roofs, 0.26, 0.85, 2.5)
        f.light(join(windows[i : i + 4] for i in range(0, len(windows), 12)), LAMP, 0.8, 2.5)
    mist(f, 4, 440, 700, 0.5, 0.7)
    balusters = join(stroke(f"{x},640,12 {x},662,10 {x},700,26 {x},730,14") for x in range(10, 1280, 46))
    f.paint(rect(0, 620, 1280, 642) + balusters, 0.3, soft=2.5)


def _archway(f: Frame) -> None:
    """The dark arch that we look through, and the lantern that hangs from it."""
    opening = mask(oval(650, 380, 610, 372) + rect(40, 380, 1260, 720))
    f.paint(1 - opening, 0.05, soft=2)
    f.lamp(place(LAMP_GLASS, 650, 760, 1.2), rgb("fff4d0"), 44, 1.8)
    f.paint(place(LAMP_POST, 650, 760, 1.2), 0.1, 1.0 * (Y < 202))
    f.paint(line(650, 0, 650, 44, 5) + oval(650, 203, 9), 0.1)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(NIGHT, 0.24 + 0.42 * spot(650, 300, 600, 440))
    _town(f)
    f.light(spot(650, 270, 400, 340), rgb("ffb458"), 0.8 + 0.06 * noise(9, 220, 70))
    f.light(poly((625, 130), (675, 130), (1130, 720), (170, 720)), rgb("ffd898"), 0.4 - 0.3 * Y / 720, 22)
    _archway(f)
    suitcase(f, 684, 398, 1.0, 0)
    cloth = 1 - mask(UNDER_ARMS)
    her = mask(HER_COAT + HER_LEGS + place(lit.OPEN_HAND, 570, 376, 0.82, -6)) * cloth
    him = mask(HIS_COAT + HIS_LEGS + place(lit.FIST, 720, 381, 1.0, -22, flip=True)) * cloth
    LANTERN.figure(f, her, lit.TRAVELLER.placed(392, 192, 0.47, -4), HER_SEAMS)
    LANTERN.figure(f, him, lit.STRANGER.placed(916, 142, 0.5, -7, flip=True), HIS_SEAMS)
    scarf = f.paint(SCARF, RED * (0.8 - 0.2 * ramp(noise(21, 70, 7, 2), 0.3, 0.9))[..., None])
    f.light(edge(scarf, 1, -2), LAMP, 0.5)
    mist(f, 8, 580, 860, 0.55, 0.4)
    return f.develop(0.42)
