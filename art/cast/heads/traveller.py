"""The traveller: cloche hat, pale feather, bob and red scarf."""

import numpy as np

from art.cast.heads.features import BRASS, CREASE, INK, IVORY, MOUTH, Expression, eye, skin
from art.cast.heads.sitter import Sitter, lines, locks
from art.film import Mask, join, line, oval, ramp

SKIN, HAIR, FELT, RIBBON, COAT = "f2bc96", "1a141e", "1e3c58", "4a86a0", "22364e"
SCARF, LIPSTICK, IRIS = "dc392c", "b42c28", "4a8496"

MOODS = {
    "calm": Expression("46,-11,.5 57,-17.5,2.2 70,-19,2.8 80,-17,1.8", 0.82, 0.1, 0.4),
    "alarm": Expression("46,-13,.5 57,-20,2.4 70,-23,3 80,-28,2", 1.15, 0, -0.4, 1.5),
    "sad": Expression("45,-7,.5 57,-13,2.2 70,-17,2.8 80,-25,1.8", 0.64, 0.1, 2),
    "listening": Expression("45,-14,.5 56,-24,2.3 69,-26,2.9 80,-21,1.8", 0.95, 0.3, 0.4, 11),
    "amused": Expression("45,-13,.5 56,-22,2.3 69,-24,2.9 80,-20,1.8", 0.78, 0.6, 0.4, 7),
}
_SHUT = "94,63 93.5,67.5 90,71! 92,75 90.5,80 85,86 85,99 80,110 66,114"
_OPEN = "94,63 92,67 84,69 75,74! 81,79 88,82 88,88 80,94 80,106 74,116 61,119"
CLOCHE = (
    "110,-34! 97,-50 84,-62! 76,-88 48,-114 0,-126 -56,-112 -92,-72 -102,-24 -100,2! -110,22 -126,36! "
    "-84,32 -34,6 18,-26 68,-42"
)
BOB = "52,-45! 34,-20 18,10 20,36 32,48 48,48! 32,64 4,70 -34,80 -68,80 -92,62 -100,20! -40,-50!"


def head(s: Sitter, mood: str = "calm") -> None:
    """Her profile, under the hat."""
    profile(s, mood)
    hair = s.wash(BOB, HAIR, 0.6)
    combed = ["-70,14 -88,46 -64,78", "-24,-4 -42,40 -20,74", "34,-34 10,22 34,58"]
    s.wash(locks(1, combed, 22, 2.6, 0.7), "46587a", 0.8, 0.7 * hair * s.spot(-14, 30, 70, 30), 0.4)
    cloche(s)
    feather(s.moved(-34, -38))


def cloche(s: Sitter) -> None:
    """The hat and its ribbon."""
    hat = s.solid(CLOCHE, FELT, 60, 0.6)
    band = "85,-61! 79,-82! 25,-74 -45,-46 -102,-20! -101,3! -40,-22 28,-52"
    s.wash(band, RIBBON, 0.15 + 0.8 * ramp(s.grid[0], -110, 100), hat)
    s.shadow(lines("84,-61,1 28,-51,2.6 -40,-21,2.6 -101,4,1", "70,-71,.3 20,-63,1.6 -30,-42,.3"), 0.6 * hat, 0.5)


def profile(s: Sitter, mood: str) -> None:
    """Her face and neck, without hair or hat."""
    parted = mood == "alarm"
    if parted:
        s.wash("74,72! 86,64 89,68 86,84 80,82", MOUTH)
        s.wash("76,72! 89,65! 88.5,70.6! 78,74!", IVORY, 0.85)
    face = skin(
        s,
        f"35,-92 70,-62 81,-38 85,-17 83,-1 88,13 98,29 104,39 101,46 90,51 90,57 {_OPEN if parted else _SHUT} "
        "44,112 28,120 20,150 24,190! -48,190! -34,130 -34,75 -75,40 -92,-10 -78,-70 -20,-98",
        "-10,-60! -12,40 2,76 30,102 60,121! 130,130! 130,-60!",
        "56,-50! 44,-16 34,12 32,38 46,66 52,92 52,124! 130,130! 130,-50!",
        SKIN,
    )
    s.wash(s.spot(56, 38, 19, 15), "e87866", alpha=0.4 * face)
    s.shadow("0,-50! 100,-50! 90,-33! 56,-29 10,0!", 0.7 * face, 1.4)
    eye(s.moved(63, 2, 1.12), MOODS[mood], IRIS, 1)
    s.wash(lines(MOODS[mood].brow), INK)
    s.wash(lines("95,44.5,.6 90,43.5,2.2 85,45,.6", "84,37,.2 82,42,.7 84,46,.3"), CREASE, alpha=0.8, soft=0.35)
    if parted:
        s.wash("92,60! 98,64 92,70 98,84 87,89 79,83 73,74! 83,66", LIPSTICK, alpha=face)
        return
    if mood == "amused":
        s.wash("92,60! 99,64 95,71 97,77 90,84 78,78 67,62! 82,64.5", LIPSTICK, alpha=face)
        s.wash("70,65! 81,68.5 92,69! 90,74.5! 80,74", IVORY, alpha=face)
        s.wash(lines("69,56,.2 64.5,60,1.1 64,66,.2"), CREASE, alpha=0.6, soft=0.4)
        return
    corner = {"sad": 75, "listening": 66.5}.get(mood, 70.5)
    s.wash(f"92,62! 99,65 95,71 97,77 90,81 82,77.5 75,{corner}! 84,66.5", LIPSTICK, alpha=face)
    s.wash(lines(f"73,{corner},.5 82,71,1.3 90,71,1"), MOUTH, alpha=face)
    s.wash(oval(88, 76, 2.4, 1.2), "ffc0a8", alpha=0.6, soft=0.5)


