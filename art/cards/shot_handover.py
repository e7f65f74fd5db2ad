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
    "368,250! 354,276 346,312 352,360 362,404 350,446 340,500 330,590 314,680! 380,688 452,680! "
    "442,570 432,470 422,408 428,372 440,338 432,308 414,278 408,258!"
)
HER_ARM = blob("376,282! 408,290 462,366! 556,372! 556,398! 452,402 434,392 370,320!")
HIS_COAT = blob(
    "900,200! 892,226 874,260 864,306 868,370 870,420 862,500 852,600 848,660! 1002,660! 994,590 "
    "982,480 970,410 980,340 984,280 972,236 954,208! 950,176! 936,190!"
)
HIS_ARM = blob("936,240! 900,246 836,346! 734,360! 736,394! 842,390 862,378 944,284!")
HIS_LEGS = poly((870, 650), (922, 650), (914, 740), (866, 740)) + poly((930, 650), (982, 650), (990, 740), (942, 740))
HER_LEGS = lit.strokes("362,650,40 358,696,36 356,740,30", "406,650,40 410,696,36 410,740,30")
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
    suitcase(f, 694, 394, 1.0, 0)
    her = HER_COAT + HER_ARM + HER_LEGS + place(lit.OPEN_HAND, 560, 385, 0.82, -4)
    him = HIS_COAT + HIS_ARM + HIS_LEGS + place(lit.FIST, 724, 379, 0.95, -16, flip=True)
    LANTERN.figure(f, her, lit.TRAVELLER.placed(392, 192, 0.47, 2), [])
    LANTERN.figure(f, him, lit.STRANGER.placed(916, 142, 0.5, -7, flip=True), [])
    scarf = f.paint(SCARF, RED * (0.8 - 0.2 * ramp(noise(21, 70, 7, 2), 0.3, 0.9))[..., None])
    f.light(edge(scarf, 1, -2), LAMP, 0.5)
    mist(f, 8, 580, 860, 0.55, 0.4)
    return f.develop(0.42)
