"""Daylight: ramps, sky, sun, clouds, haze and coloured shadows.

A bright frame stays deep when the sky pales towards the sun and the horizon, each plane sinks
further into that pale air, shadows are cool rather than grey, and one dark mass stands in front.
"""

import numpy as np
from PIL import Image

from art.film import (
    Frame,
    Mask,
    Shape,
    Value,
    X,
    Y,
    blob,
    blur,
    edge,
    join,
    mask,
    noise,
    oval,
    place,
    ramp,
    rgb,
    shift,
    spot,
)

MORNING = "10161f 2f4f66 7fb2c4 e9e3c0 fffdf0"
NOON = "1a110c 6b3f24 d69a55 f6dfa4 fffbea"
MEADOW = "0b1610 2c5234 86a85a e2e6a6 fffde8"
SEA = "081620 1f5566 62b3bd d5ecdf fffef2"
FAIR = "1c0f1c 6a3350 de8a72 fbd9a8 fffbee"

# Skies, from the top of the frame down to the horizon.
BLUE_SKY = "3f86b4 7dbbd2 c6e2dc fbf1d2"
GOLDEN_SKY = "5f9bb4 b5cfc4 f8dfae ffeec4"

SUNLIGHT, SHADE = rgb("fff3cf"), rgb("7f8cb8")
DAY_VIGNETTE = 0.28
"""For `Frame.develop`: the night's vignette would make a bright sky look dirty."""


def gradient(colours: str, position: Mask) -> Mask:
    """A colour image that runs through evenly spaced hex colours as `position` goes from 0 to 1."""
    stops = np.array([rgb(code) for code in colours.split()])
    steps = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(position, steps, channel) for channel in stops.T], -1).astype("f4")


def sky(f: Frame, horizon: float, colours: str = BLUE_SKY) -> None:
    """Fill the frame with a sky that pales down to the horizon."""
    f.paint(np.ones_like(X), gradient(colours, Y / horizon + noise(21, 500, 120, 3) * 0.02))


def sun(f: Frame, x: float, y: float, radius: float = 36, glare: float = 1) -> None:
    """The sun and the air that it whitens; a radius of 0 leaves only the glare."""
    f.paint(spot(x, y, 520, 380), rgb("ffeab8"), 0.62 * glare)
    f.paint(spot(x, y, 130 + radius), rgb("fff8dc"), 0.8 * glare)
    if radius:
        f.paint(oval(x, y, radius), rgb("fffff0"), soft=2)


def cloud(
    f: Frame,
    seed: int,
    x: float,
    y: float,
    width: float,
    height: float,
    towards: tuple[float, float] = (6, -8),
    lit: str = "fffaea",
    shade: str = "b4c3d6",
    alpha: float = 1,
) -> None:
    """A cumulus whose flat base is centred on (x, y), lit from the direction `towards`."""
    rng = np.random.default_rng(seed)
    dx, dy = noise(seed, 20, octaves=3) * height / 70, noise(seed + 1, 20, octaves=3) * height / 70
    base = ramp(Y + dy * 1.5, y + height * 0.05, y - height * 0.16)
    reach = height / 55
    for tier in (1.0, 0.66, 0.36):
        puffs: Shape = []
        phase = rng.uniform(0, 2 * np.pi)
        for u in rng.uniform(-1, 1, int(16 + 7 * width / height)):
            top = (
                height * tier * (1 - u * u) * (0.72 + 0.28 * np.sin(u * 6 + phase)) * rng.uniform(0.7, 1) + height * 0.1
            )
            r = min(top * 0.6, height * rng.uniform(0.1, 0.24))
            puffs += oval(x + u * width / 2, y - top + r, r * 1.3, r)
            puffs += oval(x + u * width / 2.1, y - top * 0.3, top * 0.6, top * 0.5)
        m = blur(shift(puffs, dx, dy), 1.1)
        glow = edge(m, towards[0] * reach, towards[1] * reach, 8 * max(reach, 0.9)) * 1.1 + 0.3 * ramp(Y, y, y - height)
        f.paint(m * base, gradient(f"{shade} {lit}", glow), alpha)


def wisps(f: Frame, seed: int, top: float, bottom: float, alpha: float = 0.5, colour: str = "fff8e6") -> None:
    """Thin streaks of high cloud between two heights."""
    band = np.sin(np.pi * np.clip((Y - top) / (bottom - top), 0, 1))
    f.paint(ramp(noise(seed, 520, 34), 0.3, 1.9) * band, rgb(colour), alpha)


def haze(f: Frame, y: float, depth: float, alpha: float = 0.6, colour: str = "fbf1d2") -> None:
    """A band of bright air around the height `y`, to paint between two planes."""
    f.paint(np.exp(-(((Y - y) / depth) ** 2)), rgb(colour), alpha)


def shadow(f: Frame, shape: Shape | Mask, alpha: float | Mask = 1, soft: float = 1.5, tint: Mask = SHADE) -> None:
    """Darken and cool what is already painted, keeping its texture."""
    f.px *= 1 - np.clip(blur(shape, soft) * alpha, 0, 1)[..., None] * (1 - tint)


def cast_shadow(shape: Shape, ground: float, lean: float, length: float) -> Shape:
    """Lay an upright shape on the ground: each pixel of height goes `lean` right and `length` down."""
    return [np.c_[p[:, 0] + (ground - p[:, 1]) * lean, ground + (ground - p[:, 1]) * length] for p in shape]


def gull(x: float, y: float, span: float, turn: float = 0, lift: float = 1) -> Shape:
    """A bird in flight; `lift` runs from 0 (gliding) to about 1.5 (wings high)."""
    wing = blob("0,-1! 9,-11 20,-16! 36,-13 52,-5! 35,-8 21,-9! 11,-2 2,6!")
    wing = [p - np.outer(p[:, 0], (0, (lift - 1) * 0.4)) for p in wing]
    body = blob("-13,5! -4,-2 6,-2 13,2! 5,7 -4,7")
    return place(wing + place(wing, scale=0.86, flip=True) + body, x, y, span / 100, turn)


def flock(f: Frame, seed: int, count: int, box: tuple[float, float, float, float], span: float, value: Value) -> None:
    """Birds of about one wingspan, scattered in a box."""
    rng = np.random.default_rng(seed)
    spots = rng.uniform(box[:2], box[2:], (count, 2))
    birds = join(gull(x, y, span * rng.uniform(0.6, 1.2), rng.uniform(-22, 22), rng.uniform(0.5, 2)) for x, y in spots)
    f.paint(mask(birds), value)


def sunbeams(f: Frame, seed: int, x: float, y: float, reach: float, alpha: float | Mask = 0.3) -> None:
    """Shafts and bloom that spill from a sun at (x, y) over whatever stands before it."""
    strengths = np.random.default_rng(seed).random(72) ** 2
    shafts = np.interp(np.arctan2(Y - y, X - x), np.linspace(-np.pi, np.pi, 72), strengths).astype("f4")
    f.light(shafts * spot(x, y, reach), rgb("ffe0a0"), alpha, 2)
    f.light(spot(x, y, reach * 0.3), rgb("ffc878"), 0.55)


def develop_day(f: Frame, corners: str = "b89c94", x: float = 640, y: float = 340) -> Image.Image:
    """Develop with a tinted vignette round (x, y), since a neutral one turns sun and snow grey."""
    shadow(f, 1 - spot(x, y, 820, 560), 0.85, 0, rgb(corners))
    return f.develop(0.05)
