"""A saloon car faces us in a rainy street at night, its headlamps on."""

import numpy as np
from PIL import Image

from art.film import (
    LAMP,
    Camera,
    Frame,
    Mask,
    Shape,
    X,
    Y,
    blob,
    edge,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    poly,
    ramp,
    rect,
    rgb,
    shift,
    spot,
    stroke,
)
from art.sets.weather import ground_noise, rain, reflect

NOIR = "04060b 131e33 35526e 8fb0bd f6f6e4"
VANISH = (640, 390)
EYE_HEIGHT, LEFT_WALL, RIGHT_WALL = 1.25, -7.0, 7.0
CAMERA = Camera((0, EYE_HEIGHT, 0), 900, VANISH)
KERB, CAR_DEPTH = 3.5, 6.2
CAR_FOOT = round(VANISH[1] + 900 * EYE_HEIGHT / CAR_DEPTH)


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
        m = f.paint(place(steps, -150, -30), value + 0.3 * ramp(Y, 140, 440))
        panes = join(
            rect(x, y, x + 3, y + 6) for x in range(450, 850, 9) for y in range(90, 330, 13) if rng.random() < 0.2
        )
        f.paint(panes, rgb("ffe9b0"), m * 0.8)
    truss = rect(-9, 7, 7, 7.7) + rect(-9, 9.6, 7, 9.85) + rect(-6, 0, -5.6, 7) + rect(4, 0, 4.4, 7)
    truss += join(line(x, 7.5, x + 1, 9.7, 0.14) + line(x + 2, 7.5, x + 1, 9.7, 0.14) for x in range(-9, 7, 2))
    f.paint(CAMERA.front(place(truss, 1, 1), 48), 0.46)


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
    rows = list(enumerate(np.arange(3.2, 16, 0.2)))
    setts = join(
        rect(x + k % 2 * 0.15, z, x + k % 2 * 0.15 + 0.26, z + 0.14)
        for k, z in rows
        for x in np.arange(-KERB, KERB - 0.3, 0.3)
    )
    f.paint(CAMERA.floor(setts), 0.1, 0.34 * ramp(noise(5, 160, 30), -1, 0.8) * ramp(Y, 460, 550), 0.6)
    for x in (-KERB, KERB):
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


def on_car(shape: Shape) -> Shape:
    """A drawing in metres on the front of the car, which stands on the camera's axis."""
    return CAMERA.front(shape, CAR_DEPTH)


def pair(shape: Shape) -> Shape:
    """A part of the car and its twin on the other side."""
    return on_car(shape + place(shape, flip=True))


def paint_body(f: Frame) -> Mask:
    """Tyres, cabin, bonnet and wings, each rimmed by the light behind; returns their mask."""
    tyres = pair(blob(".62,0! .59,.08 .59,.7! .83,.7! .83,.08 .8,0!"))
    cabin = on_car(blob("-.68,.34! -.72,1.1 -.66,1.68 -.5,1.81 0,1.85 .5,1.81 .66,1.68 .72,1.1 .68,.34!"))
    bonnet = on_car(blob("-.42,.4! -.46,1.05 -.32,1.22 0,1.27 .32,1.22 .46,1.05 .42,.4!"))
    wings = pair(blob(".26,.36! .34,.62 .52,.82 .72,.88 .89,.78 .94,.52! .72,.6 .54,.5 .46,.36!"))
    mirrors = pair(line(0.68, 1.3, 0.82, 1.38, 0.02) + oval(0.84, 1.41, 0.055))
    f.paint(tyres, 0.02)
    f.paint(pair(join(rect(u, 0.04, u + 0.012, 0.56) for u in (0.64, 0.68, 0.725, 0.77))), 0.24, 0.6)
    for part, value in ((cabin + mirrors, 0.05), (bonnet, 0.1), (wings, 0.04)):
        f.light(edge(f.paint(part, value), 0, -4, 2), 0.75, 0.7)
    return mask(tyres + cabin + wings)


def paint_car(f: Frame) -> Mask:
    """The saloon seen squarely from the front; returns its mask."""
    body = paint_body(f)
    glass = pair(blob(".02,1.32! .6,1.3! .57,1.62 .5,1.68! .02,1.7!"))
    panes = f.paint(glass, 0.6 + 0.06 * np.sin((X + Y) / 17))
    driver = oval(0, 1.48, 0.075, 0.1) + oval(0, 1.54, 0.16, 0.018) + oval(0, 1.26, 0.23, 0.14)
    driver += poly((-0.085, 1.54), (-0.07, 1.64), (0, 1.625), (0.07, 1.64), (0.085, 1.54))
    f.paint(on_car(place(driver, 0.3)), 0.03, panes)
    f.paint(on_car(blob("-.25,.4! -.27,1 -.2,1.13 0,1.18 .2,1.13 .27,1 .25,.4!") + oval(0, 1.21, 0.025, 0.04)), 0.66)
    f.paint(pair(join(rect(u, 0.45, u + 0.032, 1.13 - u * u * 1.8) for u in np.arange(0.008, 0.22, 0.046))), 0.03)
    f.paint(on_car(line(-0.9, 0.37, 0.9, 0.37, 0.055)) + pair(line(0.36, 0.3, 0.36, 0.45, 0.045)), 0.6)
    f.paint(pair(oval(0.48, 0.96, 0.15) + line(0.48, 0.9, 0.48, 0.74, 0.04)), 0.6)
    f.lamp(pair(oval(0.48, 0.96, 0.12)), rgb("fff6d8"), 16, 0.9)
    return body


def paint_reflection(f: Frame, car: Mask) -> None:
    """The car upside down on the wet road, joined to it at the tyres and more broken further away."""
    ripples = noise(6, 40, 4, 2) * 2 * ramp(Y, CAR_FOOT, CAR_FOOT + 90)
    drop = 2 * CAR_FOOT - 721

    def mirrored(plane: Mask) -> Mask:
        return shift(plane[::-1], ripples, drop + 0 * Y)

    image = np.stack([mirrored(f.px[..., channel]) for channel in range(3)], -1)
    f.paint(mirrored(car) * (Y >= CAR_FOOT - 1), image * 0.7, 0.4 + 0.55 * ramp(Y, 760, CAR_FOOT))
    for x in (570, 710):
        paint_streak(f, x, 696, 20, 44)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(8)
    f = Frame(NOIR, 0.36 + 0.6 * spot(640, 310, 330, 380) + noise(2, 200, 90) * 0.02)
    paint_skyline(f, rng)
    paint_facades(f, rng, LEFT_WALL)
    paint_facades(f, rng, RIGHT_WALL)
    paint_roadway(f)
    f.light(spot(640, 400, 340, 170), 0.7, 0.8)
    f.light(spot(640, 590, 380, 90), 0.62, 0.7)
    for z in (20, 12.5, 7.8):
        for side in (-1, 1):
            paint_street_lamp(f, side * (KERB + 0.35), z)
    f.paint(CAMERA.floor(rect(-0.9, CAR_DEPTH - 0.1, 0.9, CAR_DEPTH + 3.4)), 0.04, 0.8, 3)
    f.paint(rect(520, CAR_FOOT - 4, 760, CAR_FOOT + 56), 0.06, 0.6, 6)
    paint_reflection(f, paint_car(f))
    rain(f, 2, 0.18, 0.34)
    return f.develop(0.42)
