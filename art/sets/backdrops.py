"""What stands, out of focus, behind a face: roofs, boats, bunting, a big wheel, boughs."""

from itertools import pairwise

import numpy as np

from art.cast.props import ring
from art.film import Frame, Points, Shape, blob, blur, join, line, oval, place, poly, rect, rgb, spline, stroke
from art.sets import greenery


def defocus(f: Frame, radius: float) -> None:
    """Throw all that is painted so far out of focus."""
    for channel in range(3):
        f.px[..., channel] = blur(f.px[..., channel], radius)


def cord(path: Points, width: float) -> Shape:
    """A curved line of even width."""
    return stroke([(x, y, width) for x, y in spline(path, False)[::3]])


def houses(seed: int, left: float, right: float, base: float, height: float) -> tuple[Shape, Shape, Shape]:
    """The walls, roofs and windows of a row of town houses."""
    rng = np.random.default_rng(seed)
    walls: Shape = []
    roofs: Shape = []
    windows: Shape = []
    unit = height / 10
    while left < right:
        bays, top = int(rng.integers(2, 4)), base - height * rng.uniform(0.65, 1)
        end = left + unit * (1.6 * bays + 0.8)
        walls += rect(left, top, end - unit * 0.1, base)
        ridge = top - unit * 1.6
        roofs += poly((left - unit * 0.2, top), (left + unit, ridge), (end - unit, ridge), (end + unit * 0.2, top))
        roofs += rect(left + unit, ridge - unit * 0.8, left + unit * 1.6, top)
        for x in left + unit * (0.8 + 1.6 * np.arange(bays)):
            for y in np.arange(top + unit * 0.7, base - unit * 1.5, unit * 2.2):
                windows += rect(x, y, x + unit * 0.75, y + unit * 1.3)
        left = end
    return walls, roofs, windows


def street_lamp(x: float, y: float, scale: float) -> tuple[Shape, Shape]:
    """The ironwork and the glass of a gas lamp whose flame is at (x, y)."""
    glass = poly((-30, -36), (30, -36), (18, 36), (-18, 36))
    iron = (
        blob("-40,-34! -16,-56 0,-78! 16,-56 40,-34!")
        + stroke("0,40,22 0,80,12 0,130,12! 0,700,16")
        + line(-30, 84, 30, 84, 6)
    )
    iron += line(-30, -36, -18, 38, 4) + line(30, -36, 18, 38, 4) + line(-18, 38, 18, 38, 7)
    return place(iron, x, y, scale), place(glass, x, y, scale)


def smack(f: Frame, x: float, y: float, scale: float, hull: str, sail: str) -> None:
    """A gaff-rigged fishing boat afloat at (x, y)."""
    sails = blob("-8,-50! -8,-250! -110,-310! -130,-170 -160,-56!") + blob("8,-290! 70,-150 170,-52! 14,-48!")
    spars = (
        line(0, 0, 0, -340, 6) + line(0, -48, -170, -54, 5) + line(0, -330, 190, -44, 2) + line(90, -30, 190, -44, 5)
    )
    f.paint(place(sails, x, y, scale), rgb(sail))
    f.paint(place(spars + blob("-150,-30! 0,-24 140,-44! 112,4! -128,4!"), x, y, scale), rgb(hull))
    f.paint(place(blob("-128,8! 112,8! 80,50 -90,56"), x, y, scale), rgb(hull), 0.4, (8, 3))


def bunting(f: Frame, path: Points, size: float) -> None:
    """A string of pennants. None is red, which is the scarf's colour."""
    f.paint(cord(path, size / 18), rgb("4a3040"))
    knots = spline(path, False)[::2]
    flags = [poly(a, b, (a + b) / 2 + (size * 0.1, size)) for a, b in pairwise(knots)]
    for first, colour in enumerate(("2f7f94", "f4c24a", "fff4dc")):
        f.paint(join(flags[first::3]), rgb(colour))


def big_wheel(x: float, y: float, radius: float) -> tuple[Shape, Shape]:
    """The frame of a big wheel with its cars, and its bulbs."""
    spoke = line(0, 0, 0, -100, 1)
    frame = ring(0, 0, 100, 2.4) + ring(0, 0, 80, 1.2) + join(place(spoke, turn=a) for a in range(0, 360, 30))
    frame += line(0, 0, -46, 150, 4) + line(0, 0, 46, 150, 4)
    for a in np.radians(range(0, 360, 30)):
        frame += place(blob("0,0! 9,6! 8,17 -8,17 -9,6!"), 100 * np.sin(a), 100 * np.cos(a))
    bulbs = join(place(oval(0, r, 2.2), turn=a) for r, step in ((100, 10), (50, 30)) for a in range(0, 360, step))
    return place(frame, x, y, radius / 100), place(bulbs, x, y, radius / 100)


def boughs(f: Frame, seed: int, clumps: list[tuple[float, float, float]], colours: str, leaf: float) -> None:
    """Clumps of leaves, each (x, y, radius), lit from the upper left."""
    rng = np.random.default_rng(seed)
    foliage = join(greenery.leaves(rng, x, y, r, r * 0.7, leaf) for x, y, r in clumps)
    greenery.foliage(f, foliage, colours, (-leaf, -leaf * 0.6))
