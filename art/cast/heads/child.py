"""The child: baker's-boy cap, freckles and a striped jersey."""

import numpy as np

from art.cast.heads.features import CREASE, IVORY, MOUTH, Expression, ear, eye, skin
from art.cast.heads.sitter import Sitter, lines, locks
from art.film import Mask, blob, join, oval, ramp

SKIN, HAIR, TWEED, NAVY, STRIPE = "f6c09a", "4e2c1c", "4c5468", "1e2e50", "eee6d2"

MOODS = {
    "calm": Expression("46,-12,.8 58,-18,3 70,-19,3.4 79,-17,2", 0.95, 0.1, 0),
    "wonder": Expression("44,-15,.8 56,-24,3 69,-27,3.4 79,-25,2", 1.05, 0.1, -1.8),
    "fright": Expression("44,-12,.8 57,-17,3 69,-24,3.4 79,-33,2", 1.25, 0, -1),
    "hush": Expression("45,-15,.8 57,-22,3 70,-23,3.4 80,-23,2", 1.08, 0.1, 0, 1.5),
    "whisper": Expression("45,-14,.8 57,-22,3 70,-23,3.4 79,-20,2", 0.86, 0.5),
}
_LIPS = {
    "calm": "90,50 92,57 87,62! 89,66 87,71 82,76 82,86 75,97 58,102",
    "wonder": "90,49 92,55 87,59 78,61 70,62! 73,71 81,77 84,81 79,87 77,97 69,106 54,109",
    "hush": "91,50 97,56 96,60 90,63! 95,66 93,72 83,77 82,87 75,97 58,102",
}
_LIPS["fright"] = "90,49 92,55 87,59 77,61 71,68 69,77! 76,76 82,77 84,81 79,87 77,97 69,106 54,109"
_LIPS["whisper"] = _LIPS["hush"]
CAP = "-98,-4! -118,-30 -116,-72 -70,-112 0,-124 66,-110 98,-84 84,-58! 0,-36"
PEAK = "60,-66! 100,-63 136,-48! 104,-43 44,-46!"


def head(s: Sitter, mood: str = "calm") -> None:
    """His profile, under the cap."""
    if mood in ("wonder", "fright"):
        s.wash("66,58! 87,56! 82,68 82,80! 70,78", MOUTH)
        s.wash("74,58! 88,56! 86.5,63.5! 75,64!", IVORY, 0.9)
        s.wash(oval(75, 75, 6, 5), "c85a58", 0.8)
    face = skin(
        s,
        f"0,-98 56,-82 82,-50 88,-22 85,0 86,12 93,22 101,30 100,39 89,45! {_LIPS[mood]} "
        "34,103 22,112 10,140! -40,130! -36,84 -62,44 -88,-10 -72,-72",
        "-24,-70! -18,44 -4,76 22,97 56,112! 130,120! 130,-70!",
        "44,-70! 30,-16 18,22 22,56 40,82 48,116! 130,120! 130,-70!",
        SKIN,
    )
    s.wash(s.spot(50, 47, 22, 17) + 0.6 * s.spot(96, 32, 10), "ee7a66", alpha=0.46 * face)
    freckles = np.random.default_rng(3).uniform((46, 29, 0.5), (84, 42, 1), (13, 3))
    s.wash(join(oval(*freckle) for freckle in freckles), "a85c38", alpha=0.55, soft=0.2)
    s.shadow("-20,-70! 100,-70! 92,-33! 50,-30 -20,-6!", 0.55 * face, 2)
    eye(s.moved(61, 8, 1.28), MOODS[mood], "8a5628", 0.35)
    s.wash(lines(MOODS[mood].brow), HAIR, 0.8)
    s.wash(lines("94,39,.5 90,38,2 86,39.5,.5", "85,32,.2 83,36,.7 85,40,.3"), CREASE, alpha=0.7, soft=0.35)
    _mouth(s, face, mood)
    _hair(s)
    ear(s.moved(-10, 28, 1, -8), SKIN)
    cap(s.moved(0, -2))


