"""The traveller: cloche hat, pale feather, belted coat and the film's only red."""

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
    leg,
    pinned,
)
from art.film import RED, Shape, blob, place, rect

STAND = Pose((Leg(5, 2), Leg(-4, -8)), (Arm(4, 16), Arm(-12, 2)), wind=0.1)
WALK = Pose((Leg(20, 14, 10), Leg(-12, -28, -24)), (Arm(18, 44), Arm(-22, -8, "fist")), lean=3, wind=0.35)

THIGH = Bone(195, ((0, 42, 42), (0.5, 31, 34), (1, 19, 20)))
SHIN = Bone(190, ((0, 19, 20), (0.3, 28, 16), (0.72, 14, 11), (1, 11, 11)))
UPPER_ARM = Bone(130, ((0, 27, 27), (0.5, 23, 23), (1, 20, 20)))
FOREARM = Bone(116, ((0, 20, 20), (0.3, 20, 20), (0.78, 14, 14), (1, 19, 19)))


def portrait() -> tuple[Shape, list[Trim]]:
    """Face, bob and hat, with the ear at the origin."""
    face = blob(
        "35,-92 70,-62 81,-38 85,-17 83,-1 88,13 98,29 104,39 101,46 90,51 90,57 95,64 91,69 83,71! 91,74 90,80 "
        "83,87 84,99 79,110 66,114 42,114 28,124 22,150 24,190! -52,190! -40,130 -42,75 -75,40 -92,-10 -78,-70 -20,-98"
    )
    cloche = blob(
        "110,-34! 97,-50 84,-62! 76,-88 48,-114 0,-126 -56,-112 -92,-72 -102,-24 -100,2! -110,22 -126,36! "
        "-84,32 -34,6 18,-26 68,-42"
    )
    band = blob("85,-61! 79,-82! 25,-74 -45,-46 -102,-20! -101,3! -40,-22 28,-52")
    feather = blob(
        "-34,-38! -62,-74 -104,-98 -160,-100! -138,-90! -146,-84! -120,-76! -128,-68! -98,-60! -102,-52! -68,-42"
    )
    bob = blob("52,-45! 34,-20 18,10 20,36 32,48 48,48! 32,64 4,70 -34,80 -68,80 -92,62 -100,20! -40,-50!")
    eye = blob("46,4! 57,-4 70,-5! 66,1 68,8! 57,8")
    return face + cloche + feather + bob, [Trim(band, CLOTH, 0.4), Trim(feather, PALE), Trim(eye, PALE, 0.85)]


def _scarf(wind: float) -> Shape:
    """The scarf in the head's frame: it hangs down her back, or streams out."""
    collar = blob("34,120! 38,140 30,162! -20,160 -66,140! -60,114 -48,92! -10,112")
    tail = blob("20,-18! -90,-30 -180,-8 -280,-50 -396,-70! -376,-34! -400,0! -280,0 -180,24 -90,14 20,22!")
    short = blob("20,-14! -70,-6 -150,30 -250,34! -236,56! -246,82! -150,62 -70,26 20,20!")
    turn = 6 - 84 * (1 - wind) ** 0.9
    return collar + place(tail, -62, 122, 0.8 + 0.2 * wind, turn) + place(short, -58, 124, 0.85, turn)


def figure(pose: Pose = STAND) -> Figure:
    """The traveller in a pose."""
    shoe = blob("-11,-6! -18,10 -18,24 -12,36 -11,50! -4,50! -2,30! 12,38 28,50! 70,50! 61,39 36,27 18,8 11,-6!")
    torso = blob(
        "-52,10! -46,-40 -33,-78! -42,-112 -50,-165 -46,-206 -30,-232! 18,-232! 28,-206 46,-178 53,-158 "
        "42,-124 33,-78! 44,10!"
    )
    neck = carried(4, -232, pose.lean)
    ear = neck + carried(2, -60, pose.nod * 0.6 + pose.lean * 0.4)

    def on_head(shape: Shape) -> Shape:
        return pinned(shape, ear, -pose.nod, 0.46)

    head, head_trims = portrait()
    arms = [arm(one, carried(-8, -198, pose.lean), UPPER_ARM, FOREARM, 0.88) for one in pose.arms]
    coat = place(torso, turn=pose.lean) + coat_skirt(pose, (33, -78), THIGH.length, 34, 54)
    belt, scarf = place(rect(-35, -86, 35, -72), turn=pose.lean), on_head(_scarf(pose.wind))
    body = coat + on_head(head) + scarf
    for limb in (*arms, *(leg(one, THIGH, SHIN, shoe) for one in pose.legs)):
        body += limb.shape
    trims = [
        Trim(belt, CLOTH, 0.4),
        Trim(arms[1].shape),
        *(trim._replace(shape=on_head(trim.shape)) for trim in head_trims),
        Trim(scarf, RED * 0.9, outlined=False),
    ]
    return Figure(body, trims, ear, [limb.end for limb in arms]).grounded()
