"""The stranger: fedora, thin moustache and a turned-up collar."""

from art.cast.heads.features import CREASE, INK, IVORY, MOUTH, Expression, ear, eye, skin
from art.cast.heads.sitter import Sitter, lines, locks
from art.film import Mask, ramp

SKIN, HAIR, FELT, COAT = "e6b08a", "1a161c", "403e4a", "363642"

MOODS = {
    "calm": Expression("46,-10,.8 58,-16,4 72,-15.5,5 84,-15,3.4", 0.72, 0.3, 0.8),
    "smile": Expression("45,-12,.8 57,-22,4 72,-23,4.8 84,-20,3", 0.66, 0.8, 1),
    "pleased": Expression("45,-11,.8 57,-19,4 72,-20,4.8 84,-18,3", 0.7, 0.7, 0.6),
}


def head(s: Sitter, mood: str = "calm", hatted: bool = True) -> None:
    """His profile, with or without the hat."""
    face = skin(
        s,
        "0,-100 52,-88 76,-58 83,-34 88,-15 85,-3 93,11 104,27 113,42 109,49 95,53! 95,60 98,68 93,73! 96,78 "
        "93,84 88,89 92,103 89,116 76,122 48,121 35,132 37,146 32,200! -58,200! -52,84 -82,24 -84,-56",
        "-14,-110! -8,40 -2,76 10,96 44,116 72,126! 130,130! 130,-110!",
        "44,-110! 40,-30 30,8 34,30 54,52 54,84 58,126! 130,130! 130,-110!",
        SKIN,
    )
    s.wash(s.spot(54, 30, 20, 13), "dc7c62", alpha=0.28 * face)
    s.shadow("16,36! 44,52 60,80! 34,74", 0.2, 4)
    s.shadow(s.spot(66, 104, 40, 20), 0.16 * face)
    eye(s.moved(64, 1, 1.02), MOODS[mood], "6a6a48")
    s.wash(lines(MOODS[mood].brow), INK)
    nose = lines("103,47,.6 96,45.5,2.6 89,48,.6", "89,36,.2 85,43,1 88,49,.4", "56,13,.2 64,15,.7 73,14,.2")
    s.wash(nose + lines("80,92,.2 85,89.5,1.2 88,89,.6"), CREASE, alpha=0.75, soft=0.35)
    _mouth(s, face, mood)
    _hair(s)
    ear(s.moved(-8, 20, 1.08, -6), SKIN)
    if hatted:
        s.shadow("-100,-60! 110,-60! 100,-17! 50,-21 -100,0!", 0.72 * face, 2)
        hat(s.moved(0, -4))


def _mouth(s: Sitter, face: Mask, mood: str) -> None:
    s.wash("76,73! 92,68 100,68 98,80 91,84", "b86a5a", alpha=0.65 * face, soft=0.5)
    if mood == "smile":
        grin = s.wash("66,63! 80,69.5 96,70.5! 94,77.5! 84,78.5 73,73", MOUTH, alpha=face)
        s.wash("69,63! 97,68! 95,76! 83,76.4 74,71.6", IVORY, alpha=grin * face)
        s.wash(lines("84,42,.3 70,51,1.5 62,63,1.4 64,75,.3"), CREASE, alpha=0.55, soft=0.6)
        s.wash(lines("50,3,.7 42,0,.2", "50,6,.7 42,9,.2"), CREASE, alpha=0.6, soft=0.3)
        s.wash(lines("95,60,4.4 85,61.5,4.8 73,59,2.8 66,52,.4"), INK)
    elif mood == "pleased":
        s.wash(lines("66,65,.8 73,71,1.8 83,73.6,1.8 94,73,1.3"), MOUTH, alpha=face)
        s.wash(lines("83,43,.3 70,52,1.3 63,63,1.2 64,71,.3"), CREASE, alpha=0.45, soft=0.7)
        s.wash(lines("50,3,.7 42,0,.2", "50,6,.7 42,9,.2"), CREASE, alpha=0.6, soft=0.3)
        s.wash(lines("95,61,4.4 87,62.5,4.8 78,62.5,2.8 71,58,.4"), INK)
    else:
        s.wash(lines("72,75,.6 82,73.4,1.6 94,73,1.3"), MOUTH, alpha=face)
        s.wash(lines("83,44,.3 73,56,1.2 67,72,.3"), CREASE, alpha=0.4, soft=0.7)
        s.wash(lines("95,61,4.4 87,62.5,4.8 77,66,2.8 69,66,.4"), INK)


def _hair(s: Sitter) -> None:
    hair = s.solid(
        "72,-68! 50,-62 36,-50 38,-30! 22,-12 19,22! 8,24! 2,0 -16,-2 -26,30 -38,62 -56,76! -78,46 -94,-6 -86,-62 "
        "-48,-98 6,-110 54,-100 72,-84",
        HAIR,
        20,
        0.3,
    )
    combed = ["66,-82 0,-104 -76,-64", "42,-58 -20,-66 -86,-6", "28,-28 -28,-24 -58,60"]
    s.wash(locks(2, combed, 30, 2.2, 0.6), "566078", 0.8, 0.7 * hair, 0.3)


def hat(s: Sitter) -> None:
    """The fedora, placed as it sits on the head."""
    crown = s.solid("-90,-40! -86,-96 -68,-136 -22,-133 28,-148 60,-136 76,-94 86,-44!", FELT, 50)
    s.shadow("56,-126! 30,-122 -6,-108! 28,-106 52,-94!", 0.6, 3)
    s.shadow(lines("-62,-130,.5 -20,-124,4 30,-140,.5"), 0.6 * crown, 1.4)
    s.wash("-100,-80! 0,-85 90,-76! 90,-40! -100,-40!", "15141c", alpha=crown)
    s.wash("-52,-82! -30,-74! -14,-84! -14,-58! -30,-68! -52,-56!", FELT, 0.45)
    brim = "-146,-54! -90,-54 0,-60 90,-52 158,-20! 90,-27 0,-30 -96,-26"
    area = s.wash(brim, FELT, 0.3 + 0.65 * ramp(s.grid[0], -80, 140))
    s.shadow(lines("-140,-50,1 -94,-28,6 0,-32,7 90,-29,5 152,-21,1"), 0.7 * area, 0.8)
    s.rim(area, 0.6 * ramp(s.grid[0], 60, 110))


def overcoat(s: Sitter) -> None:
    """Shirt, tie and overcoat, without sleeves."""
    s.solid("-50,112! 0,136 40,146! 52,176 92,270! 0,270!", IVORY, 30)
    s.solid("40,160! 54,164! 60,184! 84,222 104,290! 70,290! 48,188!", "2c4a5e", 10)
    s.shadow(lines("40,156,1 26,182,2.4 0,160,.4"), 0.7)
    body = "-62,130! -112,176 -136,250 -134,380 -120,600! 112,600! 116,380 104,284! 48,214 0,160"
    area = s.solid(body, COAT, 60)
    collar = "-72,72! -34,96 12,126 30,176! 12,192! 40,200! 78,262 104,340! 30,266 -20,196 -92,156! -76,120"
    s.moved(-3, 7).shadow(collar, 0.8 * area, 3)
    s.solid(collar, "454554", 26, 0.35)


def bust(s: Sitter, mood: str = "calm", nod: float = 0, hatted: bool = True) -> None:
    """Head and overcoat."""
    head(s.nodding(nod), mood, hatted)
    overcoat(s)
