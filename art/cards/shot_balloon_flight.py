"""A hot-air balloon drifts over fields and a river at sunrise, seen from above."""

import numpy as np
from PIL import Image

from art.film import (
    Array,
    Camera,
    Frame,
    H,
    Shape,
    W,
    X,
    Y,
    blob,
    blur,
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
    stroke,
)
from art.scenery import ridge
from art.sets.daylight import (
    MEADOW,
    SUNLIGHT,
    develop_day,
    flock,
    gradient,
    shadow,
    sky,
    sun,
    sunbeams,
)
from art.sets.greenery import foliage, leaves

HORIZON = 110
CAMERA = Camera((0, 100, 0), 800, (640, HORIZON))
CROPS = ("5f8c48", "8fac50", "d4bc5c", "3f7048", "b8a050", "a8bc68")
RIVER = (
    "-70,110,30 10,170,27 74,215,26 50,290,28 150,380,32 130,520,38 340,700,50 330,1100,70 900,2000,120 2000,5000,200"
)


def paint_fields(f: Frame, rng: np.random.Generator) -> Array:
    """A patchwork of crops. Returns the places, in metres, where hedgerow trees grow."""
    grid = np.stack(np.meshgrid(np.arange(-26, 34), np.arange(-8, 44), indexing="ij"), -1) * 46.0
    corners = place([(grid + rng.normal(0, 6, grid.shape)).reshape(-1, 2)], turn=24)[0].reshape(grid.shape)
    crops: list[Shape] = [[] for _ in CROPS]
    furrows: Shape = []
    trees: list[Array] = []
    for i, j in np.ndindex(len(grid) - 1, len(grid[0]) - 1):
        a, b, c, d = corners[i, j], corners[i + 1, j], corners[i + 1, j + 1], corners[i, j + 1]
        if a[1] < 70 or abs(a[0]) > a[1] * 0.85 + 80:
            continue
        crops[rng.integers(len(CROPS))] += poly(a, b, c, d)
        if a[1] < 450 and rng.random() < 0.6:
            furrows += join(
                poly(a + (b - a) * t, a + (b - a) * (t + 0.03), d + (c - d) * (t + 0.03), d + (c - d) * t)
                for t in np.arange(0, 0.97, 0.08)
            )
        trees += [a + (end - a) * t for end in (b, d) if a[1] < 900 and rng.random() < 0.42 for t in rng.random(11)]
    f.paint(ramp(Y, HORIZON, HORIZON + 2), rgb(CROPS[1]))
    for plots, colour in zip(crops, CROPS, strict=True):
        f.paint(CAMERA.floor(plots), rgb(colour))
    shadow(f, CAMERA.floor(furrows), 0.4, 0.6)
    return np.array(trees)


def paint_river_and_trees(f: Frame, rng: np.random.Generator, trees: Array) -> None:
    """The river, which holds the sky, and trees with long morning shadows."""
    river = mask(CAMERA.floor(stroke(RIVER)))
    f.paint(ramp(blur(river, 3), 0.05, 0.3), 0.28)
    f.paint(river, gradient("fff8dc f4d8ac 78b4c4 3c84a8", ramp(Y, 150, 760) + noise(3, 70, 5) * 0.05))
    crowns: Shape = []
    shades: Shape = []
    for (x, y), z in zip(CAMERA.floor([trees])[0], trees[:, 1], strict=True):
        if 0 < x < W and y < H and river[int(y), int(x)] < 0.1:
            r = rng.uniform(1000, 2500) / z
            crowns += leaves(rng, x, y - r * 0.7, r, r, r * 0.45) if r > 5 else oval(x, y - r * 0.7, r)
            shades += line(x, y, x - r * 3.4, y + r * 1.3, r * 1.3)
    shadow(f, shades, 0.9)
    foliage(f, crowns, "1c4038 2f5c3c c4c060", (3, -3))


def paint_village(f: Frame, rng: np.random.Generator) -> None:
    """Roofs and a steeple inside a bend of the river."""
    houses = sorted(rng.normal((1110, 470), (62, 24), (18, 2)).tolist(), key=lambda house: house[1])
    shadow(f, join(line(x, y, x - 44, y + 14, 13) for x, y in houses), 0.9)
    f.paint(rect(1094, 390, 1110, 460), gradient("9c9cac ffe8c0", ramp(X, 1101, 1103)))
    f.paint(poly((1092, 392), (1102, 350), (1112, 392)) + line(1102, 400, 1102, 406, 4), rgb("4a4458"))
    for x, y in houses:
        f.paint(place(rect(-16, -12, 6, 0), x, y), rgb("b0a8ac"))
        f.paint(place(poly((6, 0), (6, -12), (12, -23), (18, -15), (18, -3)), x, y), rgb("ffecc4"))
        f.paint(
            place(poly((-18, -10), (-10, -24), (12, -24), (6, -10)) + rect(-9, -7, -6, -3) + rect(-1, -7, 2, -3), x, y),
            rgb("7c5448"),
        )


