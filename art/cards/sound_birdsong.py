"""A bird sings on a branch in blossom, and another answers."""

import numpy as np
from PIL import Image

from art.film import Frame, Shape, Y, blob, edge, join, line, mask, oval, place, poly, ramp, rgb, spline, stroke
from art.scenery import bokeh
from art.sets.daylight import MEADOW, gradient, sky, sun
from art.sets.greenery import leaves
from art.sets.ornament import flower, leaf, note
from art.sets.soundtrack import mounted, waveform

INK = rgb("1c2230")


def paint_bird(f: Frame, x: float, y: float, scale: float, flip: bool = False) -> None:
    """A songbird with its beak open and its feet at (x, y)."""

    def at(shape: Shape) -> Shape:
        return place(shape, x, y, scale, flip=flip)

    body = blob(
        "84,-214 52,-236 14,-222 -10,-180 -62,-126 -110,-70! -212,-12! -196,6! -84,-40 -20,-30 50,-58 86,-124 88,-176"
    )
    beak = poly((74, -222), (124, -244), (86, -204)) + poly((82, -206), (130, -206), (86, -190))
    feet = line(-14, -36, 0, 0, 5) + line(16, -42, 30, 0, 5) + line(-12, 2, 46, 2, 6)
    m = f.paint(at(body + beak + feet), INK)
    breast = mask(at(blob("86,-188 50,-182 26,-140 -10,-84 -56,-42 -10,-34 48,-62 82,-124")))
    f.paint(breast * m, gradient("e8892e f6bb58 f6ecd0", ramp(Y, y - 190 * scale, y - 40 * scale)))
    f.paint(at(blob("16,-160 -20,-156 -76,-100 -128,-46! -50,-62 6,-104")), rgb("35506e"))
    f.paint(
        at(join(stroke([(-6 - k, -116 - k, 1), (-50 - k, -82 - k, 3), (-104, -58 - k / 3, 1)]) for k in (0, 12))),
        rgb("b8d0da"),
    )
    f.light(edge(m, 2, -3), rgb("fff3cf"), 0.6)
    f.paint(at(oval(54, -206, 9)), rgb("fff8e6"))
    f.paint(at(oval(55, -206, 6.4)), INK)


def paint_bough(f: Frame, rng: np.random.Generator, path: str, size: float) -> None:
    """A branch along 'x,y,width ...', with leaves and flowers."""
    f.paint(stroke(path), rgb("2a1f22"))
    spots = spline(path, False)[::3, :2]
    spots = spots + rng.normal((0, size * 0.4), size * 0.6, spots.shape)
    f.paint(join(leaf(x, y, size * 2.2, rng.uniform(0, 360)) for x, y in spots), rgb("4f8446"))
    for colour, part in (("e9a3b2", spots[::2]), ("fff0ee", spots[1::2])):
        petals = join(flower(x, y, size * rng.uniform(0.75, 1.1), rng.uniform(0, 72)) for x, y in part)
        f.paint(place(petals, 1, 2), rgb("a8607c"), soft=1)
        f.paint(petals, rgb(colour))
        f.paint(join(oval(x, y, size * 0.2) for x, y in part), rgb("d8862e"))


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(74)
    f = Frame(MEADOW, 0.8)
    sky(f, 560)
    sun(f, 620, 260, 0)
    for y, colour in ((520, "b4cf9c"), (590, "7fae72")):
        f.paint(
            join(leaves(rng, x, y + rng.uniform(-40, 30), 130, 90, 34) for x in range(0, 1400, 170)),
            rgb(colour),
            soft=7,
        )
    bokeh(f, 2, 8, (0, 60, 1280, 520), 22, rgb("fff3cf"))
    paint_bough(f, rng, "0,400,40 220,440,30 450,428,22 660,462,13 800,440,4", 23)
    paint_bough(f, rng, "0,130,18 130,84,13 300,70,4", 22)
    paint_bough(f, rng, "1280,400,18 1120,424,13 980,470,4", 16)
    paint_bird(f, 440, 418, 1.2)
    paint_bird(f, 1130, 416, 0.6, flip=True)
    f.paint(
        note(656, 190, 72, -10) + note(750, 170, 92, -8, True) + note(890, 150, 80, 10) + note(990, 270, 50, -8), INK
    )
    return mounted(f, waveform("sound-birdsong"))
