"""From the bottom of an alley, the stranger leaps between two roofs across the moon."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.film import (
    LAMP,
    NIGHT,
    Camera,
    Frame,
    Y,
    blob,
    edge,
    join,
    noise,
    oval,
    place,
    poly,
    ramp,
    rect,
    spot,
    stroke,
)
from art.sets.weather import stars

CAMERA = Camera((0, 1.5, 0), 760, (640, 400), pitch=42, roll=-5)
MOON = (640, 190)
# The leaper faces right with his hips at the origin. His jacket is short, so that both legs are seen to leave them.
JACKET = blob("22,-80! 6,-70 -8,-42 -22,-20 -46,-6! -30,2 -16,8! 4,6 22,-2! 28,-24 42,-48 44,-66 38,-76!")
LIMBS = lit.strokes(
    "2,-2,36 32,2,30 62,6,23",
    "62,6,23 80,30,21 98,54,16",
    "-4,0,36 -26,22,30 -48,42,22",
    "-48,42,22 -76,46,21 -104,46,15",
    "30,-62,22 66,-56,18",
    "66,-56,18 98,-76,14",
    "18,-64,22 -20,-70,18",
    "-20,-70,18 -52,-52,14",
)
SHOES = blob("90,56! 96,69! 112,62 128,50 124,45 106,48!") + blob("-102,38! -117,38! -120,56 -120,74 -113,73 -104,54!")


def paint_house(f: Frame, rng: np.random.Generator, side: int, z: float, height: float) -> None:
    """One house of the alley: its gable end towards us, its front, cornice and chimneys."""
    x, value = side * 4.0, 0.15 + (z - 9) * 0.015
    f.paint(
        CAMERA.side(rect(z, 0, z + 6, height), x), value + 0.12 + 0.1 * ramp(Y, 350, 720) + noise(3, 12, 6, 2) * 0.012
    )
    stack = rect(7.4, height, 8.6, height + 3.4) + rect(7.25, height + 3.2, 8.75, height + 3.5)
    stack += join(rect(u, height + 3.4, u + 0.26, height + 4.3) for u in (7.5, 8.1))
    end = poly((4, 0), (4, height), (6, height + 0.5), (9, height + 2.4), (22, height + 2.4), (22, 0)) + stack
    m = f.paint(CAMERA.front(place(end, flip=side < 0), z), value + noise(4, 16, 6, 2) * 0.014)
    f.light(edge(m, -side * 2, -2), 0.8, 0.6)
    for y in (height - 0.25, height - 3.3, height - 6.3):
        f.paint(
            CAMERA.floor(rect(side * 3.6, z - 0.3, x, z + 6), y)
            + CAMERA.front(rect(side * 3.6, y, side * 22, y + 0.25), z - 0.3),
            value * 0.5,
        )
    for y in np.arange(height - 2.6, 2, -3):
        for u in (0.9, 3.6):
            panes = join(rect(u + a, y + b, u + a + 0.55, y + b + 0.8) for a in (0, 0.65) for b in (0, 0.92))
            frame = rect(u - 0.14, y - 0.16, u + 1.34, y + 1.88)
            walls = [(CAMERA.side(place(frame, z), x), CAMERA.side(place(panes, z), x))]
            if z < 10:
                walls.append(
                    (CAMERA.front(place(frame, x, flip=side < 0), z), CAMERA.front(place(panes, x, flip=side < 0), z))
                )
            for surround, glass in walls:
                f.paint(surround, value * 0.4)
                if rng.random() < 0.36:
                    f.lamp(glass, LAMP * 0.92, 10, 0.5)
                else:
                    f.paint(glass, value + 0.22)


def paint_washing(f: Frame, rng: np.random.Generator) -> None:
    """Lines of linen across the alley, far below the leap."""
    shirt = poly(
        (-0.6, -0.3),
        (-0.3, 0),
        (0.3, 0),
        (0.6, -0.3),
        (0.45, -0.45),
        (0.28, -0.3),
        (0.3, -1),
        (-0.3, -1),
        (-0.28, -0.3),
        (-0.45, -0.45),
    )
    trousers = poly((-0.28, 0), (0.28, 0), (0.36, -1.3), (0.1, -1.3), (0, -0.4), (-0.1, -1.3), (-0.36, -1.3))
    sheet = blob("-.5,0! .5,0! .54,-.6 .62,-1.2! 0,-1.15 -.42,-1.25! -.48,-.6")
    for z, y, value in ((19, 9.5, 0.34), (12, 8.6, 0.14)):
        linen = stroke([(u, y + u * u * 0.04, 0.04) for u in range(-4, 5)])
        linen += join(
            place((shirt, sheet, trousers)[k % 3], u, y + u * u * 0.04, 0.9, rng.normal(u * 4, 3))
            for k, u in enumerate(np.arange(-2.7, 3, 1.3))
        )
        f.light(edge(f.paint(CAMERA.front(linen, z), value), 0, -2), 0.8, 0.6)


def paint_leaper(f: Frame) -> None:
    """The stranger at full stretch, black against the moon."""
    hands = place(lit.OPEN_HAND, 100, -77, 0.32, -30) + place(lit.OPEN_HAND, -54, -51, 0.32, -28, flip=True)
    body = JACKET + LIMBS + SHOES + hands + lit.STRANGER.placed(36, -98, 0.165, 6).outline
    f.paint(place(body, 642, 212, 1.06, flip=True), 0.03)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(4)
    glow = spot(*MOON, 420, 330)
    f = Frame(NIGHT, 0.3 + 0.42 * glow + 0.32 * ramp(Y, 350, 720))
    stars(f, 4, 200, 400, 0.9 - glow)
    f.paint(oval(*MOON, 168), 0.98 - 0.07 * ramp(noise(6, 80), 0, 1.5))
    f.paint(ramp(noise(9, 420, 50), 0.4, 1.6) * (1 - spot(*MOON, 260, 170)), 0.36 + 0.5 * glow, 0.8)
    for z, height in ((27, 14), (21, 13), (15, 13.4), (9, 12)):
        paint_house(f, rng, -1, z, height - 0.6)
        paint_house(f, rng, 1, z, height)
    f.light(spot(670, 760, 260, 170), LAMP, 0.6)
    paint_washing(f, rng)
    paint_leaper(f)
    return f.develop(0.42)
