"""Lit figures for full shots, with limbs in one piece and a coat whose skirt is drawn for the pose.

A figure faces right with its hips at the origin of a sitter, and stands about 600 units tall; the child, 480.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from art.cast.bodies.puppet import Arm, Leg, Point, Pose, carried, hand, pinned, towards
from art.cast.heads import child, traveller
from art.cast.heads.sitter import Sitter, lines
from art.film import Array, Mask, Shape, blob, blur, join, line, oval, place, ramp, spline, stroke

# The fist hangs from its wrist like the other hands; what it holds crosses at y = 38.
FIST = blob("-9,-14! -10,4 -17,20 -18,38! 16,40! 17,20 10,4 9,-14!") + lines(
    "-15,28,10 -15,45,10", "-5,30,11 -5,51,11", "6,30,11 6,53,11", "16,32,11 16,50,11", "8,8,15 23,20,13 26,37,10"
)
FIST_CREASES = lines("-10,33,.6 -10,50,2.2", "0.5,34,.6 0.5,56,2.2", "11,35,.6 11,55,2.2", "14,21,.6 20,29,2 21,42,2")


@dataclass(frozen=True)
class Build:
    """Someone's measurements and colours. A limb is two lengths, then its widths from the root to the end."""

    torso: str
    neck: float
    head_size: float
    arm: tuple[float, float, tuple[float, ...]]
    leg: tuple[float, float, tuple[float, ...]]
    shoe: Shape
    coat: str
    hands: str
    legs: str
    striped: bool = False


CHILD = Build(
    "-36,2! -34,-40 -38,-95 -32,-128 -18,-146! 13,-140! 30,-118 38,-80 37,-35 39,2! 0,8",
    142,
    0.54,
    (76, 68, (38, 34, 29, 28, 21)),
    (108, 102, (50, 43, 31, 33, 20)),
    blob("-13,-16! -13,0 -16,12 -15,24! 2,24! 4,22! 18,24 50,24! 48,11 32,6 15,-3 13,-16!"),
    "2a4070",
    child.SKIN,
    child.SKIN,
    striped=True,
)
TRAVELLER = Build(
    "-16,-182! -34,-160 -39,-115 -29,-62 -38,-14! 36,-14! 28,-64 42,-102 46,-126 34,-156 16,-176!",
    182,
    0.42,
    (92, 82, (37, 32, 27, 26, 20)),
    (140, 130, (58, 48, 32, 36, 17)),
    place(blob("-12,0! -18,12 -18,24 -12,36 -11,50! -4,50! -2,30! 12,38 28,50! 70,50! 61,39 36,27 12,4!"), scale=0.7),
    traveller.COAT,
    traveller.SKIN,
    "d8a888",
)
STRANGER = Build(
    "-27,-212! -29,-188! -44,-164 -46,-115 -37,-60 -44,0! 42,0! 38,-60 48,-120 42,-160 22,-186! -2,-194",
    190,
    0.41,
    (102, 92, (46, 41, 35, 33, 27)),
    (146, 140, (68, 58, 46, 43, 33)),
    blob("-14,-4! -17,10 -16,26! 2,26! 4,23! 20,26 62,26! 58,16 38,10 15,-4!"),
    "6a6470",
    "38323c",
    "3c3a48",
)


def _path(root: Point, first: float, second: float, limb: tuple[float, float, tuple[float, ...]]) -> Array:
    """Rows of (x, y, width) along a limb: straight bones, and a rounded joint."""
    upper, lower, widths = limb
    joint = root + upper * towards(first)
    end = joint + lower * towards(second)
    return spline(np.c_[[root, (root + 2 * joint) / 3, joint, (2 * joint + end) / 3, end], widths], False)


def _tube(path: Array) -> Shape:
    """A limb with a square cuff. It is made of short pieces, since one outline would cross itself at the joint."""
    rounded = join(stroke([a, b]) for a, b in pairwise(path[:45:2]))
    return rounded + stroke(path[42::7])[:1]


def _bands(path: Array) -> Shape:
    """Stripes across a sleeve."""
    run = np.r_[0, np.cumsum(np.hypot(*np.diff(path[:, :2], axis=0).T))]
    bands: Shape = []
    for distance in np.arange(8, run[-1] - 8, 18):
        i = int(np.searchsorted(run, distance))
        across = (path[i + 1, :2] - path[i - 1, :2])[::-1] * (1, -1)
        across *= path[i, 2] / 2 / np.hypot(*across)
        (x0, y0), (x1, y1) = path[i, :2] - across, path[i, :2] + across
        bands += line(x0, y0, x1, y1, 6.5)
    return bands


