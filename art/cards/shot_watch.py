"""A pocket watch, very near, a moment before twelve."""

import numpy as np
from PIL import Image

from art.cast.props import ring
from art.film import NIGHT, Frame, Shape, X, Y, blob, blur, join, line, mask, noise, oval, place, poly, ramp, rgb, spot
from art.materials import GOLD, WHITE, defocus, dome, drop_shadow, facing, gild, polish, shade, sparkle, tint
from art.scenery import bokeh

LIGHT = (-0.6, -0.65, 0.5)
CX, CY, TURN = 690, 500, 14
ENAMEL = "120c10 4a3c38 a89478 eadcb8 fffcf0"
RADIUS, ANGLE = np.hypot(X - CX, Y - CY), np.arctan2(Y - CY, X - CX)


def _put(shape: Shape, turn: float = 0) -> Shape:
    return place(shape, CX, CY, 1, TURN + turn)


def _lid_and_chain(f: Frame) -> None:
    bokeh(f, 4, 5, (1000, 0, 1280, 420), 42)
    lid = mask(place(oval(0, 0, 170, 350), 206, 380, turn=TURN))
    hollow = blur(place(oval(0, 0, 138, 314), 212, 380, turn=TURN), 5)
    bowl = dome(lid, 20) - 0.5 * dome(hollow, 140, 5)
    defocus(f, 9)
    engraving = join([p * (0.44, 1) for p in ring(0, 0, r, 4)] for r in (120, 136, 250, 266))
    bowl -= 2 * blur(place(engraving, 216, 380, turn=TURN), 2)
    f.paint(lid, tint(GOLD, polish(bowl, LIGHT) * 0.75))
    gild(f, _put(line(-384, -46, -384, 46, 34)), 17, LIGHT)
    t = np.linspace(0, 1, 15)
    for parity in (0, 1):
        links = np.c_[850 + 470 * t, 20 + 60 * t + 430 * t**2, 8 + 58 * t**0.7][parity::2]
        link = line(-22, 0, 22, 0, 13) if parity else [p * (1.45, 0.9) for p in ring(0, 0, 19, 10)]
        gild(f, join(place(link, x, y, 1, turn) for x, y, turn in links), 6, LIGHT, 0.9)
    defocus(f, 2.5)


def _case(f: Frame) -> None:
    gild(f, _put([p * (1.15, 0.9) + (0, -462) for p in ring(0, 0, 82, 19)]), 10, LIGHT)
    gild(f, _put(blob("-56,-360! -30,-392 -26,-420! 26,-420! 30,-392 56,-360!")), 26, LIGHT)
    crown = mask(_put(oval(0, -444, 52, 36)))
    knurls = blur(_put(join(line(x * 0.8, -480, x, -410, 3) for x in range(-50, 51, 10))), 1.2)
    f.paint(crown, tint(GOLD, polish(dome(crown, 36) - 3 * knurls, LIGHT)))
    case = mask(oval(CX, CY, 380))
    shade(f, case, "000000", 0.6, 16)
    height = dome(ring(CX, CY, 358, 46), 23) + dome(ring(CX, CY, 319, 14), 7)
    height += dome(ring(CX, CY, 331, 12), 6) * (0.7 + 0.3 * np.sin(ANGLE * 150))
    f.paint(case, tint(GOLD, polish(height + noise(2, 90, octaves=2) * 0.5, LIGHT) + noise(3, 3, octaves=2) * 0.014))


def _dial(f: Frame) -> None:
    sunburst = np.sin(ANGLE * 60 + 2 * np.sin(RADIUS / 9)) * 0.022 * ramp(RADIUS, 186, 182) * ramp(RADIUS, 20, 90)
    enamel = 0.7 + 0.24 * spot(CX - 30, CY - 190, 360, 300) + noise(5, 120) * 0.012 + sunburst
    dial = f.paint(oval(CX, CY, 313), tint(ENAMEL, enamel))
    shade(f, dial * (1 - blur(oval(CX + 20, CY + 22, 312), 10)), "705040", 0.85)
    marks = ring(CX, CY, 292, 2.2) + ring(CX, CY, 274, 1.8) + ring(CX, CY, 186, 1.8)
    marks += join(_put(line(0, -274, 0, -292, 2.4), a) for a in range(0, 360, 6))
    baton = poly((-9, -264), (9, -264), (4, -202), (-4, -202))
    marks += join(_put(baton + oval(0, -283, 6), a) for a in range(30, 360, 30))
    marks += _put(place(baton, -13) + place(baton, 13) + poly((-14, -296), (14, -296), (0, -270)))
    f.paint(marks, rgb("1c161c"), 0.92)
    shade(f, _put(ring(0, 116, 58, 3)), "504038")
    ticks = join(place(line(0, -46, 0, -56, 2), 0, 116, turn=a) for a in range(0, 360, 30))
    f.paint(_put(ticks + line(-6, 126, 26, 76, 3) + oval(0, 116, 6)), 0.1)


def _hands(f: Frame) -> None:
    hour = blob("-7,0! -5,-110! -22,-130 -12,-158 0,-196! 12,-158 22,-130 5,-110! 7,0!")
    minute = blob("-9,56! -5,0! -9,-150 0,-284! 9,-150 5,0! 9,56!") + oval(0, 56, 14)
    for hand, turn, lift in ((hour, -2, 7), (minute, -20, 12)):
        m = mask(_put(hand + oval(0, 0, 22), turn))
        drop_shadow(f, m, lift, lift, "806860", 0.8)
        f.paint(m, 0.03 + 0.5 * ramp(facing(dome(m, 9), LIGHT), 0.45, 1.1))
    gild(f, oval(CX, CY, 12), 12, LIGHT)


def _glass(f: Frame) -> None:
    crescent = mask(oval(CX, CY, 296)) * (1 - blur(oval(CX + 50, CY + 40, 300), 3))
    f.light(crescent, WHITE, 0.55 * ramp(Y, 600, 300))
    f.light(mask(oval(CX, CY, 304)) * (1 - blur(oval(CX - 26, CY - 8, 310), 5)), 0.75, 0.5)
    sparkle(f, [(CX - 246, CY - 278, 70)])


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.1 + 0.4 * spot(1000, 200, 520, 420) + noise(1, 260) * 0.02)
    _lid_and_chain(f)
    _case(f)
    _dial(f)
    _hands(f)
    _glass(f)
    defocus(f, 5, ramp(Y, 560, 820))
    return f.develop()
