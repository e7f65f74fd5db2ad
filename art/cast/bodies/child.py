"""The child: baker's-boy cap, striped jersey, shorts and boots."""

from art.cast.bodies.puppet import (
    CLOTH,
    PALE,
    Arm,
    Bone,
    Figure,
    Leg,
    Pose,
    Trim,
    arm,
    carried,
    leg,
    pinned,
)
from art.film import Shape, blob, join, oval, place, stroke

STAND = Pose((Leg(7, 3), Leg(-6, -9)), (Arm(10, 24), Arm(-16, -4)))
WALK = Pose((Leg(26, 16, 14), Leg(-14, -36, -28)), (Arm(26, 56), Arm(-30, -8)), lean=4)
RUN = Pose((Leg(68, 10, 10), Leg(-30, -98, -116)), (Arm(50, 126, "fist"), Arm(-80, -28, "fist")), 16, -4, 1)

THIGH = Bone(128, ((0, 30, 30), (0.55, 23, 24), (1, 16, 17)))
SHORTS = Bone(88, ((0, 42, 38), (0.5, 35, 34), (1, 32, 32)))
SHIN = Bone(122, ((0, 16, 17), (0.32, 21, 14), (0.75, 12, 11), (1, 11, 11)))
UPPER_ARM = Bone(88, ((0, 21, 21), (0.5, 19, 19), (1, 17, 17)))
FOREARM = Bone(78, ((0, 17, 17), (0.4, 17, 17), (1, 12, 12)))
JERSEY = Bone(160, ((0, 22, 20), (0.14, 38, 32), (0.4, 42, 42), (0.75, 37, 43), (1, 42, 41)))


def portrait(open_mouth: bool) -> Shape:
    """Face, hair and cap, with the ear at the origin."""
    mouth = "93,52 88,56 70,58! 78,68 86,72 80,80 78,92" if open_mouth else "94,53 84,59! 90,65 83,73 82,86"
    face = blob(
        f"0,-96 60,-78 84,-44 88,-16 85,2 92,15 103,27 100,36 90,41 {mouth} 64,98 36,98 24,110 24,150! "
        "-40,150! -38,92 -76,50 -96,-10 -72,-72"
    )
    hair = blob(
        "84,-50! 102,-24! 84,-30! 40,-20! -8,66! -28,82! -37,70! -56,80! -60,64! -82,64! -82,48! -106,38! -97,20 "
        "-100,-30!"
    )
    cap = blob("-98,-4! -122,-30 -120,-72 -70,-112 0,-124 66,-112 104,-86 86,-58! 0,-36") + oval(-14, -125, 11, 8)
    return face + hair + cap + blob("60,-68! 104,-64 148,-46! 106,-41 44,-44!")


def _stripes(bone: Bone, starts: tuple[float, ...]) -> Shape:
    """Stripes of one width, whatever the length of the piece."""
    return join(bone.band(start, start + 9 / bone.length) for start in starts)


def figure(pose: Pose = STAND, open_mouth: bool = False) -> Figure:
    """The child in a pose."""
    boot = blob("-15,-22! -15,0 -18,14 -17,28! 2,28! 4,25! 20,28 56,28! 55,14 38,9 17,-2 15,-22!")
    neck, shoulder = carried(0, -168, pose.lean), carried(-4, -138, pose.lean)
    ear = neck + carried(4, -56, pose.nod * 0.7 + pose.lean * 0.3)

    def on_head(shape: Shape) -> Shape:
        return pinned(shape, ear, -pose.nod, 0.52)

    arms = [arm(one, shoulder, UPPER_ARM, FOREARM, 0.72) for one in pose.arms]
    body = pinned(JERSEY.shape(cuffed=True), neck, -pose.lean) + on_head(portrait(open_mouth))
    legs = [leg(stride, THIGH, SHIN, boot) for stride in pose.legs]
    shorts = join(place(SHORTS.shape(cuffed=True), turn=-stride.thigh) for stride in pose.legs)
    body += legs[0].shape + legs[1].shape + shorts
    sleeves = []
    for one, limb in zip(pose.arms, arms, strict=True):
        body += limb.shape
        upper = pinned(_stripes(UPPER_ARM, (0.2, 0.45, 0.7)), shoulder, one.upper)
        sleeves.append(upper + pinned(_stripes(FOREARM, (0.14, 0.42, 0.7)), limb.joint, one.fore))
    chest = _stripes(JERSEY, (0.14, 0.28, 0.42, 0.56, 0.7, 0.84))
    trims = [
        Trim(sleeves[0], PALE, 0.65),
        Trim(pinned(JERSEY.shape(cuffed=True), neck, -pose.lean) + on_head(portrait(open_mouth))),
        Trim(pinned(chest, neck, -pose.lean), PALE, 0.75),
        Trim(arms[1].shape),
        Trim(sleeves[1], PALE, 0.75),
        Trim(on_head(stroke("-94,-10,4 0,-42,6 84,-62,4")), CLOTH, 0.4),
        Trim(on_head(blob("46,4! 56,-7 70,-7! 65,1 68,10! 56,10")), PALE, 0.9),
    ]
    return Figure(body, trims, ear, [limb.end for limb in arms]).grounded()
