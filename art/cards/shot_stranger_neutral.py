"""The stranger's still face, under a street lamp."""

from PIL import Image

from art.cast.heads import stranger
from art.cast.heads.sitter import LAMPLIGHT, Sitter
from art.film import (
    AMBER,
    LAMP,
    Frame,
    W,
    rgb,
    spot,
)
from art.scenery import mist
from art.sets import backdrops


def _street(f: Frame) -> None:
    for seed, left, right, height, value in ((3, 560, W, 380, 0.42), (7, -60, 330, 860, 0.24)):
        walls, roofs, windows = backdrops.houses(seed, left, right, 780, height)
        f.paint(walls + roofs, value)
        f.paint(windows[::3], LAMP, 0.6)
    mist(f, 4, 480, 820, 0.62, 0.7)
    f.paint(spot(740, 460, 170, 300), 0.22, 0.75)
    iron, glass = backdrops.street_lamp(1070, 190, 1.5)
    f.light(spot(1070, 190, 260), LAMP, 0.5)
    f.lamp(glass, rgb("fff0c4"), 40, 1.3)
    f.paint(iron, 0.12)
    backdrops.defocus(f, 7)


def draw() -> Image.Image:
    f = Frame(AMBER, 0.34 + 0.3 * spot(1100, 300, 460, 460))
    _street(f)
    stranger.bust(Sitter(f, LAMPLIGHT, 480, 316, 2.4))
    return f.develop(0.45)
