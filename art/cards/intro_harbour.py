"""A sunny harbour with its town, lighthouse, boats and gulls."""

import numpy as np
from PIL import Image

from art.film import (
    Frame,
    Shape,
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
from art.scenery import ridge
from art.sets.daylight import (
    SEA,
    SUNLIGHT,
    cloud,
    develop_day,
    flock,
    gradient,
    gull,
    haze,
    shadow,
    sky,
    sun,
    sunbeams,
    wisps,
)
from art.sets.greenery import foliage, leaves
from art.sets.weather import glitter, reflect

WATERLINE = 446
SUN = (925, 270)
FACADES = ("fdf0d2", "f3cf8e", "f0b795", "fff8e6", "b9d3cf")


def paint_houses(f: Frame, rng: np.random.Generator, right: float, base: float, size: float) -> None:
    """One terrace of gabled houses, stepping down from the left edge to `right`."""
    fronts: list[Shape] = [[] for _ in FACADES]
    sides, slates, windows = [], [], []
    x = -20.0
    while x < right:
        w, h = size * rng.uniform(0.8, 1.2), size * rng.uniform(1, 1.55)
        y, deep = min(base - (right - x) * (WATERLINE - 16 - base) * 0.0016, base), size * 0.36
        top, peak = y - h, y - h - w * 0.45
        fronts[rng.integers(5)] += poly((x, y + 30), (x, top), (x + w / 2, peak), (x + w, top), (x + w, y + 30))
        sides += rect(x - deep, top, x, y + 30)
        slates += poly((x - deep - 2, top + 1), (x + w / 2 - deep, peak), (x + w / 2, peak), (x, top + 1))
        slates += line(x + w / 2, peak, x + w + 2, top + 1, 2.2) + rect(x + w * 0.2, peak - 6, x + w * 0.32, peak + 6)
        for v in np.arange(top + 4, y - size * 0.25, size * 0.4):
            windows += join(rect(x + w * u, v, x + w * (u + 0.17), v + size * 0.23) for u in (0.2, 0.62))
        x += w + deep
    f.paint(sides, rgb("8f9db2"))
    for front, colour in zip(fronts, FACADES, strict=True):
        f.paint(front, rgb(colour) * (1 - 0.16 * ramp(Y, base - size, base + 10))[..., None])
    f.paint(slates + windows, rgb("3d566c"))


def paint_town(f: Frame, rng: np.random.Generator) -> None:
    """The hill, the church and the terraces above the quay."""
    f.paint(ridge(1, "0,300 500,350 700,392 800,424 1280,470", 3), rgb("a6c4c4"))
    f.paint(ridge(2, "0,196 160,214 340,290 520,390 600,450 1280,700", 3), rgb("79a08a"))
    trees = join(leaves(rng, x, np.interp(x, (0, 160, 520), (206, 220, 390)), 26, 18, 6) for x in range(0, 520, 30))
    foliage(f, trees, "4f7f72 b5c98a", (6, -6))
    f.paint(rect(196, 170, 232, 320), gradient("8f9db2 fdf0d2", ramp(X, 205, 207)))
    f.paint(
        poly((192, 172), (214, 92), (236, 172)) + line(214, 80, 214, 96, 1.6) + line(219, 186, 219, 202, 8),
        rgb("3d566c"),
    )
    for right, base, size in ((300, 312, 30), (410, 352, 33), (490, 392, 37), (540, 430, 42)):
        f.paint(ramp(X, right + 200, right) * ramp(Y, 60, 200), SUNLIGHT, 0.07)
        paint_houses(f, rng, right, base, size)


def paint_lighthouse(f: Frame) -> None:
    """The jetty and the striped tower at its end."""
    stone = gradient("8a8a84 e2cfa4", 0.55 + noise(4, 9, 4, 2) * 0.16 - 0.6 * ramp(Y, 434, 448))
    f.paint(rect(0, 428, 640, 448) + rect(640, 432, 1000, 448) + rect(960, 418, 1130, 448), stone)

    def put(shape: Shape) -> Shape:
        return place(shape, 1040, 420, 1.2)

    f.paint(put(rect(26, -26, 66, 0)), rgb("fdf0d2"))
    f.paint(put(poly((24, -26), (30, -42), (60, -42), (70, -26)) + rect(46, -18, 54, -8)), 0.2)
    tower = f.paint(put(blob("-34,0! -24,-80 -19,-170! -28,-180! 28,-180! 19,-170! 24,-80 34,0!")), rgb("fffaea"))
    f.paint(put(rect(-40, -54, 40, -24) + rect(-40, -114, 40, -84) + rect(-40, -182, 40, -144)), rgb("27506c"), tower)
    shadow(f, tower * ramp(X, 1004, 1046), 1, 0, rgb("74789c"))
    f.paint(put(rect(-14, -216, 14, -180)), rgb("ffe6a0"))
    cap = blob("-20,-215! -10,-229 0,-234! 10,-229 20,-215!") + line(0, -230, 0, -248, 2)
    rail = line(-28, -193, 28, -193, 1.5) + join(line(x, -193, x, -180, 1.3) for x in range(-28, 29, 8))
    panes = join(line(x, -216, x, -180, 1.8) for x in (-14, -5, 5, 14))
    f.paint(
        put(cap + rail + panes + line(3, -4, 3, -14, 9) + line(3, -66, 3, -72, 5) + line(3, -126, 3, -132, 5)), 0.13
    )


def paint_boat(f: Frame, x: float, y: float, scale: float, sails: str, hull: str) -> None:
    """A gaff-rigged fishing boat, afloat at (x, y), with its reflection."""

    def put(shape: Shape) -> Shape:
        return place(shape, x, y, scale)

    body = put(blob("-112,-30! -20,-22 60,-28 112,-44! 104,-16 92,0! -92,0!"))
    canvas = put(
        blob("8,-48! 10,-196! -74,-256! -88,-150 -118,-56! -50,-46")
        + blob("22,-226! 96,-150 160,-58! 100,-54 52,-46! 48,-130")
        + blob("11,-204! 12,-278! -64,-256!")
    )
    ripple = noise(5, 40, 4, 2)
    for part, colour, alpha in ((canvas, sails.split()[0], 0.55), (body, "0c2c3a", 0.8)):
        mirrored = shift([p * (1, -0.7) + (0, y * 1.7) for p in part], ripple * 6 * scale, 0 * X)
        f.paint(mirrored * ramp(ripple, -1.4, -0.6), rgb(colour), alpha, 0.7)
    belly = 0.25 + 0.8 * edge(canvas, 36 * scale, -8, 16 * scale) + noise(6, 14, 140, 2) * 0.06
    cloth = f.paint(canvas, gradient(sails, belly))
    f.paint(put(join(line(u, -40, u * 0.7 + 2, -260, 0.8) for u in range(-100, 10, 17))), 0.1, cloth * 0.22)
    spars = line(14, -24, 14, -292, 4) + line(12, -46, -122, -54, 3.4) + line(12, -196, -78, -259, 3)
    ropes = line(14, -260, 168, -52, 0.9) + line(14, -230, 36, -26, 0.9) + line(-118, -54, -104, -30, 0.9)
    fittings = line(100, -40, 168, -52, 3) + rect(-60, -40, -24, -22) + poly((14, -292), (40, -286), (14, -281))
    f.paint(put(spars + ropes + fittings), 0.1)
    planks = f.paint(body, gradient(f"{hull} 0c2230", ramp(Y, y - 34 * scale, y + 6 * scale)))
    f.paint(put(stroke("-112,-25,4 -20,-17,4 60,-23,4 112,-38,4")), rgb("fdf0d2"), planks)


def paint_quay(f: Frame) -> None:
    """The near quay in shade: barrels, a bollard, its rope and a perched gull."""
    quay = poly((0, 640), (430, 668), (470, 720), (0, 720))
    quay += blob("290,668! 298,620 296,598! 276,590 286,574 320,568 354,574 364,590 344,598! 342,620 352,668!")
    quay += stroke("330,620,7 420,664,6 540,700,6 680,724,6") + line(294, 616, 346, 622, 9)
    barrels = ((50, 650, 1.15), (158, 656, 0.9))
    quay += join(place(blob("-40,0! -50,-60 -40,-120! 40,-120! 50,-60 40,0!"), *barrel) for barrel in barrels)
    m = f.paint(quay, 0.05 + noise(3, 8, 70) * 0.015)
    hoops = join(stroke(f"-50,{v},4 0,{v + 4},4 50,{v},4") for v in (-104, -80, -40, -16))
    f.paint(join(place(hoops, *barrel) for barrel in barrels), 0.2, m)
    f.light(edge(m, 2, -1.5, 1), rgb("ffc878"), 0.6)
    bird = blob("-44,-30! -14,-42 6,-48 10,-62 20,-67 29,-60 28,-46 26,-30 10,-17 -14,-20")
    f.paint(
        place(line(0, -20, 0, 0, 2) + line(9, -20, 10, 0, 2) + poly((28, -61), (43, -55), (28, -53)), 316, 570),
        rgb("d98f2e"),
    )
    f.paint(place(bird, 316, 570), gradient("a4b4c8 fffdf0", edge(place(bird, 316, 570), 10, -14, 5) * 1.3))
    f.paint(place(blob("-54,-33! -16,-44 8,-42 6,-29 -16,-25") + oval(22, -60, 1.6), 316, 570), 0.2)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(3)
    f = Frame(SEA, 0.5)
    sky(f, 430, "2f78a4 7cb8c4 f4dcb0 ffd494")
    wisps(f, 2, 20, 300, 0.55, "ffe4bc")
    cloud(f, 4, 470, 350, 760, 290, (9, -3), "fff0cc", "a8a8c0")
    sun(f, *SUN, 40, 0.9)
    cloud(f, 7, 1220, 400, 380, 110, (-8, -4), "fff0cc", "dcb4a4")
    haze(f, 420, 50, 0.6, "ffe0a8")
    f.paint(ramp(Y, 408, 410), gradient("7dbcc4 ffecc0", spot(SUN[0], 420, 170)))
    bare_sky = f.px.copy()
    paint_town(f, rng)
    town = ramp(np.abs(f.px - bare_sky).sum(-1), 0.02, 0.08)
    shadow(f, town * ramp(Y - X * 0.55, 60, 330), 1, 0, rgb("6c7ca4"))
    f.paint(town * ramp(X, 100, 760), rgb("ffd8a0"), 0.5)
    paint_lighthouse(f)
    water = mask(rect(0, WATERLINE, 1280, 720))
    reflect(f, water, WATERLINE, 4, 1)
    f.paint(
        water,
        gradient("62b3bd 2b8498 175a72", (Y - WATERLINE) / 274 + noise(9, 120, 7) * 0.08),
        0.45 + 0.4 * ramp(Y, 446, 660),
    )
    glitter(f, 3, water, WATERLINE, 0.06 + spot(SUN[0], 520, 120, 300))
    f.light(water * spot(SUN[0] + noise(8, 60, 4, 2) * 30, 470, 130, 220), rgb("ffc070"), 0.9)
    paint_boat(f, 330, 492, 0.46, "a8b0c4 fffaea", "3f7f8a")
    paint_boat(f, 1180, 500, 0.5, "8c90ac ffecc8", "c89a4a")
    paint_boat(f, 660, 590, 1.5, "582c20 a85c28 f0a850", "1c4458")
    flock(f, 5, 6, (760, 110, 980, 240), 34, 0.25)
    f.paint(gull(420, 110, 110, -12, 1.5) + gull(540, 64, 70, 10, 0.8) + gull(880, 70, 84, 14, 1.2), rgb("fffdf0"))
    sunbeams(f, 3, *SUN, 520)
    paint_quay(f)
    return develop_day(f, "94a0b4", 800)
