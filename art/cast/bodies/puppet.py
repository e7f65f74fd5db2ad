"""What all the puppets share: poses, limbs, hands, cloth and the painting of a finished figure.

Angles are in degrees from straight down, positive forwards: 90 points ahead and 180 up.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from art.film import Frame, Mask, Shape, Value, blob, blur, edge, join, mask, oval, place, ramp, rgb, stroke

Point = NDArray[np.float64]
Hand = Literal["relaxed", "open", "fist", "point"]
Profile = Sequence[tuple[float, float, float]]
"""Rows of (fraction along a bone, thickness behind it, thickness ahead of it)."""

PALE = rgb("f2e8d0")
CLOTH = rgb("8c8a8c")
BRASS = rgb("e8b45a")


class Leg(NamedTuple):
    """A foot angle of 0 is flat on the ground, and a positive one lifts the toe."""

    thigh: float
    shin: float
    foot: float = 0


class Arm(NamedTuple):
    """The wrist angle is added to the forearm's."""

    upper: float
    fore: float
    hand: Hand = "relaxed"
    wrist: float = 0


@dataclass(frozen=True)
class Pose:
    """Far limb first, near limb second. Lean and nod are positive forwards; wind (0 to 1) blows cloth backwards."""

    legs: tuple[Leg, Leg]
    arms: tuple[Arm, Arm]
    lean: float = 0
    nod: float = 0
    wind: float = 0


class Trim(NamedTuple):
    """A detail laid over the ink. With no colour it is ink again, as when an arm passes before a belt."""

    shape: Shape
    colour: Value | None = None
    strength: float = 1
    outlined: bool = True
    """Keep a hair of ink at the figure's edge, so that a pale detail makes no hole against a pale sky."""


