"""The keeper looks out to sea through a spyglass, from the lighthouse gallery."""

from PIL import Image

from art.cast import props
from art.cast.heads import gestures, keeper
from art.cast.heads.features import BRASS, IVORY
from art.cast.heads.sitter import SUNLIGHT, Sitter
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
    daylight.sun(f, 1090, 130, 0, 0.9)
    daylight.cloud(f, 3, 1010, 450, 560, 170)
    daylight.cloud(f, 8, 300, 440, 420, 210)
    sea = f.paint(ramp(Y, 469, 472), 0.66 - 0.3 * ramp(Y, 460, 720))
    weather.glitter(f, 5, sea, 470, 0.15 + 0.8 * spot(1080, 500, 220, 260))
    backdrops.smack(f, 1130, 500, 0.24, "3c6474", "fffaf0")
    daylight.flock(f, 5, 4, (1030, 220, 1230, 330), 70, 0.3)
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


def _tube(s: Sitter, start: float, end: float, radius: float, colour: str) -> None:
    s.solid(rect(start, -radius, end, radius), colour, radius)
    s.wash(line(start + 8, -radius / 2, end - 6, -radius / 2, radius / 4), IVORY, alpha=0.55, soft=1)
    s.solid(rect(start - 2, -radius - 2, start + 8, radius + 2), "c08830", 8)


def _barrel(s: Sitter) -> None:
    _tube(s, 186, 370, 18, "6a3a22")
    _tube(s, 360, 440, 25, BRASS)
    s.solid(oval(440, 0, 7, 27), "cfeef0", 5)


def _eyepiece(s: Sitter) -> None:
    """The draw tubes, and a cup that sits in the eye's socket."""
    _tube(s, 8, 60, 9, BRASS)
    _tube(s, 54, 184, 13, BRASS)
    s.solid("0,-13! 8,-13 18,-9! 18,9! 8,13 0,13! 3,0", "8a5c24", 6)


JACKET = gestures.Cut(
    "-70,110! -118,152 -146,230 -146,360 -134,520! 134,520! 150,420 138,310 100,214 70,186! 24,176 -14,140!",
    "-110,190 -66,160 -6,180 56,214 104,230! 122,170 152,96! 210,110! 204,190 186,282 156,326 106,330 20,310 "
    "-66,286 -112,246",
    ((-56, 220), (140, 284), (180, 104)),
    (
        "104,230,5 124,258,4 150,276,.4",
        "102,232,4 96,262,3 76,290,.4",
        "124,176,.4 150,204,4 180,210,.4",
        "-60,250,.4 -10,280,5 50,296,.4",
        "-30,304,5 -56,370,4 -60,440,.4",
        "112,336,3 124,420,4 114,520,4",
    ),
)
FAR_ARM = gestures.Cut(
    "",
    "30,170 130,190 200,186! 232,130 264,66! 318,96! 300,160 266,244 230,274 140,282 40,270",
    ((40, 220), (236, 232), (290, 80)),
    ("200,186,5 220,208,4 246,218,.4", "232,136,.4 252,158,3 280,162,.4"),
)


def _keeper(f: Frame) -> None:
    s = Sitter(f, SUNLIGHT, 430, 200, 1.14)
    tube = s.moved(68, 3, 1, -1)
    gestures.grip_from_palm(s.moved(336, -2), keeper.SKIN, lambda: _barrel(tube))
    s.solid("272,56! 318,82! 312,100! 262,72!", keeper.WOOL, 10)
    gestures.garment(s, FAR_ARM, keeper.NAVY)
    s.solid("-60,110! 40,130! 104,220! -60,220!", keeper.NAVY)
    keeper.head(s)
    gestures.grip_from_back(s.moved(194, 3, 1.04, 3), keeper.SKIN, lambda: _eyepiece(tube))
    s.solid("158,84! 208,94! 206,114! 152,102!", keeper.WOOL, 10)
    gestures.garment(s, JACKET, "2a3e64")
    s.solid(oval(104, 376, 8, 9) + oval(107, 436, 8, 9), BRASS, 7, 0.8)
    s.solid("-86,76! -52,92 -28,116 -14,150 4,180! -46,160 -100,136! -92,108", "2c4268", 24, 0.2)


def draw() -> Image.Image:
    f = Frame(daylight.SEA, 0.8)
    _seascape(f)
    _lantern_room(f)
    _railing(f)
    gestures.stage(f, _keeper, (1100, 150), 800, "ffe4b0", 0.45)
    f.light(spot(1010, 194, 18, 40) + 0.5 * spot(1010, 194, 150, 5), rgb("fff4d8"), 0.8)
    return f.develop(daylight.DAY_VIGNETTE)