def paint_balloon(f: Frame) -> None:
    """The striped envelope, its net and the basket, whose streamers trail to the left."""
    x, y, radius = 400, 250, 168

    def put(shape: Shape) -> Shape:
        return place(shape, x, y)

    ropes = join(line(u, 176, u * 0.3, 290, 1.3) for u in (-66, -34, 0, 34, 66))
    crew = (
        oval(-11, 272, 5, 6)
        + oval(-11, 287, 9, 10)
        + oval(11, 274, 5, 6)
        + oval(11, 288, 8, 9)
        + line(14, 283, 34, 270, 4)
    )
    f.paint(put(oval(0, 294, 30, 10)), rgb("e8b868"))
    f.paint(put(oval(0, 294, 26, 7) + ropes + crew), rgb("201820"))
    f.paint(
        put(blob("-30,295! 0,304 30,295! 25,328! 0,336 -25,328!")),
        gradient("30201c c08840", ramp(X, x - 20, x + 50) + 0.12 * np.sin(Y * 1.4) * np.sin(X)),
    )
    f.paint(put(blob("-28,304! -70,300 -104,312 -150,304! -106,321 -70,311 -28,316!")), rgb("ffcb2e"))
    skin = mask(
        put(blob("0,-164 119,-116 168,0 134,108 66,184 34,224! 0,232 -34,224! -66,184 -134,108 -168,0 -119,-116"))
    )
    u = np.clip((X - x) / np.maximum(skin.sum(1, keepdims=True) / 2, 1), -1, 1)
    # Seen from above, the crown shows and the hoops sag towards us.
    v = Y - y - 34 * np.sqrt(1 - u * u) * ramp(Y, y + 250, y + 60)
    gore = np.arcsin(u) * 4.4
    stripes = ramp(np.cos(gore * 2), -0.15, 0.15)
    f.paint(skin, gradient("fff0cc f2a82c", stripes))
    scallop = v - 16 * np.abs(np.cos(gore * 2))
    f.paint(skin * np.maximum(ramp(v, 20, 22) * ramp(scallop, 56, 54), ramp(scallop, -138, -140)), rgb("1f6480"))
    f.paint(skin * ramp(np.abs(v - 32), 3, 1.5), rgb("ffdc80"))
    shade = np.clip(0.42 - 0.7 * u + (Y - y) / radius * 0.3 + 0.16 * (1 - np.abs(np.cos(gore * 2))) ** 2, 0, 1)
    shadow(f, skin * shade, 1, 0, rgb("5c5078"))
    f.light(edge(skin, 7, -4, 4), SUNLIGHT, 0.8)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(9)
    f = Frame(MEADOW, 0.5)
    sky(f, HORIZON, "c4c0c4 f9cfac ffe0b0")
    paint_river_and_trees(f, rng, paint_fields(f, rng))
    paint_village(f, rng)
    f.paint(
        ramp(Y, HORIZON - 2, HORIZON + 2) * np.exp(-np.abs(Y - HORIZON) / 150), gradient("e0c4c0 ffe4b0", X / W), 1.1
    )
    sun(f, 1020, 84, 30, 0.9)
    f.paint(
        ridge(2, "0,84 200,70 500,104 800,96 1020,110 1280,86", 4) * ramp(Y, 160, 90),
        gradient("b4a4b8 f4c8a0", X / 1000),
        0.8,
    )
    f.paint(ramp(noise(5, 380, 34), 0.3, 1.8) * ramp(Y, 520, 200) * ramp(Y, 110, 170), rgb("ffecd0"), 0.75)
    shadow(f, ramp(Y - X * 0.25, 340, 760), 0.75, 0)
    flock(f, 4, 6, (680, 190, 880, 290), 26, rgb("58485c"))
    sunbeams(f, 2, 1020, 84, 620)
    paint_balloon(f)
    return develop_day(f, "a89ca8", 800, 240)
