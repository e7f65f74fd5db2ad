"""A stag near a thatched cottage, in a clearing crossed by sunbeams."""

import numpy as np
from PIL import Image

from art.film import (
    LAMP,
    Frame,
    Mask,
    Shape,
    W,
    X,
    Y,
    blob,
    edge,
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
    shift,
    spot,
    stroke,
)
from art.scenery import arch, mist, ridge, steam
from art.sets.daylight import (
    SUNLIGHT,
    cast_shadow,
    develop_day,
    gradient,
    shadow,
)
from art.sets.greenery import bare_tree, foliage, grass, leaves
from art.sets.weather import ground_noise

GLADE = "07140f 1f4a3c 6f9c62 e0e09a fffbe0"
SUN = (430, 70)


def trunk(rng: np.random.Generator, x: float, y: float, width: float) -> Shape:
    """A trunk that rises out of the frame, with roots and two boughs."""
    sway = rng.normal(0, width * 0.25 + 5, 3) + x
    shape = stroke(
        [
            (x, y - width * 0.7, width * 1.2),
            (sway[0], y * 0.66, width * 0.9),
            (sway[1], y * 0.33, width * 0.8),
            (sway[2], -30, width * 0.75),
        ]
    )
    for side in (-1, 1):
        shape += stroke(
            [
                (x, y - width * 1.6, width * 0.7),
                (x + side * width * 0.55, y - width * 0.3, width * 0.5),
                (x + side * width * 1.4, y + 2, 2),
            ]
        )
        shape += bare_tree(rng, sway[1], y * 0.33, 60 + width * 0.7, width * 0.42, side * rng.uniform(30, 50), 2)
    return shape


def paint_woods(f: Frame, rng: np.random.Generator, glow: Mask) -> None:
    """Three ranks of trees, each darker than the one behind."""
    for xs, y, width, value in (
        (range(20, W, 62), 500, 11, 0.48),
        (range(50, W, 135), 515, 20, 0.36),
        ((200, 690, 1080), 540, 38, 0.22),
    ):
        trees = join(trunk(rng, x + rng.normal(0, 14), y, width * rng.uniform(0.7, 1.2)) for x in xs)
        trees += join(leaves(rng, x, rng.uniform(-10, 190 - width * 3), 90, 44, 11) for x in rng.uniform(0, W, 13))
        trees += join(leaves(rng, x, y, 60, 26, 9) for x in rng.uniform(0, W, 12))
        f.paint(trees, value + 0.26 * glow, soft=14 / width)
        mist(f, width, 380, 560, 0.56 + 0.36 * glow, 0.45)


def paint_clearing(f: Frame, rng: np.random.Generator) -> None:
    """Dappled grass, the path to the door and flowers."""
    ground = ridge(2, "0,540 400,548 800,540 1280,530", 2)
    dapple = ramp(ground_noise(3, 480, 110), -0.3, 0.5)
    lawn = 0.4 + spot(600, 570, 480, 130) * (0.24 + 0.17 * dapple)
    f.paint(ground, lawn)
    path = blob("838,560! 884,560! 850,600 740,650 720,730! 480,730! 600,640 790,594")
    f.paint(
        shift(path, noise(4, 20, 6) * 5, 0 * X),
        gradient("8c9460 fbe6a8", spot(720, 600, 300, 110) * (0.6 + 0.4 * dapple)),
    )
    tufts = join(grass(rng, x, y, 12, (y - 500) * 0.13, 9) for x, y in rng.uniform((0, 550), (W, 720), (240, 2)))
    f.paint(tufts, lawn - 0.1, 1 - mask(path))
    flowers = join(
        oval(x, y, (y - 480) / 70, (y - 480) / 100) for x, y in rng.uniform((100, 570), (1200, 720), (260, 2))
    )
    f.paint(flowers, gradient("8c8ce0 fff8e0", ramp(noise(5, 120), -0.2, 0.2)), 1 - mask(path))


