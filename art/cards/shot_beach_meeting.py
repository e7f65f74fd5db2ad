"""From a clifftop, two tiny figures walk towards each other on a vast beach."""

import numpy as np
from PIL import Image

from art.cast.bodies import stranger, traveller
from art.film import (
    Frame,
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
    ramp,
    rgb,
    shift,
    spline,
    spot,
)
from art.scenery import ridge
from art.sets.daylight import (
    SEA,
    SUNLIGHT,
    cast_shadow,
    develop_day,
    gradient,
    shadow,
)
from art.sets.greenery import grass


def paint_shore(f: Frame) -> None:
    """Rippled sand, a mirror of wet sand, and the sea coming in by scallops."""
    inland = Y - 330 + X * 0.11 + 26 * np.sin(X / 190) + noise(2, 170, 400, 2) * 7
    ripples = shift(noise(3, 70, 5, 2), 0 * X, noise(4, 160, 90, 2) * 9)
    f.paint(
        np.ones_like(X),
        gradient(
            "c8a070 f0d49c fff0c4", 0.45 + 0.4 * spot(720, 420, 480, 220) + ripples * 0.045 + noise(5, 300, 60) * 0.05
        ),
    )
    wet = ramp(inland + noise(6, 260, 22) * 16, 120, 80)
    f.paint(
        wet, gradient("84a0a0 c4ccb4 fff0c8", 0.25 + 0.75 * spot(800, 300, 380, 300) + noise(7, 200, 12) * 0.06), 0.9
    )
    sea = ramp(inland, 1, -1)
    f.paint(sea, gradient("a8dcc8 4fb0ac 23809c 1c5c84", -inland / 300 + noise(8, 130, 9) * 0.04))
    for k, offset in enumerate((0, 54, 122, 196)):
        front = inland + offset + np.abs(noise(10 + k, 130, 300, 3)) * 11
        behind = ramp(front, 1, -1) * np.exp(np.minimum(front, 0) / (26 - k * 5))
        lace = np.abs(noise(20 + k, 34, 9, 3))
        shadow(f, ramp(front, 9, 0) * ramp(front, -1, 1), 0.4, 0)
        f.paint(ramp(behind * 1.3 - lace * 0.55, 0.1, 0.4), rgb("fffdf0"), 0.95 - k * 0.1)
    f.light(spot(820, 20, 380, 260), rgb("ffe6b0"), 0.65)
    f.light(sea * ramp(noise(9, 9, 2, 2), 1.2, 1.7), SUNLIGHT, spot(820, 60, 260, 240) * 1.4)


def paint_walkers(f: Frame) -> None:
    """Each walker, a shadow, and the trail that tells how far they have come."""
    woman = traveller.figure(traveller.WALK).placed(560, 486, 0.11)
    man = stranger.figure(stranger.WALK, cane_angle=14).placed(850, 462, 0.105, flip=True)
    for figure, ground, trail in (
        (woman, 486, "534,488 420,500 290,484 150,496 -10,520"),
        (man, 462, "876,462 980,450 1090,462 1190,440 1290,420"),
    ):
        prints = join(oval(x, y + k % 2 * 5 - 2, 4.6, 1.7) for k, (x, y) in enumerate(spline(trail, False)[::2]))
        shadow(f, prints, 1, 0.5, rgb("907c78"))
        shadow(f, cast_shadow(figure.body, ground - 1, -0.6, 1.25), 0.9, 1.2)
        figure.paint(f, 0.04)


def paint_rocks(f: Frame, rng: np.random.Generator) -> None:
    """Rocks in the surf, a line of old posts and the dark edge of the cliff."""
    stack = blob("-70,0! -56,-44! -34,-56! -22,-118! 10,-128! 30,-84! 44,-76! 56,-26! 84,2! 10,14")
    for x, y, scale in ((250, 170, 0.55), (130, 250, 1.35), (290, 270, 0.4)):
        rock = shift(place(stack, x, y, scale), noise(3, 20) * 2, noise(4, 20) * 2)
        f.paint(ramp(blur(oval(x, y + 2, 104 * scale, 26 * scale), 7) + noise(5, 20, 6) * 0.14, 0.5, 0.65), 0.97)
        shadow(f, cast_shadow(place(stack, x, y, scale), y, -0.6, 0.7), 0.7, 3)
        f.paint(
            rock,
            gradient(
                "142c38 3c5058 d8b884",
                0.15 + 0.2 * ramp(noise(6, 24, 50), 0, 0.3) + 0.65 * edge(rock, 9 * scale, -7 * scale, 2),
            ),
        )
    for k in range(10):
        x, y = 1070 + k * 17, 210 + k * 17
        post = line(x, y, x + rng.normal(), y - rng.uniform(18, 30), 5)
        shadow(f, cast_shadow(post, y, -0.6, 1.25), 0.7)
        f.paint(post, 0.12)
    brink = "0,580 140,604 300,670 480,726 800,760 1040,716 1280,640"
    turf = join(grass(rng, x, y + 14, 26, 74, 22) for x, y in spline(brink, False))
    cliff = f.paint(np.maximum(ridge(7, brink, 3), mask(turf)), rgb("12241f"), soft=0.8)
    f.light(edge(cliff, 1, -2), rgb("c8c070"), 0.4)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(SEA, 0.5)
    paint_shore(f)
    paint_walkers(f)
    paint_rocks(f, np.random.default_rng(4))
    return develop_day(f, "b09c94", 740, 300)
