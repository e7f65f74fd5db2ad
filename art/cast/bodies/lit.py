"""Figures against the light, near enough that a puppet's joints would show.

A card draws the body as one contour through landmarks. This module adds the head, the hands and the rim of light.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from art.cast.bodies import stranger, traveller
from art.cast.bodies.puppet import BRASS, CLOTH, PALE, Trim
from art.film import (
    Frame,
    Mask,
    Shape,
    X,
    Y,
    blob,
    blur,
    edge,
    join,
    mask,
    noise,
    oval,
    place,
    ramp,
    rgb,
    shift,
    spot,
    stroke,
)

# Hands point right from a wrist at the origin, thumb uppermost.
OPEN_HAND = blob("-14,-10! 2,-10 20,-15 41,-15! 45,0 40,15! 20,15 2,10 -14,10!") + join(
    stroke(finger)
    for finger in (
        "8,-4,16 23,-18,12 33,-26,9.5 43,-30,7.6",
        "34,-10,10.5 55,-13,9.4 71,-14,7.6",
        "36,-3,10.5 58,-3,9.4 76,-2,7.6",
        "36,4,10 56,7,9 72,9,7.2",
        "32,10,9.5 48,15,8.4 61,19,6.6",
    )
)
FIST = blob("-14,-10! 2,-11 18,-17 36,-18 44,-4 42,14 26,19 4,11 -14,10!") + join(
    stroke(finger)
    for finger in (
        "8,-6,14 24,-19,11 39,-20,9",
        "30,-11,11 46,-11,11",
        "30,-2,11 48,-2,11",
        "30,7,11 46,7,10.5",
        "28,14,10 42,15,9",
    )
)


def strokes(*paths: str) -> Shape:
    """Several brush lines as one shape."""
    return join(map(stroke, paths))


class Head(NamedTuple):
    """A profile that faces right, with the ear at the origin, and its details."""

    outline: Shape
    trims: Sequence[Trim]

    def placed(self, x: float, y: float, scale: float, turn: float = 0, flip: bool = False) -> "Head":
        """Put the ear at (x, y)."""
        trims = [trim._replace(shape=place(trim.shape, x, y, scale, turn, flip)) for trim in self.trims]
        return Head(place(self.outline, x, y, scale, turn, flip), trims)


_HER_OUTLINE, (_HATBAND, _FEATHER, _) = traveller.portrait()
TRAVELLER = Head(_HER_OUTLINE, [_HATBAND, _FEATHER])
_WHISKERS = blob(
    "-98,-26! 18,-38! 26,4 48,30 78,38 102,44 120,62! 106,72! 120,98 116,136 "
    "94,170 68,184! 34,166 0,136 -24,96 -44,64 -78,56 -100,26"
)
_SKIN = blob("-34,-34! 84,-48! 86,-26 91,-16 87,-4 98,8 114,22 116,38 100,48! 40,60! -34,30!")
KEEPER = Head(
    _WHISKERS
    + _SKIN
    + blob("-84,0! 40,0! 30,170! -84,170! -76,80")
    + blob("-98,-22! -94,-62! -116,-82 -104,-104 -20,-120 70,-134 112,-124 108,-100 86,-78! 86,-40!")
    + blob("50,-58! 96,-56 146,-28! 100,-32 40,-38!"),
    [
        Trim(_SKIN, rgb("7c4c40"), 0.65),
        Trim(_WHISKERS + stroke("44,-16,3 62,-24,10 86,-18,6"), rgb("a89c9c"), 0.85),
        Trim(
            strokes(
                "30,60,1 34,106,3 54,154,1",
                "70,94,1 78,126,3 78,160,1",
                "0,56,1 4,96,3 22,134,1",
                "-70,-14,1 -74,16,3 -62,46,1",
            ),
            rgb("484048"),
            0.6,
        ),
        Trim(strokes("108,72,5 80,76,9 54,58,2", "50,4,2 61,-4,6 74,2,2"), rgb("180c10")),
        Trim(blob("-2,-24! -20,-30 -34,-14 -28,10 -12,26 -2,16!"), rgb("603c34")),
        Trim(stroke("-10,-16,2 -22,-12,4 -14,10,2"), rgb("301c1c")),
        Trim(stroke("-92,-58,5 0,-68,6 84,-76,5"), CLOTH, 0.5),
        Trim(oval(76, -98, 10, 12), BRASS),
    ],
)
STRANGER = Head(
    stranger.profile() + stranger.fedora(),
    [Trim(stranger.hatband(), CLOTH, 0.4)],
)


def dots(radius: float, *centres: tuple[float, float]) -> Shape:
    """Buttons or studs."""
    return join(oval(x, y, radius) for x, y in centres)


class Backlight(NamedTuple):
    """A light at (x, y) behind the figures, its colour, and the colour of what it leaves in shadow."""

    x: float
    y: float
    glow: str
    ink: str

    def silhouette(self, f: Frame, shape: Shape | Mask, rim: float = 2.4) -> Mask:
        """Paint a shape dark, with light wrapping round the side that faces the source. Returns its mask."""
        body = f.paint(shape, rgb(self.ink))
        distance = np.hypot(self.x - X, self.y - Y) + 1
        dx, dy = (self.x - X) / distance, (self.y - Y) / distance
        f.light(body * spot(self.x, self.y, 300), rgb(self.glow) * (1, 0.7, 0.55), 0.13)
        f.light(edge(body, dx * rim * 4, dy * rim * 4, 6), rgb(self.glow) * (1, 0.75, 0.55), 0.2)
        f.light(edge(body, dx * rim, dy * rim, 0.7), rgb(self.glow), 0.7)
        return body

    def figure(self, f: Frame, body: Shape | Mask, head: Head, seams: Shape) -> Mask:
        """Paint a body and its head as one silhouette, with the seams and folds that catch the light."""
        whole = self.silhouette(f, np.maximum(mask(body), mask(head.outline)))
        # Details stop short of the outline, or a pale one would make a hole against the sky.
        inside = ramp(blur(whole, 1.5), 0.76, 0.98)
        f.light(mask(seams) * inside, rgb(self.glow), 0.2 + 0.03 * noise(7, 40), 0.6)
        for trim in head.trims:
            if trim.colour is not None:
                f.paint(mask(trim.shape) * inside, trim.colour * (0.4 + 0.42 * rgb(self.glow)), trim.strength)
        return whole

    def terrier(self, f: Frame, outline: Shape, far_legs: Shape, patches: Shape, eye: Shape) -> None:
        """Paint the dog: a wiry white coat in shadow, with its dark patches."""
        dx, dy = noise(18, 7, 6, 1), noise(19, 5, 9, 1)
        self.silhouette(f, shift(outline + far_legs, dx * 0.3, dy * 0.35))
        coat = shift(outline, dx * 0.3, dy * 0.35)
        white = coat * (1 - shift(patches, dx, dy * 1.2)) * (1 - 0.8 * edge(coat, 0, 12, 8))
        f.light(white, rgb("6c5440"), 0.5 + 0.04 * noise(20, 4, 12, 2))
        f.paint(eye, rgb("080404"))
        x, y = eye[0].mean(axis=0)
        f.paint(oval(x + 1.5, y - 1.5, 1.8), PALE)
