"""A melodrama's title: flowing script on pink satin, with petals and a string of pearls."""

import numpy as np
from PIL import Image

from art.film import Frame, Shape, X, Y, blob, edge, join, mask, noise, oval, place, rgb, shift, spline, spot
from art.lettering import font, grown, text
from art.materials import dome, drop_shadow, facing, gloss, sparkle, tint

SATIN = "3a1024 94405c dc8c9c f8cdc8 fffaf0"
PETAL, PEARL = "24040f 640c2c a81e4c e0587c ffd0d0", "50303c a88490 e6d2d0 fbf2ea ffffff"
LIGHT = (-0.6, -0.8, 0.8)


def satin() -> Frame:
    """Folds that sweep up from one corner and flatten under the title."""
    sweep = Y + X * 0.34 + 90 * np.sin(X / 300 + Y / 400) + noise(3, 620, 330, 1) * 36
    calm = 1 - 0.88 * spot(640, 340, 520, 200)
    height = (np.sin(sweep / 31) * 17 + np.sin(sweep / 57 + X / 260) * 30 + np.sin(sweep / 17 - X / 330) * 4) * calm
    return Frame(SATIN, 0.3 + 0.44 * facing(height, LIGHT) + 0.24 * gloss(height, LIGHT, 22) + 0.12 * (1 - calm))


def pearls(path: str, radius: float) -> Shape:
    """Beads that touch, along a line."""
    points = spline(path, False)
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(points, axis=0).T))]
    stops = np.arange(0, along[-1], radius * 2 + 1.5)
    return join(
        oval(x, y, radius)
        for x, y in np.c_[np.interp(stops, along, points[:, 0]), np.interp(stops, along, points[:, 1])]
    )


def draw() -> Image.Image:
    """Draw the card."""
    f = satin()
    beads = mask(
        pearls("-10,470 130,560 330,640 470,620 440,560 360,590 400,690 560,740", 15)
        + pearls("860,-10 980,84 1140,110 1290,220", 14)
    )
    drop_shadow(f, beads, 6, 9, "8a4058")
    height = dome(beads, 14)
    f.paint(beads, tint(PEARL, 0.42 + 0.36 * facing(height, LIGHT) + 0.4 * gloss(height, LIGHT, 30)))
    petal = blob("0,46! -30,22 -44,-14 -26,-40 0,-34 24,-42 44,-14 30,22")
    strewn = (
        (110, 110, 1.1, 30),
        (216, 70, 0.8, 140),
        (84, 230, 0.7, -70),
        (1130, 590, 1.25, -40),
        (1010, 640, 0.9, 80),
        (1200, 470, 0.8, 170),
        (880, 600, 0.6, 10),
    )
    petals = shift(
        join(place(petal, *pose) for pose in strewn), noise(5, 40, octaves=1) * 3, noise(6, 40, octaves=1) * 3
    )
    drop_shadow(f, petals, 8, 12, "8a4058")
    cupped = noise(8, 50, octaves=1) * 5 - dome(petals, 36, 6) * 0.6
    f.paint(petals, tint(PETAL, 0.32 + 0.34 * facing(cupped, LIGHT) + 0.25 * edge(petals, -2, -3)))
    title = grown(text("The End", font("Great Vibes", 270), 630, 430), 0.9)
    f.paint(shift(title, 2, 3), 1.0, 0.9, 1)
    f.paint(title, rgb("5c1030"))
    sparkle(f, [(322, 630, 24), (1046, 92, 22)])
    return f.develop(0.25)
