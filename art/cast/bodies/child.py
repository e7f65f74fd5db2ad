"""The child's head in outline, under his baker's-boy cap."""

from art.film import Shape, blob, oval


def portrait() -> Shape:
    """Face, hair and cap, with the mouth open and the ear at the origin."""
    face = blob(
        "0,-96 60,-78 84,-44 88,-16 85,2 92,15 103,27 100,36 90,41 93,52 88,56 70,58! 78,68 86,72 80,80 78,92 "
        "64,98 36,98 24,110 24,150! -40,150! -38,92 -76,50 -96,-10 -72,-72"
    )
    hair = blob(
        "84,-50! 102,-24! 84,-30! 40,-20! -8,66! -28,82! -37,70! -56,80! -60,64! -82,64! -82,48! -106,38! -97,20 "
        "-100,-30!"
    )
    cap = blob("-98,-4! -122,-30 -120,-72 -70,-112 0,-124 66,-112 104,-86 86,-58! 0,-36") + oval(-14, -125, 11, 8)
    return face + hair + cap + blob("60,-68! 104,-64 148,-46! 106,-41 44,-44!")
