"""From the end of the quay, the keeper waves to a steamer out at sea."""

from PIL import Image

from art.cast.bodies import lit
from art.cast.bodies.puppet import BRASS, PALE
from art.film import (
    Frame,
    Shape,
    X,
    Y,
    blob,
    join,
    line,
    mask,
    oval,
    place,
    poly,
    ramp,
    rect,
    rgb,
    spot,
    stroke,
)
from art.scenery import ridge, steam
from art.sets import daylight, seafront

HORIZON = 470
SUN = lit.Backlight(590, 300, "ffdca4", "101624")
JACKET = blob(
    "820,290! 780,304 752,318 734,348 714,400 700,436! 668,470 634,500! 660,534! 706,508 734,486 746,474! 742,530 "
    "752,596! 860,608 966,594! 980,530 974,460 962,400 964,366! 1010,338 1056,302 1074,274 1086,222 1094,168! "
    "1052,158! 1034,206 1016,250! 978,274 940,290 912,290! 908,266! 870,280!"
)
TROUSERS = blob("768,580! 764,660 764,740! 836,740! 848,680 862,636! 880,680 896,740! 968,740! 962,660 958,580!")
SEAMS = lit.strokes(
    "762,594,2 860,604,4 964,592,2",
    "906,294,1 900,336,3 880,344,2 884,362,3 836,410,2 826,500,3 832,600,2",
    "764,318,1 774,370,3 766,430,2 748,470,1",
    "936,294,1 946,332,3 962,364,1",
    "1046,178,3 1090,188,3",
    "1042,189,3 1088,199,3",
    "650,488,3 676,524,3",
    "659,480,3 686,518,3",
    "900,530,3 944,524,3",
    "1018,254,2 1040,270,1",
)


def _steamer(f: Frame) -> None:
    def put(shape: Shape) -> Shape:
        return place(shape, 250, 502, 1.05)

    steam(f, 3, "232,384,5 262,356,14 340,330,24 470,318,30", 0.8, 0.4, 0.9 * ramp(X, 520, 300))
    masts = line(-112, -30, -106, -130, 2.4) + line(118, -30, 124, -116, 2.4)
    stays = line(-166, -42, -106, -128, 0.7) + line(-106, -128, 124, -114, 0.7) + line(124, -114, 160, -32, 0.7)
    f.paint(put(masts + stays), rgb("6c7080"))
    funnels = f.paint(
        put(join(poly((u, -60), (u + 6, -108), (u + 26, -108), (u + 22, -60)) for u in (-36, 20))), rgb("a08478")
    )
    f.paint(put(rect(-50, -110, 60, -97)), rgb("6c7080"), funnels)
    f.paint(put(rect(-92, -52, 104, -26) + rect(-72, -68, 78, -50)), rgb("a8a0a0"))
    f.paint(put(join(rect(u, v, u + 6, v + 6) for u in range(-66, 76, 12) for v in (-63, -45))), rgb("ffe8b8"))
    f.paint(put(blob("-168,-44! -60,-32 80,-30 164,-35! 156,-12 142,0! -154,0!")), rgb("565c70"))
    f.paint(
        put(join(oval(u, -20, 2) for u in range(-120, 130, 15)) + stroke("-170,0,1 -150,-1,6 0,2,2 150,1,5 300,4,1")),
        rgb("fffaea"),
    )


def _quay(f: Frame) -> None:
    posts = join(stroke(f"{x},740,26 {x},560,20") + oval(x, 534, 17) for x in (90, 1190))
    rails = line(-10, 552, 1290, 552, 13) + line(-10, 660, 1290, 660, 8)
    SUN.silhouette(f, posts + rails + line(520, 552, 520, 740, 16))
    buoy = mask(oval(1190, 640, 72)) * (1 - mask(oval(1190, 640, 40)))
    SUN.silhouette(f, buoy)
    f.paint(join(place(rect(-14, -80, 14, 80), 1190, 640, turn=turn) for turn in (45, -45)), PALE, 0.3 * buoy)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame("1c2028 585c6c 9898a0 e4dcc8 fffdf0", 1)
    daylight.sky(f, HORIZON, "5f94b0 b5c8c0 f8d8a8 ffdca4")
    daylight.wisps(f, 17, 0, 440, 0.7, "ffecc8")
    daylight.cloud(f, 19, 1100, 466, 600, 130, (-8, -3), "ffecc8", "d8bcb4", 0.7)
    daylight.sun(f, SUN.x, SUN.y, 44, 0.9)
    seafront.water(f, HORIZON, 260, "c4c4ac 84acac 487888", 0.12 + 0.9 * spot(SUN.x, 540, 170, 300))
    seafront.lighthouse(f, 1200, 476, 0.74, rgb("9090a0"), rgb("ecd4bc"))
    f.paint(ridge(3, "0,900 1040,600 1100,482! 1160,470 1280,466", 2) * ramp(Y, 490, 484), rgb("9090a0"))
    _steamer(f)
    daylight.haze(f, HORIZON, 60, 0.25, "ffe4b4")
    f.light(spot(SUN.x, 520, 130, 220), rgb("ffd890"), 0.6)
    f.paint(
        daylight.gull(420, 120, 90, -12, 1.4) + daylight.gull(170, 170, 54, 10) + daylight.gull(290, 70, 44, 8, 1.8),
        rgb("48546c"),
    )
    daylight.sunbeams(f, 7, SUN.x, SUN.y, 560, 0.2)
    _quay(f)
    hands = place(lit.OPEN_HAND, 1073, 164, 1.14, -76) + place(lit.FIST, 646, 518, 1.08, -42, flip=True)
    SUN.figure(f, JACKET + TROUSERS + hands, lit.KEEPER.placed(858, 216, 0.58, 6, flip=True), SEAMS)
    f.paint(lit.dots(6, *((x, y) for x in (796, 858) for y in (430, 482, 534))), BRASS * 0.8)
    return daylight.develop_day(f)
