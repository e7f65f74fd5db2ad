"""Printer's ornaments for the title cards and sound cards."""

import numpy as np

from art.film import Array, H, Shape, W, blob, join, line, oval, place, poly, stroke


def turns(count: int) -> Array:
    """Evenly spaced angles round a circle, in radians."""
    return np.linspace(0, 2 * np.pi, count, endpoint=False)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45, turn: float = 0) -> Shape:
    """A star with one point up."""
    angles, reach = turns(2 * points), np.tile((1, waist), points)
    return place([np.c_[np.sin(angles) * reach, -np.cos(angles) * reach]], x, y, radius, turn)


def arc(x: float, y: float, radius: float, heading: float, spread: float, width: float) -> Shape:
    """A tapered piece of a circle, `spread` degrees to each side of a heading that runs clockwise from the right."""
    t = np.linspace(-1, 1, 13)
    angles = np.radians(heading + spread * t)
    return stroke(np.c_[x + radius * np.cos(angles), y + radius * np.sin(angles), width * (1 - 0.7 * t * t)])


def leaf(x: float, y: float, length: float, turn: float) -> Shape:
    """A pointed leaf that grows to the right from (x, y) before it is turned."""
    return place(blob("0,0! 30,-20 64,-16 100,0! 62,18 28,18"), x, y, length / 100, turn)


def scroll(x: float, y: float, length: float, turn: float = 0, flip: bool = False) -> Shape:
    """A leafy stem that leaves (x, y) to the right and curls up into a spiral."""
    stem = stroke("0,0,1 30,5,2.6 62,6,4 88,-2,4.6 99,-19,4 90,-35,3.2 73,-36,2.6 66,-24,2.2 73,-15,2 81,-19,2")
    curl = stroke("22,4,1 40,-4,2.4 46,-17,2.4 39,-24,1.8 32,-19,1.5")
    shape = stem + curl + oval(80, -22, 4.4) + oval(34, -17, 3) + leaf(66, 6, 34, 14) + leaf(44, 6, 22, 30)
    return place(shape, x, y, length / 100, turn, flip)


def flourish(x: float, y: float, length: float) -> Shape:
    """Two scrolls that part from a lozenge."""
    gap = length * 0.1
    return scroll(x + gap, y, length) + scroll(x - gap, y, length, flip=True) + star(x, y - gap / 2, gap * 1.3, 4, 0.5)


def in_corners(shape: Shape) -> Shape:
    """A drawing in the top left of the frame, mirrored into all four corners."""
    mirrors = (((1, 1), (0, 0)), ((-1, 1), (W, 0)), ((1, -1), (0, H)), ((-1, -1), (W, H)))
    return [polygon * sign + offset for sign, offset in mirrors for polygon in shape]


def flower(x: float, y: float, radius: float, turn: float = 0) -> Shape:
    """Five round petals."""
    return place(join(oval(0.58 * np.sin(a), -0.58 * np.cos(a), 0.43) for a in turns(5)), x, y, radius, turn)


def note(x: float, y: float, size: float, turn: float = 0, beamed: bool = False) -> Shape:
    """A quaver whose head is at (x, y), or a pair of them."""
    crotchet = place(oval(0, 0, 19, 13.5), turn=-22) + line(15, -4, 15, -92, 5.5)
    if beamed:
        shape = crotchet + place(crotchet, 58, -12) + poly((12, -95), (76, -108), (76, -90), (12, -77))
    else:
        shape = crotchet + blob("14,-96! 24,-78 45,-58 42,-28! 37,-52 14,-66!")
    return place(shape, x, y, size / 100, turn)
