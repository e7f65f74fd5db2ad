"""Hands. The wrist is at (0, 0); those made for close-ups are lists of parts, farthest first."""

from art.film import Shape, blob, join, oval, stroke

# For figures: the fingers point down, and an open hand is 76 long.
FIST = blob("-10,-4! -14,16 -15,36 -4,48 12,46 19,32 19,18 10,-4!")
OPEN_HAND = (
    blob("-11,-4! -12,8 -16,24 -15,43! 0,48 15,44! 16,22 11,6 11,-4!")
    + stroke("7,12,16 21,27,11 28,43,7.5")
    + join(
        stroke([(x, 36, 9.5), (x + fan, 36 + length * 0.55, 8.6), (x + fan * 1.8, 36 + length, 7)])
        for x, fan, length in ((10.5, 2.5, 34), (3.2, 0.2, 38), (-4, -1.2, 35), (-10.8, -4, 26))
    )
)

# For close-ups: the fingers point right, and the wrist is about 110 wide.
# Thumb and index meet at (390, 24).
PINCH: list[Shape] = [
    stroke("130,-56,60 232,-142,41") + stroke("232,-142,41 282,-166,35 326,-172,27"),
    stroke("160,-66,66 284,-132,48") + stroke("284,-132,48 352,-134,40 404,-120,30"),
    stroke("190,-76,62 316,-102,52") + stroke("316,-102,52 380,-82,42 426,-60,31"),
    blob(
        "-90,-52! 0,-48 70,-66 140,-94 186,-106 222,-102 270,-94 312,-90 336,-76 370,-42 388,-20 404,12 398,29 380,27 "
        "360,6 343,-9! 324,-26 303,-38! 266,-36 232,-32 210,-16 214,6 244,20 290,26 330,20 372,18 398,28 392,50 352,68 "
        "298,84 240,86 186,98 120,94 56,70 0,56 -90,62!"
    )
    + oval(383, 21, 17, 12),
]

# The back of a hand whose index points at (420, -62), the other fingers folded under.
POINT: list[Shape] = [
    blob("30,-40 80,-84 140,-116 196,-124 244,-116 258,-98 240,-84 190,-70 100,-10"),
    stroke("150,56,50 226,72,40"),
    stroke("160,22,56 258,34,46"),
    stroke("170,-14,58 278,-10,48"),
    blob(
        "-120,-56! 0,-50 60,-66 130,-80 196,-88 250,-84 304,-86 356,-82 404,-78 420,-62 404,-46 356,-43 304,-39 "
        "256,-34! 228,-22 216,20 190,72 150,84 90,76 40,58 0,52 -120,60!"
    ),
]
