"""A 1960s title: FIN in blue, white and red, on posters torn from a Paris wall."""

import numpy as np
from PIL import Image

from art.film import Frame, Mask, Shape, Value, X, Y, noise, poly, ramp, rgb, shift, spot
from art.lettering import font, text
from art.materials import drop_shadow

NEWSPRINT = "0b0b0e 2c2c30 77756f cfc8b6 faf5e6"


def paste(f: Frame, seed: int, shape: Shape, colour: Value) -> None:
    """A sheet of paper, white where the tear shows its core."""
    sheet = shift(shape, noise(seed, 70, octaves=6) * 5, noise(seed + 1, 70, octaves=6) * 6)
    drop_shadow(f, sheet, 4, 6, "505058")
    f.paint(sheet, 0.95)
    f.paint(sheet * shift(sheet, 5 + noise(seed + 2, 50) * 4, 5 + noise(seed + 3, 50) * 4), colour)


def halftone(darkness: Mask) -> Mask:
    """A newspaper's screen of dots, as values."""
    screen = (np.sin((X + Y) / 3.4) + np.sin((X - Y) / 3.4)) / 4 + 0.5
    return 0.8 - 0.6 * ramp(darkness - screen, -0.08, 0.08)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(NEWSPRINT, 0.8 + noise(1, 200) * 0.02)
    paste(f, 10, poly((-20, -20), (420, -20), (330, 330), (-20, 420)), halftone(0.15 + 0.6 * spot(60, 60, 260)))
    paste(f, 20, poly((800, -20), (1300, -20), (1300, 250), (900, 190)), rgb("efc23a"))
    paste(f, 30, poly((900, 420), (1300, 330), (1300, 740), (780, 740)), halftone(0.15 + 0.6 * spot(1240, 700, 260)))
    paste(f, 40, poly((-20, 520), (380, 560), (520, 740), (-20, 740)), rgb("24509e"))
    paste(f, 50, poly((170, 120), (500, 86), (520, 620), (200, 650)), 0.93)
    paste(f, 60, poly((716, 104), (1186, 124), (1164, 640), (700, 610)), 0.9)
    paste(f, 70, poly((486, 56), (734, 66), (722, 676), (496, 664)), 0.05)
    face = font("Jost", 540, "700-normal")
    worn = 1 - 0.5 * ramp(noise(7, 5, octaves=2) + noise(8, 120), 2.6, 3.2)
    for letter, x, turn, colour in (("F", 346, -3, "1c48a4"), ("I", 612, 1, "faf5e6"), ("N", 940, 2, "d8302a")):
        f.paint(text(letter, face, x, 556, turn=turn) * worn, rgb(colour))
    return f.develop(0.25)
