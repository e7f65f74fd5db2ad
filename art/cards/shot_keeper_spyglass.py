"""The keeper looks out to sea through a spyglass, from the lighthouse gallery."""

from PIL import Image

from art.cast import props
from art.cast.heads import keeper, limbs
from art.cast.heads.features import BRASS, IVORY
from art.cast.heads.sitter import SUNLIGHT, Sitter, lines
from art.film import (
    Frame,
    H,
    X,
    Y,
    blob,
    edge,
    join,
    line,
    oval,
    ramp,
    rect,
    rgb,
    spot,
    stroke,
)
from art.sets import backdrops, daylight, weather


def _seascape(f: Frame) -> None:
    daylight.sky(f, 480)
    daylight.sun(f, 1120, 150, 0, 0.8)
    daylight.cloud(f, 3, 1010, 450, 560, 170)
    daylight.cloud(f, 8, 300, 440, 420, 210)
    sea = f.paint(ramp(Y, 469, 472), 0.66 - 0.3 * ramp(Y, 460, 720))
    weather.glitter(f, 5, sea, 470, 0.15 + 0.8 * spot(1080, 500, 220, 260))
    backdrops.smack(f, 1130, 500, 0.24, "3c6474", "fffaf0")
    daylight.flock(f, 5, 4, (1030, 60, 1230, 300), 70, 0.3)
    backdrops.defocus(f, 1.6)


def _lantern_room(f: Frame) -> None:
    f.paint(rect(0, 60, 170, 470), 0.42 + 0.4 * spot(20, 260, 110, 170), 0.9)
    lens = f.paint(oval(10, 270, 116, 170), daylight.gradient("b87c30 f4cc70 fffbe0", spot(20, 270, 100, 130)))
    f.paint(join(props.ring(10, 270, radius, 4) for radius in range(36, 180, 22)), rgb("a06c28"), 0.6 * lens)
    bars = line(170, 60, 170, 470, 14) + line(110, 60, 110, 470, 8) + line(0, 276, 170, 266, 7)
    f.paint(bars + blob("-10,-10! 120,-10! 170,34 214,56! 210,76! -10,60!") + rect(0, 460, 196, 486), 0.12, soft=1.2)
    f.paint(rect(0, 486, 182, H), 0.3 + 0.5 * ramp(X, 0, 200), soft=1.2)


def _railing(f: Frame) -> None:
    rail = stroke("180,590,16 600,598,18 900,630,20 1080,700,22 1100,740,22")
    posts = join(
        line(x, y, x, H, 12) + oval(x, y - 16, 13)
        for x, y in ((250, 590), (660, 602), (810, 616), (940, 640), (1040, 678))
    )
    iron = f.paint(rail + posts + stroke("180,680,8 600,690,9 900,730,10"), 0.1)
    f.light(edge(iron, 2, -3), 0.9, 0.6)


def _spyglass(s: Sitter) -> None:
    for start, end, radius, colour in (
        (0, 80, 11, BRASS),
        (70, 170, 15, BRASS),
        (160, 350, 21, "6a3a22"),
        (340, 410, 26, BRASS),
    ):
        s.solid(rect(start, -radius, end, radius), colour, radius)
        s.wash(line(start + 8, -radius / 2, end - 6, -radius / 2, radius / 4), IVORY, alpha=0.55, soft=1)
        s.solid(rect(start - 2, -radius - 2, start + 8, radius + 2), "c08830", 8)
    s.solid(oval(410, 0, 7, 27), "cfeef0", 5)


def draw() -> Image.Image:
    f = Frame(daylight.SEA, 0.8)
    _seascape(f)
    _lantern_room(f)
    _railing(f)
    s = Sitter(f, SUNLIGHT, 430, 196, 1.08)
    limbs.arm(s, ((40, 220), (214, 222), (296, 70)), keeper.ARM, limbs.grip(), 10)
    keeper.bust(s)
    _spyglass(s.moved(84, 4, 1, -2))
    s.solid(lines(*(f"{u},-26,16 {u + 1},-8,15" for u in (284, 300, 316, 331))), keeper.SKIN, 8)
    limbs.arm(s, ((-50, 236), (112, 272), (186, 86)), keeper.ARM, limbs.grip(), 6)
    return f.develop(daylight.DAY_VIGNETTE)