def _mouth(s: Sitter, face: Mask, mood: str) -> None:
    if mood == "fright":
        s.wash(lines("92,56,5 78,60,4 70,68,2 68,77,2 83,79,7"), "d86e62", alpha=0.7 * face, soft=0.6)
    elif mood == "wonder":
        s.wash(lines("92,56,5 80,60,4 69,62,2 73,72,4 83,80,7"), "d86e62", alpha=0.7 * face, soft=0.6)
        s.wash(lines("71,55,.2 66,59,1 65,66,.2"), CREASE, alpha=0.5, soft=0.4)
    elif mood == "calm":
        s.wash("73,63! 86,57 94,56 92,68 85,72", "d86e62", alpha=0.6 * face, soft=0.7)
        s.wash(lines("71,62.6,.9 79,62.6,1.4 88,62,1"), MOUTH, alpha=0.85 * face)
    else:
        s.wash("81,63! 90,56 99,55 98,70 90,73", "d86e62", alpha=0.7 * face, soft=0.7)
        s.wash(lines("80,62.6,.6 86,63.4,1.8 92,63,2.6"), MOUTH, alpha=0.85 * face)


def _hair(s: Sitter) -> None:
    hair = s.solid(
        "84,-56! 95,-42 96,-28! 84,-38! 80,-29! 66,-39! 56,-28! 46,-35! 34,-16 24,-4! 21,-12! 14,8 8,22! 0,4 -20,6 "
        "-28,44 -36,72! -41,62! -47,70 -57,75! -59,62! -68,65 -79,63! -77,52! -87,49 -97,40! -92,31! -99,24 "
        "-106,10! -99,5! -98,-40! 0,-70",
        HAIR,
        16,
        0.25,
    )
    combed = ["-80,-14 -88,14 -92,36", "-34,-30 -40,16 -46,66", "30,-50 20,-24 8,10", "70,-60 78,-48 90,-32"]
    s.wash(locks(4, combed, 34, 2.6, 0.6), "96603a", 0.75, 0.7 * hair, 0.3)


def cap(s: Sitter) -> None:
    """The cap, with its panels and button."""
    s.solid(PEAK, TWEED, 8)
    area = s.solid(blob(CAP) + oval(-14, -124, 9, 6), TWEED, 46)
    seams = lines(*(f"-14,-122,.8 {x * 0.72 - 4},-98,1.8 {x},{-48 - x * 0.24},1" for x in (-104, -48, 22, 78)))
    s.shadow(seams, 0.7 * area, 0.4)
    s.shadow(lines("-102,-10,6 -50,-27,13 10,-43,12 86,-62,6"), 0.7 * area, 1.4)


def jersey(s: Sitter) -> None:
    """Jersey and trousers, without sleeves."""
    s.solid("-82,400! 74,400! 82,500 76,720! -84,720! -96,500", "5a4030", 40)
    area = s.cover("-44,122! -76,156 -92,220 -86,330 -88,440! 0,448 78,440! 76,330 72,230 52,172 24,134!")
    lit = s.form(area, 48)
    s.wash(area, NAVY, lit)
    stripes = lines(*(f"-110,{y - 12},11 -10,{y + 4},11 100,{y + 2},11" for y in range(164, 480, 26)))
    s.wash(stripes, STRIPE, lit * (0.5 + 0.5 * ramp(s.grid[1], 140, 200)), area)
    s.rim(area, 0.5)
    collar(s)


def collar(s: Sitter) -> None:
    """The jersey's ribbed neck."""
    band = s.solid("-46,104! -10,117 25,121! 32,146! -12,144 -56,128!", NAVY, 14, 0.25)
    s.shadow(lines(*(f"{x},100,1.2 {x - 3},150,1.2" for x in range(-46, 32, 7))), 0.6 * band)


def bust(s: Sitter, mood: str = "calm", nod: float = 0) -> None:
    """Head and jersey."""
    head(s.nodding(nod), mood)
    jersey(s)
