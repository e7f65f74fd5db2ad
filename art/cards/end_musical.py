"""A Technicolor finale: a shining title on a stage, between curtains, under an arch of bulbs."""

import numpy as np
from PIL import Image

from art.film import Frame, X, Y, edge, join, noise, oval, poly, ramp, rgb, shift, spot
from art.lettering import contour, extruded, font, grown, text
from art.materials import GOLD, sparkle, tint
from art.sets.daylight import gradient
from art.sets.ornament import star

STAGE, VELVET = "060a22 12286a 2a6cb8 92d4e8 fffbea", "12030e 4a0a30 981c52 dc5a80 ffd0c8"


def paint_stage(f: Frame) -> None:
    """A starry backcloth, a staircase and two spotlights."""
    rng = np.random.default_rng(80)
    f.light(join(star(x, y, rng.uniform(3, 10)) for x, y in rng.uniform((200, 80), (1080, 520), (60, 2))), 0.95, 0.7)
    for step in reversed(range(6)):
        half, y = 190 + step * 70, 520 + step * 30
        f.paint(oval(640, y + 18, half, 30), 0.14 + 0.26 * spot(640, y, half * 0.7, 300))
        f.paint(oval(640, y, half, 28), 0.5 + 0.42 * spot(640, y, half * 0.7, 300))
    for side in (-1, 1):
        f.light(poly((640 + side * 470, 720), (640 - side * 330, 0), (640 + side * 20, 0)), 0.9, 0.28, 7)


def paint_curtains(f: Frame) -> None:
    """Velvet drawn back on both sides, its folds gathering at the ties."""
    side = np.minimum(X, 1280 - X)
    width = 150 + 330 * np.clip(1 - (Y / 500) ** 2, 0, 1) + 70 * ramp(Y, 500, 760)
    cloth = np.clip(width - side, 0, 1)
    f.paint(shift(cloth, 0, 14), 0.03, 0.7, 16)
    folds = np.abs(np.sin(side / width * 24 + noise(3, 120, 900, 2) * 0.5))
    f.paint(cloth, tint(VELVET, 0.16 + folds * (0.22 + 0.3 * side / width) + 0.1 * ramp(Y, 400, 720)))
    f.paint(contour(width - side, 4, 9), tint(GOLD, 0.62 + 0.14 * np.sin(Y)))
    f.paint(contour(Y + side * 0.2, 530, 14) * cloth, tint(GOLD, 0.62 + 0.2 * np.sin((side + Y) / 3)))


def paint_arch(f: Frame) -> None:
    """The gilt proscenium and its bulbs."""
    radius = np.hypot((X - 640) / 700, (Y - 560) / 540) * 560
    f.paint(ramp(radius, 560, 562), tint(VELVET, 0.14 + 0.05 * np.sin(np.arctan2(Y - 560, X - 640) * 90)))
    f.paint(contour(radius, 560, 44), tint(GOLD, 0.36 + 0.36 * ramp(np.abs(radius - 560), 13, 20)))
    bulbs = join(oval(640 + 700 * np.cos(a), 560 - 540 * np.sin(a), 9) for a in np.linspace(0, np.pi, 41))
    f.lamp(bulbs + join(oval(x, 712, 15) for x in range(80, 1280, 80)), rgb("fff0c0"), 14, 1.2)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(STAGE, 0.2 + 0.4 * spot(640, 380, 400, 300))
    paint_stage(f)
    paint_curtains(f)
    paint_arch(f)
    title = text("The End", font("Lobster", 236), 640, 430, 0, -6)
    f.paint(extruded(grown(title, 6), 8, 16), rgb("2a0a30"))
    f.paint(title, gradient("ffffff ffeaa0 f6ac3c", ramp(Y + X * 0.1, 300, 510)))
    f.light(edge(title, -2, -2), 1.0)
    sparkle(f, [(340, 282, 46), (1000, 226, 38), (770, 410, 26)])
    return f.develop(0.3)
