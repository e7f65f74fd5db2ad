"""Outlines of the objects that come back from card to card."""

import numpy as np

from art.film import Shape, blob, join, line, oval, poly, rect, rgb, stroke

PAPER, WAX = rgb("f3e6c4"), rgb("1d3468")

# The suitcase hangs from its handle at (0, 0); it is 202 wide and its base is at y = 151.
SUITCASE_BODY = blob("-92,22! 92,22! 101,31! 101,142! 92,151! -92,151! -101,142! -101,31!")
SUITCASE_HANDLE = stroke("-26,22,7 -19,0,7 19,0,7 26,22,7")
SUITCASE = SUITCASE_BODY + SUITCASE_HANDLE
SUITCASE_STRAPS = rect(-62, 22, -52, 151) + rect(52, 22, 62, 151)

# The back of the envelope, 200 by 130, centred on (0, 0).
ENVELOPE = rect(-100, -65, 100, 65)
ENVELOPE_FLAP = blob("-100,-65! 100,-65! 98,-56! 12,14 -12,14 -98,-56!")
ENVELOPE_POCKET = blob("-100,65! -14,-6 14,-6 100,65!")
SEAL = blob("0,-9 10,-7 18,1 19,11 17,21 8,28 -2,28 -13,25 -18,16 -20,6 -12,-5")

# The storm lantern hangs from its bail at (0, 0); its base is at y = 200 and its flame at (0, 136).
LANTERN_GLASS = blob("-17,92! 17,92! 29,126 20,160! -20,160! -29,126")
LANTERN_FLAME = blob("0,114! 6,136 0,150 -6,136")
LANTERN_FRAME = (
    stroke("-40,84,3 -34,28,3 0,0,3 34,28,3 40,84,3")
    + stroke("-36,172,7 -43,140,7 -41,84,7 -14,66,7")
    + stroke("36,172,7 43,140,7 41,84,7 14,66,7")
    + blob("-24,94! -15,80! -14,58! -22,56! 0,45 22,56! 14,58! 15,80! 24,94!")
    + blob("-22,158! 22,158! 24,168! 40,174! 42,194! 46,200! -46,200! -42,194! -40,174! -24,168!")
    + line(-28, 108, 26, 152, 1.6)
    + line(28, 108, -26, 152, 1.6)
)

# The balloon is tied at (0, 0) and its top is at y = -130.
BALLOON = blob("0,0! -28,-20 -50,-60 -46,-102 0,-130 46,-102 50,-60 28,-20") + poly((0, -4), (-6, 8), (6, 8))


def key() -> tuple[Shape, Shape]:
    """The trefoil key's solid parts and its holes; bow at (0, 0), tip at (307, 0)."""
    lobes = [(-8, -30), (-8, 30), (-36, 0), (22, 0)]
    solid = (
        join(oval(x, y, 27) for x, y in lobes)
        + stroke("40,0,20 150,0,16 290,0,16")
        + oval(296, 0, 11)
        + join(oval(x, 0, 6, r) for x, r in ((58, 19), (72, 15), (206, 14)))
        + rect(224, 0, 280, 62)
    )
    wards = rect(246, 36, 258, 64) + rect(222, 22, 236, 33) + rect(268, 22, 282, 33)
    return solid, join(oval(x, y, 15) for x, y in lobes) + wards


def ring(x: float, y: float, radius: float, width: float) -> Shape:
    """A circle drawn with a line of even width."""
    a = np.linspace(0, 2 * np.pi, 121)
    circle = np.c_[np.cos(a), np.sin(a)]
    return [np.vstack([circle * (radius + width / 2), circle[::-1] * (radius - width / 2)]) + np.array([x, y])]
