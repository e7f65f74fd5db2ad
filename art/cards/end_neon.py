"""A 1980s title: pink neon before a striped sun, palm trees and a glowing grid."""

import numpy as np
from PIL import Image

from art.film import Camera, Frame, Shape, Y, edge, join, mask, oval, place, poly, ramp, rect, rgb, spline, spot, stroke
from art.lettering import font, grown, text
from art.scenery import ridge
from art.sets.daylight import gradient
from art.sets.weather import stars

VIOLET, PINK, CYAN = "06021a 220a4c 6a1a86 ea4aa4 fff0f8", rgb("ff38b0"), rgb("38e0ff")
HORIZON = 540


def palm(x: float, y: float, scale: float, flip: bool = False) -> Shape:
    """A leaning palm whose fronds are combs of leaflets."""
    shape = stroke("0,0,26 14,-200,18 60,-420,12")
    for heading in np.radians((-205, -172, -140, -108, -72, -40, -8, 26)):
        dx, dy = np.cos(heading) * 150, np.sin(heading) * 130
        rib = [(60, -420, 6), (60 + dx * 0.55, -432 + dy * 0.62, 4), (60 + dx, -386 + dy, 1)]
        shape += stroke(rib)
        for u, v, width in spline(rib, False)[2::2]:
            shape += poly((u - 6, v), (u + 6, v), (u + dx * 0.12, v + 16 + width * 7))
    return place(shape, x, y, scale, flip=flip)


def paint_grid(f: Frame) -> None:
    """Lines of light that run to the horizon."""
    ground = f.paint(ramp(Y, HORIZON - 1, HORIZON + 1), 0.08 + 0.42 * spot(640, HORIZON, 320, 110))
    lines = join(rect(x - 0.014, 1, x + 0.014, 30) for x in np.arange(-24, 24, 0.75))
    lines += join(rect(-40, z, 40, z * 1.012) for z in np.arange(2.2, 14, 0.7))
    grid = mask(Camera((0, 1, 0), 440, (640, HORIZON - 16)).floor(lines))
    f.lamp(grid * ground * ramp(Y, HORIZON - 30, 640), CYAN, 8, 0.8)
    f.light(spot(640, HORIZON, 900, 10), PINK)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(VIOLET, 0.08 + 0.56 * (Y / HORIZON) ** 1.7)
    stars(f, 4, 220, 380, 0.7)
    sun = mask(oval(640, 500, 170)) * ramp(Y % 24 - (Y - 390) / 13, -0.5, 0.5).clip(Y < 400)
    f.light(sun, PINK, 0.7, 40)
    f.paint(sun, gradient("fff070 ffa040 ff4890", (Y - 330) / 210))
    hills = f.paint(
        ridge(2, "0,470! 120,430! 230,490! 320,460! 480,545! 800,545! 940,470! 1020,496! 1150,424! 1280,480", 3), 0.2
    )
    f.light(edge(hills, 0, -2.5), CYAN, 0.7)
    paint_grid(f)
    f.paint(palm(50, 740, 1.1) + palm(1240, 740, 1, True) + palm(220, 620, 0.45) + palm(1070, 620, 0.4, True), 0.02)
    tube = text("The End", font("Neonderthaw", 250), 640, 262, turn=-6)
    f.light(tube, PINK, 2.2, 26)
    f.lamp(grown(tube, 3), PINK, 10)
    f.paint(tube, rgb("fff0fa"))
    return f.develop(0.35)
