"""A small sailing boat climbs a huge wave in a storm."""

import numpy as np
from PIL import Image

from art.film import (
    LAMP,
    Frame,
    H,
    Shape,
    Value,
    X,
    Y,
    blob,
    blur,
    edge,
    join,
    line,
    noise,
    oval,
    place,
    ramp,
    rect,
    shift,
    spline,
    spot,
    stroke,
)
from art.scenery import mist, ridge
from art.sets.daylight import (
    gradient,
)
from art.sets.weather import rain, storm_clouds

GALE = "03080d 0c2836 22666e 8cc4b4 f6fce8"
CREST = "-20,250 110,150 260,80 400,70 510,120 570,200 574,262"
FACE = "574,262 520,214 450,214 412,280 450,390 590,490 780,572 1000,610 1300,560"


def paint_foam(f: Frame, seed: int, path: str, value: Value = 0.95) -> None:
    """Lacy foam and flying drops along 'x,y,width ...'."""
    rng = np.random.default_rng(seed)
    band = blur(stroke(path), 9)
    lace = ramp(band * (1 + noise(seed, 26, 18, 4) * 0.34), 0.42, 0.52)
    f.light(band, value, 0.45, 16)
    f.paint(lace, value - 0.26 + 0.3 * edge(lace, 5, -9, 5) + noise(seed + 1, 14) * 0.04)
    drops = np.repeat(spline(path, False), 9, 0)
    f.paint(
        join(
            oval(x + rng.normal(0.2, 0.5) * w, y + rng.normal(-0.2, 0.5) * w, 0.5 + 2.2 * rng.random() ** 4)
            for x, y, w in drops
        ),
        value,
        0.85,
    )


def paint_swell(f: Frame, seed: int, outline: str, value: float) -> None:
    """One ridge of water, streaked along its slope and white on top."""
    water = ridge(seed, outline, 3)
    depth = np.cumsum(water, 0)
    streaks = shift(noise(seed, 110, 9, 4), 0 * X, Y - np.minimum(depth * 1.2, H - 1))
    f.paint(water, value + 0.18 * np.exp(-depth / 40) + 0.03 * streaks)
    f.paint(water * ramp(streaks * 0.3 + 1.5 * np.exp(-depth / 16), 0.62, 0.85), 0.5 + value, 0.8)


def paint_wave(f: Frame) -> None:
    """The great wave: dark at its foot, glassy where the light comes through the lip."""
    rng = np.random.default_rng(2)
    face = spline(FACE, False)
    glass = spot(400, 200, 210, 190)
    water = f.paint(
        [np.vstack([spline(CREST, False), face, [(1300, 740), (-20, 740)]])],
        0.17 + 0.5 * glass + 0.17 * spot(760, 600, 400, 120),
    )
    back = spline("560,170 420,60 200,110 20,300 -60,560 100,780 500,860 900,860 1300,800", False)
    for value, width, alpha in ((0.06, 26, 0.3), (0.55, 12, 0.3), (0.88, 3.4, 0.6)):
        veins: Shape = []
        for share in rng.random(80) ** 1.4:
            start = rng.integers(0, 86)
            run = (face + (back - face) * share)[start : start + rng.integers(16, 44) : 3]
            veins += stroke(np.c_[run, 0.2 + np.sin(np.linspace(0, np.pi, len(run))) * width * rng.uniform(0.3, 1)])
        f.paint(shift(veins, noise(3, 40) * 2.5, noise(4, 40) * 2.5) * water, value, alpha)
    paint_foam(f, 5, "-20,250,14 110,152,26 260,84,40 400,80,62 500,130,78 556,204,60 570,290,16")
    claws = join(
        place(stroke("0,0,15 20,8,10 30,28,5 26,48,1"), x, y, rng.uniform(0.6, 1.2), (y - 170) / 3)
        for x, y in spline("450,76 540,130 580,200 566,260", False)[::4]
    )
    f.paint(claws, 0.94)


def paint_boat(f: Frame) -> None:
    """The boat, bow up, with a lamp in its cabin."""

    def put(shape: Shape) -> Shape:
        return place(shape, 810, 578, 0.98, 19, flip=True)

    canvas = put(
        blob("6,-54! 10,-196! -58,-236! -62,-150 -104,-66! -50,-62")
        + blob("20,-226! 104,-150 150,-62! 96,-62 50,-48! 52,-130")
    )
    cloth = f.paint(canvas, gradient("2a2420 a87038", spot(830, 520, 130, 150) + noise(6, 12, 120, 2) * 0.05))
    f.paint(put(join(line(u, -40, u * 0.7, -260, 0.9) for u in range(-90, 10, 17))), 0.05, cloth * 0.4)
    hull = (
        blob("-112,-32! -20,-24 60,-30 112,-48! 100,-12 80,14! -92,14!")
        + rect(-52, -48, 0, -22)
        + rect(-56, -51, 4, -46)
    )
    rig = (
        line(14, -24, 14, -270, 4.5)
        + line(12, -54, -110, -64, 3.6)
        + line(12, -196, -62, -239, 3)
        + line(100, -42, 160, -56, 3)
    )
    rig += (
        line(14, -246, 160, -56, 1.1)
        + line(-106, -64, -104, -30, 1)
        + blob("14,-270! -10,-272 -34,-262! -10,-262 14,-258!")
    )
    f.paint(put(hull + rig), 0.03)
    f.lamp(put(join(oval(x, -38, 4.5) for x in (-40, -26, -12)) + oval(14, -274, 3.5)), LAMP, 10, 2)
    paint_foam(f, 8, "690,520,30 740,560,22 830,592,18 930,610,18 1060,606,8")


def draw() -> Image.Image:
    """Draw the card."""
    glow = spot(880, 330, 380, 260)
    f = Frame(GALE, 0.36 + 0.58 * glow + noise(2, 260, 70) * 0.03)
    storm_clouds(f, 21, glow, 250)
    paint_swell(f, 3, "0,500 700,480 860,500 1040,450! 1160,480 1280,440", 0.42)
    mist(f, 3, 470, 580, 0.66, 0.6)
    paint_swell(f, 6, "0,560 800,560 1000,540 1170,490! 1280,520", 0.3)
    paint_wave(f)
    paint_boat(f)
    paint_swell(f, 9, "0,600 170,570! 400,670 700,706 950,670 1130,610! 1280,650", 0.06)
    rain(f, 3, 0.55, 0.26)
    return f.develop(0.42)
