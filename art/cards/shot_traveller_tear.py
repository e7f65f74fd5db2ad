"""The traveller weeps by a rainy train window."""

import numpy as np
from PIL import Image

from art.cast.heads import traveller
from art.cast.heads.sitter import TWILIGHT, Sitter, lines
from art.film import (
    DUSK,
    Frame,
    W,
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
    ramp,
    rgb,
    spot,
    stroke,
)
from art.scenery import ridge
from art.sets import backdrops

WINDOW = blob("110,50! 640,50! 682,62 700,104! 700,520! 682,562 640,574! 110,574! 68,562 50,520! 50,104! 68,62")


def _landscape(f: Frame) -> None:
    f.paint(ramp(noise(5, 400, 70), -0.2, 1.2) * ramp(Y, 380, 100), 0.42, 0.7)
    f.paint(ridge(2, "0,400 200,360 420,410 800,370", 6), 0.58)
    f.paint(ridge(3, "0,450 260,480 520,440 800,470", 12), 0.4)
    pole = line(200, 170, 200, 600, 11) + line(150, 204, 250, 204, 7) + line(160, 240, 240, 240, 7)
    wires = join(backdrops.cord(f"0,{y + 36} 100,{y + 26} 200,{y}! 460,{y + 60} 760,{y + 50}", 2.4) for y in (200, 236))
    f.paint(pole + wires, 0.22)
    f.paint(spot(660, 360, 140, 260), 0.3, 0.75)
    backdrops.defocus(f, 4)


def _drops(f: Frame) -> None:
    rng = np.random.default_rng(4)
    beads = join(oval(x, y, r, r * 1.25) for x, y, r in rng.uniform((50, 50, 1.5), (700, 574, 4.4), (190, 3)))
    for x, y, length in rng.uniform((50, 0, 60), (680, 480, 170), (30, 3)):
        beads += stroke(
            [(x, y, 0.6), (x + length * 0.2 + rng.normal(0, 4), y + length / 2, 2.4), (x + length * 0.4, y + length, 6)]
        )
    water = f.paint(beads, 0.36, 0.5)
    f.light(edge(water, -1.4, 1.8, 0.6), 0.98, 0.9)


def _compartment(f: Frame) -> None:
    glass = mask(WINDOW)
    f.paint(1 - glass, 0.2 + 0.2 * spot(820, 300, 420) + 0.012 * noise(6, 5, 240))
    surround = ramp(blur(glass, 12), 0.03, 0.06) * (1 - glass)
    f.paint(surround, rgb("5a3c3c"))
    f.light(blur(glass, 4) * (1 - glass), 0.8, 0.9)
    f.paint(blob("20,610! 560,610! 600,650! 600,668! 0,668!"), 0.26 + 0.3 * spot(340, 610, 260, 40), soft=1.5)
    seat = f.paint(
        blob("1300,190! 1130,200 1070,260 1050,480 1000,740! 1300,740!"), 0.24 + 0.04 * np.sin(X / 14), soft=2
    )
    f.light(edge(seat, -16, -6, 12), 0.55, 0.6)
    f.paint(blob("1090,230! 1290,210! 1290,390! 1180,410 1066,390!"), 0.48, 0.9, 2)
    rack = line(900, 76, W, 76, 8) + join(
        line(x, 76, x + 50, 0, 2) + line(x, 76, x - 50, 0, 2) for x in range(950, 1330, 36)
    )
    f.paint(rack, rgb("8a6848"), soft=2)


def _tear(s: Sitter) -> None:
    s.wash(lines("54,9,1 62,10,2.4 72,10,1.4"), "e4f4ff", alpha=0.9)
    s.wash(lines("60,11,2.6 57,24,2.2 56,36,3"), "e4f4ff", alpha=0.75, soft=0.3)
    drop = "56,32! 59.4,42 59,47 55.4,48.6 52.4,46 52.8,41"
    s.moved(-0.8, 1.2).shadow(drop, 0.7, 0.6)
    s.wash(drop, "c4e4f4")
    s.frame.paint(s.put(oval(57, 43.4, 1.3, 2.5)), rgb("ffffff"))


def draw() -> Image.Image:
    f = Frame(DUSK, 0.5 + 0.44 * spot(240, 370, 340, 230))
    _landscape(f)
    _drops(f)
    _compartment(f)
    s = Sitter(f, TWILIGHT.coming_from(-1, -0.2), 780, 262, 1.7, flip=True)
    traveller.bust(s, "sad", 7)
    _tear(s.nodding(7))
    return f.develop(0.4)
