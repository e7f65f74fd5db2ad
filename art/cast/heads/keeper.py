"""The lighthouse keeper: white beard, peaked cap and pea jacket."""

import numpy as np

from art.cast.heads.features import BRASS, CREASE, INK, IVORY, MOUTH, Expression, ear, eye, skin
from art.cast.heads.sitter import Sitter, lines, locks
from art.film import Mask, Shape, blob, oval, ramp

SKIN, WHISKERS, NAVY, WOOL = "eeac88", "faf6ec", "223454", "d8ccb0"

MOODS = {
    "keen": Expression("42,-8,2 56,-16,9 74,-15,11 92,-13,4", 0.62, 0.5, 0.6),
    "worried": Expression("40,-6,2 55,-14,9 73,-20,10 88,-30,4", 0.95),
    "laugh": Expression("40,-8,2 54,-20,9 72,-24,10 90,-21,4", 0),
}


def head(s: Sitter, mood: str = "keen") -> None:
    """His profile, under the cap."""
    face = skin(
        s,
        "50,-80 78,-50 87,-20 85,-3 91,7 104,17 115,30 114,44 102,52 88,52! 80,90 56,130 20,150! -68,130! -68,80 "
        "-82,20 -80,-60",
        "-34,-70! -30,60 0,120! 130,120! 130,-70!",
        "40,-70! 28,-10 22,30 40,80! 130,120! 130,-70!",
        SKIN,
    )
    s.wash(s.spot(56, 32, 22, 15) + s.spot(104, 36, 16), "e4705c", alpha=0.55 * face)
    s.wash(oval(104, 27, 4, 2.6) + oval(62, 25, 6, 3), "fff0dc", alpha=0.5, soft=1.6)
    s.shadow("-90,-70! 100,-70! 92,-26! 40,-26 -90,-10!", 0.6 * face, 2)
    wrinkles = lines("48,3,1 34,-2,.2", "48,6,1 33,8,.2", "50,9,1 38,17,.2", "54,14,.2 64,17,1 76,14,.2")
    s.wash(
        wrinkles + lines("91,30,.3 84,39,1.6 89,48,.6", "106,47,.5 99,45,2.8 93,48,.5"), CREASE, alpha=0.65, soft=0.4
    )
    if mood == "laugh":
        s.shadow(s.spot(68, -3, 15, 10), 0.3)
        s.wash(lines("50,6,.8 58,-1,3 68,-2,3.2 77,4,1"), INK)
    else:
        eye(s.moved(65, 3, 1.05), MOODS[mood], "5a90b0")
    s.wash("-70,98! -20,112 40,130! 50,200! -70,200!", NAVY, 0.3, ramp(s.grid[1], 196, 156))
    nape = ["-84,-26 -92,14 -84,56", "-56,-30 -62,20 -60,70", "-20,-34 -26,10 -36,52"]
    _whiskers(s, blob("-90,-40! -95,10 -84,52 -56,66 -26,56 10,20 14,-44!"), nape, 1)
    _beard(s, mood == "laugh")
    ear(s.moved(-14, 18, 1.12, -6), SKIN)
    cap(s)
    brow = lines(MOODS[mood].brow)
    s.moved(0, 2.5).shadow(brow, 0.5 * face, 1.2)
    s.solid(brow + lines("60,-18,5 52,-25,.4", "70,-20,5 64,-29,.4", "80,-21,5 76,-30,.4"), WHISKERS, 9, 0.3)


def _whiskers(s: Sitter, mass: Shape, combed: list[str], seed: int, keep: float | Mask = 1) -> Mask:
    area = s.cover(mass + locks(seed, combed, 16 * len(combed), 10, 0.4)) * keep
    lit = 0.22 + 0.5 * s.form(area, 34) + 0.42 * ramp(s.grid[0], -40, 100)
    s.wash(area, WHISKERS, lit)
    s.wash(locks(seed + 1, combed, 14 * len(combed), 3, 0.4), "d4d0d0", lit - 0.08, 0.55 * area, 0.3)
    s.wash(locks(seed + 2, combed, 12 * len(combed), 3.6, 0.35), WHISKERS, lit + 0.16, area, 0.2)
    s.rim(area, 0.5 * ramp(s.grid[0], 40, 90))
    return area


