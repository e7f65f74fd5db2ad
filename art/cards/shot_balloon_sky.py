"""Looking up from the street as the balloon clears the roofs."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.cast.props import BALLOON
from art.film import (
    Camera,
    Frame,
    Shape,
    X,
    Y,
    edge,
    join,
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
from art.materials import dome, facing, gloss, shade, tint
from art.sets.daylight import DAY_VIGNETTE, NOON, SUNLIGHT, cloud, flock, gradient, sun, wisps

CAMERA = Camera((0, 1.2, 0), 620, (640, 360), pitch=54, roll=-7)
RUBBER = "503000 d08c10 fcc828 ffe468 fffce0"
IRON = rgb("1c1c28")
HALF_STREET = 5.2


def _sky(f: Frame) -> None:
    f.paint(np.ones_like(X), gradient("2464a8 3c88c4 98cce0 f0f0dc", Y / 760))
    wisps(f, 4, 220, 520, 0.3)
    cloud(f, 3, 700, 690, 620, 220, (-6, -8))
    sun(f, 170, 30, 0, 0.5)
    flock(f, 3, 5, (520, 340, 640, 450), 24, IRON)


def _windows(f: Frame, wall: Callable[[Shape, float], Shape], bays: list[tuple[float, float]], shutter: str) -> None:
    """A house's windows, shutters and balconies; `wall` projects a drawing that stands out from the front."""

    def each(shape: Shape, out: float = 0) -> Shape:
        return wall(join(place(shape, z, y) for z, y in bays), out)

    f.paint(each(rect(-0.88, 0, 0.88, 1.8)), rgb(shutter))
    shade(f, each(join(rect(-0.84, y, 0.84, y + 0.05) for y in np.arange(0.1, 1.8, 0.16))), "9098a8")
    f.paint(each(rect(-0.45, 0, 0.45, 1.8)), rgb("203448"))
    f.paint(each(poly((-0.45, 0.5), (0.45, 1.1), (0.45, 1.6), (-0.45, 1))), rgb("78a8c4"), 0.5)
    f.paint(each(rect(-0.03, 0, 0.03, 1.8) + rect(-0.45, 1.2, 0.45, 1.26) + rect(-0.6, 1.8, 0.6, 2)), 0.85, 0.9)
    f.paint(join(each(rect(-0.7, -0.1, 0.7, 0), out) for out in np.arange(0, 0.36, 0.03)), 0.24)
    f.paint(
        each(rect(-0.7, 0.7, 0.7, 0.76) + join(rect(z, 0, z + 0.035, 0.7) for z in np.arange(-0.7, 0.7, 0.135)), 0.34),
        IRON,
    )


def _house(f: Frame, side: int, near: float, far: float, tall: float, plaster: str, shutter: str) -> None:
    def wall(shape: Shape, out: float) -> Shape:
        return CAMERA.side(shape, side * (HALF_STREET - out))

    def block(z0: float, z1: float, y0: float, y1: float, out: float) -> tuple[Shape, Shape]:
        """The street face and the near end of a box."""
        return wall(rect(z0, y0, z1, y1), out), CAMERA.front(
            rect(side * (HALF_STREET - out), y0, side * (HALF_STREET + 0.8), y1), z0
        )

    chimney = join(block(far - 1.6, far - 0.5, tall, tall + 2.2, 0))
    pots = join(wall(rect(far - z, tall + 2, far - z + 0.24, tall + 3.1), 0) for z in (1.5, 1.15, 0.8))
    f.paint(chimney + pots, rgb("985838"))
    gable = f.paint(CAMERA.front(rect(side * HALF_STREET, 2, side * 14, tall), near), rgb(plaster) * 0.8)
    front = f.paint(wall(rect(near, 2, far, tall), 0), rgb(plaster) * (1 + noise(3, 50) * 0.016)[..., None])
    shade(
        f,
        wall(
            join(rect(near, y, far, y + 0.12) for y in np.arange(tall - 3.3, 2, -2.9))
            + rect(near, tall - 0.7, far, tall),
            0,
        ),
        "b0a0a8",
    )
    bays = [
        (z, y)
        for z in np.linspace(near + 1.2, far - 1.2, round((far - near) / 2.3))
        for y in np.arange(tall - 2.9, 2.5, -2.9)
    ]
    _windows(f, wall, bays, shutter)
    f.paint(CAMERA.floor(rect(side * (HALF_STREET - 0.55), near - 0.1, side * (HALF_STREET + 0.1), far), tall), 0.14)
    f.paint(
        CAMERA.floor(
            join(
                rect(side * (HALF_STREET - 0.45), z, side * HALF_STREET, z + 0.14) for z in np.arange(near, far, 0.45)
            ),
            tall,
        ),
        0.42,
    )
    house = np.maximum(front, gable)
    shade(f, house * (ramp(Y - X * 0.2, 290, 306) if side > 0 else 1), "8890bc", 0.45 if side > 0 else 0.8)
    f.light(house, SUNLIGHT, near * 0.016)


def _bunting(f: Frame) -> None:
    xs = np.linspace(-HALF_STREET, HALF_STREET, 21)
    for z, height in ((13, 8.6), (9, 7.4)):
        ys = height + 0.04 * xs**2
        f.paint(CAMERA.front(stroke(np.c_[xs, ys, 0 * xs + 0.025]), z), IRON)
        for k, colour in enumerate(("2c7890", "fff4d8", "e89848")):
            flags = join(
                poly((x - 0.2, y - x * 0.016), (x + 0.2, y + x * 0.016), (x + 0.05, y - 0.7))
                for x, y in zip(xs[k::3], ys[k::3], strict=True)
            )
            f.paint(CAMERA.front(flags, z), rgb(colour))


def _balloon(f: Frame) -> None:
    f.paint(stroke("664,262,2.2 650,310,2.4 676,370,2.8 668,416,3 682,450,2"), IRON, 0.9)
    m = mask(place([p * (1.06, 0.94) for p in BALLOON], 665, 256, 1.4, 9))
    height = dome(m, 74, 3)
    f.paint(
        m,
        tint(
            RUBBER,
            0.58
            + 0.28 * facing(height, (-0.7, -0.5, 0.5))
            + 0.5 * gloss(height, (-0.8, -0.8, 0.4), 50)
            + 0.25 * edge(m, 8, 8, 6),
        ),
    )


def draw() -> Image.Image:
    f = Frame(NOON, 0.8)
    _sky(f)
    for near, far, tall, plaster, shutter in (
        (16, 26, 14, "e8c8a0", "587890"),
        (10, 16, 12, "d89878", "406858"),
        (5, 10, 14, "f0dcb0", "486890"),
        (0, 5, 11, "c88868", "305058"),
    ):
        _house(f, -1, near, far, tall, plaster, shutter)
    for near, far, tall, plaster, shutter in (
        (17, 26, 13, "f8e0b8", "6890a0"),
        (11, 17, 15, "fcd090", "588878"),
        (6, 11, 12, "fff0d0", "4c84a8"),
        (1, 6, 13, "f8b890", "488078"),
    ):
        _house(f, 1, near, far, tall, plaster, shutter)
    f.light(rays(join(oval(x, y, 18) for x, y in ((370, 130), (310, 140), (350, 76))), 250, -20, 0.85), SUNLIGHT, 1.2)
    _bunting(f)
    _balloon(f)
    f.light(spot(250, 30, 260, 200), SUNLIGHT, 0.4)
    return f.develop(DAY_VIGNETTE)
