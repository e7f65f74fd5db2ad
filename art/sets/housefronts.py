"""Rows of town houses seen from the street, and the lamps before them."""

import numpy as np

from art.film import Shape, blob, join, line, oval, place, poly, rect, stroke

# The lamp stands on (0, 0) and its light is at (0, -520).
LAMP_GLASS = poly((-30, -556), (30, -556), (17, -486), (-17, -486))
LAMP_POST = (
    blob(
        "-24,0! -22,-14! -15,-20 -13,-110! -17,-118! -8,-130! -5,-460! -14,-474 -20,-488! "
        "20,-488! 14,-474 5,-460! 8,-130! 17,-118! 13,-110! 15,-20 22,-14! 24,0!"
    )
    + blob("-38,-554! -16,-572 -7,-590! 7,-590! 16,-572 38,-554!")
    + oval(0, -596, 6, 9)
    + line(-34, -446, 34, -446, 4)
    + join(line(x, -556, x * 0.57, -486, 2.6) for x in (-30, -11, 11, 30))
)


def terrace(seed: int, left: float, right: float, base: float, storey: float) -> tuple[Shape, Shape, Shape]:
    """The walls, roofs and windows of a row of houses of uneven heights."""
    rng = np.random.default_rng(seed)
    walls: Shape = []
    roofs: Shape = []
    windows: Shape = []
    x = left
    while x < right:
        bays, floors = int(rng.integers(2, 4)), int(rng.integers(2, 5))
        end, top = x + storey * (0.62 * bays + 0.2), base - storey * (floors + rng.uniform(0.1, 0.4))
        walls += rect(x, top, end, base)
        peak, inset = top - storey * rng.uniform(0.55, 0.95), storey * rng.choice((0.25, 0.7))
        roofs += poly((x - storey * 0.07, top), (x + inset, peak), (end - inset, peak), (end + storey * 0.07, top))
        chimney = rect(0, -0.22, 0.26, 0.8) + rect(0.03, -0.38, 0.09, 0) + rect(0.16, -0.35, 0.22, 0)
        roofs += place(chimney, x + storey * 0.3, peak, storey)
        for bay in range(bays):
            for floor in range(floors):
                sash = join(rect(u, v, u + 0.12, v + 0.22) for u in (0, 0.15) for v in (0, 0.25))
                windows += place(sash, x + storey * (0.27 + 0.62 * bay), base - storey * (floor + 0.85), storey)
        x = end
    return walls, roofs, windows


def spire(x: float, y: float, scale: float) -> Shape:
    """A church tower standing on (x, y)."""
    tower = rect(-26, -250, 26, 0) + poly((-22, -250), (0, -400), (22, -250)) + line(0, -400, 0, -420, 2)
    return place(tower + stroke("-26,-246,10 -26,-290,1") + stroke("26,-246,10 26,-290,1"), x, y, scale)
