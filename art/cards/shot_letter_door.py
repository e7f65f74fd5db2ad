"""An envelope slid under a door, with someone's feet still blocking the light."""

import numpy as np
from PIL import Image

from art.cast import letter
from art.film import JADE, LAMP, Frame, Mask, X, Y, blur, join, line, mask, oval, place, poly, ramp, rays, rect, spot
from art.materials import OAK, Plane, boards, defocus, dome, drop_shadow, facing, gild, grain, shade, tint

SILL = ((-160, 440), (1440, 268))
LEFT, RIGHT = 290, 1000  # the door's edges, in the flat drawings of both wall and floor


def _door() -> Mask:
    """The foot of the door, its frame and the papered wall, seen square on."""
    f = Frame(JADE, 0.27 + 0.035 * np.sign(np.sin(X / 9)))
    f.paint(join(oval(x, y, 7, 14) for x in np.arange(14, 1280, 56.5) for y in range(20, 720, 70)), 0.42, 0.6)
    below = (0.25, 0.9, 0.45)
    skirting = mask(rect(-50, 590, 1330, 760))
    f.paint(skirting, 0.1 + 0.26 * facing(dome(skirting, 12) + 6 * ramp(Y, 620, 630), below))
    frame = mask(rect(LEFT - 84, -50, RIGHT + 84, 760))
    shade(f, frame, "000000", 0.8, 12)
    flutes = dome(frame, 12) + 3 * np.sin(X / 4.4) * (Y < 570) + 8 * ramp(Y, 566, 574)
    f.paint(frame, 0.14 + 0.36 * facing(flutes, (-0.5, 0.6, 0.5)))
    f.paint(rect(LEFT - 7, -50, RIGHT + 7, 760), 0.0)
    panels = rect(LEFT + 84, -90, 606, 560) + rect(684, -90, RIGHT - 84, 560)
    fields = rect(LEFT + 122, -90, 568, 522) + rect(722, -90, RIGHT - 122, 522)
    height = -dome(panels, 14) + 9 * blur(fields, 4)
    upright = Plane(((0, 720), (0, -100), (1280, -100), (1280, 720))).lay(grain(4))
    wood = 0.1 + 0.36 * facing(height, below) + 0.018 * upright + 0.14 * spot(640, 720, 420, 300)
    f.paint(rect(LEFT, -50, RIGHT, 760), tint(OAK, wood))
    gild(f, line(RIGHT + 2, 430, RIGHT + 2, 520, 20) + oval(RIGHT + 2, 414, 7), 10, below, 0.8)
    f.lamp(line(LEFT - 3, 0, LEFT - 3, 720, 2.5), power=1.5)
    return f.px


def _floor(f: Frame, floor: Plane) -> Mask:
    """Paint the boards, and return the fan of light that falls on them."""
    fan = blur(floor(poly((LEFT, 0), (RIGHT, 0), (RIGHT + 130, 760), (LEFT - 130, 760))), 5)
    feet = poly((350, 0), (430, 0), (380, 760), (230, 760)) + poly((850, 0), (930, 0), (1060, 760), (900, 760))
    glow: Mask = fan * (1 - 0.85 * blur(floor(feet), 6)) * np.exp(-np.clip(floor.v, 0, None) / 560)
    lengthwise = Plane(floor(poly((-300, 0), (-300, 1000), (1000, 1000), (1000, 0)))[0])
    f.px = tint(OAK, 0.22 + 0.7 * glow + lengthwise.lay(boards(3, 62)) * (0.5 + glow))
    shade(f, ramp(glow, 0.3, 0), "70c8d0")
    return glow


def _envelope(f: Frame, floor: Plane) -> None:
    sheet = Plane(floor(place(rect(-128, -144, 128, 144), 630, 126))[0], letter.BOX)
    sheet = Plane(sheet(place(letter.OUTLINE, 70, -230, turn=19))[0], letter.BOX)
    m = mask(sheet(letter.OUTLINE))
    drop_shadow(f, m, 4, 16, "20120c")
    f.paint(m, sheet.lay(letter.sealed_letter((-0.3, -0.8, 0.55))))
    shade(f, m * ramp(floor.v, 60, 560), "b8a888")


def draw() -> Image.Image:
    f = Frame(JADE, 0.1)
    floor = Plane((*SILL, (2100, 760), (-420, 1130)))
    _floor(f, floor)
    _envelope(f, floor)
    wall = Plane(((-330, -150), (1560, -230), SILL[1], SILL[0]))
    f.paint(ramp(wall.v, 721 - 16 * (abs(wall.u - 645) < 355), 719 - 16 * (abs(wall.u - 645) < 355)), wall.lay(_door()))
    gap = mask(wall(join(rect(a, 704, b, 722) for a, b in ((LEFT, 350), (430, 850), (930, RIGHT)))))
    f.paint(wall(rect(350, 704, 430, 721) + rect(850, 704, 930, 721)), 0.03, soft=2)
    f.paint(gap * ramp(abs(X - 690), 200, 260), 1)
    f.light(gap, LAMP, 1.5, 3)
    f.light(gap, LAMP, 1.6, 20)
    f.light(rays(gap, 620, 60, 0.5), LAMP, 0.6)
    defocus(f, 4, ramp(abs(Y - 430), 200, 480))
    return f.develop()
