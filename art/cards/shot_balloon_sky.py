"""Looking up past chimneys and branches as the balloon clears the roofs."""

import numpy as np
from PIL import Image

from art.cast.props import BALLOON
from art.film import (
    Frame,
    Shape,
    X,
    Y,
    blob,
    edge,
    join,
    line,
    mask,
    oval,
    place,
    poly,
    rect,
    rgb,
    spline,
    stroke,
)
from art.materials import dome, facing, gloss, tint
from art.sets.daylight import DAY_VIGNETTE, NOON, SUNLIGHT, cloud, flock, gradient, sun, sunbeams, wisps
from art.sets.greenery import foliage

RUBBER = "503000 d08c10 fcc828 ffe468 fffce0"
IRON = rgb("1c1c28")
SUN = (330, 560)
LEAF = blob("0,0! 9,-7 22,-7 36,0! 22,7 9,7")


def _sky(f: Frame) -> None:
    f.paint(np.ones_like(X), gradient("2868ac 4894cc 9cd0e4 f8f0d8", Y / 740))
    wisps(f, 4, 120, 480, 0.3)
    sun(f, *SUN, 0, 0.8)
    cloud(f, 3, 980, 700, 760, 330, (-8, -5))
    cloud(f, 8, 520, 760, 560, 150, (-6, -6))
    flock(f, 3, 5, (400, 380, 560, 470), 34, rgb("34445c"))


def _chimney(x: float, y: float, pots: int, scale: float = 1) -> Shape:
    """A stack whose top left corner is at (x, y)."""
    width = pots * 24 + 6
    pot = poly((0, 0), (2, -26), (0, -26), (0, -31), (16, -31), (16, -26), (14, -26), (16, 0))
    stack = rect(0, 0, width, 300) + rect(-5, 0, width + 5, 9) + rect(-2, 18, width + 2, 23)
    return place(stack + join(place(pot, 7 + 24 * k, 1, 1 - k % 2 * 0.16) for k in range(pots)), x, y, scale)


def _far_roofs(f: Frame) -> None:
    roofs = poly((300, 720), (380, 668), (540, 668), (590, 706), (690, 706), (730, 676), (900, 676), (960, 720))
    roofs += rect(300, 704, 960, 720) + _chimney(490, 644, 3, 0.45) + _chimney(760, 654, 2, 0.45)
    spire = poly(
        (842, 720), (842, 626), (836, 626), (856, 596), (868, 510), (880, 596), (900, 626), (894, 626), (894, 720)
    )
    f.paint(roofs + spire + line(868, 492, 868, 520, 2) + oval(868, 505, 4), rgb("8498b4"), soft=0.7)


def _near_roofs(f: Frame) -> None:
    """Slates and stacks against the light, all in one upright plane."""
    stacks = _chimney(40, 376, 3, 1.25) + _chimney(270, 560, 2) + _chimney(1130, 476, 4, 1.1) + _chimney(990, 612, 1)
    brick = f.paint(stacks, rgb("483038"))
    f.paint(join(rect(0, y, 1280, y + 1.5) for y in range(380, 720, 11)), IRON, 0.35 * brick)
    roofs = poly((0, 500), (200, 500), (410, 720), (0, 720)) + poly((1280, 570), (1080, 570), (930, 720), (1280, 720))
    finials = join(stroke([(x, y + 4, 9), (x, y - 50, 1)]) + oval(x, y - 20, 7) for x, y in ((198, 500), (1082, 570)))
    slate = f.paint(roofs + finials, gradient("2c3850 141a28", (Y - 480) / 240))
    slates = join(oval(x + k % 2 * 12, y, 12) for k, y in enumerate(range(510, 740, 22)) for x in range(0, 1290, 24))
    f.paint(edge(slates, 0, 2, 0.5), rgb("586c8c"), 0.4 * slate)
    for x, y in ((110, 620), (1190, 676)):
        f.paint(place(poly((-52, 0), (0, -46), (52, 0), (40, 0), (40, 84), (-40, 84), (-40, 0)), x, y), rgb("10141e"))
        f.paint(place(stroke("-54,2,5 0,-46,5! 54,2,5"), x, y), rgb("586480"))
        f.paint(join(place(rect(0, 0, 21, 28), x + u, y + v) for u in (-23, 2) for v in (8, 40)), rgb("88a8c4"), 0.8)
    f.light(edge(np.maximum(brick, slate), 3 * np.tanh((SUN[0] + 100 - X) / 40), -2), SUNLIGHT, 0.7)


def _branches(f: Frame) -> None:
    """Boughs that reach in at the upper corners, each leaf on its twig."""
    rng = np.random.default_rng(5)
    wood: Shape = []
    green: Shape = []
    for bough in (
        "1300,30,20 1180,70,13 1080,84,8 980,130,2",
        "1300,130,14 1220,190,9 1150,280,2",
        "1240,-20,12 1080,10,8 930,14,2",
        "-20,20,16 90,56,10 230,50,2",
        "-20,70,10 40,130,6 80,200,2",
    ):
        wood += stroke(bough)
        path = spline(bough, False)
        for k in range(2, len(path), 3):
            x, y, _ = path[k]
            dx, dy, _ = path[k] - path[k - 1]
            turn = np.degrees(np.arctan2(dy, dx)) + (-1) ** k * rng.uniform(20, 55)
            spray = join(
                place(LEAF, u, 0, rng.uniform(0.6, 0.95), a + rng.normal(0, 10))
                for u in (22, 44, 66)
                for a in (-48, 48)
            )
            wood += place(line(0, 0, 70, 0, 2), x, y, turn=turn)
            green += place(spray + place(LEAF, 68), x, y, turn=turn)
    f.paint(wood, IRON)
    foliage(f, green, "10221c 24442c 7c9c44", (-2, 4))


def _balloon(f: Frame) -> None:
    f.paint(stroke("664,262,2.2 650,310,2.4 676,370,2.8 668,416,3 682,450,2"), IRON, 0.9)
    m = mask(place([p * (1.06, 0.94) for p in BALLOON], 665, 256, 1.4, 9))
    height = dome(m, 74, 3)
    f.paint(
        m,
        tint(
            RUBBER,
            0.58
            + 0.28 * facing(height, (-0.7, -0.5, 0.5))
            + 0.5 * gloss(height, (-0.8, -0.8, 0.4), 50)
            + 0.25 * edge(m, 8, 8, 6),
        ),
    )


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(NOON, 0.8)
    _sky(f)
    _far_roofs(f)
    _near_roofs(f)
    sunbeams(f, 2, SUN[0] + 70, SUN[1], 420, 0.2)
    _branches(f)
    _balloon(f)
    return f.develop(DAY_VIGNETTE)
