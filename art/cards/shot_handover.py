"""Under a street lamp in the fog, the stranger holds out the suitcase to the traveller."""

from PIL import Image

from art.cast.bodies import lit, stranger, traveller
from art.cast.bodies.puppet import Arm, Pose
from art.cast.heads import stranger as his_face
from art.cast.heads import traveller as her_face
from art.cast.heads.sitter import LAMPLIGHT
from art.film import LAMP, NIGHT, Frame, Y, join, noise, place, poly, ramp, rect, rgb, spot, stroke
from art.scenery import mist
from art.sets.concourse import suitcase
from art.sets.housefronts import LAMP_GLASS, LAMP_POST, spire, terrace

OFFERING = Pose(stranger.STAND.legs, (Arm(-14, 0), Arm(42, 88, "fist", -10)), lean=3, nod=8, wind=0.2)
TAKING = Pose(traveller.STAND.legs, (Arm(22, 104, "open", -8), Arm(-16, 4)), lean=2, nod=-6, wind=0.3)


def _town(f: Frame) -> None:
    walls, roofs, _ = terrace(3, -20, 1300, 560, 60)
    f.paint(walls + roofs + spire(1130, 480, 1), 0.3, 0.55, 2)
    mist(f, 2, 330, 560, 0.52, 0.7)
    for seed, left, right in ((6, -80, 160), (8, 1060, 1300)):
        walls, roofs, windows = terrace(seed, left, right, 640, 120)
        f.paint(walls + roofs, 0.2, 0.85, 2.5)
        f.paint(windows, 0.3, soft=2.5)
        f.light(join(windows[i : i + 4] for i in range(0, len(windows), 12)), LAMP, 0.8, 2.5)
    mist(f, 4, 440, 700, 0.5, 0.7)
    balusters = join(stroke(f"{x},640,12 {x},662,10 {x},700,26 {x},730,14") for x in range(10, 1280, 46))
    f.paint(rect(0, 620, 1280, 642) + balusters, 0.24, soft=2)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(NIGHT, 0.3 + 0.38 * spot(640, 300, 560, 420))
    _town(f)
    cone = poly((600, 90), (650, 90), (1240, 720), (10, 720))
    f.light(cone, rgb("ffc878"), (0.8 - 0.3 * Y / 720) * (1 + 0.08 * noise(9, 160, 90)), 26)
    f.lamp(place(LAMP_GLASS, 625, 700, 1.14), rgb("fff4d0"), 44, 1.8)
    f.paint(place(LAMP_POST, 625, 700, 1.14) + rect(606, 690, 644, 720), 0.2, 0.9 - 0.55 * ramp(Y, 200, 420), 1.2)
    man = stranger.figure(OFFERING).placed(980, 1085, 1.14, flip=True)
    woman = traveller.figure(TAKING).placed(290, 1085, 1.14)
    x, y = man.hands[1]
    suitcase(f, x, y, 1.1, 3, "4a2814")
    lit.paint(f, woman, LAMPLIGHT.coming_from(0.85, -0.5), her_face.head, her_face.COAT, her_face.SKIN)
    lit.paint(f, man, LAMPLIGHT.coming_from(-0.85, -0.5), his_face.head, his_face.COAT, his_face.GLOVE)
    return f.develop(0.42)
