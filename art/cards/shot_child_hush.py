"""Beside a half-open door, the child holds a finger to his lips."""

from PIL import Image

from art.cast.heads import child, gestures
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


JERSEY = gestures.Cut(
    "-46,122! -74,150 -94,196 -98,260 -92,380! 76,380! 72,250 60,190 26,136!",
    "-62,172 -28,152 6,170 34,216 60,248! 72,206 90,164! 130,172! 128,226 116,282 96,314 60,314 6,280 -46,230",
    ((-26, 190), (80, 288), (110, 164)),
    ("60,248,4 66,268,3 80,290,.4", "58,248,3 44,256,2 28,256,.3"),
)


def _child(f: Frame) -> None:
    s = Sitter(f, LAMPLIGHT.coming_from(1, -0.2), 520, 226, 1.54, 4)
    child.head(s.nodding(-3), "hush")
    fingers = (
        "-12,-14,24 -31,-44,19 -27,-68,15",
        "26,-52,17 30,-72,15",
        "12,-58,18 15,-82,17",
        "-4,-60,19 -2,-89,18",
        "-21,-60,20 -23,-98,17 -23,-119,15.5 -22,-136,13.5",
    )
    back = "-20,24! -20,-4 -28,-30 -30,-62 0,-68 34,-54 31,-26 21,-2 21,24!"
    gestures.hand(s.moved(114, 154, 0.78, 0), back, fingers, child.SKIN)
    gestures.garment(s, JERSEY, child.NAVY, child.STRIPE)
    s.solid("94,152! 133,157! 132,176! 89,170!", child.NAVY, 10, 0.2)
    child.collar(s)


def draw() -> Image.Image:
    f = Frame(JADE, 0.2 + 0.4 * spot(800, 300, 420))
    _corridor(f)
    gestures.stage(f, _child, (900, 300), 460, "ffdc98", 0.5)
    f.light(poly((850, 0), (850, 520), (60, 900), (200, 200)), LAMP, 0.2 * ramp(X, 300, 900), 26)
    return f.develop(0.4)
