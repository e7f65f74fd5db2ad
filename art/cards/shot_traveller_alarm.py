"""The traveller, startled, under the roof of the station."""

from PIL import Image

from art.cast import props
from art.cast.heads import traveller
from art.cast.heads.sitter import LAMPLIGHT, Sitter
from art.film import (
    NIGHT,
    Frame,
    Y,
    blob,
    join,
    line,
    place,
    poly,
    ramp,
    spot,
)
from art.scenery import steam
from art.sets import backdrops


def _station(f: Frame) -> None:
    for k in range(5):
        size = 0.7**k
        span = props.ring(0, 0, 640, 34) + props.ring(0, 0, 570, 12)
        span += join(
            place(line(-30, -640, 30, -570, 10) + line(30, -570, 90, -634, 10), turn=a) for a in range(0, 360, 10)
        )
        f.paint(place(span, 1000, 470, size), 0.26 + 0.1 * k, 0.7 * ramp(Y, 620, 460))
    f.paint(blob("900,720! 900,560 940,520! 1300,400! 1300,720!"), 0.22)
    steam(f, 5, "640,720,110 820,660,80 900,560,50", 0.85, 0.5, 0.6)
    for x in (950, 1000, 1066, 1150, 1256):
        top, size = 556 - (x - 950) * 0.24, 22 + (x - 950) * 0.13
        f.lamp(
            poly((x, top), (x + size, top - size / 4), (x + size, top + size * 1.9), (x, top + size * 1.9)), power=0.6
        )
    f.paint(spot(700, 400, 170, 340), 0.24, 0.75)
    backdrops.defocus(f, 8)


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.32 + 0.55 * spot(900, 380, 520, 400))
    _station(f)
    traveller.bust(Sitter(f, LAMPLIGHT, 480, 290, 2.5, -3), "alarm", -4, flying=True)
    return f.develop(0.45)
