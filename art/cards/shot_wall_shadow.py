"""In an alley the child backs away from a huge shadow, which is only a cat's."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.cast.heads import child
from art.cast.props import LANTERN_FLAME, LANTERN_FRAME, LANTERN_GLASS
from art.film import (
    AMBER,
    Camera,
    Frame,
    Mask,
    Shape,
    Y,
    blob,
    blur,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    poly,
    ramp,
    rect,
    rgb,
    spline,
    spot,
    stroke,
)
from art.sets import daylight, seafront

WALL_FOOT = 580
INK = rgb("140a0a")
# The cat and the child face right. The cat's origin is on the ground, and his is at his ear.
CAT_HEAD = blob(
    "-46,-10 -44,-44! -46,-94! -12,-56! 2,-56! 22,-94! 34,-44 50,-22 68,-10 66,6! 59,8! 55,30! 47,9! 12,14! 38,40! "
    "46,26! 50,45! 54,52 36,59 0,48 -34,28"
)
CAT_BACK = "-130,-150 -122,-205 -70,-272 0,-290 62,-258 112,-212"
CHILD_HEAD = (
    blob(
        "0,-98 82,-50 88,-22 85,4 102,30 100,40 89,45! 92,57! 72,66! 84,81! 77,100 54,109 26,110! 22,170! -44,170! "
        "-38,84 -80,52 -98,0"
    )
    + blob(child.CAP)
    + blob(child.PEAK)
)
JERSEY = blob("-12,36! -23,52 -26,84 -20,116 -20,142! 0,146 27,140! 26,104 22,66 8,38!")
SHORTS = blob("-19,136! -24,160 -30,206! -2,210! 8,180! 20,208! 46,198! 26,136!")
LEGS = lit.strokes("31,196,19 38,218,16 46,244,16 56,282,10", "-15,200,19 -18,220,16 -32,246,16 -46,278,10")
BOOTS = blob("49,274! 51,296! 86,296! 84,287 70,283 61,272!") + blob(
    "-50,268! -62,286! -42,296! -24,296! -27,288 -36,283 -39,272!"
)
ARM = lit.strokes("0,58,21 30,96,16", "30,96,16 62,74,12") + place(lit.OPEN_HAND, 63, 73, 0.36, -58)


def _cat() -> Shape:
    """Arched and bristling, with its tail up."""
    body = blob(f"{CAT_BACK} 150,-200! 140,-140! 100,-116 60,-142 0,-182 -50,-162 -84,-112")
    legs = lit.strokes(
        "-104,-150,54 -124,-84,30 -142,-48,20 -144,-9,18",
        "-84,-140,44 -84,-84,27 -98,-48,19 -92,-9,18",
        "100,-150,50 118,-80,27 136,-9,19",
        "78,-150,42 80,-80,25 86,-9,19",
    )
    paws = join(oval(x, -9, 18, 9) for x in (-137, -85, 93, 143))
    tail = stroke("-112,-190,32 -166,-240,30 -176,-310,32 -150,-366,14")
    spine = spline(CAT_BACK, False)
    hackles = join(
        stroke([(x * 0.94, y + 12, 24), (x * 1.1 - 6, (y + 150) * 1.16 - 150, 1)])
        for x, y in spine[np.linspace(len(spine) * 0.25, len(spine) * 0.9, 13).astype(int)]
    )
    return body + legs + paws + tail + hackles + place(CAT_HEAD, 168, -196, 1, -6)


def _with_eye(x: float, y: float, scale: float) -> Mask:
    eye = blob("174,-226! 192,-226 204,-213! 186,-213")
    return np.asarray(mask(place(_cat(), x, y, scale)) * (1 - mask(place(eye, x, y, scale))))


def _stood(shape: Shape) -> Shape:
    return place(shape, 1052, 312, 1.08, flip=True)


def _leaning(shape: Shape) -> Shape:
    """Tipped back from the hips."""
    return place(place(shape, 0, -146), 0, 150, turn=-13)


def _child(f: Frame) -> None:
    """His weight is on his back foot, and one hand is up."""
    figure = _stood(_leaning(place(CHILD_HEAD, -2, 7, 0.32, -8) + JERSEY + ARM) + SHORTS + LEGS + BOOTS)
    f.paint(stroke("970,631,8 1090,630,14 1170,584,16"), 0.06, 0.6, 5)
    f.paint(mask(place(figure, 84, -50)) * (Y < WALL_FOOT), 0.2, 0.3, 7)
    f.paint(figure, INK)
    stripes = join(stroke([(-30, y, 4.5), (0, y + 3, 4.5), (30, y, 4.5)]) for y in range(58, 140, 12))
    knit, chest, sleeve = (mask(_stood(_leaning(part))) for part in (stripes, JERSEY, ARM))
    f.paint(knit * chest * (1 - sleeve), 0.36)


def _bricks(rng: np.random.Generator) -> Mask:
    """How much lighter or darker than the wall each brick and joint is."""
    bricks = [
        rect(x + row % 2 * 34, y, x + row % 2 * 34 + 65, y + 23)
        for row, y in enumerate(range(-16, WALL_FOOT, 26))
        for x in range(-68, 1280, 68)
    ]
    lots = rng.integers(0, 3, len(bricks))
    relief = np.full_like(Y, -0.05)
    for lot in range(3):
        relief += mask(join(brick for brick, drawn in zip(bricks, lots, strict=True) if drawn == lot)) * (
            0.035 + 0.018 * lot
        )
    return np.asarray(relief * ramp(noise(5, 260), -1.6, 0.2) + noise(6, 14) * 0.008)


def draw() -> Image.Image:
    """Paint the card."""
    light = spot(720, 420, 720, 440)
    f = Frame(AMBER, 0.2 + 0.72 * light + _bricks(np.random.default_rng(28)))
    daylight.shadow(f, blur(_with_eye(560, WALL_FOOT + 4, 1.5), 3), soft=0, tint=rgb("483840"))
    pipe = (
        line(1240, 0, 1240, 570, 20)
        + line(1240, 570, 1218, 594, 20)
        + join(rect(1224, y, 1256, y + 12) for y in (110, 320, 520))
    )
    f.paint(place(pipe, 16), 0.1, 0.5, 5)
    f.paint(pipe, 0.07)
    ground = f.paint(rect(0, WALL_FOOT, 1280, 720), 0.22 + 0.62 * spot(420, 670, 700, 170))
    seafront.paving(f, Camera((0, 1, 0), 800, (640, 440)), ground, (0.22, 0.17), 5, 0.3)
    f.paint(rect(0, WALL_FOOT - 4, 1280, WALL_FOOT + 4), 0.08, 0.6, 2)
    for paw, foot in ((250, 350), (312, 762)):
        f.paint(poly((paw, 692), (paw + 16, 692), (foot + 24, WALL_FOOT), (foot - 10, WALL_FOOT)), 0.12, 0.45, 3)
    f.paint(_with_eye(290, 694, 0.29), INK)
    _child(f)
    f.paint(oval(140, 706, 42, 6), 0.08, 0.7, 3)
    f.lamp(place(LANTERN_GLASS, 140, 590, 0.58), rgb("ffe49c"), 44, 2.6)
    f.paint(place(LANTERN_FLAME, 140, 590, 0.58), rgb("ffffff"))
    f.paint(place(LANTERN_FRAME, 140, 590, 0.58), 0.06)
    return f.develop(0.3)