def feather(s: Sitter) -> None:
    """The feather and its pin, which is at the sitter's origin."""
    vane = "0,0! -28,-36 -70,-60 -126,-62! -104,-52! -112,-46! -86,-38! -94,-30! -64,-22! -68,-14! -34,-4"
    area = s.wash(vane, "f6ecd0", 0.72 + 0.28 * ramp(s.grid[0], -130, -10))
    barbs = join(line(-6 - t * 104, -4 - t * 60, -36 - t * 104, -t * 56, 0.5) for t in np.linspace(0, 1, 16))
    s.shadow(barbs, 0.5 * area)
    s.wash(lines("0,0,2.4 -56,-38,1.6 -122,-61,.3"), FELT, 0.5)
    s.solid(oval(0, 1, 6), BRASS, 5, 0.9)


def coat(s: Sitter) -> Mask:
    """Her coat down to the hips, without sleeves."""
    area = s.solid(
        "-52,128! -84,168 -104,230 -100,320 -76,420 -74,470 -104,600! 84,600! 60,470 62,410 88,330 96,280 "
        "72,212 30,146!",
        COAT,
        56,
    )
    s.shadow(lines("30,190,1 52,270,4 50,340,1", "60,330,2 42,430,3 48,600,3"), 0.8 * area, 0.6)
    s.wash("-90,436! 70,436! 70,464! -90,464!", RIBBON, 0.4, area)
    s.solid(oval(60, 356, 5, 7) + oval(51, 402, 5, 7), BRASS, 5)
    return area


def scarf(s: Sitter, flying: bool = False) -> None:
    """The scarf, its ends flying behind her or hanging in front."""
    if flying:
        ends = [
            "-50,116! -100,136 -150,134 -220,170! -220,214! -146,172 -96,160 -50,136!",
            "-50,106! -96,104 -146,80 -220,84! -220,130! -150,120 -100,126 -54,132!",
        ]
        folds = lines("-60,120,4 -104,115,3 -170,96,.3")
    else:
        ends = [
            "20,160! 52,166! 86,222 104,284 102,330! 88,322! 74,332! 66,260 42,208",
            "0,166! 42,168! 60,230 66,300 58,372! 40,360! 20,368! 26,290 16,222",
        ]
        folds = lines("22,186,4 40,250,4 43,330,.3")
    wrap = "-40,98! -10,114 29,122! 40,134 38,144! 52,166 36,192! -30,184 -70,152 -62,130! -60,112"
    cloth = []
    for piece, dim in zip([*ends, wrap], (0.3, 0.08, 0), strict=True):
        cloth.append(s.wash(piece, SCARF, 0.56 - dim + 0.44 * ramp(s.grid[0], -110, 50)))
        s.rim(cloth[-1], 0.3 * ramp(s.grid[0], 0, 40))
    folds += lines(
        "-58,112,.4 -14,134,5 38,143,.6",
        "-62,130,1 -24,156,7 30,168,.4",
        "30,128,.3 4,127,2.4 -26,116,.3",
        "-66,152,.5 -34,174,5 30,189,2",
    )
    s.wash(folds, "8c1c1c", 0.7, 0.8 * np.maximum.reduce(cloth), 0.5)


def wrap(s: Sitter) -> None:
    """The scarf wound close round her neck, clear of the shoulder."""
    cloth = s.solid("-40,98! -10,114 29,122! 40,134 38,144! 48,160 36,176! -24,168 -68,144 -62,128! -60,112", SCARF, 26)
    folds = lines("-58,112,.4 -14,132,5 38,141,.6", "-62,128,1 -22,150,6 34,162,.4")
    s.wash(folds, "8c1c1c", 0.7, 0.8 * cloth, 0.5)


def bust(s: Sitter, mood: str = "calm", nod: float = 0, flying: bool = False) -> None:
    """Head, coat and scarf."""
    head(s.nodding(nod), mood)
    coat(s)
    scarf(s, flying)
