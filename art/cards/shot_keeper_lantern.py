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
    f.light(spot(840, 500, 300), LAMP, 0.55)
    weather.rain(f, 3, -0.28, 0.2 + 0.5 * spot(840, 500, 360))


RAISED_ARM = gestures.Cut(
    "",
    "-84,196 -50,164 0,172 56,196 108,202! 150,160 198,112! 246,148! 204,216 158,276 116,294 40,286 -54,258",
    ((-40, 210), (124, 248), (222, 130)),
    ("108,202,5 124,224,4 148,238,.4", "106,204,4 104,232,3 92,258,.4"),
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
    s = Sitter(f, FIRELIGHT.coming_from(1, 0.1), 420, 236, 1.5)
    fist = s.moved(268, 58, 0.82)
    keeper.bust(s, "worried", -1)
    gestures.grip_from_palm(fist, keeper.SKIN, lambda: _bail(fist))
    s.solid("206,106! 246,136! 238,152! 194,120!", keeper.WOOL, 10)
    sleeve = s.cover(RAISED_ARM.sleeve)
    jacket = f.px.copy()
    gestures.garment(s, RAISED_ARM, "2a3e64")
    # The sleeve fades into the jacket at the shoulder, where an outline would make it a separate piece.
    f.px += (jacket - f.px) * (sleeve * ramp(s.grid[0], 10, -84))[..., None]
    fist.solid(lines("-40,134,5 -58,70,5 -70,20,5 -58,1,5"), "8a7458", 3)


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.3 + 0.28 * spot(900, 400, 700, 260))
    _storm(f)
    gestures.stage(f, _keeper, (822, 500), 640, "ffc878", 0.55)
    _lantern(Sitter(f, FIRELIGHT, 822, 378, 1.3))
    weather.rain(f, 9, -0.28, 0.16)
    return f.develop(0.4)
