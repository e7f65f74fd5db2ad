"""The stranger in a lit doorway, seen from the foot of the stairs that his shadow comes down."""

import numpy as np
from PIL import Image

from art.cast.bodies import stranger
from art.film import (
    JADE,
    Camera,
    Frame,
    Mask,
    Shape,
    Y,
    blur,
    edge,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    ramp,
    rays,
    rect,
    shift,
    spot,
)
from art.scenery import arch

CAMERA = Camera((0.25, 0.75, 0), 1000, (700, 536), pitch=22, roll=-6)
STEPS, RISE, RUN, FIRST = 18, 0.16, 0.17, 1.25
TOP, BACK = STEPS * RISE, FIRST + STEPS * RUN


def _portrait(f: Frame, wall: Mask, x: float, z: float) -> None:
    def hang(shape: Shape) -> Shape:
        return CAMERA.side([p * (0.0016, -0.0016) + (z + 0.3, z * 0.94 + 0.95) for p in shape], x)

    f.paint(hang(oval(0, 0, 215, 290) + oval(0, -300, 30) + line(0, -300, 0, -1500, 6)), 0.07)
    f.paint(hang(oval(0, 0, 195, 270)), wall * 1.3, 0.6)
    canvas = f.paint(hang(oval(0, 0, 170, 245)), wall * 1.4)
    f.paint(hang(place(stranger.profile() + oval(-10, 270, 140, 130), 0, -30)), 0.08, canvas)


def _stairs(f: Frame, shadow: Mask) -> None:
    for step in range(STEPS, 0, -1):
        y, z = step * RISE, FIRST + (step - 1) * RUN
        spread = 0.8 + (STEPS - step) * 0.004
        riser = f.paint(CAMERA.front(rect(-1.9, y - RISE - 0.2, 1.9, y), z), 0.16)
        beam = blur(CAMERA.front(rect(-spread, -1, spread, 6), z), 4)
        glow = beam * (1 - blur(shift(shadow, step % 2 * 2, 0), 1.5))
        f.paint(riser * glow, 0.58 + 0.014 * step)
        f.paint(CAMERA.front(rect(-1.9, y - 0.05, 1.9, y - 0.02), z), 0.03, 0.5, 1)
        f.paint(CAMERA.front(rect(-1.9, y - 0.02, 1.9, y), z), 0.24 + 0.68 * glow)


def _banister(f: Frame, x: float) -> None:
    end = BACK - RUN
    rail = line(FIRST - 0.6, 0.4, end, TOP + 0.85, 0.07) + rect(end - 0.07, TOP, end + 0.07, TOP + 0.95)
    treads = [(FIRST + i * RUN, (i + 1) * RISE) for i in range(STEPS)]
    rail += join(line(z, y, z, y + 0.84, 0.035) + oval(z, y + 0.28, 0.04, 0.1) for z, y in treads)
    iron = f.paint(CAMERA.side(rail, x) + CAMERA.front(oval(x, TOP + 1.02, 0.09), end), 0.02)
    f.light(edge(iron, -2 * np.sign(x), -2), 0.7, 0.5)


def draw() -> Image.Image:
    """Paint the card."""
    wall = 0.17 + 0.38 * spot(640, 250, 560, 420) + noise(3, 90) * 0.008
    f = Frame(JADE, wall)
    for x in (-1.9, 1.9):
        f.paint(CAMERA.side(rect(0.6, -1, BACK + 0.2, 9), x), wall * 0.78)
        _portrait(f, wall, x, 3.2)
    for radius, value in ((1.04, 0.1), (0.98, 0.3), (0.9, 0.1)):
        f.paint(CAMERA.front(arch(0, TOP + 2.12, radius, TOP - 0.6), BACK + 0.2), value)
    door = f.paint(CAMERA.front(arch(0, TOP + 2.12, 0.82, TOP - 0.6), BACK + 0.2), 0.97 - 0.1 * ramp(Y, 340, 40))

    def stand(shape: Shape) -> Shape:
        return CAMERA.front([p * (0.0026, -0.0028) + (0, TOP) for p in shape], BACK - RUN)

    body = stranger.facing().body
    x, y = stand([np.zeros((1, 2))])[0][0]
    # The shadow is drawn for the eye, not traced: it must keep its hat inside the frame.
    fallen = [np.c_[u * (0.58 - v * 0.0004), -v * 0.26 + v * v * 0.00004] for u, v in (p.T for p in body)]
    shadow = mask(place(fallen, x, y, turn=-3))
    _stairs(f, shadow)
    man = f.paint(stand(body), 0.02)
    f.light(rays(door * (1 - man), x, y - 220, 0.75), 0.8, 0.55 * (1 - 0.85 * man) * (1 - 0.8 * shadow))
    for side in (-1.3, 1.3):
        _banister(f, side)
    return f.develop()
