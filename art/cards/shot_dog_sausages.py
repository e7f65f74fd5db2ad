"""Before the butcher's awning, the dog holds a string of sausages in its mouth."""

from itertools import pairwise

import numpy as np
from PIL import Image

from art.cast.heads import dog
from art.cast.heads.sitter import SUNLIGHT, Sitter, lines, locks
from art.film import Frame, H, W, Y, join, line, oval, poly, ramp, rect, rgb, spot, stroke
from art.sets import backdrops, daylight

MEAT = "b85c38"
# The knots between the links, on each side of the jaw.
NEAR_STRAND = ((100, 88), (95, 138), (88, 188), (80, 238))
FAR_STRAND = ((126, 56), (136, 105), (135, 155), (128, 205))


def _shop(f: Frame) -> None:
    """A sunlit front, with hams in its window under a striped awning."""
    f.paint(rect(0, 0, W, H), daylight.gradient("e0b880 88b4ac", spot(600, 400, 700, 500)))
    f.paint(rect(0, 100, 110, H) + rect(850, 100, W, H), rgb("28505c"))
    f.paint(rect(884, 130, W, 590), daylight.gradient("b88850 ffe8b0", spot(1080, 380, 300, 260)))
    for x in (960, 1090, 1220):
        f.paint(stroke(f"{x},150,4 {x},240,5 {x},280,22 {x},360,84"), rgb("94502c"))
        f.paint(oval(x, 568, 50, 24), rgb("c07850"))
    f.paint(line(850, 606, W, 606, 26), rgb("f0dcb0"))
    daylight.shadow(f, rect(0, 0, W, 190), 0.7, 16)
    for i, x in enumerate(range(-80, W, 90)):
        stripe = poly((x + 40, 0), (x + 130, 0), (x + 90, 120), (x, 120)) + oval(x + 45, 120, 45, 38)
        f.paint(stripe, rgb(("fff4d8", "3c8088")[i % 2]) * (0.85 + 0.15 * ramp(Y, 0, 120))[..., None])
    backdrops.defocus(f, 7)


def _strand(s: Sitter, knots: tuple[tuple[int, int], ...]) -> None:
    """Plump links, each a little bent, twisted off at the knots."""
    s.wash(join(line(*a, *b, 4) for a, b in pairwise(knots)) + oval(*knots[-1], 4), "7c3c24")
    for a, b in pairwise(np.array(knots, float)):
        spine = [a + (b - a) * 0.26, (a + b) / 2 + (-2, 1), a + (b - a) * 0.74]
        s.solid(stroke([(x, y, 22) for x, y in spine]), MEAT, 10)
        s.wash(stroke([(x + 5, y - 2, 2.4) for x, y in spine]), "ffd8b0", alpha=0.7, soft=0.8)


def _bite(s: Sitter) -> None:
    """The jaws are parted by the top link, and the upper lip closes over it."""
    s.wash("56,38! 96,45 140,41! 137,56! 100,62 72,53", "38201c", soft=0.3)
    _strand(s, ((102, 38), *NEAR_STRAND))
    s.wash("78,30! 124,30! 124,44! 100,47 78,44!", dog.WHITE, 0.95, ramp(s.grid[1], 30, 38))
    s.wash(lines("62,41,2 96,47,2.6 138,43,2.4"), "38201c", soft=0.3)
    s.wash("83,46! 91,47! 88,58!", "ffffff")
    s.wash("111,46! 119,45! 114,57!", "ffffff")
    s.wash(locks(8, dog.MOUSTACHE, 14, 6, 0.6), dog.WHITE, 0.95)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(daylight.NOON, 1)
    _shop(f)
    s = Sitter(f, SUNLIGHT, 420, 268, 1.85, -9)
    _strand(s, FAR_STRAND)
    dog.bust(s, dog.pointed_ear)
    _bite(s)
    return f.develop(daylight.DAY_VIGNETTE)
