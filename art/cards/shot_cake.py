"""A birthday cake by the window, less one slice; paw prints lead away."""

import numpy as np
from PIL import Image

from art.cast.props import ring
from art.film import (
    LAMP,
    Array,
    Frame,
    Shape,
    X,
    Y,
    blob,
    blur,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    poly,
    ramp,
    rays,
    rect,
    rgb,
    spot,
    stroke,
)
from art.materials import FOLIAGE, OAK, WHITE, Plane, defocus, dome, drop_shadow, facing, gloss, shade, tint
from art.sets.daylight import DAY_VIGNETTE, NOON, SUNLIGHT

SUN = (-0.7, -0.5, 0.55)
CREAM = "301818 8c6460 d8b498 fae8c8 fffef4"
ROSE = "301020 84485c cc8c8c f8c4ac fff0dc"
COCOA = "0c0505 2c140e 5c3018 a86c3c ffe8c0"
CX, CY, RADIUS, TALL, SQUASH = 590, 310, 262, 176, 0.5
CUT = (44, 100)  # degrees round the rim, with 90 nearest the camera


def _rim(start: float, end: float, count: int = 60, radius: float = RADIUS) -> Array:
    angles = np.radians(np.linspace(start, end, count))
    points: Array = np.c_[CX + radius * np.cos(angles), CY + radius * SQUASH * np.sin(angles)]
    return points


def _flat(shape: Shape, x: float, y: float) -> Shape:
    return [p * (1, SQUASH) + (x, y) for p in shape]


def _room(f: Frame) -> None:
    window = poly((-40, -40), (470, -40), (480, 130), (-40, 190))
    f.paint(window, tint(FOLIAGE, 0.86 + 0.14 * noise(2, 70, octaves=3)))
    f.paint(line(210, -40, 232, 160, 20) + line(-40, 60, 470, 20, 14) + line(-40, 196, 500, 134, 30), 0.3)
    f.paint(blob("440,-40! 640,-40! 600,90 620,260! 470,260! 490,100"), 0.74 + 0.14 * np.sin(X / 9 + Y / 90))
    chair = (
        stroke("900,260,30 906,40,30") + stroke("1180,300,30 1210,60,30") + stroke("906,56,40 1060,36,56 1208,76,40")
    )
    f.paint(chair + join(line(x, 50, x - 10, 260, 18) for x in (980, 1056, 1132)), tint(OAK, 0.16))


def _cloth(f: Frame) -> None:
    table = Plane(((60, 170), (1280, 210), (1800, 900), (-620, 800)))
    checks = (ramp(np.sin(table.u / 13 + table.v / 70), -0.15, 0.15) + ramp(np.sin(table.v / 11), -0.15, 0.15)) / 2
    top = f.paint(oval(640, 640, 900, 450), rgb("fff2d0"))
    shade(f, top * checks, "8cb8d4", 0.85 + 0.08 * noise(3, 3, octaves=1))
    panes = join(
        poly((x, y), (x + 470, y - 70), (x + 800, y + 190), (x + 310, y + 290))
        for x, y in ((-330, 300), (180, 224), (20, 622), (545, 516))
    )
    shade(f, top * (1 - blur(panes, 9)), "9490b4", 0.95)
    defocus(f, 8, ramp(Y, 400, 120))
    paw = blob("-20,0 -12,-21 4,-12 10,0 4,12 -12,21") + join(
        oval(x, y, 10, 7.5) for x, y in ((14, -27), (30, -10), (30, 10), (14, 27))
    )
    for x, y in ((930, 664), (1016, 590), (1128, 590), (1160, 496), (1256, 474)):
        f.paint(
            [p * (1, 0.72) + (x, y) for p in place(paw, scale=1.15, turn=-32)],
            rgb("54301c"),
            0.85 + 0.1 * noise(5, 6),
            0.8,
        )


def _plate(f: Frame) -> None:
    plate = mask(_flat(oval(0, 0, 346), CX, CY + TALL + 6))
    drop_shadow(f, plate, 22, 18, "505078")
    f.paint(plate, tint(CREAM, 0.72 + 0.28 * facing(dome(plate, 9), SUN) + 0.08))
    f.paint(_flat(ring(0, 0, 326, 9) + ring(0, 0, 310, 3), CX, CY + TALL + 4), rgb("3c64a0"), 0.85)
    shade(f, _flat(oval(0, 0, 262) + oval(120, 30, 262), CX + 30, CY + TALL + 8), "8c84a8", 0.8, 9)
    rng = np.random.default_rng(2)
    crumbs = mask(
        join(
            oval(x, y, r * 1.3, r)
            for x, y, r in zip(rng.normal(730, 80, 46), rng.normal(618, 34, 46), rng.uniform(1.2, 4.5, 46), strict=True)
        )
    )
    drop_shadow(f, crumbs, 3, 2)
    f.paint(crumbs, rgb("b87834"))


