"""Skin, eyes and ears, which the four human heads share."""

from dataclasses import dataclass

from art.cast.heads.sitter import Sitter, lines
from art.film import Mask, oval, ramp, rgb

INK = "120c12"
CREASE = "7a4038"
MOUTH = "3a1016"
IVORY = "fff8ec"
BRASS = "e0a848"


@dataclass(frozen=True)
class Expression:
    """The brow as a brush line, the lids, how far the gaze drops (negative looks up) and how far it slides back."""

    brow: str
    opening: float = 0.75
    squint: float = 0
    gaze: float = 0
    aside: float = 0


def skin(s: Sitter, outline: str, jaw: str, cheek: str, colour: str) -> Mask:
    """A profile in three tones: the neck, the side of the jaw and the lit cheek."""
    face, side = s.cover(outline), s.cover(jaw, 1.4)
    throat = s.facing(face, 26, 8) * ramp(s.grid[1], 112, 150)
    lit = 0.26 + 0.42 * throat * (1 - side) + side * (0.3 + 0.44 * s.cover(cheek, 8))
    s.wash(face, colour, lit)
    # Blood warms skin in shadow, which would otherwise turn grey.
    s.wash(face, "f0785a", lit, 0.4 * (1 - lit))
    s.rim(face, 0.5 * side * ramp(s.grid[0], 40, 75), 2.6)
    return face


def eye(s: Sitter, mood: Expression, iris: str, lashes: float = 0) -> None:
    """An eye in profile, centred on the sitter's origin."""
    top, bottom = 4 - 12.5 * mood.opening, 8 - 4.5 * mood.squint
    arch = top * 0.85 + 0.4
    s.wash(s.spot(4, -5, 14, 10), "c07058", 0.8, 0.3)
    white = s.wash(f"-12,2! -3,{arch} 9,{top}! 10.5,1 8,{bottom}! -3,{bottom - 1.4}", IVORY, 0.95)
    x, y = -mood.aside, mood.gaze
    s.wash(oval(x + 5.6, y, 5.2, 7), INK, alpha=white)
    s.wash(oval(x + 5.8, y + 0.3, 4.5, 6.2), iris, alpha=white)
    s.wash(oval(x + 7.2, y, 2.8, 4.3), INK, alpha=white)
    s.shadow(lines(f"-12,2,2 -3,{arch},6 10,{top},6"), 0.6 * white, 0.8)
    s.frame.paint(s.put(oval(x + 7.6, max(y - 2, top + 3.4), 1.25)), rgb("ffffff"))
    lid = lines(f"-14,3,.5 -3,{arch},2.3 9,{top},2.3 {11 + 6 * lashes},{top - 3.5 * lashes},.4")
    s.wash(lid, INK)
    folds = lines(
        f"-11,-4,.2 -2,{arch * 0.5 - 8},.9 8,{top * 0.5 - 9},.2", f"-10,3.4,.3 -2,{bottom - 1},.8 9,{bottom + 0.6},.6"
    )
    s.wash(folds, CREASE, alpha=0.5, soft=0.25)


def ear(s: Sitter, colour: str) -> None:
    """An ear, centred on the sitter's origin."""
    outline = "12,-10 4,-21 -8,-21 -15,-9 -12,8 -3,19 5,24 12,19 14,4"
    s.moved(-2, 3).shadow(outline, 0.45, 2)
    area = s.wash(outline, colour, 0.7)
    s.wash(s.spot(-6, -4, 16), "e8806a", 0.7, 0.4 * area)
    s.wash(lines("8,-9,.5 1,-15,2.4 -8,-12,2.6 -8,2,2 -2,12,.4"), CREASE, 0.8, 0.55, 0.5)
    s.wash("8,-4 0,-5 -2,3 4,11 8,9 6,3", CREASE, 0.7, 0.65, 0.9)
