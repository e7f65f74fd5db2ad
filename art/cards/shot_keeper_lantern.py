"""In the rain, the keeper raises a lantern and peers into the night."""

import numpy as np
from PIL import Image

from art.cast import props
from art.cast.heads import keeper, limbs
from art.cast.heads.sitter import FIRELIGHT, Sitter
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


def _lantern(s: Sitter) -> None:
    f = s.frame
    f.lamp(s.put(props.LANTERN_GLASS), rgb("ffd27e"), 44, 1.3)
    f.lamp(s.put(props.LANTERN_FLAME), rgb("fffff0"), 10)
    iron = f.paint(s.put(props.LANTERN_FRAME), rgb("241a18"))
    f.light(iron * blur(s.put(props.LANTERN_GLASS), 20), LAMP, 0.9)


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.34 + 0.26 * spot(900, 400, 700, 260))
    _storm(f)
    s = Sitter(f, FIRELIGHT.coming_from(1, 0), 390, 270, 1.5, 3)
    _lantern(s.moved(316, -70, 1.08, -3))
    limbs.arm(s, ((40, 220), (190, 140), (252, -28)), keeper.ARM, limbs.fist(), 48)
    keeper.bust(s, "worried", -3)
    f.light(spot(600, 320, 170), LAMP, 0.12)
    weather.rain(f, 9, -0.28, 0.16)
    return f.develop(0.4)