def _beard(s: Sitter, laughing: bool) -> None:
    drop = 14 * laughing
    mass = blob(
        f"-8,-40! 26,-44! 22,8 34,38 58,52 90,54! 104,80 114,{112 + drop} 106,{148 + drop} 78,{174 + drop} "
        f"36,{170 + drop} -2,144 -22,104 -18,60 0,36"
    )
    combed = [
        "12,-40 -16,70 -6,156",
        f"22,10 16,100 44,{186 + drop}",
        f"60,60 66,120 84,{192 + drop}",
        f"90,70 106,{116 + drop} 94,{176 + drop}",
    ]
    keep = 1 - s.cover("100,60! 140,50! 140,116! 104,110! 92,88") * np.float32(laughing)
    _whiskers(s, mass, combed, 4, keep)
    if laughing:
        s.wash(lines("56,66,3 68,94,7 86,108,9 102,110,8"), "d87c6a", 0.9)
        mouth = s.wash("54,58! 80,62 102,64! 95,84 100,106! 84,104 66,90", MOUTH)
        s.wash(oval(80, 103, 18, 12), "c85858", 0.85, mouth)
        s.wash("60,60! 102,62! 99,79! 80,77 66,71", IVORY, 0.95, mouth)
        moustache = "98,51! 109,60 108,72! 98,68! 92,72! 72,66 54,60 40,42! 60,48 80,48"
        strands = lines("96,54,.3 78,60,1.5 54,53,.3", "102,58,.3 94,64,1.4 80,66,.3")
    else:
        s.wash("78,80! 100,76! 101,86 95,90 85,88", "d88c78", 0.85)
        s.wash(lines("70,82,.5 86,81,4 101,80,4"), MOUTH)
        moustache = "97,51! 109,62 110,79! 101,74! 96,80! 78,80 58,86 40,80! 58,70 76,53"
        strands = lines("94,55,.3 78,68,1.5 54,79,.3", "100,58,.3 94,70,1.4 82,77,.3")
    s.moved(-1, 3).shadow(moustache, 0.45, 1.6)
    s.wash(moustache, WHISKERS, 0.96)
    s.shadow(strands, 0.35, 0.3)


def cap(s: Sitter) -> None:
    """The peaked cap, with its braid and badge."""
    crown = s.solid("-90,-44! -108,-72 -100,-94 -30,-114 50,-128 98,-122 102,-102 82,-70! 0,-52", NAVY, 30)
    s.shadow(lines("-104,-80,.5 -20,-96,3 60,-110,3 100,-112,.5"), 0.7 * crown, 0.6)
    s.solid("-92,-54! 0,-70 84,-78! 87,-46! 0,-36 -92,-22!", "161c2c", 10, 0.2)
    s.solid("24,-42! 84,-54! 116,-46 140,-30! 110,-30 70,-36", "14141c", 8, 0.9)
    s.solid(lines("14,-48,3.6 50,-54,3.6 86,-57,3.6") + oval(12, -48, 5), BRASS, 4)
    anchor = lines("0,-9,2.4 0,10,2.4", "-5,-5,2 5,-5,2", "-9,3,1 -6,9,2.4 0,11,2.6 6,9,2.4 9,3,1") + oval(0, -11, 2.8)
    s.moved(72, -92, 1, 8).wash(anchor, BRASS)


def jacket(s: Sitter) -> None:
    """The pea jacket down to the hips, without sleeves."""
    body = "-70,110! -124,160 -152,250 -150,380 -132,600! 140,600! 160,440 146,310 104,214 40,140!"
    area = s.solid(body, NAVY, 70)
    s.shadow(lines("60,190,2 104,290,4 124,420,4 110,600,4"), 0.8 * area, 0.6)
    for u, v in ((92, 310), (106, 376), (108, 444)):
        s.solid(oval(u, v, 8, 9), BRASS, 7, 0.8)


def bust(s: Sitter, mood: str = "keen", nod: float = 0) -> None:
    """Jacket, head and turned-up collar."""
    jacket(s)
    head(s.nodding(nod), mood)
    collar = "-86,76! -52,92 -24,118 -8,166 20,214! -40,186 -106,146! -92,112"
    s.solid(collar, "2c4268", 24, 0.2)