def paint_cottage(f: Frame, rng: np.random.Generator) -> None:
    """Half-timbered walls under a deep thatch, with a crooked chimney."""

    def put(shape: Shape) -> Shape:
        return place(shape, 880, 562, 1.05)

    steam(f, 4, "972,250,6 964,215,13 990,170,20 970,110,30", 1, 0.78, 0.7 * ramp(Y, 80, 240))
    shadow(f, put(poly((-150, -4), (160, -4), (360, 60), (-40, 44))), 0.9, 8)
    f.paint(
        put(blob("66,-180! 72,-240 68,-284! 62,-286! 62,-296! 110,-292! 108,-282! 102,-280! 104,-230 108,-160!")),
        gradient("3a3c30 a89870", 0.4 + noise(6, 9, 5, 2) * 0.16),
    )
    walls = f.paint(
        put(blob("-140,0! -148,-70 -144,-170! 150,-170! 154,-70 146,0!")),
        gradient("4c5a48 d8c890 fbe8b4", ramp(Y, 420, 540) * (0.4 + 0.6 * ramp(X, 1040, 720))),
    )
    timbers = (
        join(line(x, 0, x + 3, -150, 7) for x in (-142, -60, 26, 146))
        + line(-150, -26, -60, -28, 5)
        + line(26, -28, 150, -25, 5)
    )
    f.paint(put(timbers + line(112, -28, 146, -90, 5) + rect(-150, -6, 150, 0)), rgb("3e3020"), walls)
    f.paint(put(place(arch(0, 58, 27, 0), -18, 0, turn=180)), gradient("16343c 2f6470", 0.5 + 0.4 * np.sin(X * 0.7)))
    outline = (
        "-186,-88! -166,-140 -128,-220 -104,-252! -10,-238 104,-246! 140,-196 172,-130 "
        "192,-86! 120,-92 40,-94 -18,-112 -76,-96"
    )
    thatch = shift(put(blob(outline)), 0 * X, noise(7, 3, 60, 2) * 1.5)
    straw = shift(noise(8, 3, 46, 2), (X - 880) * (Y - 300) / 520, 0 * Y)
    courses = (Y + noise(9, 50) * 3) % 34 / 34
    f.paint(
        thatch,
        gradient(
            "3a3018 9a7430 e8bc5c fff0b0",
            0.14 + 0.46 * spot(740, 320, 230, 170) + straw * 0.06 + courses * 0.1 - 0.3 * edge(thatch, 0, 12, 3),
        ),
    )
    f.paint(
        put(
            blob("-54,-142! -38,-180 -14,-194 10,-180 28,-142!")
            + stroke("-62,-150,2 -40,-184,8 -14,-196,10 12,-184,8 36,-150,2")
        ),
        rgb("4a3818"),
    )
    windows = ((-102, -56), (72, -56), (-14, -164))
    f.paint(put(join(rect(x - 20, y - 21, x + 20, y + 21) for x, y in windows[:2])), rgb("3e3020"))
    panes = join(rect(x + a, y + b, x + a + 14, y + b + 15) for x, y in windows for a in (-15, 1.5) for b in (-16, 1.5))
    f.lamp(put(panes + oval(-2, -38, 2.4)), LAMP, 9, 0.7)
    shrubs = ((730, 552, 44, 26), (970, 556, 50, 22), (1046, 520, 36, 56))
    foliage(f, join(leaves(rng, *shrub, 8) for shrub in shrubs), "1f4a3c b4c868", (-6, -7))
    f.paint(
        join(oval(x + rng.normal() * rx * 0.4, y + rng.normal() * ry * 0.35, 2.8) for x, y, rx, ry in shrubs * 14),
        rgb("ffd6dc"),
    )


