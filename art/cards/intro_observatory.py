"""A flying saucer nears a mountain observatory under a huge ringed planet."""

import numpy as np
from PIL import Image

from art.film import (
    LAMP,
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
from art.scenery import arch, fir, mist, ridge
from art.sets.daylight import (
    gradient,
)
from art.sets.weather import stars

COSMOS = "05050f 1c1a45 4a4488 b08cb8 fff0dc"
GLOW = rgb("9dffd8")
PLANET, RADIUS = (850, 270), 232


def paint_planet(f: Frame) -> None:
    """The banded globe, lit from the left, inside rings that pass behind it and in front."""
    cos, sin = np.cos(-0.3), np.sin(-0.3)
    dx, dy = (X - PLANET[0]) / RADIUS, (Y - PLANET[1]) / RADIUS
    u, v = dx * cos + dy * sin, dy * cos - dx * sin
    bulge = np.sqrt(np.clip(1 - u * u - v * v, 0, 1))
    orbit = np.hypot(u, v / 0.2)
    grooves = np.interp(orbit, np.linspace(1.25, 2.15, 40), np.random.default_rng(3).uniform(0.55, 1, 40))
    rings = ramp(orbit, 1.28, 1.34) * ramp(orbit, 2.12, 2.08) * ramp(np.abs(orbit - 1.8), 0.015, 0.04) * grooves
    ice = gradient("ffeccc f0c0a8 9078b0", (u + 1.6) / 3.8)
    f.light(oval(*PLANET, RADIUS), rgb("ff9c80"), 0.6, 46)
    f.paint(rings, ice)
    latitude = v - 0.2 * bulge + noise(5, 130, 26) * 0.012
    bands = np.interp(latitude, np.linspace(-1.1, 1.1, 34), np.random.default_rng(6).uniform(-0.11, 0.11, 34))
    day = np.clip(0.3 - 0.48 * u - 0.12 * v + 0.45 * bulge, 0, 1)
    globe = f.paint(oval(*PLANET, RADIUS), gradient("2c2660 8a4c84 e88c78 ffcc90 fff4d0", day * (1.05 + bands * 1.6)))
    f.paint(shift(rings * (v > 0), 4, 16) * globe, 0.3, 0.55, 2)
    f.paint(rings * (v > 0) * globe, ice)


def paint_observatory(f: Frame) -> None:
    """The dome, open on its lamplight, with the telescope aimed at the saucer."""

    def put(shape: Shape) -> Shape:
        return place(shape, 860, 566, 1.06)

    dome = mask(put(blob("-112,-96! -98,-156 -56,-198 0,-212 56,-198 98,-156 112,-96!")))
    f.paint(dome, 0.1 + 0.2 * spot(760, 400, 80, 110))
    ribs = join(stroke([(u, -96, 1.6), (u * 0.8, -164, 1.4), (u * 0.1, -211, 1)]) for u in (10, 44, 76, 100))
    f.paint(put(ribs), 0.03, 0.8)
    f.light(edge(dome, 1, -3), 0.9, 0.7)
    slit = mask(put(blob("-86,-96! -76,-146 -48,-184 -10,-205! 4,-205! -14,-186 -28,-146 -32,-96!")))
    f.lamp(slit, rgb("ffc870"), 5, 0.4)
    f.paint(slit * ramp(Y, 450, 330), rgb("b0602c"), 0.75)
    f.paint(
        put(join(stroke(f"-90,{y},1.4 -50,{y - 5},1.4 0,{y - 5},1.4") for y in (-122, -150, -178))), 0.2, 0.5 * slit
    )
    tube = rect(-40, -14, 110, 14) + rect(104, -17, 146, 17) + rect(142, -20, 152, 20)
    # The foot of the tube is inside the dome, so the near half of the shell hides it.
    shell = dome * mask(put(blob("6,-212! -14,-186 -28,-146 -32,-96! 130,-96! 130,-212!")))
    far_lip = stroke("-10,-208,4 -50,-186,5 -78,-146,5 -88,-98,5")
    f.paint(put(far_lip), 0.36)
    mount = poly((-56, -140), (-44, -140), (-40, -96), (-66, -96))
    telescope = f.paint(mask(put(place(tube, -46, -142, turn=-148) + mount)) * (1 - shell), 0.16)
    f.light(edge(telescope, 3, -5, 2), 0.85, 0.7)
    f.paint(put(place(rect(40, -15, 47, 15) + rect(102, -17, 109, 17), -46, -142, turn=-148)), rgb("d8a458"))
    f.paint(put(stroke("6,-208,4 -12,-186,6 -26,-146,7 -30,-98,7")), 0.42)
    walls = rect(-116, -96, 116, 40) + rect(100, -48, 220, 40) + poly((100, -76), (200, -76), (230, -46), (100, -46))
    f.paint(put(walls), 0.06 + 0.15 * ramp(X, 860, 720))
    gallery = rect(-138, -88, 138, -80) + line(-138, -106, 138, -106, 1.8) + line(190, -70, 190, -170, 2)
    gallery += (
        join(line(x, -106, x, -86, 1.5) for x in range(-138, 139, 12))
        + line(174, -156, 206, -156, 2)
        + line(180, -144, 200, -144, 2)
    )
    f.paint(put(gallery), 0.03)
    sills = ((-84, -26, 7), (-36, -2, 13), (16, -26, 7), (66, -26, 7), (146, -4, 6), (186, -4, 6))
    f.lamp(put(join(place(arch(0, half * 3, half, 0), x, y, turn=180) for x, y, half in sills)), LAMP, 8, 0.8)


def paint_steps(f: Frame) -> None:
    """A stone flight between low walls, which widens from the door down to the camera."""
    k = np.arange(13)
    ys, middles, halves = 564 + 8 * k + 0.5 * k * k, 822 - 3.4 * k - 0.2 * k * k, 20 + 2.6 * k + 0.12 * k * k
    for i in k[:-1]:
        left, right, warmth = middles[i + 1] - halves[i + 1], middles[i + 1] + halves[i + 1], 1 - i / 17
        nose = ys[i] + (ys[i + 1] - ys[i]) * 0.45
        f.paint(rect(left, nose, right, ys[i + 1] + 1), rgb("4c3440") * warmth)
        tread = poly((middles[i] - halves[i], ys[i]), (middles[i] + halves[i], ys[i]), (right, nose), (left, nose))
        f.paint(tread, rgb("d8a470") * warmth)
    for side in (-1, 1):
        wall = f.paint(stroke(np.c_[middles + side * (halves + 4), ys - 2, 8 + k]), 0.2)
        f.light(edge(wall, -side * 3, -2), LAMP, 0.4)


def paint_saucer(f: Frame) -> None:
    """The saucer from below, over its beam."""

    def put(shape: Shape) -> Shape:
        return place(shape, 290, 180, 1.1, -10)

    shafts = 0.75 + 0.1 * np.sin(np.arctan2(X - 270, Y - 60) * 60)
    f.light(put(poly((-36, 20), (36, 20), (170, 460), (-170, 460))), GLOW, shafts * ramp(Y, 760, 120), 5)
    f.light(spot(290, 190, 220, 120), GLOW, 0.3)
    f.lamp(put(blob("-52,-22! -38,-58 0,-72 38,-58 52,-22!")), rgb("8ce0cc"), 12, 0.6)
    f.paint(
        put(oval(0, -50, 10, 11) + oval(0, -28, 13, 14) + line(-4, -58, -10, -66, 1.6) + line(4, -58, 10, -66, 1.6)),
        0.15,
    )
    hull = f.paint(put(blob("-150,4! -90,-22 0,-34 90,-22 150,4! 0,20")), 0.6 + 0.2 * np.sin(X / 34))
    f.light(edge(hull, 1, -2), 1, 0.7)
    f.paint(put(oval(0, 9, 150, 25)), 0.1)
    f.paint(put(oval(0, 16, 78, 15)), rgb("2c6a70"))
    f.lamp(put(oval(0, 20, 38, 9)), rgb("e0fff0"), 14)
    f.lamp(put(join(oval(124 * np.cos(a), 9 + 17 * np.sin(a), 6, 3) for a in np.arange(12) * np.pi / 6)), LAMP, 6)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(6)
    f = Frame(COSMOS, 0.2 + 0.5 * ramp(Y, 60, 700) + noise(2, 300, 160) * 0.025)
    f.light(ramp(noise(4, 260, 150), -0.5, 2) * spot(200, 120, 500, 260), rgb("3f9cb0"), 0.45)
    stars(f, 2, 700, 540)
    paint_planet(f)
    f.paint(ridge(1, "0,520 110,460! 240,540 380,500! 560,580 900,560 1180,480! 1280,520", 7), 0.46)
    mist(f, 2, 500, 650, 0.76, 0.9)
    f.paint(ridge(3, "0,570 140,610 330,620 520,590! 900,640 1280,580", 7), 0.36)
    mist(f, 5, 600, 740, 0.66, 0.85)
    paint_observatory(f)
    crag = ridge(7, "0,900 440,740 560,680! 640,650! 700,574! 900,568 1110,574! 1160,640! 1280,690", 5)
    f.paint(crag, 0.05 + 0.12 * ramp(noise(8, 50, 90), 0.4, 0.55) * ramp(X, 1000, 600))
    f.light(edge(crag, -3, -2), GLOW, 0.5 * ramp(X, 900, 600))
    paint_steps(f)
    paint_saucer(f)
    firs = ((30, 760, 380), (120, 770, 270), (200, 770, 170), (1250, 760, 300), (1180, 760, 180))
    f.paint(join(fir(rng, *tree) for tree in firs), 0.02)
    return f.develop(0.4)
