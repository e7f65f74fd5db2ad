"""A saloon car waits in a rainy street at night, its headlamps on."""

import numpy as np
from PIL import Image

from art.film import (
    LAMP,
    Camera,
    Frame,
    Shape,
    X,
    Y,
    blob,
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
    spot,
    stroke,
)
from art.scenery import steam
from art.sets.daylight import (
    SUNLIGHT,
)
from art.sets.weather import ground_noise, rain, reflect

NOIR = "04060b 131e33 35526e 8fb0bd f6f6e4"
VANISH = (790, 440)
EYE_HEIGHT, LEFT_WALL, RIGHT_WALL = 1.25, -8.0, 6.0
CAMERA = Camera((0, EYE_HEIGHT, 0), 900, VANISH)


def paint_skyline(f: Frame, rng: np.random.Generator) -> None:
    """Stepped towers and a railway bridge in the glowing fog."""
    for value, towers in (
        (0.6, ((800, 50, 44), (715, 170, 34), (880, 190, 40))),
        (0.5, ((670, 100, 44), (935, 130, 40))),
    ):
        steps = join(
            rect(x - w * k, top + 190 * k * k, x + w * k, 450)
            for x, top, w in towers
            for k in (0.04, 0.25, 0.45, 0.7, 1)
        )
        m = f.paint(steps, value + 0.3 * ramp(Y, 140, 440))
        panes = join(
            rect(x, y, x + 3, y + 6) for x in range(600, 1000, 9) for y in range(90, 330, 13) if rng.random() < 0.2
        )
        f.paint(panes, rgb("ffe9b0"), m * 0.8)
    truss = rect(-9, 7, 7, 7.7) + rect(-9, 9.6, 7, 9.85) + rect(-6, 0, -5.6, 7) + rect(4, 0, 4.4, 7)
    truss += join(line(x, 7.5, x + 1, 9.7, 0.14) + line(x + 2, 7.5, x + 1, 9.7, 0.14) for x in range(-9, 7, 2))
    f.paint(CAMERA.front(truss + stroke("-6,4,.25 -5,6,.2 -3,7,.2") + stroke("4.4,4,.25 3.4,6,.2 1.4,7,.2"), 48), 0.46)


def paint_facades(f: Frame, rng: np.random.Generator, wall: float) -> None:
    """One side of the street, from the far blocks to the near ones."""
    for z in (62, 52, 43, 34, 25, 16, 7):
        height, value = rng.uniform(11, 16), 0.07 + z * 0.0085
        block = CAMERA.side(rect(z, 0, z + 10, height), wall) + CAMERA.front(rect(wall, 0, wall * 4, height), z)
        f.paint(block, value + 0.13 * ramp(Y, 150, 520) + noise(4, 12, 5, 2) * 0.01)
        ledges = join(rect(z, y, z + 9, y + 0.22) for y in (3.6, 6.7, 9.7, height - 0.2))
        f.paint(CAMERA.side(ledges, wall * 0.985), value * 0.6)
        bays = [(z + u, y) for u in (0.8, 3.6, 6.4) for y in (0.8, 4.4, 7.5)]
        f.paint(CAMERA.side(join(rect(u - 0.12, y - 0.1, u + 1.6, y + 1.9) for u, y in bays), wall), value * 0.55)
        lit = [bay for bay in bays if rng.random() < 0.3]
        panes = join(
            rect(u + a, y + b, u + a + 0.66, y + b + 0.82) for u, y in lit for a in (0, 0.78) for b in (0, 0.92)
        )
        f.lamp(CAMERA.side(panes, wall), rgb("e0a658"), 10, 0.4)


def paint_roadway(f: Frame) -> None:
    """Wet setts that mirror the street."""
    wall_foot = VANISH[1] + np.maximum((X - VANISH[0]) / LEFT_WALL, (X - VANISH[0]) / RIGHT_WALL) * EYE_HEIGHT
    ground = ramp(Y, wall_foot + 4, wall_foot + 6)
    reflect(f, ground, wall_foot + 3, 7, 2)
    f.paint(ground, 0.16 + 0.4 * spot(*VANISH, 380, 150), 0.2 + 0.4 * ramp(ground_noise(3, VANISH[1], 150), -0.4, 0.6))
    rows = list(enumerate(np.arange(3.6, 16, 0.2)))
    setts = join(
        rect(x + k % 2 * 0.15, z, x + k % 2 * 0.15 + 0.26, z + 0.14) for k, z in rows for x in np.arange(-5, 2.3, 0.3)
    )
    f.paint(CAMERA.floor(setts), 0.1, 0.34 * ramp(noise(5, 160, 30), -1, 0.8) * ramp(Y, 510, 600), 0.6)
    for x in (-5.2, 2.7):
        f.paint(CAMERA.side(rect(2, 0, 70, 0.13), x), 0.06, 0.8)
        f.light(CAMERA.floor(rect(x - 0.06, 2, x + 0.06, 70), 0.13), 0.6, 0.5)


def paint_streak(f: Frame, x: float, y: float, width: float, length: float) -> None:
    """The broken reflection of a lamp, centred on (x, y)."""
    ripples = noise(6, 26, 3, 2)
    f.light(spot(x + ripples * width * 0.35, y, width, length) * ramp(ripples, -1.6, 0.8), LAMP, 0.95)


