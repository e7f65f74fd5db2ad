"""Sleeves and the few hands that come near a face. A hand has its wrist at (0, 0) and points up."""

from dataclasses import dataclass

import numpy as np

from art.cast.heads.sitter import Sitter, lines
from art.film import Mask, Shape, blob, join, stroke

Point = tuple[float, float]


@dataclass(frozen=True)
class Hand:
    """One contour, and the creases that part its fingers."""

    outline: Shape
    creases: Shape


@dataclass(frozen=True)
class Outfit:
    """The build and colours of someone's arm."""

    width: float
    hand_size: float
    skin: str
    colour: str
    cuff: str
    stripe: str = ""


def spread() -> Hand:
    """Flat, with the fingers apart."""
    fingers = lines(
        "-17,-58,20 -25,-98,16.5 -30,-128,13",
        "-2,-62,20 -2,-106,17 -1,-140,13.5",
        "11,-60,19 20,-100,16 25,-129,13",
        "21,-50,18 37,-80,14 47,-103,11.5",
        "-10,-12,26 -39,-38,19 -58,-62,14",
    )
    return Hand(blob("-20,24! -20,-6 -27,-34 -27,-68! 0,-76 30,-58! 28,-30 20,-6 20,24!") + fingers, [])


def grip() -> Hand:
    """Fingers wrapped over a bar that crosses at y = -78, seen from the back."""
    fingers = lines(
        "-24,-56,19 -27,-82,18 -23,-101,15",
        "-8,-60,19 -9,-86,18 -6,-106,15",
        "8,-58,18 8,-84,17 10,-103,14.5",
        "23,-52,17 24,-74,15.5 25,-92,13",
        "-14,-14,22 -35,-40,19 -42,-64,14",
    )
    back = blob("-20,24! -20,-6 -28,-34 -33,-62! 31,-58! 29,-32 20,-6 20,24!")
    creases = lines(
        "-16,-64,.3 -18,-84,1.8 -15,-103,1.6",
        "0,-65,.3 0,-85,1.8 2,-104,1.6",
        "16,-60,.3 17,-78,1.7 18,-95,1.5",
        "-29,-40,.3 -33,-56,1.6 -35,-68,1.6",
    )
    return Hand(back + fingers, creases)


def fist() -> Hand:
    """Closed on a handle that passes at (8, -66), seen from the thumb's side."""
    outline = blob(
        "-20,24! -21,-6 -31,-34 -36,-64 -26,-86 -13,-88! -6,-93 6,-91 9,-85! 17,-87 25,-81 26,-74! 34,-72 38,-60 "
        "33,-36 22,-8 21,24!"
    )
    creases = lines(
        "-13,-88,1.8 -10,-76,1.6 -8,-66,1",
        "9,-85,1.8 9,-72,1.6 8,-56,1",
        "26,-74,1.8 24,-62,1.6 21,-48,1",
        "-26,-60,.4 -8,-66,2 4,-60,2 2,-50,2 -10,-44,1.4 -8,-26,.3",
        "4,-50,1.4 20,-46,1.6 32,-46,.4",
    )
    return Hand(outline, creases)


def pointing() -> Hand:
    """The index raised, its tip at (-23, -142), the other fingers folded."""
    outline = blob(
        "-20,24! -21,-6 -33,-28 -40,-50 -38,-66 -32,-72! -32,-100 -31,-130 -24,-142 -16,-132 -14,-104 -13,-87! "
        "-5,-94 4,-91 6,-84! 13,-88 21,-84 22,-76! 29,-78 35,-70 35,-48 28,-22 21,-4 21,24!"
    )
    creases = lines(
        "-13,-88,1.8 -13,-76,1.5 -12,-64,.3",
        "6,-85,1.8 5,-73,1.5 4,-62,.3",
        "22,-77,1.8 21,-67,1.5 19,-57,.3",
        "-32,-72,1.6 -31,-56,1.4 -27,-42,.3",
        "-28,-103,.3 -23,-104,1 -18,-103,.3",
        "-29,-128,.3 -24,-125,.9 -19,-128,.3",
    )
    return Hand(outline, creases)


