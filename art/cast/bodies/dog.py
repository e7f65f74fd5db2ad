"""The dog: a wiry fox terrier with a square muzzle, folded ears and an upright tail."""

from dataclasses import dataclass

import numpy as np

from art.cast.bodies.puppet import (
    BRASS,
    CLOTH,
    PALE,
    Bone,
    Figure,
    Point,
    Trim,
    carried,
    pinned,
    towards,
)
from art.film import Shape, blob, oval, place, stroke

Angles = tuple[float, float, float]


@dataclass(frozen=True)
class DogPose:
    """Three bone angles a leg. Pitch lowers the chest, neck and nod lower the head, wag tips the tail forwards."""

    fore: tuple[Angles, Angles]
    hind: tuple[Angles, Angles]
    pitch: float = 0
    neck: float = 0
    nod: float = 0
    wag: float = 0


STAND = DogPose(((-8, 6, 8), (-18, -2, 2)), ((26, -34, 2), (6, -52, -8)), pitch=-3, nod=8)
RUN = DogPose(((58, 96, 84), (34, 68, 52)), ((-22, -78, -58), (-44, -96, -84)), pitch=-4, neck=22, nod=0, wag=-36)
DIG = DogPose(((28, 66, 30), (-34, 14, -56)), ((22, -20, 4), (0, -34, -6)), pitch=18, neck=62, nod=42, wag=-4)
SIT = DogPose(((-4, 6, 8), (-14, -2, 2)), ((100, -58, 88), (94, -64, 88)), pitch=-42, neck=-8, nod=-6, wag=-56)

FORELEG = (
    Bone(52, ((0, 30, 28), (1, 17, 16))),
    Bone(66, ((0, 17, 16), (0.5, 15, 15), (1, 13, 14))),
    Bone(26, ((0, 13, 14), (1, 13, 14))),
)
HIND_LEG = (
    Bone(70, ((0, 34, 36), (0.5, 30, 32), (1, 20, 19))),
    Bone(60, ((0, 20, 19), (0.6, 13, 14), (1, 13, 11))),
    Bone(42, ((0, 13, 11), (1, 12, 13))),
)


def _leg(root: Point, bones: tuple[Bone, ...], angles: Angles) -> Shape:
    """Three bones and a paw."""
    shape: Shape = []
    for bone, angle in zip(bones, angles, strict=True):
        shape += pinned(bone.shape(), root, angle)
        root = root + bone.length * towards(angle)
    paw = blob("-12,-4 -11,12! 22,13! 23,3 12,-6")
    return shape + pinned(paw, root, angles[2] if angles[2] < 60 else angles[2] - 70)


def figure(pose: DogPose = STAND) -> Figure:
    """The dog in a pose, with its hips over the origin."""
    trunk = blob(
        "-34,-6 -22,-34 20,-38 70,-36 116,-44 156,-30 174,4 164,40 144,58! 138,52! 122,66! 116,59! 98,64! 94,56! "
        "76,54! 74,46! 50,32 20,26 -20,24"
    )
    head = blob(
        "-28,-4 -18,-26 8,-32 30,-29 42,-27! 44,-21! 66,-17 88,-15 98,-13 101,-3 96,4! 97,18 92,34! 87,31! 83,37! "
        "77,33! 71,36! 56,29 36,28 8,32 -18,22"
    )
    ears = blob("-24,-14! -24,-38 -16,-54! 4,-52 22,-42 34,-26! 8,-20!")
    fold = stroke("-14,-47,1 -2,-32,2.4 18,-21,1")
    withers = carried(134, -8, pose.pitch)
    rise = 152 - pose.neck
    skull = withers + 88 * towards(rise)
    neck = Bone(88, ((0, 38, 36), (0.5, 29, 27), (1, 26, 25)))

    def on_head(shape: Shape) -> Shape:
        return pinned(shape, skull, -pose.nod)

    tail = pinned(stroke("0,6,24 -10,-30,19 -8,-62,15 2,-88,7"), carried(-16, -24, pose.pitch), -pose.wag)
    body = place(trunk, turn=pose.pitch) + pinned(neck.shape(), withers, rise) + on_head(head + ears) + tail
    far, near = (
        _leg(carried(138, 12, pose.pitch), FORELEG, fore) + _leg(np.zeros(2), HIND_LEG, hind)
        for fore, hind in zip(pose.fore, pose.hind, strict=True)
    )
    trims = [
        Trim(pinned(neck.band(0.42, 0.54), withers, rise), BRASS, 0.85),
        Trim(on_head(fold), CLOTH, 0.6),
        Trim(on_head(oval(35, -11, 6, 5)), PALE),
        Trim(on_head(oval(37, -11, 3.4))),
    ]
    mouth = on_head(oval(74, 18, 1))[0].mean(axis=0)
    return Figure(body + far + near, trims, skull, [mouth]).grounded()
