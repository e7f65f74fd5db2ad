"""Two hands all but touch against the sun."""

import numpy as np
from PIL import Image

from art.cast.hands import REACH
from art.film import RED, Frame, Shape, X, Y, blob, edge, join, mask, noise, oval, place, ramp, rays, rgb, spot, stroke
from art.materials import SKIN, defocus, dome, facing, gild, shade, tint
from art.sets.daylight import DAY_VIGNETTE, MORNING, SUNLIGHT, cloud, flock, sky, sun
from art.sets.greenery import foliage, leaves

SUN = (634, 338)


def _hers(shape: Shape) -> Shape:
    return place([p * (1, 0.9) for p in shape], 236, 520, 0.95, -23)


def _his(shape: Shape) -> Shape:
    return place(shape, 1084, 222, 1, -14, flip=True)


def _sky(f: Frame) -> None:
    sky(f, 760, "4888a8 98c0c0 f8d498 f8c080")
    cloud(f, 3, 1000, 740, 800, 290, (-6, -8), shade="d8b8b0")
    cloud(f, 5, 240, 330, 560, 150, (7, 4), shade="c8c4c8", alpha=0.8)
    sun(f, *SUN, 58)
    flock(f, 2, 5, (760, 470, 1060, 600), 40, 0.4)
    rng = np.random.default_rng(3)
    crowns = ((30, 20, 190, 110), (240, -30, 150, 70), (-20, 170, 90, 80), (1260, 700, 170, 120), (1080, 760, 140, 70))
    foliage(f, join(leaves(rng, *crown, 30) for crown in crowns), "14302c 88a050", (6, 6))
    defocus(f, 4)
    beams = join(place(oval(0, 110, rng.uniform(3, 10), 30), *SUN, turn=a) for a in rng.uniform(0, 360, 20))
    f.light(rays(beams, *SUN, 0.85), SUNLIGHT, 0.9)


def _traveller(f: Frame) -> None:
    for depth, part in enumerate(REACH):
        m = mask(_hers(part))
        relief = facing(dome(m, 26, 5), (0.6, -0.7, 0.2))
        f.paint(m, tint(SKIN, 0.1 + 0.03 * depth + 0.17 * relief + 0.24 * spot(*SUN, 240)))
        f.light(edge(m, 3, -7, 4), rgb("ff9858"), 0.6 * ramp(X, 100, 520))
        f.light(edge(m, 1, -2.5), SUNLIGHT, 0.8 * ramp(X, 200, 560))
    nails = place(oval(0, 0, 15, 6), 420, -25, turn=30) + place(oval(0, 0, 14, 8), 216, 134, turn=52)
    f.paint(_hers(nails), rgb("e8a880"), 0.5)
    sleeve = f.paint(_hers(blob("-420,-110! -240,-84 -60,-72! -54,0 -62,82! -240,112 -420,150!")), rgb("141c2c"))
    f.light(edge(sleeve, 3, -9, 5), 0.5, 0.6)
    cuff = f.paint(_hers(blob("-104,-82! -46,-78! -38,0 -48,88! -108,96! -98,0")), rgb("284058"))
    f.light(edge(cuff, 3, -3), SUNLIGHT, 0.6)
    gild(f, _hers(oval(-72, 44, 10, 11)), 9, (0.6, -0.7, 0.4))


def _scarf(f: Frame) -> None:
    """One end of her scarf, blown in from beyond the frame. A fringe would pass for fingers."""
    for outline, level in (
        ("150,372! 196,306 260,270 330,214! 322,262! 366,274! 290,330 220,350", 0.66),
        ("-20,330! 50,296 120,310 180,326! 150,372! 100,384 44,386 -20,430!", 0.92),
    ):
        cloth = f.paint(blob(outline), RED * level)
        f.light(edge(cloth, 2, -3, 2), rgb("ffb070"), 0.6)
    creases = stroke("-20,396,14 60,348,9 150,346,1") + stroke("190,336,1 256,304,7 310,266,1")
    shade(f, creases, "b07880")


def _stranger(f: Frame) -> None:
    for part in REACH:
        m = mask(_his(part))
        leather = dome(m, 26, 4) + noise(3, 5, octaves=2) * 0.1
        f.paint(m, 0.15 * ramp(facing(leather, (-0.7, -0.5, 0.1)), 0.1, 1))
        f.light(edge(m, -2, -2), SUNLIGHT, 0.75 * ramp(X, 1000, 720))
    f.paint(_his(join(stroke([(70, y + 18, 0.5), (130, y + 6, 3), (190, y, 0.5)]) for y in (-64, -42))), 0.16)
    f.paint(_his(blob("-70,-62! -16,-60! -10,0 -18,64! -70,70!")), 0.72 - 0.22 * ramp(Y, 120, 250))
    sleeve = f.paint(_his(blob("-420,-120! -200,-96 -52,-80! -44,0 -54,90! -200,112 -420,150!")), 0.03)
    f.light(edge(sleeve, -3, 6, 3), 0.6, 0.4)
    f.paint(_his(join(oval(x, 60, 7) for x in (-84, -106, -128))), 0.24)


def draw() -> Image.Image:
    f = Frame(MORNING, 0.8)
    _sky(f)
    _scarf(f)
    _traveller(f)
    _stranger(f)
    f.light(spot(*SUN, 100), rgb("ffd898"), 0.6)
    return f.develop(DAY_VIGNETTE)
