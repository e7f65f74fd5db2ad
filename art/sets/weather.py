"""Stars, storm clouds, lightning, rain and reflections."""

import numpy as np

from art.film import Frame, H, Mask, Shape, Value, W, X, Y, blur, join, noise, oval, poly, ramp, shift


def stars(f: Frame, seed: int, count: int, bottom: float, alpha: float | Mask = 0.9) -> None:
    """Stars of several sizes above the height `bottom`."""
    rng = np.random.default_rng(seed)
    spots = rng.uniform(0, (W, bottom), (count, 2))
    f.paint(join(oval(x, y, 0.45 + 1.2 * rng.random() ** 4) for x, y in spots), 0.96, alpha)


def storm_clouds(f: Frame, seed: int, glow: Mask, bottom: float) -> None:
    """Banks of torn cloud above `bottom`, their undersides lit where `glow` is strong."""
    for bank in range(4):
        depth = bottom * (1 - bank * 0.26)
        density = noise(seed + bank, 230, 95, 6) * 46 + depth - Y - 110 * glow
        cover = ramp(density, 0, 16)
        lining = ramp(density, 70, 0)
        f.paint(cover, 0.26 - 0.045 * bank + glow * (0.26 + 0.34 * lining) + 0.07 * lining, 0.8)


def bolt(rng: np.random.Generator, start: tuple[float, float], end: tuple[float, float], width: float) -> Shape:
    """A jagged stroke of lightning with its forks."""
    path = np.array([start, end], float)
    for _ in range(5):
        step = np.diff(path, axis=0)
        middles = path[:-1] + step / 2 + step[:, ::-1] * (1, -1) * rng.normal(0, 0.17, (len(step), 1))
        path = np.insert(path, range(1, len(path)), middles, axis=0)
    half = np.linspace(width / 2, width / 6, len(path))[:, None] * (1, 0.4)
    shape = [np.vstack([path + half, (path - half)[::-1]])]
    if width > 2.5:
        for index in rng.integers(3, 24, 3):
            x, y = path[index]
            reach = np.hypot(*(path[-1] - path[index])) * 0.45
            shape += bolt(rng, (x, y), (x + rng.uniform(-1, 1) * reach, y + reach * 0.8), width * 0.42)
    return shape


def rain(f: Frame, seed: int, slant: float, alpha: float | Mask = 0.3, value: Value = 0.85) -> None:
    """Far drizzle and near streaks, moving `slant` pixels sideways for each pixel of fall."""
    rng = np.random.default_rng(seed)
    for count, length, width in ((1300, 26, 0.5), (200, 66, 1.0)):
        drops = join(
            poly((x, y), (x + slant * length + width, y + length), (x + slant * length - width / 2, y + length))
            for x, y in rng.uniform(-60, (W + 60, H), (count, 2))
        )
        f.light(drops, value, alpha, 0.5)


def reflect(f: Frame, surface: Mask, waterline: float | Mask, ripple: float = 5, smear: float = 2) -> None:
    """Mirror what stands above the waterline into `surface`, broken by ripples."""
    dx = noise(31, 50, 4, 2) * ripple
    dy = 2 * (Y - waterline) + noise(32, 70, 5, 2) * ripple * 0.6
    mirrored = np.stack([blur(shift(f.px[..., c], dx, dy), smear) for c in range(3)], -1)
    f.paint(surface, mirrored)


def glitter(f: Frame, seed: int, water: Mask, horizon: float, strength: float | Mask) -> None:
    """Light on wavelets, which grow as they come nearer than the horizon."""
    near = ramp(Y, horizon, horizon + 220)
    waves = noise(seed, 22, 2, 2) * (1 - near) + noise(seed + 1, 60, 5, 3) * near
    f.light(water * ramp(waves, 0.75, 1.25), 0.97, strength)


def ground_noise(seed: int, horizon: float, size: float, octaves: int = 5) -> Mask:
    """A texture lying on level ground, whose features shrink towards the horizon."""
    drop = np.maximum(Y - horizon, 0) / (H - horizon) + 0.14
    across = np.abs((W / 2 + (X - W / 2) / drop * 0.5) % (2 * W) - W)
    along = np.abs((110 / drop * 2) % (2 * H) - H)
    return shift(noise(seed, size, size * 0.5, octaves), X - across, Y - along)
