"""A steam engine blows its whistle at sunrise."""

import numpy as np
from PIL import Image

from art.film import AMBER, Frame, Shape, Y, blob, edge, join, line, mask, oval, poly, rect, spot, stroke
from art.materials import gild
from art.scenery import mist, ridge, steam
from art.sets.ornament import arc, turns
from art.sets.soundtrack import mounted, waveform


def engine() -> Shape:
    """Tender, cab, boiler, chimney and cowcatcher, facing right."""
    cab = rect(20, 350, 262, 490) + rect(280, 262, 440, 470) + blob("252,268! 270,250 360,240 450,250 462,268!")
    boiler = rect(430, 322, 930, 440) + oval(930, 381, 34, 59) + oval(730, 322, 38, 46) + rect(240, 440, 990, 462)
    chimney = blob("846,330! 850,270 830,216! 830,202! 914,202! 914,216! 894,270 898,330!")
    front = poly((950, 450), (990, 450), (1066, 532), (950, 532)) + rect(826, 450, 930, 492) + rect(922, 288, 966, 326)
    return cab + boiler + chimney + front + blob("20,352! 90,322 170,316 250,352!")


def paint_wheel(f: Frame, x: float, radius: float) -> None:
    """A spoked wheel on the rail."""
    y = 536 - radius
    f.paint(oval(x, y, radius), 0.03)
    f.paint(mask(oval(x, y, radius * 0.84)) - mask(oval(x, y, radius * 0.24)), 0.5)
    f.paint(join(line(x, y, x + radius * 0.9 * np.cos(a), y + radius * 0.9 * np.sin(a), 6) for a in turns(14)), 0.03)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(AMBER, 0.44 + 0.3 * Y / 560 + 0.36 * spot(1080, 380, 460, 280))
    f.paint(oval(1110, 372, 62), 1.0, soft=2)
    f.paint(ridge(3, "0,330 200,380 700,420 1100,430 1280,370", 6), 0.66)
    mist(f, 2, 420, 540, 0.85)
    steam(f, 4, "872,200,20 850,130,40 770,60,56 560,10,70 200,30,80", 0.62, 0.3)
    steam(f, 7, "566,216,5 548,170,18 490,128,36 380,120,50 160,150,62", 1.0, 0.8)
    f.light(edge(f.paint(engine(), 0.04 + 0.13 * spot(700, 345, 500, 16)), 3, -2), 0.9, 0.7)
    f.lamp(rect(304, 288, 354, 346) + rect(368, 288, 418, 346) + oval(966, 307, 6, 15), halo=10)
    f.paint(join(rect(x, 324, x + 6, 440) for x in (490, 640, 810)) + line(450, 384, 920, 384, 3), 0.55)
    gild(f, rect(562, 270, 578, 326) + line(570, 228, 570, 270, 34) + oval(570, 204, 7), 9, (1, -1, 0.8), 0.7)
    for x, radius in ((400, 72), (556, 72), (712, 72), (848, 34), (924, 34), (90, 34), (200, 34)):
        paint_wheel(f, x, radius)
    f.paint(stroke("420,490,10 732,490,10") + line(576, 490, 850, 468, 9), 0.78)
    f.paint(rect(0, 534, 1280, 600), 0.05)
    f.paint(join(arc(574, 226, radius, -18, 30, 11) for radius in (62, 104, 146, 188)), 1.0)
    return mounted(f, waveform("sound-train-whistle"))
