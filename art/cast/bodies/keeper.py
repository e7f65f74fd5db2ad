"""The lighthouse keeper: short and round, with a white beard, a peaked cap, a pea jacket and sea boots."""

from art.cast.bodies.puppet import (
    BRASS,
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

STAND = Pose((Leg(8, 3), Leg(-7, -9)), (Arm(8, 30), Arm(-22, 6)), lean=-2)
WALK = Pose((Leg(24, 14, 14), Leg(-14, -32, -24)), (Arm(30, 66, "fist"), Arm(-34, -8, "fist")), lean=3)
RUN = Pose((Leg(64, 16, 20), Leg(-34, -88, -104)), (Arm(98, 140, "fist"), Arm(-84, -34, "fist")), 12, -4, 1)
WAVE = Pose((Leg(8, 3), Leg(-7, -9)), (Arm(110, 152, "open"), Arm(-46, 26, "fist")), lean=-3, nod=-6)

THIGH = Bone(142, ((0, 58, 58), (0.55, 45, 47), (1, 34, 35)))
SHIN = Bone(132, ((0, 34, 35), (0.2, 35, 33), (0.26, 38, 36), (0.42, 36, 34), (0.48, 31, 28), (1, 23, 23)))
UPPER_ARM = Bone(120, ((0, 38, 38), (0.5, 34, 34), (1, 29, 29)))
FOREARM = Bone(104, ((0, 29, 29), (0.35, 29, 28), (1, 22, 22)))


def _head() -> tuple[Shape, list[Trim]]:
    """Face, beard and cap, with the ear at the origin."""
    face = blob(
        "0,-90 70,-66 84,-34 92,-18 86,-4 98,10 116,26 117,42 100,50 80,110 30,160! -70,160! -72,70 -92,0 -76,-64"
    )
    beard = blob(
        "2,-22! 18,-22! 26,14 50,36 80,42 102,50 118,70! 104,74! 120,98 122,130 112,128! 108,162 88,190! 84,176! "
        "60,192! 56,176! 28,176! 28,162! 0,146 -18,100 -14,50 0,20"
    )
    hair = blob("-28,-30! -34,10 -50,46! -58,36! -78,54! -80,38! -102,40! -96,20 -98,-26!")
    crown = blob("-94,-26! -94,-62! -116,-82 -104,-104 -20,-120 70,-134 112,-124 108,-100 86,-78! 86,-44!")
    peak = blob("50,-58! 96,-56 146,-28! 100,-32 40,-38!")
    curls = ("40,70,1 44,110,3.5 60,150,1", "70,92,1 80,124,3.5 80,156,1", "14,70,1 14,104,3 30,138,1")
    moustache = stroke("104,76,4 78,78,6 52,62,1")
    return face + beard + hair + crown + peak, [
        Trim(beard + hair + stroke("46,-18,3 64,-24,11 88,-16,7"), PALE, 0.92),
        Trim(join(map(stroke, curls)), CLOTH, 0.7),
        Trim(moustache, CLOTH * 0.3),
        Trim(stroke("-92,-58,5 0,-68,6 84,-76,5"), CLOTH, 0.5),
        Trim(oval(76, -98, 10, 12), BRASS),
        Trim(blob("52,5! 61,-2 73,-1! 70,7! 61,8"), PALE, 0.85),
    ]


def figure(pose: Pose = STAND) -> Figure:
    """The keeper in a pose."""
    boot = blob("-23,-8! -27,14 -26,36! 2,36! 4,31! 26,36 78,36! 78,16 56,8 23,-8!")
    jacket = blob(
        "-88,46! -82,-10 -76,-70 -84,-140 -74,-200 -52,-228! -58,-262! -10,-248 34,-236! 66,-190 98,-130 114,-66 "
        "108,-4 94,44! 0,54"
    )
    ear = carried(4, -234, pose.lean) + carried(8, -62, pose.nod * 0.6 + pose.lean * 0.4)

    def on_head(shape: Shape) -> Shape:
        return pinned(shape, ear, -pose.nod, 0.58)

    head, head_trims = _head()
    arms = [arm(one, carried(-16, -186, pose.lean), UPPER_ARM, FOREARM, 1.08) for one in pose.arms]
    body = place(jacket, turn=pose.lean) + on_head(head)
    legs = join(leg(one, THIGH, SHIN, boot).shape for one in pose.legs)
    body += arms[0].shape + arms[1].shape + legs
    seams = place(stroke("-10,-14,3 20,-10,5 46,-12,3") + stroke("-84,40,3 0,48,4 92,38,3"), turn=pose.lean)
    buttons = join(oval(x, y, 6.5) for x, y in ((70, -136), (88, -90), (92, -42), (84, 6)))
    trims = [
        Trim(place(buttons, turn=pose.lean), BRASS, 0.9),
        Trim(seams, CLOTH, 0.3),
        *(trim._replace(shape=on_head(trim.shape)) for trim in head_trims),
        Trim(arms[1].shape),
    ]
    return Figure(body, trims, ear, [limb.end for limb in arms]).grounded()
