"""The stranger: tall, in a fedora and a square overcoat with the collar up."""

import numpy as np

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
    coat_skirt,
    hand,
    leg,
    pinned,
)
from art.film import Shape, blob, join, line, oval, place, rect, stroke

STAND = Pose((Leg(6, 3), Leg(-6, -8)), (Arm(14, 52, "fist"), Arm(-14, 4)), wind=0.1)
WALK = Pose((Leg(22, 16, 14), Leg(-12, -30, -26)), (Arm(20, 54, "fist"), Arm(-24, -6)), lean=4, wind=0.35)

THIGH = Bone(216, ((0, 46, 46), (0.5, 37, 39), (1, 28, 29)))
SHIN = Bone(216, ((0, 28, 29), (0.35, 29, 25), (1, 22, 23)))
UPPER_ARM = Bone(148, ((0, 34, 34), (0.5, 29, 29), (1, 25, 25)))
FOREARM = Bone(130, ((0, 25, 25), (0.35, 25, 24), (1, 19, 19)))


def profile() -> Shape:
    """The bare head, with the ear at the origin."""
    return blob(
        "0,-108 54,-98 78,-72 83,-44 90,-16 85,-3 98,16 114,42 108,49 94,52 97,60 100,68! 88,72! 94,79 87,89 92,106 "
        "82,120 48,120 38,170! -62,170! -58,80 -84,24 -92,-36 -64,-90"
    )


def fedora() -> Shape:
    """The hat as it sits on the profile."""
    crown = blob("-88,-40! -84,-100 -66,-146 -20,-140 30,-156 64,-140 80,-90 86,-44!")
    return crown + blob("-156,-52! -90,-58 0,-64 90,-54 168,-18! 90,-26 0,-26 -100,-24")


def hatband() -> Shape:
    """The ribbon of the fedora."""
    return blob("-87,-62! -85,-88! 0,-92 81,-84! 85,-58! 0,-66")


def cane(grip: np.ndarray, angle: float = 8, length: float = 440) -> Shape:
    """A cane hanging from a grip."""
    return pinned(stroke([(0, -20, 11), (0, length, 8)]) + oval(0, -26, 12), grip, angle)


def _coat_tails(pose: Pose) -> Shape:
    """The coat below the belt. In a long stride it falls open, frees the trousers and flies out behind."""
    if abs(pose.legs[0].thigh - pose.legs[1].thigh) < 70:
        return coat_skirt(pose, (47, -84), THIGH.length, 42, 60)
    tails = blob(
        "47,-84! 66,-20 92,44! 20,70 -80,74 -170,84 -262,66! -170,40! -240,30 -310,-6! -220,-16 -140,-44 -90,-52 "
        "-47,-84!"
    )
    return place(tails, turn=pose.lean * 0.5) + place(rect(-47, -88, 47, 0), turn=pose.lean)


def figure(pose: Pose = STAND, hat: bool = True, cane_angle: float | None = None) -> Figure:
    """The stranger in profile; given an angle, his far hand holds the cane."""
    shoe = blob("-19,-6! -23,14 -22,36! 2,36! 4,31! 26,36 84,36! 80,23 52,15 20,-6!")
    torso = blob(
        "-62,10! -56,-40 -47,-84! -58,-130 -66,-196 -56,-240 -34,-262! 26,-256! 50,-220 62,-176 56,-124 47,-84! 56,10!"
    )
    collar = blob("-52,-236! -50,-268 -56,-302! -20,-288 18,-272 44,-274! 36,-250! 58,-222! 20,-220")
    ear = carried(2, -260, pose.lean) + carried(4, -66, pose.nod * 0.6 + pose.lean * 0.4)

    def on_head(shape: Shape) -> Shape:
        return pinned(shape, ear, -pose.nod, 0.5)

    hair = join(
        stroke(lock)
        for lock in (
            "10,-92,34 60,-124,22 122,-118,1",
            "-30,-92,30 10,-134,16 62,-156,1",
            "50,-80,26 92,-90,14 128,-76,1",
        )
    )
    arms = [arm(one, carried(-10, -220, pose.lean), UPPER_ARM, FOREARM, 1.05) for one in pose.arms]
    coat = place(torso + collar, turn=pose.lean) + _coat_tails(pose)
    body = coat + on_head(profile() + (fedora() if hat else hair))
    for limb in (*arms, *(leg(one, THIGH, SHIN, shoe, cuffed=True) for one in pose.legs)):
        body += limb.shape
    if cane_angle is not None:
        body += cane(arms[0].end, cane_angle)
    seams = stroke("-50,-244,2 -10,-250,3.5 34,-250,2") + stroke("36,-248,2 46,-190,3 34,-130,1")
    seams = place(rect(-49, -92, 49, -76) + seams + oval(36, -116, 5) + oval(38, -52, 5), turn=pose.lean)
    trims = [
        Trim(seams, CLOTH, 0.3),
        Trim(arms[1].shape),
        Trim(on_head(blob("46,1! 58,-5 72,-4! 68,1 69,6! 58,6")), PALE, 0.85),
    ]
    if hat:
        trims.append(Trim(on_head(hatband()), CLOTH, 0.45))
    return Figure(body, trims, ear, [limb.end for limb in arms]).grounded()


def facing() -> Figure:
    """The stranger from the front, a hand on his hip and the other on his cane, his head turned to the left."""
    coat = blob(
        "-24,-684! -52,-690! -58,-668! -108,-652! -90,-560 -69,-475 -76,-420 -102,-290 -120,-150! -50,-138 30,-144 "
        "96,-146 160,-178! 116,-280 88,-400 78,-470 88,-570! 108,-652! 56,-672! 48,-712! 24,-684!"
    )
    akimbo = stroke("-98,-630,50 -134,-486,46") + stroke("-134,-486,46 -80,-398,34")
    leaning = stroke("96,-630,54 128,-510,46") + stroke("128,-510,46 160,-410,36")
    fist = place(hand("fist"), 163, -400, 1.1, -12)
    legs = stroke("-44,-220,66 -56,-120,52 -62,-34,42") + stroke("46,-220,66 58,-120,52 66,-34,42")
    shoe = blob("-20,-36! 20,-36! 30,-20 56,-10 58,0! -22,0!")
    body = coat + akimbo + leaning + fist + legs + place(shoe, 66) + place(shoe, -62, flip=True)
    body += line(172, -372, 205, 0, 9) + place(profile() + fedora(), -2, -760, 0.54, -4, flip=True)
    return Figure(body, [], np.array([-2.0, -760]), [np.array([-80.0, -398]), np.array([170.0, -372])])