def paint_street_lamp(f: Frame, x: float, z: float) -> None:
    """An iron post with its lantern and the lit rain under it."""

    def put(shape: Shape) -> Shape:
        return CAMERA.front(place(shape, x), z)

    (px, py), size = put(poly((0, 3.6)))[0][0], 900 / z
    f.light(spot(px, py + size * 0.3, size * 1.1, size * 1.4), LAMP, 0.45)
    paint_streak(f, px, VANISH[1] + size * 2.6, size * 0.16, size * 1.1)
    f.lamp(put(poly((-0.1, 3.3), (0.1, 3.3), (0.2, 3.8), (-0.2, 3.8))), rgb("fff0c4"), size * 0.2)
    iron = (
        stroke("0,.1,.26 0,.7,.17 0,1,.1 0,3.25,.07") + line(-0.25, 3.05, 0.25, 3.05, 0.035) + oval(0, 0.9, 0.11, 0.05)
    )
    iron += poly((-0.26, 3.78), (0.26, 3.78), (0.05, 4), (0, 4.2), (-0.05, 4)) + rect(-0.12, 3.24, 0.12, 3.31)
    iron += join(line(u, 3.3, u * 2, 3.8, 0.02) for u in (-0.1, 0, 0.1))
    f.paint(put(iron), 0.008 * z - 0.02)


def paint_car(f: Frame) -> None:
    """The saloon, built from cross-sections so that we see its nose and one flank."""
    x, z = -2.0, 5.6

    def section(shape: Shape, near: float, far: float | None = None) -> Shape:
        depths = np.arange(near, (far or near) + 0.01, 0.05)
        return join(CAMERA.front(place(shape, x), z + depth) for depth in depths)

    def pair(shape: Shape) -> Shape:
        return shape + place(shape, flip=True)

    def flank(shape: Shape, u: float) -> Shape:
        return CAMERA.side(place(shape, z), x + u)

    f.paint(CAMERA.floor(rect(x - 1, z - 0.7, x + 1, z + 3.8)), 0.02, 0.6, 9)
    cabin = section(blob("-.7,.4! -.74,1.2 -.68,1.72 -.5,1.83 .5,1.83 .68,1.72 .74,1.2 .7,.4!"), 1.4, 3.7)
    wheels = join(
        flank(oval(0.45, 0.38, 0.38) + oval(3.2, 0.38, 0.38), s * u)
        for s in (-1, 1)
        for u in np.arange(0.64, 0.8, 0.02)
    )
    wing = stroke("0,.58,.08 .15,.8,.1 .5,.88,.1 1,.68,.1 1.5,.38,.07 2.5,.38,.07 2.8,.78,.1 3.3,.86,.1 3.8,.5,.07")
    wings = join(flank(wing, s * u) for s in (-1, 1) for u in np.arange(0.4, 0.88, 0.02))
    nose = blob("-.27,.42! -.29,1 -.22,1.16 0,1.22 .22,1.16 .29,1 .27,.42!")
    for part, value in (
        (wheels, 0.01),
        (cabin, 0.05),
        (section(nose + rect(-0.5, 0.34, 0.5, 0.6), 0.2, 1.5), 0.07),
        (wings, 0.03),
    ):
        f.light(edge(f.paint(part, value), 2, -3, 1.4), 0.75, 0.75)
    glass = section(pair(rect(0.025, 1.3, 0.6, 1.68)), 1.4) + flank(
        rect(1.6, 1.3, 2.4, 1.66) + rect(2.6, 1.3, 3.4, 1.66), 0.74
    )
    panes = f.paint(glass, 0.55 + 0.08 * np.sin((X + Y) / 17))
    driver = (
        oval(0, 1.5, 0.085, 0.11)
        + oval(0, 1.56, 0.18, 0.02)
        + rect(-0.08, 1.56, 0.08, 1.66)
        + oval(0, 1.28, 0.24, 0.13)
    )
    f.paint(section(place(driver, 0.26), 1.5), 0.03, panes)
    f.paint(section(nose, 0.18), 0.62)
    f.paint(
        section(join(rect(u, 0.47, u + 0.034, 1.14 - u * u * 1.6) for u in np.arange(-0.24, 0.23, 0.05)), 0.17), 0.03
    )
    f.paint(section(line(-0.86, 0.42, 0.86, 0.42, 0.04) + line(-0.86, 0.35, 0.86, 0.35, 0.03), -0.05), 0.55)
    for side in (-1, 1):
        px, py = section(poly((side * 0.47, 0.98)), 0.05)[0][0]
        f.light(
            poly((px, py - 14), (px - 330, py + 10), (px - 330, py + 250), (px + 8, py + 14)),
            LAMP,
            0.5 * ramp(X, px - 330, px),
            10,
        )
        paint_streak(f, px, 700, 26, 56)
        f.lamp(oval(px, py, 20), rgb("fff6d8"), 22, 1.1)
        f.light(spot(px, py, 130, 3), SUNLIGHT, 0.6)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(8)
    f = Frame(NOIR, 0.36 + 0.6 * spot(790, 360, 330, 380) + noise(2, 200, 90) * 0.02)
    paint_skyline(f, rng)
    paint_facades(f, rng, LEFT_WALL)
    paint_facades(f, rng, RIGHT_WALL)
    paint_roadway(f)
    f.paint(spot(790, 440, 300, 60), 0.86, 0.75)
    f.light(spot(440, 470, 380, 220), 0.55, 0.7)
    f.light(spot(520, 650, 460, 70), 0.5, 0.6)
    steam(f, 5, "900,510,8 910,470,20 880,420,32 900,350,46", 0.95, 0.6, 0.45 * ramp(Y, 320, 500))
    for x, z in ((-5.5, 34), (3, 32), (-5.5, 22), (3, 20), (3, 12), (-5.5, 14.5), (-5.5, 8.4), (3, 7.2)):
        paint_street_lamp(f, x, z)
    paint_car(f)
    rain(f, 2, 0.18, 0.34)
    return f.develop(0.42)
