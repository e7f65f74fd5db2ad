"""From the end of the quay, the keeper waves to a steamer out at sea."""

from functools import partial

from PIL import Image

from art.cast.bodies import keeper, lit
from art.cast.bodies.puppet import Arm, Pose
from art.cast.heads import keeper as face
from art.cast.heads.sitter import SUNLIGHT
from art.film import Frame, Shape, X, blob, edge, join, line, oval, place, poly, ramp, rect, rgb, spot, stroke
from art.scenery import steam
from art.sets import daylight, seafront

HORIZON = 470
WAVING = Pose(keeper.STAND.legs, (Arm(112, 150, "open", 8), Arm(-44, 24, "fist")), lean=-3, nod=-8)


def _steamer(f: Frame) -> None:
    def put(shape: Shape) -> Shape:
        return place(shape, 250, 502, 1.05)

    steam(f, 3, "232,384,5 262,356,14 340,330,24 470,318,30", 0.8, 0.4, 0.9 * ramp(X, 520, 300))
    masts = line(-112, -30, -106, -130, 2.4) + line(118, -30, 124, -116, 2.4)
    stays = line(-166, -42, -106, -128, 0.7) + line(-106, -128, 124, -114, 0.7) + line(124, -114, 160, -32, 0.7)
    f.paint(put(masts + stays), rgb("2c4a60"))
    funnels = f.paint(
        put(join(poly((u, -60), (u + 6, -108), (u + 26, -108), (u + 22, -60)) for u in (-36, 20))), rgb("e0a040")
    )
    f.paint(put(rect(-50, -110, 60, -97)), rgb("2c4a60"), funnels)
    f.paint(put(rect(-92, -52, 104, -26) + rect(-72, -68, 78, -50)), rgb("fffaea"))
    f.paint(put(join(rect(u, v, u + 6, v + 6) for u in range(-66, 76, 12) for v in (-63, -45))), rgb("5c7c90"))
    f.paint(put(blob("-168,-44! -60,-32 80,-30 164,-35! 156,-12 142,0! -154,0!")), rgb("24405a"))
    f.paint(
        put(join(oval(u, -20, 2) for u in range(-120, 130, 15)) + stroke("-170,0,1 -150,-1,6 0,2,2 150,1,5 300,4,1")),
        rgb("fffaea"),
    )


def _rail(f: Frame) -> None:
    posts = join(
        stroke(f"{x},740,30 {x},610,22") + oval(x, 590, 20) + rect(x - 19, 606, x + 19, 614) for x in (130, 590, 1180)
    )
    ropes = join(
        stroke(f"{a},626,9 {(a + b) / 2},690,9 {b},626,9")
        for a, b in ((-330, 130), (130, 590), (590, 1180), (1180, 1600))
    )
    iron = f.paint(posts + ropes, rgb("16222c"))
    f.light(edge(iron, -2, -3, 1.5), daylight.SUNLIGHT, 0.5)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame("1c2028 585c6c 9898a0 e4dcc8 fffdf0", 1)
    daylight.sky(f, HORIZON, daylight.GOLDEN_SKY)
    daylight.sun(f, 270, 190, 38, 0.8)
    daylight.wisps(f, 17, 0, 300, 0.5)
    daylight.cloud(f, 19, 1020, 440, 640, 260, (-8, -5), shade="c4bcc8")
    seafront.water(f, HORIZON, 260, "cfe0cc 6cb0b4 2a6c88", 0.2 + 0.8 * spot(270, 540, 300))
    seafront.lighthouse(f, 1170, 486, 0.9, rgb("5c7488"), rgb("fff0d0"))
    f.paint(rect(1110, 484, 1280, 506) + oval(1110, 502, 30, 9), rgb("5c7488"))
    _steamer(f)
    f.paint(
        daylight.gull(420, 120, 110, -12, 1.4) + daylight.gull(130, 130, 60, 10) + daylight.gull(1090, 90, 80, 8, 1.8),
        rgb("48607a"),
    )
    _rail(f)
    sailor = keeper.figure(WAVING).placed(850, 1000, 1.32, flip=True)
    lit.paint(f, sailor, SUNLIGHT.coming_from(-0.9, -0.4), partial(face.head, mood="laugh"), face.NAVY, face.SKIN)
    return f.develop(daylight.DAY_VIGNETTE)
