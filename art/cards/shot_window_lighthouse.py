"""Over the child's shoulder: a lighthouse through a window at dusk."""

import numpy as np
from PIL import Image

from art.cast.heads import child, gestures
from art.cast.heads.sitter import BACKLIGHT, Sitter, lines, locks
from art.film import (
    DUSK,
    Frame,
    Mask,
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
    place,
    poly,
    ramp,
    rect,
    rgb,
    shift,
    spot,
)


def _view(f: Frame) -> None:
    f.paint(ramp(noise(12, 480, 60), 0.1, 1.1) * ramp(Y, 400, 200), 0.38 + 0.3 * Y / 420, 0.8)
    sea = f.paint(ramp(Y, 410, 412), 0.62 - 0.2 * ramp(Y, 400, 620))
    f.light(sea * ramp(noise(3, 46, 3, 3), 0.7, 1.5), 0.85, 0.12 + 0.7 * spot(820, 420, 220, 200))
    rock = blob("740,452! 790,428! 820,424! 846,392! 900,380! 990,386! 1020,412! 1070,426! 1110,456!")
    f.paint(shift(rock, noise(1, 16) * 2.5, noise(2, 16) * 2.5), 0.14)
    f.light(poly((905, 186), (200, 30), (200, 230)), 0.95, 0.85 * ramp(X, 100, 950), 6)
    f.light(poly((905, 186), (1280, 160), (1280, 250)), 0.95, 0.4, 6)
    shaft = blob("871,388! 881,308 886,218! 877,208! 933,208! 924,218! 929,308 939,388!")
    tower = f.paint(shaft + poly((935, 392), (935, 364), (961, 346), (989, 364), (989, 392)), 0.17)
    f.paint(rect(865, 304, 945, 334) + rect(865, 244, 945, 274), 0.46, tower)
    f.lamp(rect(891, 172, 919, 202), rgb("fff0c0"), 24, 2.5)
    rail = line(877, 195, 933, 195, 1.5) + join(line(x, 195, x, 208, 1.5) for x in range(877, 934, 8))
    f.paint(blob("885,173! 895,159 905,154! 915,159 925,173!") + line(905, 158, 905, 140, 2) + rail, 0.16)
    f.lamp(rect(955, 368, 963, 378), halo=6)


def _window(f: Frame) -> None:
    glass = mask(rect(130, -20, 720, 590) + rect(738, -20, 1200, 590)) * (1 - mask(rect(0, 60, W, 70)))
    f.paint(1 - glass, 0.13, soft=1.5)
    f.light(blur(glass, 5) * (1 - glass), 0.7, 0.6)
    f.paint(poly((110, 612), (1220, 612), (1290, 664), (40, 664)), 0.24 + 0.42 * spot(820, 620, 380), soft=1.5)
    hull = blob("-62,-26! 66,-30! 40,-4! -44,-4!") + rect(-24, -6, 24, 2) + line(0, -26, 0, -150, 3)
    sails = blob("-5,-144! -5,-36! -58,-36! -36,-90") + blob("5,-132! 60,-36! 8,-38! 14,-80")
    f.light(edge(f.paint(place(hull + sails, 1040, 636, 0.95), 0.07, soft=1), -2, -2), 0.8, 0.6)
    curtain = blob("1110,-20! 1140,200 1226,420! 1190,560 1180,740! 1300,740! 1300,-20!")
    f.paint(curtain, 0.17 + 0.06 * np.sin((X - 1280) / (1 - 0.6 * spot(X, 420, 1, 260)) / 9), 0.95, 2)


BACK = "-42,104! -80,122 -116,138! -110,220 -100,340! 100,340! 110,220 116,138! 80,122 42,104!"
SLEEVE = "104,131! 130,150 146,190 157,250 166,340! 110,340! 104,260 98,200"


def _head(s: Sitter) -> None:
    """From behind: the nape, both ears, and the cap with a corner of its peak."""
    s.solid("-40,40! 40,40! 37,84 44,120! -44,120! -37,84", "b08488", 18, 0.3)
    for side in (s, s.moved(0, 0, flip=True)):
        side.solid("72,6 86,-4 97,6 94,30 82,48 68,44", "d08c84", 9, 0.3)
    hair = s.solid(
        "-86,-44! -84,0 -74,36 -56,66! -50,58! -36,80! -27,70! -12,86! -2,75! 12,86! 22,72! 36,80! 46,60! 56,66! "
        "74,36 84,0 86,-44!",
        child.HAIR,
        30,
        0.2,
    )
    combed = ["-74,-20 -68,24 -48,62", "0,-10 0,34 0,78", "74,-20 68,24 48,62"]
    s.wash(locks(4, combed, 44, 3, 0.6), "96603a", 0.7, 0.6 * hair, 0.3)
    s.solid("70,-52! 112,-46 126,-32! 84,-24!", child.TWEED, 8, 0.3)
    crown = "-86,-20! -106,-44 -102,-82 -60,-114 0,-124 60,-114 102,-82 106,-48 86,-22! 0,-6"
    cap = s.solid(blob(crown) + oval(0, -125, 9, 6), "687088", 46, 0.3)
    seams = lines(*(f"0,-122,.8 {x * 0.8},-88,1.8 {x},-22,1" for x in (-88, -34, 34, 88)))
    s.shadow(seams + lines("-88,-26,9 0,-12,12 88,-28,9"), 0.6 * cap, 0.6)


def _knit(s: Sitter, outline: str, course: Mask, depth: float) -> None:
    """A piece of the jersey, striped along the level lines of `course`."""
    area = s.cover(outline)
    lit = s.form(area, depth) - 0.25 * ramp(s.grid[1], 180, 320)
    s.wash(area, child.NAVY, lit)
    s.wash(area * ramp(np.sin(course / 3.7), 0.05, 0.4), child.STRIPE, lit)


def _jersey(s: Sitter) -> None:
    """Both arms hang at his sides."""
    _knit(s, BACK, s.grid[1] - s.grid[0] ** 2 / 2400, 44)
    for side in (s, s.moved(0, 0, flip=True)):
        across, down = side.grid
        side.shadow(SLEEVE, s.cover(BACK) * ramp(down, 130, 230), 5)
        _knit(side, SLEEVE, down + 0.24 * across + (across - 128) ** 2 / 260, 24)
    s.solid("-43,96! 0,100 43,96! 50,116! 0,122 -50,116!", child.NAVY, 12)


def _child(f: Frame) -> None:
    s = Sitter(f, BACKLIGHT, 420, 296, 1.36)
    _head(s.nodding(4))
    _jersey(s)


def draw() -> Image.Image:
    f = Frame(DUSK, 0.46 + 0.4 * ramp(Y, 0, 420) + 0.14 * spot(800, 400, 300, 120))
    _view(f)
    _window(f)
    gestures.stage(f, _child, (905, 186), 560, "f0b0a0", 0.3)
    return f.develop(0.4)