def _wall(upper: Array) -> Shape:
    return [np.vstack([upper, upper[::-1] + np.array([0, TALL])])]


def _sponge(f: Frame) -> None:
    """The two cut faces, with their layers."""
    for angle, level in zip(CUT, (0.04, -0.2), strict=True):
        x, y = _rim(angle, angle, 1)[0]
        depth = Y - CY - (X - CX) * (y - CY) / (x - CX) + noise(6, 24, octaves=2) * 1.4
        face = f.paint(_wall(np.array([(CX, CY), (x, y)])), 0.62 + level + noise(7, 5, octaves=2) * 0.04)
        for middle in (60, 120):
            f.paint(face * ramp(abs(depth - middle), 12, 10), tint(CREAM, 0.92 + level))
            f.paint(face * ramp(abs(depth - middle - 12), 5, 3), rgb("68285c"))
        f.paint(face * ramp(depth, 15, 13), tint(COCOA, 0.3))
        shade(f, face * ramp(abs(X - CX), 70, 0), "b08878", 0.7)


def _icing(f: Frame) -> None:
    rng = np.random.default_rng(5)
    roundness = 0.4 + 0.46 * ramp(X, CX + 260, CX - 260)
    for start, end in ((0, CUT[0]), (CUT[1], 180)):
        shade(f, _wall(_rim(start, end) + np.array([0, 5])), "806878", 0.7 * ramp(Y, 470, 510), 4)
        side = f.paint(_wall(_rim(start, end)), tint(ROSE, roundness + noise(8, 160, 7, 2) * 0.014))
        runs = join(
            line(x, y - 20, x, y + rng.uniform(34, 92), 18) for x, y in _rim(start + 3, end - 3, (end - start) // 8)
        )
        glaze = ramp(
            blur(
                [
                    *runs,
                    np.vstack(
                        [_rim(start - 6, end + 6) - np.array([0, 30]), _rim(end + 6, start - 6) + np.array([0, 26])]
                    ),
                ],
                3.5,
            ),
            0.42,
            0.58,
        )
        height = dome(glaze, 9)
        f.paint(glaze * side, tint(COCOA, 0.2 + 0.3 * facing(height, SUN) + 0.4 * gloss(height, SUN, 30)))
    top = mask([np.vstack([_rim(CUT[1], CUT[0] + 360, 120), (CX, CY)])])
    f.paint(
        top,
        tint(
            COCOA,
            0.16 + 0.36 * facing(dome(top, 7), SUN) + 0.22 * spot(480, 270, 190, 70) + noise(9, 90, 16, 2) * 0.018,
        ),
    )
    whirl = blob("-25,4 -22,-12 -10,-22 3,-38! 10,-22 22,-12 25,4 0,15")
    folds = join(stroke([(3, -34, 0.5), (x * 0.7 + 4, -10, 2.5), (x, 12, 1)]) for x in (-18, -6, 8, 20))
    for parity in (0, 1):
        seats = _rim(CUT[1] + 10, CUT[0] + 350, 14, 226)[parity::2]
        m = mask(join(place(whirl, x, y) for x, y in seats))
        drop_shadow(f, m, 9, 5)
        height = dome(m, 18) - 5 * blur(join(place(folds, x, y) for x, y in seats), 1.6)
        f.paint(m, tint(CREAM, 0.66 + 0.34 * facing(height, SUN)))


def _candles(f: Frame) -> None:
    for (x, y), colour in zip(
        ((440, 322), (494, 268), (578, 240), (664, 256), (736, 306)),
        ("58a8c8", "f0b838", "70b078", "58a8c8", "f0b838"),
        strict=True,
    ):
        shade(f, line(x, y, x + 54, y + 14, 10), "605058", 0.7, 3)
        stick = f.paint(line(x, y, x, y - 108, 15), WHITE)
        f.paint(stick * ramp(np.sin((Y + X) / 4.4), -0.4, 0.1), rgb(colour))
        shade(f, stick * ramp(X, x - 3, x + 8), "9888a0")
        f.paint(line(x, y - 112, x + 1, y - 126, 2.4), 0.05)
        flame = blob("0,0 -10,-14 -5,-34 4,-54! 8,-32 10,-13")
        f.light(spot(x, y - 142, 38, 46), LAMP, 0.55)
        f.paint(place(flame, x, y - 119), rgb("ffa428"), soft=1)
        f.paint(place(flame, x, y - 122, 0.68), WHITE, soft=1.4)


def draw() -> Image.Image:
    f = Frame(NOON, rgb("3c6468") * (0.7 + 0.7 * spot(500, 100, 500) + 0.05 * np.sign(np.sin(X / 12)))[..., None])
    _room(f)
    _cloth(f)
    _plate(f)
    _sponge(f)
    _icing(f)
    _candles(f)
    f.light(rays(rect(20, 0, 170, 120) + rect(260, 0, 420, 90), -160, -260, 0.6), SUNLIGHT, 0.5)
    return f.develop(DAY_VIGNETTE)