@dataclass(frozen=True)
class Figure:
    """A posed silhouette, its details, and the points where things are held or worn."""

    body: Shape
    trims: Sequence[Trim]
    head: Point
    hands: Sequence[Point]
    """The far and the near grip; for the dog, the mouth."""

    def mapped(self, move: Callable[[Shape], Shape]) -> "Figure":
        """Send every outline and point through a function of shapes, such as a camera's projection."""
        head, *hands = move([np.array([self.head, *self.hands])])[0]
        trims = [trim._replace(shape=move(trim.shape)) for trim in self.trims]
        return Figure(move(self.body), trims, head, hands)

    def placed(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> "Figure":
        """Put the figure's origin at (x, y); flipped, it faces left."""
        return self.mapped(lambda shape: place(shape, x, y, scale, turn, flip))

    def grounded(self) -> "Figure":
        """Raise the figure until its lowest point is on y = 0."""
        return self.placed(0, -max(float(outline[:, 1].max()) for outline in self.body))

    def paint(
        self,
        frame: Frame,
        ink: Value = 0.025,
        rim: tuple[float, float] | None = None,
        glow: Value = 0.85,
        detail: float = 1,
    ) -> Mask:
        """Paint the figure and return its mask. `rim` points to the light; a low `detail` dims the trims."""
        silhouette = frame.paint(self.body, ink)
        if rim:
            frame.light(edge(silhouette, *rim), glow, 0.6)
        inside = ramp(blur(silhouette, 1.1), 0.72, 0.97)
        for trim in self.trims:
            if trim.colour is None:
                frame.paint(trim.shape, ink, ramp(blur(silhouette, 2), 0.8, 1))
            elif trim.outlined:
                frame.paint(mask(trim.shape) * inside, trim.colour, trim.strength * detail)
            else:
                frame.paint(trim.shape, trim.colour, trim.strength)
        return silhouette


def towards(angle: float) -> Point:
    """The unit vector of a bone at this angle."""
    return np.array([np.sin(np.radians(angle)), np.cos(np.radians(angle))])


def carried(x: float, y: float, lean: float) -> Point:
    """Where a point of the upright torso goes when the torso leans."""
    point: Point = place([np.array([(x, y)], float)], turn=lean)[0][0]
    return point


def pinned(shape: Shape, at: Point, angle: float = 0, scale: float = 1) -> Shape:
    """Hang a part, drawn pointing down from its origin, on a joint."""
    return place(shape, at[0], at[1], scale, -angle)


def outline(*points: Point, corners: Sequence[int] = ()) -> Shape:
    """A smooth closed outline through computed points, sharp at the given indices."""
    return blob(" ".join(f"{x:.1f},{y:.1f}{'!' * (i in corners)}" for i, (x, y) in enumerate(points)))


class Bone(NamedTuple):
    """One cut-out piece of a limb, drawn hanging from its joint."""

    length: float
    profile: Profile

    def shape(self, cuffed: bool = False) -> Shape:
        """The piece, rounded at both ends so that joints bend cleanly, unless it ends in a cuff."""
        ahead = [np.array([front, t * self.length]) for t, _, front in self.profile]
        behind = [np.array([-back, t * self.length]) for t, back, _ in reversed(self.profile)]
        count = len(ahead)
        ends = self.profile[:1] if cuffed else (self.profile[0], self.profile[-1])
        joints = join(oval((front - back) / 2, t * self.length, (front + back) / 2) for t, back, front in ends)
        return outline(*ahead, *behind, corners=(0, count - 1, count, 2 * count - 1)) + joints

    def band(self, start: float, end: float) -> Shape:
        """A stripe across the piece, between two fractions of its length."""
        along, back, front = np.array(self.profile).T
        t = np.array([start, end])
        right = np.c_[np.interp(t, along, front), t * self.length]
        left = np.c_[-np.interp(t, along, back), t * self.length]
        return [np.vstack([right, left[::-1]])]


class Limb(NamedTuple):
    """A posed arm or leg."""

    shape: Shape
    joint: Point
    """The elbow or knee."""
    end: Point
    """The grip or ankle."""


def leg(pose: Leg, thigh: Bone, shin: Bone, shoe: Shape, cuffed: bool = False) -> Limb:
    """A leg hanging from the hip at the origin."""
    knee = thigh.length * towards(pose.thigh)
    ankle = knee + shin.length * towards(pose.shin)
    shape = pinned(thigh.shape(), np.zeros(2), pose.thigh) + pinned(shin.shape(cuffed), knee, pose.shin)
    return Limb(shape + pinned(shoe, ankle, pose.foot), knee, ankle)


def hand(kind: Hand) -> Shape:
    """A hand hanging from its wrist, thumb forwards."""
    palm = blob("-9,-14! -10,6 -15,22 -15,41! 0,46 14,42! 15,22 10,6 9,-14!")
    fist = blob("-9,-14! -10,6 -16,24 -16,40 -8,50 6,51 17,44 21,30 17,15 10,4 9,-14!")
    if kind == "fist":
        return fist
    if kind == "point":
        return fist + stroke("10,36,11 12,60,9 12,80,7")
    if kind == "open":
        fingers = ("10,36,9.5 14,56,8 17,73,6", "3,38,9.5 3,60,8 3,79,6", "-4,38,9 -8,58,7.5 -11,75,6")
        return palm + join(map(stroke, (*fingers, "-11,34,8.5 -18,49,7 -24,61,5.5", "6,12,16 21,26,10 31,41,7")))
    fingers = ("9,36,10 12,56,8.5 18,71,6", "2,38,10 3,60,8.5 9,77,6", "-5,38,10 -5,59,8 0,75,6")
    return palm + join(map(stroke, (*fingers, "-11,36,8 -12,52,7 -9,66,5.5", "6,10,15 19,28,10 24,47,7")))


def arm(pose: Arm, shoulder: Point, upper: Bone, fore: Bone, hand_size: float) -> Limb:
    """A sleeved arm and its hand."""
    elbow = shoulder + upper.length * towards(pose.upper)
    wrist = elbow + (fore.length + 4) * towards(pose.fore)
    angle = pose.fore + pose.wrist
    shape = pinned(upper.shape(), shoulder, pose.upper) + pinned(fore.shape(cuffed=True), elbow, pose.fore)
    bare = pinned(hand(pose.hand), wrist, angle, hand_size)
    grip = wrist + 36 * hand_size * towards(angle)
    return Limb(shape + bare, elbow, grip)


def coat_skirt(pose: Pose, waist: tuple[float, float], thigh: float, ease: float, drop: float) -> Shape:
    """The cloth below a waist of (half width, height), which clears the knees by `ease` and ends `drop` below them."""
    rear, front = sorted(one.thigh for one in pose.legs)
    wind = pose.wind
    front_knee, rear_knee = thigh * towards(front), thigh * towards(rear)
    ahead, behind = towards(front + 90), towards(rear - 90)
    seated = float(np.clip(rear / 60, 0, 1))
    front_hem = front_knee + np.array([ease * (1.15 - 0.6 * wind), drop])
    under = rear_knee + drop * towards(rear * (1 - seated)) * (1 - 0.6 * wind)
    tip = under + behind * (ease + 36) * (1 - 0.8 * seated) + wind * np.array([-120, -64])
    seat = (waist[0] + 22) * towards((rear - pose.lean) / 2 - 90)
    return outline(
        carried(waist[0], waist[1], pose.lean),
        front_knee * 0.3 + ahead * (waist[0] + 12),
        front_knee + ahead * ease,
        front_hem,
        (front_hem + under) / 2 + (0, 6 - 16 * wind),
        under + np.array([0, 6 + 8 * wind]),
        (under + tip) / 2 + (0, 5 - 12 * wind),
        tip,
        tip * 0.66 + seat * 0.34 + (0, 8 * wind),
        tip * 0.3 + seat * 0.7 + (-6 * wind, -8 * wind),
        seat,
        carried(-waist[0], waist[1], pose.lean),
        corners=(0, 3, 7, 11),
    )
