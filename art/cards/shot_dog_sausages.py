"""The dog makes off down a sunny street with a string of sausages, the keeper at its heels."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit
from art.cast.bodies.puppet import BRASS
from art.film import (
    Camera,
    Frame,
    Shape,
    Y,
    blob,
    edge,
    join,
    line,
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
from art.scenery import steam
from art.sets import daylight, seafront
from art.sets.greenery import leaves
from art.sets.housefronts import spire, terrace

SUN = lit.Backlight(700, 330, "ffdca0", "1c1418")
GROUND = 640
# The dog at full stretch, round the middle of its back.
DOG = blob(
    "-176,-122! -152,-92 -126,-50! -80,-48 -20,-44 40,-54 78,-82 104,-116 128,-130 158,-127 174,-116! 206,-110 "
    "234,-106 243,-94 235,-80! 164,-80! 184,-62! 228,-58 226,-46 204,-40 176,-42 150,-48 134,-38 126,-10 122,16! "
    "160,24 200,26 222,20 238,28 232,44 200,47 150,52 100,56 70,58 30,52 -20,32 -62,20! -84,46 -118,62 -162,66! "
    "-196,88 -218,104 -240,102 -238,86 -212,72 -178,40! -152,34 -144,6 -146,-26! -166,-66 -180,-104"
)
EARS = blob("148,-122! 138,-146 114,-158 84,-156! 102,-138 110,-110!")
FAR_LEGS = lit.strokes(
    "80,30,50 110,76,28",
    "110,76,27 166,98,20",
    "168,99,24 184,97,23",
    "-96,10,56 -88,66,32 -128,94,19 -148,124,18",
    "-148,124,20 -162,132,19",
)
JACKET = blob(
    "346,258! 318,268 276,272 232,282 216,296 204,334 196,372! 228,380! 240,350 252,324! 288,322! 272,366 252,404 "
    "232,432! 300,458 374,462! 394,424 400,384 396,356! 434,362 470,348 516,324! 502,294! 466,310 436,316! 404,292 "
    "380,274!"
)
LEGS = blob(
    "256,428! 246,466 230,506! 196,494 150,486! 144,478! 118,474! 106,506 98,548 110,556 128,538 146,526! 192,548 "
    "236,564 262,552 292,512 314,486! 356,504 392,518! 404,560 426,606! 426,640! 466,634 504,616 500,600 466,598! "
    "458,548 446,494 428,470 372,446!"
)
SEAMS = lit.strokes(
    "236,430,2 300,455,4 372,460,2",
    "366,298,1 372,336,3 396,356,2",
    "490,302,3 503,330,3",
    "200,358,3 233,366,3",
    "404,552,3 456,540,3",
    "190,494,3 182,542,3",
)


def _street(f: Frame) -> None:
    """Rows of houses that sink into the glare, and the cobbles before them."""
    for seed, left, right, base, storey, colour in (
        (12, 380, 1100, 520, 34, "ecd0a8"),
        (4, 930, 1300, 540, 72, "c4ac9c"),
        (9, 60, 440, 540, 84, "d0b498"),
    ):
        walls, roofs, windows = terrace(seed, left, right, base, storey)
        f.paint(walls + roofs + spire(right - 230, base - 60, 0.7 * (seed == 12)), rgb(colour), soft=1.4)
        f.paint(windows, rgb(colour) * 0.86, soft=1.4)
    ground = f.paint(rect(0, 530, 1280, 720), 0.56 + 0.36 * spot(SUN.x, 560, 620, 170))
    seafront.paving(f, Camera((0, 1, 0), 800, (SUN.x, 450)), ground * ramp(Y, 540, 680), (0.2, 0.16), 9, 0.35)
    daylight.haze(f, 520, 110, 0.75, "ffe8b8")
    daylight.sunbeams(f, 3, SUN.x, SUN.y, 700, 0.3)


def _shop(f: Frame) -> None:
    """The butcher's doorway and awning, with hams on their hooks."""
    hams = join(stroke(f"{x},110,2 {x},150,3 {x},166,11 {x},204,40") for x in (84, 190))
    links = line(137, 110, 137, 230, 2) + join(oval(137, y, 7, 15) for y in (152, 184, 216))
    SUN.silhouette(f, rect(-10, 0, 44, 664) + rect(-10, 640, 76, 680) + hams + links)
    for i, x in enumerate(range(-60, 260, 44)):
        stripe = poly((x - 40, 0), (x + 4, 0), (x + 44, 96), (x, 96)) + oval(x + 22, 96, 22, 18)
        f.paint(stripe, rgb(("b89468", "203840")[i % 2]) * (0.5 + 0.5 * ramp(Y, 0, 110))[..., None])
    rng = np.random.default_rng(23)
    clumps = ((1250, 40, 150, 110), (1090, 10, 120, 66), (960, -10, 90, 40), (1290, 180, 70, 60))
    f.paint(join(leaves(rng, x, y, rx, ry, 20) for x, y, rx, ry in clumps), rgb("20281c"), soft=1.2)


