"""In the rain, the keeper raises a lantern and peers into the night."""

import numpy as np
from PIL import Image

from art.cast import props
from art.cast.heads import gestures, keeper
from art.cast.heads.sitter import FIRELIGHT, Sitter, lines
from art.film import (
    LAMP,
    NIGHT,
    Frame,
    Y,
    blur,
    edge,
    noise,
    ramp,
    rgb,
    spot,
)
from art.scenery import ridge
from art.sets import backdrops, weather


def _storm(f: Frame) -> None:
    f.paint(ramp(noise(4, 380, 110), -0.3, 1.2) * ramp(Y, 480, 200), 0.24, 0.6)
    for seed, y, value in ((1, 500, 0.36), (2, 570, 0.28), (3, 660, 0.2)):
        wave = f.paint(ridge(seed, [(x, y + 22 * np.sin(x / 70 + seed * 2)) for x in range(0, 1400, 80)], 7), value)
        f.light(edge(wave, 0, -12, 4) * ramp(noise(seed, 60, 20), -1, 1), 0.75, 0.7)
    backdrops.defocus(f, 4)
    f.light(spot(880, 350, 300), LAMP, 0.55)
    weather.rain(f, 3, -0.28, 0.2 + 0.5 * spot(880, 350, 360))


RAISED_ARM = gestures.Cut(
    "",
    "-20,160 60,170 120,158 146,146! 176,80 226,0! 284,36! 256,112 214,206 178,238 110,262 20,290",
    ((20, 220), (180, 196), (254, 18)),
    ("146,146,5 166,168,4 192,178,.4", "144,150,4 146,182,3 134,214,.4", "170,100,.4 196,124,4 228,128,.4"),
)


def _lantern(s: Sitter) -> None:
    f = s.frame
    f.lamp(s.put(props.LANTERN_GLASS), rgb("ffd27e"), 54, 1.3)
    f.lamp(s.put(props.LANTERN_FLAME), rgb("fffff0"), 10)
    # The prop's own thin bail is left out: the keeper holds a wooden grip.
    iron = f.paint(s.put(props.LANTERN_FRAME[3:]), rgb("241a18"))
    f.light(iron * blur(s.put(props.LANTERN_GLASS), 20), LAMP, 0.9)


def _bail(s: Sitter) -> None:
    s.solid(lines("44,134,5 62,70,5 72,20,5 56,0,5"), "8a7458", 3)
    s.solid(lines("-54,0,15 0,0,19 54,0,15"), "70401f", 7)


def _keeper(f: Frame) -> None:
    s = Sitter(f, FIRELIGHT.coming_from(1, 0.1), 370, 280, 1.5)
    fist = s.moved(322, -92)
    arm = s.moved(20, -28)
    gestures.grip_from_palm(fist, keeper.SKIN, lambda: _bail(fist))
    arm.solid("236,-8! 282,24! 276,42! 222,8!", keeper.WOOL, 10)
    gestures.garment(arm, RAISED_ARM, "2a3e64")
    fist.solid(lines("-40,134,5 -58,70,5 -70,20,5 -58,1,5"), "8a7458", 3)
    keeper.bust(s, "worried", -1)
    near = s.cover("-120,230 -84,186 -30,196 4,250 16,330! -128,330!")
    s.wash(near, "2a3e64", s.form(near, 30), ramp(s.grid[1], 180, 240))


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.3 + 0.28 * spot(900, 400, 700, 260))
    _storm(f)
    gestures.stage(f, _keeper, (856, 400), 640, "ffc878", 0.55)
    _lantern(Sitter(f, FIRELIGHT, 856, 212, 1.55))
    weather.rain(f, 9, -0.28, 0.16)
    return f.develop(0.4)
