"""The child's finger finds the cross on an old map."""

import numpy as np
from PIL import Image
from scipy import ndimage

from art.cast.hands import POINT
from art.cast.props import ring
from art.film import (
    Frame,
    Mask,
    Shape,
    X,
    Y,
    blob,
    blur,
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
    shift,
    spline,
    spot,
    stroke,
)
from art.materials import (
    GOLD,
    OAK,
    PARCHMENT,
    SKIN,
    WHITE,
    boards,
    dome,
    drop_shadow,
    facing,
    gild,
    polish,
    shade,
    tint,
)
from art.sets.daylight import DAY_VIGNETTE

SUN = (-0.6, -0.6, 0.55)
INK = rgb("38200f")
CROSS = (676, 318)


def _sheet(f: Frame) -> Mask:
    outline = mask(place(rect(-530, -300, 530, 300), 630, 356, turn=-5)) * (
        1 - mask(poly((300, 700), (330, 636), (340, 700)) + poly((1170, 250), (1096, 276), (1170, 274)))
    )
    paper = shift(outline, noise(2, 50) * 3.5, noise(3, 50) * 3.5)
    drop_shadow(f, paper, 12, 14)
    across, down = X - 630 - (Y - 356) * 0.087, Y - 356 + (X - 630) * 0.087
    folds = abs(abs(across) - 180) * 0.07 + abs(down) * 0.07 + noise(4, 140) * 1.6
    f.paint(paper, 0.56 + 0.46 * facing(folds, SUN) + noise(5, 110) * 0.018 - 0.6 * (1 - blur(paper, 20)))
    return paper


def _island(f: Frame, paper: Mask) -> None:
    coast = blob(
        "330,250 420,160 540,170 620,116 760,140 840,230 800,320 826,400 740,470 650,440 590,470 610,540 "
        "500,560 400,500 420,420 320,360"
    )
    land = shift(coast, noise(6, 60, octaves=4) * 10, noise(7, 60, octaves=4) * 10)
    offshore = ndimage.distance_transform_edt(np.maximum(land, mask(oval(900, 140, 20, 13) + oval(936, 172, 10))) < 0.5)
    shade(f, paper * ramp(offshore, 0, 2) * (0.25 + 0.75 * ramp(offshore, 150, 0)), "70b8cc", 0.9 + 0.08 * noise(8, 50))
    for distance, alpha in ((1.5, 1), (11, 0.5), (22, 0.3), (36, 0.18)):
        f.paint(ramp(abs(offshore - distance), 0.8 + 1.4 * alpha, 0.3) * (offshore > 0), INK, alpha)
    shade(f, ramp(blur(land, 22), 0.75, 0.98), "b8cc88", 0.8 + 0.15 * noise(9, 40))
    for x, y, size in ((500, 250, 1.2), (446, 272, 0.9), (560, 266, 0.85), (500, 300, 0.7)):
        peak = poly((-44, 0), (-18, -36), (-12, -34), (0, -58), (20, -28), (26, -28), (44, 0))
        f.paint(place(peak, x, y + 1, size * 1.08), INK)
        f.paint(place(poly((-42, 2), (-17, -35), (-11, -33), (0, -55), (-2, -30), (10, -16), (6, 2)), x, y, size), 0.76)
    frond = blob("0,0! 12,-8 26,2! 12,-2")
    palm = (
        stroke("0,0,5 2,-20,4 8,-40,2")
        + join(place(frond, 8, -40, 1, a) for a in (-40, -4, 34))
        + join(place(frond, 8, -40, 1, a, True) for a in (40, 4, -34))
    )
    f.paint(
        join(
            place(palm, x, y, s, flip=x > 740)
            for x, y, s in ((690, 226, 1.2), (764, 256, 1), (386, 350, 0.9), (540, 520, 0.9))
        ),
        rgb("2c4420"),
    )
    trail = spline("360,560 456,490 480,420 470,366 530,346 580,384 640,346", False)
    f.paint(join(stroke([(*a, 5), (*b, 5)]) for a, b in zip(trail[::6], trail[3::6], strict=False)), INK)
    f.paint(place(stroke("-32,-32,9 0,0,17 30,30,8") + stroke("32,-34,8 0,0,16 -30,30,9"), *CROSS), rgb("200e08"))


