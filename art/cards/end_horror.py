"""A creature feature's title: dripping letters and a question mark, above a moonlit graveyard."""

import numpy as np
from PIL import Image

from art.film import Frame, Shape, Y, blob, edge, join, line, noise, oval, place, poly, ramp, rect, rgb, spot
from art.lettering import extruded, font, grown, text
from art.scenery import mist, ridge
from art.sets.daylight import gradient
from art.sets.greenery import bare_tree, grass

CRYPT = "05040b 1b1636 40456c 8fb0a4 f0f8d8"


def bat(x: float, y: float, scale: float, turn: float) -> Shape:
    """A bat with its wings spread."""
    half = blob("0,-6! 5,-15! 7,-4! 24,-20! 42,-16 58,2! 44,-1 36,9! 26,4 16,14! 8,9 0,18!")
    return place(half + place(half, flip=True), x, y, scale, turn)


def graves(rng: np.random.Generator, spots: list[tuple[float, float]], scale: float) -> Shape:
    """Leaning headstones and crosses, by turns."""
    stone = blob("-34,20! -34,-66! -24,-90 0,-100 24,-90 34,-66! 34,20!")
    cross = rect(-9, -136, 9, 20) + rect(-38, -104, 38, -86) + rect(-26, -14, 26, 20)
    return join(place(cross if i % 2 else stone, x, y, scale, rng.normal(0, 8)) for i, (x, y) in enumerate(spots))


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(79)
    glow = spot(700, 520, 480, 260)
    f = Frame(CRYPT, 0.25 + 0.5 * glow + noise(2, 340, 70) * 0.035)
    f.paint(oval(700, 520, 150), 0.97 - 0.08 * ramp(noise(3, 60), 0, 1.5))
    f.paint(ridge(1, "0,560 300,590 700,610 1000,570 1280,590", 4), 0.3)
    railing = join(line(x, 540, x, 620, 3) + poly((x - 5, 544), (x, 526), (x + 5, 544)) for x in range(880, 1280, 18))
    f.paint(
        railing + rect(880, 556, 1280, 560) + graves(rng, [(300, 590), (390, 596), (500, 604), (850, 596)], 0.5), 0.28
    )
    mist(f, 2, 570, 690, 0.5 + 0.35 * glow, 0.9)
    f.paint(ridge(4, "0,640 300,680 700,664 1000,690 1280,650", 5), 0.03)
    near = graves(rng, [(250, 676), (660, 664), (790, 676), (1030, 690), (450, 690)], 1.1)
    near += join(grass(rng, x, 690, 30, 50, 14) for x in range(20, 1280, 110))
    trees = bare_tree(rng, 60, 680, 210, 56, 2, 6) + bare_tree(rng, 1240, 680, 170, 40, -4, 6)
    f.paint(near + trees + bat(760, 440, 0.8, -14) + bat(600, 452, 0.5, 18) + bat(930, 440, 0.55, 8), 0.03)
    title = text("THE END?", font("Creepster", 270), 640, 320, 8, -3)
    f.light(title, rgb("58d84a"), 0.7, 30)
    f.paint(extruded(grown(title, 5), 4, 10), 0.02)
    f.paint(title, gradient("eaffa8 9be84e 38a83c", ramp(Y, 110, 350)))
    f.light(edge(title, -2, -3), 1.0, 0.7)
    return f.develop()
