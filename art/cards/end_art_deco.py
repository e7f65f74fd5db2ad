"""A 1930s title: gold letters before a fan of rays and stepped skyscrapers."""

import numpy as np
from PIL import Image

from art.film import Frame, Shape, X, Y, edge, join, mask, poly, ramp, rect, spot
from art.lettering import contour, extruded, font, grown, text
from art.materials import GOLD, sparkle, tint

ONYX = "030708 0a2226 1f5350 c9a552 fff4cc"


def paint_tower(f: Frame, x: float, top: float, half: float, value: float) -> None:
    """A skyscraper with three setbacks, a spire and gilded piers."""
    tiers = [(half * (0.3 + 0.235 * i), top + half * 0.75 * i) for i in range(4)]
    body = join(rect(x - w, y, x + w, 720) for w, y in tiers) + poly((x - 7, top), (x, top - half * 1.3), (x + 7, top))
    m = f.paint(body, value + 0.1 * ramp(Y, 480, 760) + 0.05 * ((X - x) * (640 - x) > 0))
    f.paint(edge(m, np.sign(640 - x) * 2, -2), 0.8)
    piers: Shape = []
    for u in np.linspace(-0.8, 0.8, 7):
        piers += rect(x + u * half - 1.5, top + half * (0.4 + 2.7 * abs(u)), x + u * half + 1.5, 720)
    f.paint(mask(piers) * ramp(np.sin(Y / 2.6), -0.8, -0.3), 0.78, 0.75)


def draw() -> Image.Image:
    """Draw the card."""
    radius, angle = np.hypot(X - 640, Y - 700), np.arctan2(X - 640, 700 - Y)
    glow = spot(640, 700, 620, 560)
    f = Frame(ONYX, 0.14 + 0.42 * glow + ramp(np.cos(angle * 30), -0.06, 0.06) * (0.07 + 0.16 * glow))
    f.paint(ramp(radius, 191, 189), 0.8 + 0.2 * ramp(radius, 190, 40))
    f.paint(
        contour(radius, 206, 6) + contour(radius, 224, 2) + contour(radius, 590, 3) + contour(radius, 604, 1.5), 0.76
    )
    for offset, top, half, value in (
        (150, 620, 40, 0.2),
        (250, 560, 48, 0.16),
        (370, 490, 60, 0.1),
        (530, 250, 72, 0.03),
    ):
        for side in (-1, 1):
            paint_tower(f, 640 + side * offset, top, half, value)
    title = text("THE END", font("Limelight", 190), 640, 372, 6)
    f.paint(extruded(grown(title, 5), 0, 16), 0.02)
    f.paint(title, tint(GOLD, np.interp(Y, (235, 300, 318, 372), (0.98, 0.76, 0.58, 0.86))))
    f.paint(edge(title, -1.5, -1.5), 1.0)
    margin = np.minimum(640 - np.abs(X - 640), 360 - np.abs(Y - 360))
    f.paint(ramp(margin, 23, 22), 0.03)
    f.paint(contour(margin, 22, 4) + contour(margin, 33, 1.5), 0.78)
    sparkle(f, [(232, 244, 40), (1020, 262, 28)])
    return f.develop(0.35)