def _ornaments(f: Frame) -> None:
    ship = (
        blob("-50,-12! -30,-4 34,-4 58,-16! 36,16! -38,16!") + line(-16, 0, -16, -74, 2.5) + line(18, 0, 18, -64, 2.5)
    )
    ship += blob("-34,-64! -2,-64! 4,-38 -2,-12! -34,-12! -27,-38") + blob(
        "8,-54! 32,-54! 37,-32 32,-14! 8,-14! 12,-32"
    )
    serpent = (
        stroke("-70,0,15 -56,-26,15 -36,-26,15 -24,0,15")
        + stroke("4,0,17 10,-34,15 18,-62,14 38,-64,18 58,-56,7")
        + stroke("-98,0,10 -106,-18,7 -122,-28,1")
    )
    f.paint(place(ship, 290, 580, 1, -5) + place(serpent, 1010, 290, 0.95, -5), INK, 0.85)
    wave = stroke("-18,0,1 -9,3,2.4 0,-3,2") + stroke("0,-3,2 9,3,2.4 18,0,1")
    f.paint(
        join(
            place(wave, x, y)
            for x, y in (
                (250, 604),
                (310, 602),
                (930, 304),
                (970, 300),
                (1016, 296),
                (1030, 110),
                (980, 90),
                (220, 440),
                (270, 470),
                (690, 580),
            )
        ),
        INK,
        0.7,
    )


def _compass(f: Frame) -> None:
    x, y = 170, 200
    drop_shadow(f, oval(x, y, 122) + ring(x - 80, y - 122, 28, 9), 20, 22)
    gild(f, ring(x - 80, y - 122, 28, 10) + oval(x - 68, y - 102, 16), 6, SUN)
    bezel = blur(dome(oval(x, y, 122), 22), 2) + dome(ring(x, y, 103, 9), 4)
    f.paint(oval(x, y, 122), tint(GOLD, polish(bezel, SUN)))
    dial = f.paint(oval(x, y, 98), 0.95)
    f.paint(
        ring(x, y, 98, 3)
        + ring(x, y, 78, 1.4)
        + join(place(line(0, 82, 0, 92, 1.6), x, y, turn=a) for a in range(0, 360, 10)),
        INK,
    )
    for turn in (45, 135, 225, 315, 0, 90, 180, 270):
        length = 52 if turn % 90 else 78
        for side, value in ((-1, 0.3), (1, 0.62)):
            f.paint(place(poly((0, 0), (side * 12, -13), (0, -length)), x, y, turn=turn - 8), value)
    needle = place(poly((0, -88), (10, 0), (0, 88), (-10, 0)), x, y, turn=56)
    drop_shadow(f, needle, 4, 5)
    f.paint(needle, rgb("1c3c78"))
    gild(f, oval(x, y, 9), 9, SUN)
    shade(f, edge(dial, -12, -12, 5), "806050")
    f.light(edge(oval(x, y, 90), 7, 7, 1), WHITE, 0.7)


def _put(shape: Shape) -> Shape:
    return place([p * (0.86, -1) for p in shape], 1014, 492, 0.92, 35, flip=True)


def _hand(f: Frame) -> None:
    sleeve = blob("-520,-100! -200,-88 -56,-66! -48,0 -56,72! -200,92 -520,110!")
    drop_shadow(f, _put(join(POINT) + sleeve), 22, 30, "403850")
    for part in POINT:
        m = mask(_put(part))
        f.paint(m, tint(SKIN, 0.27 + 0.42 * facing(dome(m, 30, 5) * 0.8, SUN)))
    f.paint(_put(oval(398, -62, 17, 11)), rgb("f0c4a4"), 0.9)
    shade(f, _put(join(stroke([(x, -74, 0.4), (x + 4, -63, 1.8), (x, -52, 0.4)]) for x in (294, 304, 354))), "c09080")
    m = mask(_put(sleeve))
    f.paint(m, rgb("f2e8d0"))
    f.paint(
        m
        * mask(_put(join(stroke([(x - 14, -120, 30), (x, 0, 30), (x - 14, 120, 30)]) for x in range(-62, -540, -58)))),
        rgb("1c2c50"),
    )
    shade(f, m * ramp(facing(dome(m, 70, 3) + noise(3, 60, octaves=2) * 3, SUN), 0.8, -0.3), "686888")


def draw() -> Image.Image:
    f = Frame(PARCHMENT, tint(OAK, 0.4 + boards(7, 150, -0.12)))
    paper = _sheet(f)
    _island(f, paper)
    _ornaments(f)
    _compass(f)
    _hand(f)
    shade(f, ramp(np.hypot((X - 600) * 0.8, Y - 320 - (X - 600) * 0.15), 380, 560), "9894b8", 0.8)
    glazing_bars = line(250, -40, -40, 620, 36) + line(960, -40, 1320, 330, 36)
    shade(f, glazing_bars, "9894b8", 0.55, 12)
    f.light(spot(600, 280, 520, 340), rgb("ffd890"), 0.2)
    return f.develop(DAY_VIGNETTE)
