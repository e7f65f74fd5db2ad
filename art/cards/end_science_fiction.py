"""A space opera's title: steel letters among the stars, above a planet at sunrise."""

import numpy as np
from PIL import Image

from art.film import Frame, X, Y, edge, mask, noise, oval, ramp, rgb, spot
from art.lettering import contour, extruded, font, text
from art.materials import sparkle
from art.sets.daylight import gradient
from art.sets.weather import ground_noise, stars

SPACE = "02030a 0a1838 1e5596 7cc8ec ffffff"


def paint_planet(f: Frame) -> None:
    """The curve of a cloudy world, its air lit from behind."""
    altitude = np.hypot(X - 640, Y - 1700) - 1200
    dawn = spot(640, 490, 560, 170)
    f.light(np.exp(-np.abs(altitude) / 34), 0.62, 0.4 + dawn)
    clouds = ramp(ground_noise(4, 440, 60), -0.1, 1.3)
    f.paint(
        ramp(altitude, 1, -1), 0.1 + dawn * (0.3 + 0.42 * clouds) + 0.1 * clouds + 0.4 * np.exp(-np.abs(altitude) / 16)
    )
    f.light(contour(altitude, 0, 3), 0.95, 0.3 + dawn, 1)
    f.light(spot(640, 496, 170, 70), rgb("ffb060"))
    f.light(spot(640, 496, 46, 34) * 1.5 + spot(640, 496, 560, 4), rgb("ffffff"))
    sparkle(f, [(640, 494, 130)])


def paint_ringed_moon(f: Frame) -> None:
    """A far planet, whose ring passes behind it and then in front."""
    u, v = X - 1090, Y - 112 + (X - 1090) * 0.28
    ring = contour(np.hypot(u, v * 4.4), 84, 24)
    f.paint(ring, rgb("d8b890"), 0.6)
    globe = f.paint(
        mask(oval(1090, 112, 44)), gradient("0a1024 a87860 ffe2b4", spot(1064, 136, 52) + 0.04 * np.sin(v / 3))
    )
    f.paint(ring * globe * (v > 0), rgb("d8b890"), 0.8)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(SPACE, 0.06 + 0.2 * spot(640, 480, 700, 360))
    band = np.exp(-(((Y - 60 - X * 0.26) / 150) ** 2))
    f.light(band * ramp(noise(2, 260), -1.2, 2), rgb("7a3ca8"), 0.55)
    f.light(band * ramp(noise(3, 200), 0, 2.4), rgb("3ca8c8"), 0.35)
    stars(f, 3, 800, 720)
    paint_ringed_moon(f)
    paint_planet(f)
    title = text("THE END", font("Audiowide", 176), 640, 340, 20)
    f.light(title, 0.6, 0.8, 20)
    f.paint(extruded(title, 0, 14), 0.24)
    f.paint(title, np.interp(Y, (215, 280, 286, 340), (1, 0.8, 0.6, 0.92)))
    f.paint(edge(title, 0, 2.5), rgb("ffe0b0"))
    return f.develop(0.35)
