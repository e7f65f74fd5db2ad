"""A man's shoes strike the floor of a corridor, and the sound spreads in rings."""

import numpy as np
from PIL import Image

from art.film import AMBER, Camera, Frame, Shape, X, Y, blob, edge, join, mask, place, ramp, rect, spot, stroke
from art.lettering import contour
from art.scenery import arch
from art.sets.soundtrack import mounted, waveform


def paint_corridor(f: Frame) -> None:
    """Arches and a chequered floor, seen from ankle height."""
    camera = Camera((0, 0.42, 0), 620, (660, 300))
    for z in (14, 10, 7.2, 5.2, 3.7, 2.6):
        f.paint(1 - mask(camera.front(arch(0, 1.5, 1.9, -9), z)), 0.92 - 1.55 / z + 0.1 * spot(660, 300, 500), soft=2)
    floor = ramp(Y, 316, 322)
    f.paint(floor, 0.36 + 0.55 * spot(660, 340, 460, 330))
    tiles = join(
        rect(i / 2, j / 2, i / 2 + 0.5, j / 2 + 0.5) for i in range(-16, 16) for j in range(1, 26) if (i + j) % 2
    )
    f.paint(mask(camera.floor(tiles)) * floor, 0.3, 0.36 * ramp(Y, 300, 440), 1)


def paint_leg(f: Frame, x: float, y: float, turn: float, trousers: Shape) -> None:
    """A shoe with a pale spat, turned about its heel at (x, y), under a trouser leg."""
    shoe = blob("8,-112! 0,-60 2,-22! 4,0! 62,0! 66,-14! 110,-4 170,0 238,-6! 236,-30 190,-50 130,-72 92,-116!")
    f.light(edge(f.paint(place(shoe, x, y, turn=turn), 0.03), 0, -4), 0.8, 0.6)
    f.paint(place(blob("10,-110! 4,-62 8,-46! 70,-40 132,-52! 126,-72 90,-114!"), x, y, turn=turn), 0.8)
    details = stroke("168,-44,2 196,-36,6 220,-24,2") + stroke("8,-20,2 64,-22,2 150,-10,2 230,-13,1")
    f.paint(place(details, x, y, turn=turn), 0.6)
    f.paint(
        place(join(stroke([(u, v, 8), (u + 1, v, 8)]) for u, v in ((62, -86), (70, -70), (78, -54))), x, y, turn=turn),
        0.05,
    )
    f.light(edge(f.paint(trousers, 0.04), 4, 0), 0.75, 0.6)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(AMBER, 1.0)
    paint_corridor(f)
    f.paint(spot(640, 512, 380, 22), 0.1, 0.75)
    rings = np.hypot(X - 790, (Y - 500) * 4.4)
    for radius in (90, 170, 260, 360):
        f.light(contour(rings, radius, 15), 1.0, 1.05 - radius / 520)
    paint_leg(f, 300, 372, 34, blob("500,-10! 456,130 352,272! 400,318 450,330! 566,170 650,-10!"))
    paint_leg(f, 780, 502, -17, blob("560,-10! 640,190 742,412! 800,404 858,372! 776,170 720,-10!"))
    f.paint(blob("400,-10! 372,56! 520,92 700,84 800,50! 776,-10!"), 0.02)
    f.light(join(place(stroke("44,0,9 104,0,2"), 776, 496, turn=turn) for turn in (178, 202, 226)), 1.0)
    return mounted(f, waveform("sound-footsteps"))
