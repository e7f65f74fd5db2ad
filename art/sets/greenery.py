"""Trees, leaves and grass for the wide shots."""

import numpy as np

from art.film import Frame, Mask, Shape, edge, join, oval, poly, stroke
from art.sets.daylight import gradient


def bare_tree(
    rng: np.random.Generator, x: float, y: float, length: float, width: float, heading: float = 0, forks: int = 5
) -> Shape:
    """A crooked limb and all that branches from it; `heading` is in degrees, clockwise from straight up."""
    angles = np.radians(heading + rng.normal(0, 13, 2))
    mx, my = x + np.sin(angles[0]) * length / 2, y - np.cos(angles[0]) * length / 2
    ex, ey = mx + np.sin(angles[1]) * length / 2, my - np.cos(angles[1]) * length / 2
    shape = stroke([(x, y, width), (mx, my, width * 0.78), (ex, ey, width * 0.66 if forks else 0.4)])
    if forks:
        for side in (-1, 1):
            turn, share = side * rng.uniform(12, 46), rng.uniform(0.6, 0.86)
            shape += bare_tree(rng, ex, ey, length * share, width * 0.62, heading + turn, forks - 1)
    return shape


def leaves(rng: np.random.Generator, x: float, y: float, rx: float, ry: float, size: float) -> Shape:
    """A clump of foliage: a solid heart, fringed with single leaves about `size` long."""
    count = int(7 * rx * ry / size**2) + 12
    around, out = rng.uniform(0, 2 * np.pi, count), rng.uniform(0.5, 1.05, count)
    centres = x + rx * out * np.cos(around) + 1j * (y + ry * out * np.sin(around))
    leaf = np.array([-0.6, -0.3 + 0.24j, 0.15 + 0.26j, 0.7, 0.15 - 0.26j, -0.3 - 0.24j]) * size
    points = centres[:, None] + leaf * np.exp(1j * (around + rng.normal(0, 0.8, count)))[:, None]
    return oval(x, y, rx * 0.68, ry * 0.68) + list(np.stack([points.real, points.imag], -1))


def foliage(
    f: Frame, shape: Shape, colours: str, towards: tuple[float, float], soft: float = 0, alpha: float | Mask = 1
) -> None:
    """Paint leaves from the first colour, in shade, to the last, on the side that faces the light."""
    f.paint(shape, gradient(colours, edge(shape, *towards, float(np.hypot(*towards)) * 0.45)), alpha, soft)


def grass(rng: np.random.Generator, x: float, y: float, spread: float, height: float, count: int) -> Shape:
    """A tuft of curved blades."""

    def blade(root: float, tall: float, lean: float) -> Shape:
        half, bend = 0.5 + tall * 0.022, root + lean * 0.3
        tip, waist = (root + lean, y - tall), y - tall * 0.6
        return poly((root - half, y), (bend - half * 0.7, waist), tip, (bend + half * 0.7, waist), (root + half, y))

    return join(
        blade(x + u * spread, height * rng.uniform(0.35, 1), height * (u * 0.3 + rng.normal(0, 0.18)))
        for u in rng.uniform(-1, 1, count)
    )
