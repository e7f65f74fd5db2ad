"""Scenery that many sets share."""

from collections.abc import Sequence

import numpy as np

from art.film import (
    LAMP,
    Array,
    Frame,
    Mask,
    Points,
    Shape,
    Value,
    W,
    Y,
    blur,
    edge,
    join,
    noise,
    oval,
    poly,
    ramp,
    shift,
    spline,
    stroke,
)


def ridge(seed: int, outline: Points, rough: float) -> Mask:
    """All that lies below a skyline, roughened by about `rough` pixels."""
    x, y = spline(outline, False).T
    top = np.interp(np.arange(W), x, y) + noise(seed, 90, 900, 6)[0] * rough
    below: Mask = np.clip(Y - top.astype("f4"), 0, 1)
    return below


def fir(rng: np.random.Generator, x: float, y: float, height: float) -> Shape:
    """A fir tree standing at (x, y). A tall one has needles hanging from its boughs."""
    shape = stroke([(x, y, height * 0.025), (x, y - height, 0.5)])
    for t in np.linspace(0.03, 0.92, int(12 + height / 12)):
        for side in (-1, 1):
            r = height * (0.015 + 0.22 * t) * rng.uniform(0.6, 1.15)
            top = y - height * (1 - t + rng.uniform(-0.01, 0.01))
            bend, tip = (x + side * r * 0.55, top + r * 0.33, r * 0.15), (x + side * r, top + r * 0.3, 0.4)
            shape += stroke([(x, top, r * 0.14), bend, tip])
            for k in rng.uniform(0.2, 0.9, 9 if height > 150 else 0):
                bx, by = x + side * r * k, top + r * 0.33 * min(1, k * 1.7)
                point = (bx + side * r * 0.06, by + r * rng.uniform(0.12, 0.28))
                shape += poly((bx - r * 0.05, by), (bx + r * 0.05, by), point)
    return shape


def steam(
    f: Frame,
    seed: int,
    path: Points,
    lit: Value,
    shade: Value,
    alpha: float | Array = 1,
    towards: Sequence[float] = (3, -6),
) -> None:
    """Billows along 'x,y,radius ...', torn by noise and lit from one side."""
    rng = np.random.default_rng(seed)
    for layer in range(3):
        puffs = join(
            oval(
                x + rng.normal() * r * 0.35,
                y + (rng.normal() * 0.35 + 0.25 * layer - 0.25) * r,
                r * rng.uniform(0.3, 0.7),
            )
            for x, y, r in spline(path, False)
        )
        m = blur(shift(puffs, noise(seed + layer, 22) * 3, noise(seed + 9, 22) * 3), 1.4)
        rim = edge(m, towards[0], towards[1], 8) * (1.3 - 0.25 * layer)
        f.paint(m, shade + (lit - shade) * rim, alpha * 0.7)


def mist(f: Frame, seed: int, y0: float, y1: float, value: Value, alpha: float | Array = 1) -> None:
    """A ragged bank of mist, clear at y0 and thick at y1."""
    f.paint(ramp(Y + noise(seed, 380, 60) * abs(y1 - y0) * 0.17, y0, y1), value, alpha)


def bokeh(f: Frame, seed: int, count: int, box: Sequence[float], size: float, colour: Value = LAMP) -> None:
    """Lights out of focus, scattered over the box (left, top, right, bottom)."""
    rng = np.random.default_rng(seed)
    for alpha in (0.1, 0.2, 0.4):
        discs: Shape = []
        for _ in range(count):
            x, y = rng.uniform(box[:2], box[2:])
            discs += oval(x, y, size * rng.uniform(0.6, 1.2))
        f.light(discs, colour, alpha, 2.5)


def arch(x: float, y: float, r: float, bottom: float) -> Shape:
    """A round arch centred on (x, y), in a set's coordinates, where y points up."""
    angles = np.linspace(0, np.pi, 40)
    return poly((x + r, bottom), *np.c_[x + r * np.cos(angles), y + r * np.sin(angles)], (x - r, bottom))