def cupped() -> Hand:
    """Fingers together and bent forwards, the thumb behind."""
    fingers = lines(
        "-20,-58,19 -20,-96,16.5 -6,-128,13",
        "-5,-62,19 -4,-100,16.5 11,-134,13",
        "9,-60,18 11,-94,16 24,-124,12.5",
        "22,-52,16 25,-80,14 35,-104,11",
        "-10,-12,24 -34,-40,18 -44,-68,13",
    )
    back = blob("-20,24! -20,-6 -26,-34 -29,-62! 30,-56! 28,-30 20,-6 20,24!")
    creases = lines(
        "-13,-68,.3 -12,-98,1.6 1,-127,1.4", "2,-68,.3 4,-97,1.6 17,-124,1.4", "16,-62,.3 19,-86,1.5 28,-106,1.3"
    )
    return Hand(back + fingers, creases)


def pinching() -> Hand:
    """Thumb and index closed on something thin at (-50, -98), the other fingers fanned."""
    fingers = lines(
        "-8,-10,28 -34,-44,21 -50,-70,17 -58,-90,14",
        "4,-56,24 -4,-96,18 -28,-112,16 -52,-108,13",
        "12,-58,22 12,-104,17 -10,-128,15 -34,-133,12.5",
        "18,-56,20 27,-102,16 14,-132,14 -4,-146,12",
        "22,-48,18 40,-86,14 42,-112,12.5 35,-130,10.5",
    )
    back = blob("-20,24! -21,-6 -26,-40 -10,-66! 32,-62! 30,-34 21,-6 20,24!")
    creases = lines("8,-72,.3 4,-100,1.5 -12,-116,1.5", "20,-72,.3 20,-102,1.5 9,-121,1.4")
    return Hand(back + fingers, creases)


def hand(s: Sitter, pose: Hand, colour: str) -> Mask:
    """Paint a hand with its wrist at the sitter's origin."""
    area = s.cover(pose.outline)
    s.shadow(area, 0.3 * (1 - area), 2)
    s.wash(area, colour, 0.2 + 0.85 * s.form(area, 16))
    s.rim(area, 0.5)
    s.shadow(pose.creases, 0.7 * area, 0.4)
    return area


def sleeve(
    s: Sitter, joints: tuple[Point, Point, Point], width: float, colour: str, cuff: str, stripe: str = ""
) -> Mask:
    """A sleeve from shoulder to elbow to wrist, creased at the bend."""
    shoulder, elbow, wrist = (np.array(joint, float) for joint in joints)
    along = (wrist - elbow) / np.linalg.norm(wrist - elbow)
    across = np.array([-along[1], along[0]])

    def band(centre: Mask, axis: Mask, length: float, breadth: float) -> Shape:
        side = np.array([-axis[1], axis[0]]) * breadth / 2
        return [np.array([centre - side, centre + side, centre + side - axis * length, centre - side - axis * length])]

    upper = stroke([(*shoulder, width), (*(shoulder + elbow) / 2, width * 0.98), (*elbow, width * 0.84)])
    fore = stroke([(*elbow, width * 0.84), (*(elbow * 0.65 + wrist * 0.35), width * 0.82), (*wrist, width * 0.58)])
    s.solid(band(wrist + along * 9, along, 14, width * 0.54), cuff, 10)
    area = s.cover(upper + fore[:1])
    loose = 1 - s.spot(*joints[0], width * 1.1)
    s.shadow(area, 0.6 * loose * (1 - area), 3)
    # The shoulder is in shade like the coat around it, or the sleeve would show as a tube.
    lit = s.form(area, width * 0.34) * (0.5 + 0.5 * loose)
    s.wash(area, colour, lit)
    if stripe:
        down = (elbow - shoulder) / np.linalg.norm(elbow - shoulder)
        forearm = s.cover(fore)
        for start, axis, part in ((shoulder, down, 1 - forearm), (elbow, along, forearm)):
            rings = join(band(start + axis * step, axis, 11, width * 1.2) for step in range(-22, 260, 26))
            s.wash(rings, stripe, lit, area * part)
    s.rim(area, 0.5 * loose)
    inner = across * np.sign(across @ (shoulder - elbow))
    crook = elbow + (inner * 0.38 + along * 0.34) * width
    folds = join(
        stroke([(*(crook + along * k * 16), 4), (*(elbow + along * (k * 34 + 6) - inner * 8), 0.4)]) for k in range(3)
    )
    s.shadow(folds, 0.6 * area, 0.7)
    return area


def arm(
    s: Sitter, joints: tuple[Point, Point, Point], outfit: Outfit, pose: Hand, turn: float = 0, flip: bool = False
) -> None:
    """A sleeve and its hand, which is turned clockwise from upright."""
    hand(s.moved(*joints[2], outfit.hand_size, turn, flip), pose, outfit.skin)
    sleeve(s, joints, outfit.width, outfit.colour, outfit.cuff, outfit.stripe)
