"""Beside a half-open door, the child holds a finger to his lips."""

from PIL import Image

from art.cast.heads import child, limbs
from art.cast.heads.sitter import LAMPLIGHT, Sitter
from art.film import (
    JADE,
    LAMP,
    Frame,
    H,
    W,
    X,
    blob,
    edge,
    join,
    mask,
    noise,
    oval,
    place,
    poly,
    ramp,
    rays,
    rect,
    rgb,
    spot,
)
from art.scenery import ridge
from art.sets import backdrops


def _corridor(f: Frame) -> None:
    paper = join(
        place(blob("0,-20! 10,0 0,20! -10,0"), x + y % 160 / 2, y) for x in range(0, W, 80) for y in range(0, 560, 80)
    )
    f.paint(paper, 0.6, 0.14)
    f.paint(rect(0, 560, W, H) + rect(790, 0, 850, H), 0.2)
    f.paint(rect(20, 110, 230, 290), rgb("6a6038"))
    canvas = f.paint(rect(36, 126, 214, 274), 0.46)
    f.paint(oval(166, 172, 16), 0.7)
    f.paint(ridge(1, "0,230 80,196 160,236 240,220", 4), 0.22, canvas)
    gap = rect(850, 0, 960, H)
    f.paint(poly((960, -20), (W, 0), (W, H), (960, 740)), 0.16 + 0.16 * ramp(X, 1200, 960))
    for top, bottom in ((40, 360), (500, 760)):
        panel = f.paint(rect(1050, top, 1240, bottom), 0.14)
        f.light(edge(panel, 8, 6), 0.5, 0.6)
    f.lamp(gap, rgb("ffe6a8"), 40, 0.7)
    knob = f.paint(oval(1004, 420, 23) + rect(992, 400, 1016, 486), rgb("7a5a24"))
    f.light(edge(knob, -6, -3, 2), LAMP)
    f.light(rays(mask(gap) * ramp(noise(3, 900, 50, 2), -0.6, 1.2), 1200, 120, 0.75), LAMP, 0.55 * ramp(X, 980, 860))
    backdrops.defocus(f, 3.5)


def draw() -> Image.Image:
    f = Frame(JADE, 0.26 + 0.34 * spot(800, 300, 480))
    _corridor(f)
    s = Sitter(f, LAMPLIGHT.coming_from(1, -0.2), 480, 250, 1.65, 5)
    child.bust(s, "hush", -3)
    limbs.arm(s, ((-30, 190), (74, 292), (117, 141)), child.ARM, limbs.pointing(), -3)
    return f.develop(0.4)
