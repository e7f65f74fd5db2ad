"""The dog: a wiry fox terrier, white with a tan head."""

from collections.abc import Callable

import numpy as np

from art.cast.heads.features import BRASS, CREASE, INK
from art.cast.heads.sitter import Sitter, lines, locks
from art.film import Mask, blob, oval, ramp, rgb

WHITE, TAN, DARK_TAN, COLLAR = "f6eedc", "d08a42", "a8622c", "2a5a78"

# Head and neck share one outline, so that no seam shows between them.
OUTLINE = (
    "-230,300! -140,176 -100,84 -84,10 -66,-38 -24,-64 20,-65 48,-50 68,-28 100,-18 134,-12 152,2 152,30 140,46! "
    "136,62 112,74 76,76 44,74 34,104 46,170 58,300!"
)
NECK = ["-80,0 -108,96 -190,250", "-30,40 -40,140 -70,260", "42,70 38,140 60,260"]
CHEEK = ["44,-52 -14,-66 -78,-22", "60,-6 -10,0 -90,40", "60,30 10,52 -56,72"]
MOUSTACHE = ["84,0 78,24 70,46", "112,-6 110,24 102,54", "146,4 152,28 142,54"]
BEARD = ["66,54 62,70 50,86", "100,52 98,74 88,96", "136,48 138,68 126,90"]


def _coat(s: Sitter) -> Mask:
    area = s.cover(blob(OUTLINE) + locks(1, NECK, 70, 10, 0.3) + locks(2, BEARD, 20, 10, 0.95))
    lit = 0.26 + 0.8 * s.form(area, 46) - 0.36 * s.spot(16, 92, 64, 24) + 0.2 * ramp(s.grid[0], 40, 110)
    s.wash(area, WHITE, lit)
    s.shadow(locks(3, NECK, 60, 3, 0.16) + locks(4, BEARD, 14, 2.4, 0.7), 0.2 * area, 0.4)
    patch = blob("40,-70! 56,-36 70,-8 60,18 28,40 -20,54 -70,52 -110,30! -90,-80!") + locks(5, CHEEK, 60, 8, 0.34)
    tan = s.cover(patch, 0.5) * area
    s.wash(tan, TAN, lit + 0.1)
    s.wash(locks(6, CHEEK, 50, 2.6, 0.22), DARK_TAN, lit, 0.5 * tan, 0.3)
    s.wash(locks(7, CHEEK, 40, 2.6, 0.22), "f0b870", lit, 0.5 * tan, 0.3)
    s.wash(s.spot(58, 8, 24, 28), "f0c890", 0.95, 0.6 * tan)
    s.rim(area, 0.4)
    return area


def _muzzle(s: Sitter) -> None:
    s.wash(lines("52,32,1 62,43,3.4 96,50,4.4 138,45,3.6"), "38201c", soft=0.3)
    s.wash(lines("56,27,.4 50,32,2 49,39,.4"), CREASE, alpha=0.7, soft=0.3)
    s.wash(locks(8, MOUSTACHE, 22, 8, 0.9), WHITE, 0.95)
    s.shadow(locks(9, MOUSTACHE, 16, 1.8, 0.6), 0.24, 0.3)
    s.solid("130,-12 148,-16 163,-9 164,6 153,18 139,12 130,1", "2a2228", 10, 0.5)
    s.wash(lines("160,2,3 152,4,5 145,0,1"), "000000")
    s.wash(oval(149, -9, 7, 2.4), WHITE, alpha=0.6, soft=1)


def _eye(s: Sitter) -> None:
    s.wash(s.spot(36, -20, 21, 16), "70401c", 0.8, 0.7)
    s.wash("19,-16! 28,-30 42,-33 50,-21 45,-9 31,-8", INK)
    s.wash("22,-16! 29,-27 36,-29 36,-11 30,-10", WHITE, 0.85)
    s.wash(oval(39, -20, 10, 11), "5a3014")
    s.wash(oval(41, -21, 7.4, 8.4), INK)
    s.frame.paint(s.put(oval(43, -25, 2.8) + oval(36, -14.5, 1.1)), rgb("ffffff"))
    s.wash(locks(13, ["16,-40 32,-51 52,-56", "20,-36 40,-42 62,-42"], 12, 6, 0.95), "f6dcac", 0.95, 0.7)


def _ear(s: Sitter, colour: str) -> None:
    rooted = ramp(s.grid[1], -28, -52)
    s.solid(s.cover("-58,-16! -64,-64 -52,-106 -30,-122! -2,-96 10,-52 4,-24!") * rooted, colour, 16, 0.4 * rooted)
    s.wash("-40,-46 -44,-74 -28,-100 -10,-84 -4,-56 -18,-42", "6a3424", 0.8, 0.85, 2.4)
    flap = "-50,-108! -32,-125 -4,-124 18,-106 28,-80! 2,-88 -22,-102"
    s.moved(-2, 4).shadow("-44,-106! -8,-100 2,-84! -20,-94", 0.6, 2)
    s.solid(flap, colour, 14, 0.5)


def pointed_ear(s: Sitter, colour: str) -> None:
    """An ear that stands right up, a furry triangle which grows out of the skull."""
    tufts = locks(14, ["-58,-20 -56,-66 -38,-112", "-44,-24 -44,-70 -32,-116"], 26, 5, 0.3)
    rooted = ramp(s.grid[1] + 0.5 * np.minimum(s.grid[0] + 20, 0), -30, -56)
    area = s.cover(blob("-64,-10! -60,-56 -48,-98 -28,-130! -8,-98 4,-62 8,-20!") + tufts)
    s.wash(area, colour, s.form(area, 18) + 0.1, rooted)
    s.wash("-36,-50 -39,-78 -28,-114! -12,-88 -4,-60 -14,-44", "b06a58", 0.7, 0.95, 1.2)
    s.wash("-26,-52 -30,-74 -26,-98! -15,-76 -11,-54", "5c2c20", 0.8, 0.7, 3)
    s.wash(locks(15, ["-30,-38 -37,-58 -36,-84", "0,-40 -8,-58 -18,-82"], 22, 3.4, 0.6), "f0c48c", 0.9, 0.85)
    s.wash(locks(16, ["-66,-16 -60,-60 -40,-106", "-44,-16 -44,-60 -34,-110"], 22, 2, 0.3), DARK_TAN, 0.7, 0.6 * area)


def bust(s: Sitter, ear: Callable[[Sitter, str], None] = _ear) -> None:
    """Head and collar in profile, the ears pricked."""
    ear(s.moved(36, 0, 0.94, 8), "8a4e24")
    coat = _coat(s)
    band = "-110,94! -44,118 38,120! 43,144! -46,143 -121,118!"
    s.moved(0, 5).shadow(band, 0.5 * coat, 2)
    s.solid(band, COLLAR, 14, 0.3)
    s.solid(oval(-84, 118, 4) + oval(-48, 130, 4) + oval(-10, 134, 4), BRASS, 4)
    s.solid(oval(30, 162, 13, 14) + lines("26,136,4 29,150,4"), BRASS, 10, 0.9)
    _muzzle(s)
    _eye(s)
    ear(s.moved(-6, 0), "bc7434")
