"""What a bust does with its arms: a sleeve cut in one piece with its coat, jointed fingers, and a light over all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from art.cast.heads.features import CREASE
from art.cast.heads.sitter import Sitter, lines
from art.film import NIGHT, Frame, Mask, Shape, X, Y, edge, join, oval, ramp, rgb, spot, stroke

Point = tuple[float, float]


@dataclass(frozen=True)
class Cut:
    """A torso and its sleeve as outlines, the shoulder, elbow and wrist inside the sleeve, and the folds."""

    torso: str
    sleeve: str
    joints: tuple[Point, Point, Point]
    folds: Sequence[str] = ()


def _rings(s: Sitter, start: Point, end: Point) -> tuple[Mask, Mask]:
    """The distance along a limb, and the same bowed as a ring round it would be."""
    axis = np.subtract(end, start) / np.hypot(*np.subtract(end, start))
    u, v = s.grid[0] - start[0], s.grid[1] - start[1]
    along = u * axis[0] + v * axis[1]
    return along, along + np.minimum((u * axis[1] - v * axis[0]) ** 2, 3000) / 190


def _stripes(s: Sitter, cut: Cut, sleeve: Mask) -> Mask:
    """Stripes that run level across the chest and turn gradually to ring the arm."""
    shoulder, elbow, wrist = cut.joints
    level = s.grid[1] + (s.grid[0] + 26) ** 2 / 1100
    (back, _), (forward, fore) = _rings(s, elbow, shoulder), _rings(s, elbow, wrist)
    upper = _rings(s, shoulder, elbow)[1] + shoulder[1]
    turned = level + (upper - level) * ramp(upper - shoulder[1], -50, 50)
    on_body, on_upper, on_fore = (ramp(np.sin(phase / 3.7), 0.05, 0.4) for phase in (level, turned, fore))
    on_arm = on_upper + (on_fore - on_upper) * ramp(forward - back, -1, 1)
    return np.asarray(on_body + (on_arm - on_body) * sleeve)


def garment(s: Sitter, cut: Cut, colour: str, stripe: str = "") -> Mask:
    """Torso and sleeve shaded as one body: the arm parts from it only below the shoulder."""
    sleeve = s.cover(cut.sleeve)
    area = np.maximum(sleeve, s.cover(cut.torso)) if cut.torso else sleeve
    (u, v), elbow, _ = cut.joints
    free = ramp(_rings(s, (u, v), elbow)[0], -30, 50) if cut.torso else sleeve
    whole = s.form(area, 44)
    lit = whole + (s.form(sleeve, 26) + 0.06 - whole) * sleeve * free + 0.16 * s.spot(u + 8, v - 10, 44)
    lit -= 0.8 * s.cover(sleeve, 7) * (1 - sleeve) * free
    if cut.folds:
        folds = s.cover(lines(*cut.folds), 0.9)
        lit += 0.22 * edge(1 - folds, 0, 5, 2) - 0.42 * folds
    s.wash(area, colour, lit)
    if stripe:
        s.wash(area * _stripes(s, cut, sleeve), stripe, lit)
    s.rim(sleeve, 0.22 * free)
    return area


def _joints(finger: str) -> Mask:
    return np.array([joint.split(",") for joint in finger.split()], float)


def _bones(finger: str) -> Shape:
    """Straight bones between the joints: a spline through them would look like rubber."""
    joints = _joints(finger)
    return join(stroke([a, (a + b) / 2 * (1, 1, 0.96), b]) for a, b in pairwise(joints))


def _marks(s: Sitter, finger: str, area: Mask, nails: bool) -> None:
    """A wrinkle over each joint, and the nail."""
    joints = _joints(finger)
    for before, (u, v, width) in pairwise(joints):
        bone = s.moved(u, v, width / 16, float(np.degrees(np.arctan2(v - before[1], u - before[0]))))
        if (u, v) != tuple(joints[-1, :2]):
            bone.shadow(lines("-1,-4,.2 .4,0,.9 -1,4,.2", "-4,-3,.2 -3.4,0,.6 -4,3,.2"), 0.36 * area, 0.25)
        elif nails:
            bone.wash(oval(-0.6, 0, 6.4, 5.2), CREASE, 0.9, 0.35)
            bone.wash(oval(0, 0, 6, 4.6), "fcd4c0", 0.8, 0.9)


def hand(s: Sitter, palm: str, fingers: Sequence[str], colour: str, nails: bool = False, rooted: bool = True) -> None:
    """A palm and its fingers, farthest first, each 'x,y,width' for every joint from its root to its tip.

    Fingers that come round from behind a handle are not `rooted`: their whole outline shows.
    """
    parts = [s.cover(_bones(finger)) for finger in fingers]
    area = np.maximum.reduce(parts + ([s.cover(palm)] if palm else []))
    whole = 0.16 + 0.9 * s.form(area, 15)
    if palm:
        _skin(s, area, colour, whole)
    for finger, part in zip(fingers, parts, strict=True):
        (u, v, width), (u1, v1, _) = _joints(finger)[:2]
        free = ramp(_rings(s, (u, v), (u1, v1))[0], 2, width * 1.1) if rooted else np.ones_like(part)
        s.shadow(np.clip(s.cover(part, 1) * 2.4, 0, 1) * (1 - part), 0.7 * area * free)
        _skin(s, part * free, colour, 0.4 * whole + 0.6 * (0.2 + 0.85 * s.form(part, 6)))
        s.wash(s.spot(u, v, width * 0.36), colour, 1, 0.3 * part)
        _marks(s, finger, part, nails)


def _skin(s: Sitter, area: Mask, colour: str, lit: Mask) -> None:
    s.wash(area, colour, lit)
    # Blood warms skin in shadow, as on the faces; a dark glove takes none of it.
    s.wash(area, "f0785a", lit, 0.35 * (1 - lit) * float(rgb(colour)[0] > 0.5))


def grip_from_back(s: Sitter, colour: str, held: Callable[[], None]) -> None:
    """A fist from the back, round what `held` paints along y = 0 between thumb and index. The wrist is at (-8, 76)."""
    hand(s, "", ("-20,56,28 -42,26,22 -42,-6,18 -32,-18,15",), colour)
    s.shadow(s.spot(-30, 14, 14, 20), 0.5 * s.cover(lines("-30,40,22 -42,26,22 -42,-6,18")))
    held()
    back = "-28,98! -27,72 -36,48 -30,30 -27,14 -6,8 18,11 38,22 34,46 16,72 12,98!"
    fingers = ("31,20,17 33,-9,15", "15,14,19 17,-15,17", "-2,11,20 -1,-18,18", "-19,14,20 -19,-16,18")
    hand(s, back, fingers, colour)
    for u, v in ((-19, 16), (-2, 13), (15, 16), (30, 22)):
        s.shadow(lines(f"{u - 6},{v},.2 {u},{v + 4},1.6 {u + 6},{v},.2"), 0.3, 0.5)
        s.shadow(lines(f"{u - 4},{v - 25},.2 {u + 1},{v - 26},1 {u + 6},{v - 25},.2"), 0.4, 0.3)
    s.shadow(lines("-11,24,.3 -12,36,2 -12,56,.3", "6,24,.3 3,36,2 -3,56,.3", "22,28,.3 17,40,2 7,58,.3"), 0.2, 0.9)


def grip_from_palm(s: Sitter, colour: str, held: Callable[[], None]) -> None:
    """A fist from the palm's side, round what `held` paints along y = 0. The wrist is at (-40, 66)."""
    hand(s, "-76,76! -54,48 -46,16 -34,-20 0,-26 34,-18 40,10 28,42 0,62 -20,76 -38,102!", (), colour)
    s.shadow(s.spot(6, 20, 30, 13), 0.6)
    s.shadow(lines("-8,28,.4 -10,44,1.8 -24,60,.3"), 0.45, 0.5)
    held()
    fingers = (
        "33,-16,15 33,-3,15.5 28,13,13",
        "16,-22,18 16,-5,17.5 12,18,14.5",
        "-3,-25,19 -2,-6,18.5 -4,19,15",
        "-23,-23,19 -22,-6,18.5 -21,12,15",
    )
    hand(s, "", fingers, colour, nails=True, rooted=False)
    hand(s, "", ("-32,50,28 -43,20,21 -26,9,17",), colour, nails=True)


def stage(f: Frame, figure: Callable[[Frame], None], source: Point, reach: float, glow: str, gloom: float) -> None:
    """Paint a figure as one cut-out: it darkens by `gloom` beyond `reach` of the source, and its edge catches fire."""
    # Painting it over black and over white gives its exact coverage.
    dark, pale = Frame(NIGHT, rgb("000000")), Frame(NIGHT, rgb("ffffff"))
    figure(dark)
    figure(pale)
    cover = np.clip(1 - (pale.px - dark.px).mean(-1), 0, 1)
    near = spot(*source, reach)
    falloff = 1 - gloom * (1 - near)[..., None] * rgb("e4f0dc")
    f.px[:] = f.px * (1 - cover[..., None]) + dark.px * falloff
    distance = np.hypot(source[0] - X, source[1] - Y) + 1
    dx, dy = (source[0] - X) / distance, (source[1] - Y) / distance
    f.light(edge(cover, dx * 10, dy * 10, 5), rgb(glow) ** 2, 0.1 + 0.3 * near)
    f.light(edge(cover, dx * 3, dy * 3, 1), rgb(glow), 0.3 + 0.55 * near)