def stag() -> Shape:
    """A stag with its head high, facing right, its hooves on y = 0."""
    body = blob(
        "-66,-112 -46,-126 -8,-122 26,-128 42,-146 50,-170 60,-182 74,-180 86,-172 100,-166 98,-158 80,-156 72,-148 "
        "70,-122 60,-92 44,-74 10,-72 -26,-80 -52,-78 -68,-92"
    )
    forelegs = ("42,-90,22 44,-46,8 44,-38,8 44,-3,5", "34,-88,18 60,-60,9 66,-52,7 59,-22,5")
    hind_legs = ("-50,-100,34 -54,-66,16 -68,-44,8 -68,-3,5", "-42,-96,28 -36,-66,14 -46,-42,8 -38,-3,5")
    beam = ("0,0,5 -14,-20,4.5 -28,-44,4 -24,-76,1", "-3,-6,4 10,-14,3 16,-26,1", "-14,-20,4 -2,-34,3 0,-48,1")
    antler = join(map(stroke, (*beam, "-27,-42,3 -14,-56,2.4 -10,-70,1", "-26,-38,3 -42,-52,2.4 -46,-66,1")))
    ends = stroke("58,-176,5 46,-184,9 34,-188,1") + stroke("-64,-116,8 -74,-112,8 -78,-100,1")
    return (
        body
        + join(map(stroke, forelegs + hind_legs))
        + ends
        + place(antler, 62, -180)
        + place(antler, 68, -180, 0.92, 48)
    )


def fern(x: float, y: float, length: float, turn: float) -> Shape:
    """One arching frond."""
    t = np.linspace(0.1, 1, 22)
    side = np.sign(turn)
    leaflet = poly((0, -2.4), (8, -2.6), (22, 0), (8, 2.2), (0, 2.4))
    frond = join(
        place(leaflet, side * 40 * k**2.5, -100 * k + 16 * k**4, 1.05 - k * 0.9, side * 70 * k * k + a)
        for k in t
        for a in (-20, 200)
    )
    return place(frond, x, y, length / 100, turn)


def paint_foreground(f: Frame, rng: np.random.Generator) -> None:
    """Two old oaks and ferns frame the clearing."""
    oaks = trunk(rng, 40, 730, 112) + trunk(rng, 1250, 730, 100)
    m = f.paint(oaks, 0.09 + 0.035 * noise(3, 9, 130, 3))
    f.light(edge(m, np.sign(640 - X) * 6, -2, 3), 0.72, 0.55 + 0.2 * noise(3, 9, 130, 3))
    crowns = (
        (40, 30, 170, 80),
        (250, 10, 130, 66),
        (260, 140, 84, 46),
        (1220, 40, 170, 90),
        (1030, 0, 150, 56),
        (830, -20, 120, 46),
    )
    foliage(f, join(leaves(rng, *crown, 20) for crown in crowns), "0a1c14 16382a 7ca048", (-3, 6))
    fronds = join(
        fern(x, 740, rng.uniform(120, 200), turn) for x in (130, 270, 1010, 1160) for turn in (-46, -18, 8, 36)
    )
    f.paint(fronds + grass(rng, 640, 730, 640, 40, 400), 0.08)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(12)
    glow = spot(480, 270, 440, 420)
    f = Frame(GLADE, 0.58 + 0.4 * glow)
    paint_woods(f, rng, glow)
    paint_clearing(f, rng)
    paint_cottage(f, rng)
    bearing = np.arctan2(X - SUN[0] + 120, Y - SUN[1] + 220)
    beams = np.interp(bearing, np.linspace(-0.3, 1.1, 44), np.random.default_rng(4).random(44) ** 2.5, 0, 0)
    f.light(beams * ramp(Y, 700, 150), rgb("ffe498"), 0.8, 2)
    f.light(spot(*SUN, 170), rgb("ffdc88"), 0.95)
    deer = place(stag(), 450, 600, 1.05)
    shadow(f, cast_shadow(deer, 598, 0.4, 0.25), 0.9, 2)
    f.light(edge(f.paint(deer, rgb("2a2414")), -1, -2), LAMP, 0.8)
    f.lamp(
        join(oval(x, y, rng.uniform(0.6, 1.8)) for x, y in rng.uniform((200, 200), (1100, 620), (70, 2))), SUNLIGHT, 4
    )
    paint_foreground(f, rng)
    return develop_day(f, "88a494", 560)