def _on_dog(shape: Shape) -> Shape:
    return place(shape, 920, 506, 0.92, -3)


def _sausages(f: Frame, landmarks: str) -> None:
    path = _on_dog([spline(landmarks, False)])[0]
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(path, axis=0).T))]

    def at(distance: float) -> list[float]:
        return [float(np.interp(distance, along, axis)) for axis in path.T]

    starts = np.arange(0, along[-1] - 30, 54)
    f.paint(join(stroke([(*at(d), 4), (*at(d + 27), 4), (*at(d + 44), 4)]) for d in starts), rgb("5a2c18"))
    links = f.paint(join(stroke([(*at(d), 18), (*at(d + 16), 21), (*at(d + 32), 18)]) for d in starts), rgb("a05830"))
    f.paint(edge(links, 0, 6, 2), rgb("5c2c1c"), 0.9)
    f.light(edge(links, -1, -3), rgb("ffd0a0"), 0.7)


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(daylight.NOON, 1)
    daylight.sky(f, 520, daylight.GOLDEN_SKY)
    daylight.wisps(f, 5, 0, 360, 0.6)
    daylight.sun(f, SUN.x, SUN.y - 110, 40, 0.9)
    _street(f)
    sailor = JACKET + LEGS + place(lit.OPEN_HAND, 510, 308, 0.74, -24) + place(lit.FIST, 212, 376, 0.8, 100)
    dog = _on_dog(DOG + EARS + FAR_LEGS)
    steam(f, 2, "560,630,8 640,622,18 720,632,14", 0.98, 0.8, 0.6)
    for runner, lean in ((sailor, -0.5), (dog, 0.4)):
        daylight.shadow(f, daylight.cast_shadow(runner, GROUND, lean, 0.3), 1, 4, rgb("6c5c6c"))
    SUN.figure(f, sailor, lit.KEEPER.placed(376, 222, 0.4, 2), SEAMS)
    f.paint(lit.dots(4.5, (386, 382), (381, 408), (371, 434)), BRASS * 0.8)
    patches = blob("96,-180! 180,-180! 184,-100 160,-82 112,-90 60,-150!") + oval(-30, -40, 62, 40) + oval(238, -98, 12)
    SUN.terrier(f, _on_dog(DOG + EARS), _on_dog(FAR_LEGS), _on_dog(patches), _on_dog(oval(164, -106, 5.5)))
    f.paint(_on_dog(stroke("84,-84,8 106,-60,9 131,-46,8")), rgb("3c6880"))
    _sausages(
        f, "262,-14 250,-52 220,-70 180,-70 140,-66 96,-78 50,-118 -10,-154 -80,-166 -150,-176 -220,-204 -250,-208"
    )
    _shop(f)
    return daylight.develop_day(f)