@dataclass(frozen=True)
class Actor:
    """A build in a pose. `skirt` is the outline of the coat below the belt, and `folds` its creases."""

    s: Sitter
    build: Build
    pose: Pose
    skirt: str = ""
    folds: tuple[str, ...] = ()

    def _shoulder(self) -> Point:
        return carried(-4, 32 - self.build.neck, self.pose.lean)

    def _arm(self, arm: Arm) -> Array:
        return _path(self._shoulder(), arm.upper, arm.fore, self.build.arm)

    def _leg(self, leg: Leg) -> Array:
        return _path(np.zeros(2), leg.thigh, leg.shin, self.build.leg)

    def _on_wrist(self, shape: Shape, arm: Arm) -> Shape:
        wrist = self._arm(arm)[-1, :2] + 3 * towards(arm.fore)
        return pinned(shape, wrist, arm.fore + arm.wrist, 0.7)

    def _shoe(self, leg: Leg) -> Shape:
        return pinned(self.build.shoe, self._leg(leg)[-1, :2], leg.foot)

    def _coat(self) -> Shape:
        return place(blob(self.build.torso), turn=self.pose.lean) + (blob(self.skirt) if self.skirt else [])

    def head(self) -> Sitter:
        """The placement of the head, which turns on the neck."""
        trunk = self.s.moved(0, 0, turn=self.pose.lean)
        return trunk.moved(-2, -self.build.neck, self.build.head_size, self.pose.nod).moved(12, -112)

    def grip(self, side: int) -> tuple[float, float]:
        """Where the far (0) or near (1) hand holds something, on screen."""
        return self.s.point(*self._on_wrist([np.array([(0.0, 38.0)])], self.pose.arms[side])[0][0])

    def outline(self) -> Shape:
        """The figure on screen, exact enough for its shadow."""
        arms = join(_tube(self._arm(arm)) for arm in self.pose.arms)
        legs = join(_tube(self._leg(leg)) + self._shoe(leg) for leg in self.pose.legs)
        return self.s.put(self._coat() + arms + legs) + self.head().put(oval(0, 0, 100, 140))

    def paint_hand(self, side: int) -> None:
        """One hand; painted again, it closes over what it holds."""
        s, arm = self.s, self.pose.arms[side]
        area = s.cover(self._on_wrist(FIST if arm.hand == "fist" else hand(arm.hand), arm))
        area = area * (1 - s.cover(_tube(self._arm(arm))))
        s.shadow(area, 0.8, 0.9)
        s.wash(area, self.build.hands, s.form(area, 7) * 0.7 + 0.34)
        if arm.hand == "fist":
            s.shadow(self._on_wrist(FIST_CREASES, arm), area)

    def _paint_arm(self, side: int, coat: Mask) -> None:
        s, path = self.s, self._arm(self.pose.arms[side])
        sleeve = s.cover(_tube(path))
        # The near sleeve melts into the coat at the shoulder, and stands clear of it lower down.
        x, y = self._shoulder()
        free = ramp(np.hypot(s.grid[0] - x, s.grid[1] - y), 8, 44) if side else 1
        lit = s.form(sleeve, 14) + (0.08 if side else -0.12)
        if side:
            s.shadow(blur(sleeve, 3 * s.scale) * (1 - sleeve) * coat * free, 1)
        # Stripes would show through a sleeve that melts.
        alpha = sleeve if self.build.striped else np.maximum(free, 1 - coat)
        s.wash(sleeve, self.build.coat, lit, alpha)
        if self.build.striped:
            s.wash(_bands(path), child.STRIPE, lit + 0.15, sleeve * alpha)
        s.rim(sleeve, 0.4 * alpha * free, 1.5)
        self.paint_hand(side)

    def _paint_legs(self) -> None:
        s = self.s
        for side, leg in enumerate(self.pose.legs):
            path = self._leg(leg)
            area = s.cover(_tube(path) + oval(path[-1, 0], path[-1, 1], 9))
            s.wash(area, self.build.legs, s.form(area, 13) + 0.2 * side - 0.06)
            s.rim(area, 0.35, 1.5)
            s.solid(self._shoe(leg), "3a2824", 7, 0.3)
            if self.build.striped:
                shorts = s.cover(pinned(blob("-33,0! -25,80! 25,80! 33,0!") + oval(0, 0, 34), np.zeros(2), leg.thigh))
                s.wash(shorts, "7a5638", s.form(shorts, 16) + 0.3 * side - 0.16)

    def paint(self, head: Callable[[Sitter], None], scarf: Callable[[Sitter], None] | None = None) -> None:
        """Paint the figure from back to front."""
        s, trunk = self.s, self.s.moved(0, 0, turn=self.pose.lean)
        coat = s.cover(self._coat())
        self._paint_arm(0, coat)
        self._paint_legs()
        head(self.head())
        lit = s.form(coat, 26)
        s.wash(coat, self.build.coat, lit)
        if self.build.striped:
            stripes = lines(*(f"-44,{y - 3},7.5 0,{y + 2},7.5 44,{y},7.5" for y in range(-122, -8, 18)))
            trunk.wash(stripes, child.STRIPE, lit + 0.15, coat)
        else:
            trunk.shadow("-41,-69! 41,-67! 41,-55! -41,-57!", 0.75 * coat)
            trunk.shadow(lines("12,-180,1 24,-150,2.6 38,-122,1"), 0.6 * coat)
            trunk.wash(join(oval(22, y, 3.2) for y in (-108, -84, -40)), "c8a060", 0.8, coat)
            s.shadow(lines(*self.folds), 0.45 * coat, 1)
        s.rim(coat, 0.45, 1.5)
        self._paint_arm(1, coat)
        if scarf:
            scarf(self.head())
