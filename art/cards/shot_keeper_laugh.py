"""The keeper laughs out loud on the quay."""

from PIL import Image

from art.cast.heads import keeper
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import (
    Frame,
    H,
    W,
    Y,
    join,
    line,
    ramp,
    rgb,
)
from art.sets import backdrops, daylight, weather


def _quay(f: Frame) -> None:
    daylight.sky(f, 580, "3f86b4 62a8c8 94c8d4 e8ecd4")
    daylight.sun(f, 60, 380, 0, 0.9)
    for part, colour in zip(backdrops.houses(4, -40, 380, 600, 220), ("f4d4a0", "b08c78", "8c9ca4"), strict=True):
        f.paint(part, rgb(colour))
    sea = f.paint(ramp(Y, 596, 604), 0.62 - 0.16 * ramp(Y, 600, 720))
    weather.glitter(f, 6, sea, 560, 0.7)
    backdrops.smack(f, 250, 670, 0.8, "2c5060", "fffaf0")
    shrouds = join(line(1150 + k * 20, -20, 1040 + k * 110, H, 7) for k in range(4))
    f.paint(shrouds + join(line(1150 - y * 0.15, y, W, y, 5) for y in range(40, H, 80)), 0.3)
    f.paint(daylight.gull(170, 130, 150, -14, 1.5) + daylight.gull(370, 220, 90, 10), 0.36)
    backdrops.defocus(f, 5.5)


def draw() -> Image.Image:
    f = Frame(daylight.SEA, 0.8)
    _quay(f)
    keeper.bust(Sitter(f, SUNLIGHT.coming_from(-0.9, -0.4), 770, 300, 2.1, 4, True), "laugh", -13)
    return f.develop(daylight.DAY_VIGNETTE)
