"""What makes an object solid at close range: relief, metal, wood, perspective and depth of field."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from art.film import Frame, H, Mask, Shape, Value, W, X, Y, blur, join, mask, noise, place, poly, ramp, rgb, shift

Direction = tuple[float, float, float]
"""Towards a light: x to the right, y down, z out of the picture."""

GOLD = "140902 5c3208 bd8220 f5d070 fffdea"
LEATHER = "0f0706 3d1d10 7d4420 c78a48 f8dfae"
OAK = "0b0606 2e1810 6a3c1e b97c3e f6dca0"
PARCHMENT = "241208 70431e c09556 ecd7a2 fffae4"
SKIN = "2a1420 7a4440 c98662 f0bf92 fff0d6"
FOLIAGE = "07120e 1c3c2a 4f7c3c b4cc68 fbf8c8"
WHITE = rgb("fffdf2")


def tint(palette: str, value: Value) -> Mask:
    """Colour a value with a ramp other than the frame's own."""
    return Frame(palette, value).px


def shade(f: Frame, shape: Shape | Mask, colour: str, alpha: float | Mask = 1, soft: float = 0) -> None:
    """Cast a coloured shadow, which keeps the texture under it."""
    f.px *= 1 - (1 - rgb(colour)) * np.clip(blur(shape, soft) * alpha, 0, 1)[..., None]


def drop_shadow(f: Frame, shape: Shape | Mask, dx: float, dy: float, colour: str = "3a2428", alpha: float = 1) -> None:
    """The shadow of something that lies on a surface: tight where it touches, soft farther out."""
    m, length = mask(shape), float(np.hypot(dx, dy))
    shade(f, shift(m, dx, dy), colour, 0.75 * alpha, length * 0.35)
    shade(f, shift(m, dx * 0.25, dy * 0.25), colour, 0.6 * alpha, 1 + length * 0.08)


def defocus(f: Frame, radius: float, amount: float | Mask = 1) -> None:
    """Throw what has been painted so far out of focus."""
    for step in (0, 1):
        soft = np.stack([blur(f.px[..., c], radius * (0.4 + 0.5 * step)) for c in range(3)], -1)
        f.px += (soft - f.px) * np.clip(amount * 2 - step + 0 * X, 0, 1)[..., None]


def dome(shape: Shape | Mask, radius: float, smooth: float = 1.3) -> Mask:
    """The height of a shape whose edges are rounded over `radius` pixels."""
    inside = np.minimum(ndimage.distance_transform_edt(mask(shape) > 0.5), radius)
    height: Mask = ndimage.gaussian_filter(np.sqrt(inside * (2 * radius - inside)).astype("f4"), smooth)
    return height


def facing(height: Mask, light: Direction) -> Mask:
    """How squarely a relief faces a light, from -1 to 1."""
    dy, dx = np.gradient(height)
    x, y, z = (np.array(light) / np.linalg.norm(light)).tolist()
    cosine: Mask = (z - dx * x - dy * y) / np.sqrt(1 + dx * dx + dy * dy)
    return cosine


def gloss(height: Mask, light: Direction, sharpness: float = 60) -> Mask:
    """The highlight on a polished relief."""
    x, y, z = (np.array(light) / np.linalg.norm(light)).tolist()
    highlight: Mask = np.clip(facing(height, (x, y, z + 1)), 0, 1) ** sharpness
    return highlight


def polish(height: Mask, light: Direction) -> Mask:
    """The values of polished metal: a highlight, a dark band, then light thrown back by the room."""
    turns = (-0.7, -0.25, 0.1, 0.35, 0.6, 0.8, 0.92, 1)
    return np.interp(facing(height, light), turns, (0.25, 0.52, 0.1, 0.22, 0.5, 0.66, 0.8, 1)).astype("f4")


def gild(f: Frame, shape: Shape | Mask, radius: float, light: Direction, level: float | Mask = 1) -> Mask:
    """Paint a shape as rounded gold or brass."""
    m = mask(shape)
    return f.paint(m, tint(GOLD, (polish(dome(m, radius), light) + noise(7, 14, octaves=3) * 0.025) * level))


def grain(seed: int, spacing: float = 9) -> Mask:
    """Wood grain that runs across the frame, with a deviation of about 1."""
    rings = np.sin((Y + noise(seed, 520, 90, 3) * spacing * 2.4) * 2 * np.pi / spacing / 2)
    figure: Mask = rings * 0.5 + noise(seed + 1, 130, 3, 2) * 0.6 + noise(seed + 2, 600, 40, 3) * 0.6
    return figure


def boards(seed: int, width: float, slope: float = 0) -> Mask:
    """Floorboards across the frame, as a value to add: grain, joints and one tone to a board."""
    rng = np.random.default_rng(seed)
    across = Y + slope * X + W
    row, within = (across // width).astype(int), across % width
    along = X + rng.uniform(0, 900, row.max() + 1)[row]
    figure = ndimage.map_coordinates(grain(seed, width / 14), [across + row * 173, along], order=1, mode="mirror")
    tones = rng.normal(0, 0.035, (row.max() + 1, 4))[row, (along // 900).astype(int)]
    joints = np.maximum(ramp(abs(within - 2), 2.6, 0.6), ramp(abs(along % 900 - 2), 2, 0.5))
    value: Mask = (figure * 0.03 + tones - joints * 0.22 + ramp(abs(within - 6), 2, 0) * 0.07).astype("f4")
    return value


def sparkle(f: Frame, stars: Sequence[tuple[float, float, float]]) -> None:
    """Four-pointed glints, each given as (x, y, size)."""
    arm = poly((-1, 0), (0, -0.055), (1, 0), (0, 0.055))
    m = mask(join(place(arm, x, y, size, turn) for x, y, size in stars for turn in (12, 102)))
    f.light(m, WHITE, 1, 0.8)
    f.light(m, rgb("ffd98a"), 2.4, 6)


class Plane:
    """A flat drawing seen in perspective: `box` lands on four corners, clockwise from its top left."""

    def __init__(self, corners: Sequence[Sequence[float]] | Mask, box: Sequence[float] = (0, 0, W, H)) -> None:
        x0, y0, x1, y1 = box
        rows = []
        for (u, v), (x, y) in zip(((x0, y0), (x1, y0), (x1, y1), (x0, y1)), corners, strict=True):
            rows += [(u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y)]
        self.matrix = np.append(np.linalg.solve(np.array(rows, float), np.ravel(corners)), 1).reshape(3, 3)
        u, v, w = np.tensordot(np.linalg.inv(self.matrix), np.stack([X, Y, np.ones_like(X)]), 1)
        w = np.maximum(w, 1e-4)
        self.u: Mask = (u / w).astype("f4")
        self.v: Mask = (v / w).astype("f4")

    def __call__(self, shape: Shape) -> Shape:
        """Project an outline."""
        projected = (np.c_[p, np.ones(len(p))] @ self.matrix.T for p in shape)
        return [p[:, :2] / p[:, 2:] for p in projected]

    def lay(self, picture: Mask) -> Mask:
        """Project a mask or a colour picture, mirrored beyond its edges."""
        if picture.ndim == 3:
            return np.stack([self.lay(picture[..., c]) for c in range(3)], -1)
        laid: Mask = ndimage.map_coordinates(picture, [self.v, self.u], order=1, mode="mirror")
        return laid
