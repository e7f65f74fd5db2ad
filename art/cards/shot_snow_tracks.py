"""Seen from the treetops, footprints in the snow lead to a cabin with a smoking chimney."""

import numpy as np
from PIL import Image

from art.film import (
    LAMP,
    Frame,
    Shape,
    W,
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
    poly,
    ramp,
    rect,
    rgb,
    shift,
    spline,
    spot,
    stroke,
)
from art.scenery import fir, steam
from art.sets.daylight import (
    cast_shadow,
    develop_day,
    gradient,
    shadow,
    sunbeams,
)
from art.sets.greenery import leaves

SNOW = "0a1420 284468 7c9ccc e8d8d8 fff4d4"
BLUE_SHADE = rgb("8ca4d4")


def paint_drifts(f: Frame) -> None:
    """Snow modelled by a low sun from the upper left."""
    height = blur(noise(3, 420, 150, 2), 6)
    slope = np.gradient(height, axis=0) + 0.8 * np.gradient(height, axis=1)
    f.paint(
        np.ones_like(X),
        0.7 + 0.28 * spot(560, 340, 520, 300) - np.clip(slope * 6, -0.06, 0.17) - 0.08 * ramp(Y, 420, 760),
    )
    f.light(ramp(noise(4, 2, 2, 1), 2.3, 2.8), 1, 0.9)


def paint_fir(f: Frame, rng: np.random.Generator, x: float, y: float, height: float, air: float) -> None:
    """A fir whose tiers, from the lowest up, each carry a load of snow. `air` pales it with distance."""
    f.paint(line(x, y, x, y - height * 0.3, height * 0.04), 0.08 + air)
    for t in np.linspace(1, 0.14, 7 if height > 170 else 4):
        top, r = y - height * (1.08 - t * 0.72), height * 0.27 * t
        tips = [
            (
                r * np.cos(a) * rng.uniform(0.85, 1.1),
                height * 0.13 + r * (0.3 + 0.4 * np.sin(a)) * rng.uniform(0.85, 1.15),
            )
            for a in np.linspace(0, np.pi, 9)
        ]
        needles = join(
            leaves(rng, x + u * k, top + v * k + r * 0.07, r * 0.2, r * 0.17, r * 0.14)
            for u, v in tips
            for k in (0.75, 0.95)
        )
        f.paint(needles + poly((x, top), *((x + u, top + v) for u, v in tips)), 0.08 + air)
        for half, value in ((tips[:5], 0.46), (tips[5:], 0.86 - 0.28 * float(ramp(y, 400, 700)))):
            loads = join(
                stroke(
                    [
                        (x, top, r * 0.08),
                        (x + u * 0.42, top + v * 0.56, r * 0.26),
                        (x + u * 0.86, top + v * 0.86, r * 0.13),
                    ]
                )
                for u, v in half
            )
            f.paint(
                shift(loads, noise(2, 9, octaves=2) * height / 260, noise(5, 9, octaves=2) * height / 200),
                value + air * 0.2,
            )


def paint_cabin(f: Frame) -> None:
    """Log walls, a roof thick with snow, lit windows and smoke."""

    def put(shape: Shape) -> Shape:
        return place(shape, 850, 310, 1.1)

    shadow(f, put(poly((-90, -4), (20, 22), (250, 90), (340, 40), (130, -30))), 0.9, 4, BLUE_SHADE)
    for wall, slope, colours in (
        (poly((-90, -4), (-90, -72), (-36, -124), (20, -50), (20, 20)), -0.22, "4c2c1c b8783c"),
        (poly((20, 20), (20, -52), (136, -90), (136, -24)), 0.38, "1c1820 4c3430"),
    ):
        f.paint(put(wall), gradient(colours, np.abs(np.sin((Y + X * slope) * 0.3))))
    f.paint(put(poly((-62, 2), (-62, -54), (-32, -48), (-32, 9))), rgb("24181c"))
    pane = join(
        poly((a, b), (a + 11, b - 4), (a + 11, b + 8), (a, b + 12)) for a, b in ((0, 0), (13, -5), (0, 14), (13, 9))
    )
    f.lamp(
        put(place(pane, 42, -34) + place(pane, 92, -52) + place(pane, 4, -32, 0.85, flip=True) + oval(-37, -80, 6)),
        LAMP,
        9,
    )
    roof = blob("-106,-66! -40,-140! 20,-160 84,-176! 122,-130 156,-88! 90,-64 30,-42! -38,-122!")
    f.paint(put(place(roof, 0, 7)), rgb("24181c"))
    f.paint(put(roof), 0.62 + 0.38 * edge(put(roof), -20, -22, 14) + noise(6, 40) * 0.015)
    f.paint(put(rect(50, -186, 74, -136)), gradient("8c7c74 383848", ramp(X, 912, 916) + noise(7, 6, 4, 2) * 0.15))
    f.paint(put(oval(62, -187, 15, 5) + oval(62, -135, 17, 4)), 0.9)
    steam(f, 5, "918,98,7 930,72,13 980,48,22 1060,26,32 1180,0,42", 1, 0.72, 1.2 * ramp(X, 1300, 930))


def paint_tracks(f: Frame) -> None:
    """Boot prints, left and right, shrinking towards the door."""
    path = spline("430,740 470,620 600,530 610,450 660,380 790,326", False)
    scale = np.interp(path[:, 1], (320, 740), (0.3, 1.25))
    walked = np.r_[0, np.cumsum(np.hypot(*np.diff(path, axis=0).T) / scale[1:])]
    heading = np.degrees(np.arctan2(np.gradient(path[:, 1]), np.gradient(path[:, 0])))
    boot = blob("-4,-7! 12,-10 25,-6 27,2 14,10 -4,7!") + blob("-10,-7! -22,-6 -25,0 -22,6 -10,7!")
    prints: Shape = []
    for k, distance in enumerate(np.arange(24, walked[-1], 50)):
        x, y, size, turn = (float(np.interp(distance, walked, series)) for series in (*path.T, scale, heading))
        prints += place(place(boot, 0, k % 2 * 36 - 18), x, y, size, turn)
    f.paint(prints, 0.62, 0.7, 6)
    f.light(place(prints, 2, 3), 1, 0.9, 1.5)
    f.paint(prints, 0.44 - 0.22 * edge(prints, -3, -4, 1.5))


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(8)
    f = Frame(SNOW, 0.8)
    paint_drifts(f)
    far = [(x, y, rng.uniform(90, 150) + y * 0.4) for x, y in rng.uniform((0, 20), (W, 150), (64, 2))]
    far += [(x, y, rng.uniform(150, 200)) for x, y in rng.uniform((780, 170), (1100, 230), (8, 2))]
    near = [
        (1120, 190, 190),
        (1230, 260, 230),
        (690, 220, 180),
        (90, 300, 240),
        (250, 270, 190),
        (1190, 800, 440),
        (70, 760, 430),
        (1010, 860, 300),
        (-70, 470, 360),
        (1290, 420, 290),
    ]
    firs = sorted(far + near, key=lambda tree: tree[1])
    shadow(f, join(cast_shadow(fir(rng, *tree), tree[1], 1.3, 0.8) for tree in firs), 0.85, 2.5, BLUE_SHADE)
    paint_tracks(f)
    for x, y, height in firs:
        paint_fir(f, rng, x, y, height, 0.3 * float(ramp(y, 300, 0)))
    paint_cabin(f)
    sunbeams(f, 6, 240, -80, 900, 0.6)
    return develop_day(f, "8494c0", 620, 280)
