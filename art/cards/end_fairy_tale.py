"""A storybook ending: the last page of an illuminated book, facing a miniature of a castle."""

import numpy as np
from PIL import Image

from art.film import Frame, Shape, X, Y, blob, join, line, mask, noise, oval, place, poly, ramp, rect, rgb, spot, stroke
from art.lettering import contour, depth, font, grown, text
from art.materials import OAK, PARCHMENT, drop_shadow, gild, grain, shade, sparkle, tint
from art.scenery import fir, ridge
from art.sets.daylight import gradient
from art.sets.ornament import flourish, flower, leaf, star

LIGHT, LAPIS = (-0.5, -0.8, 0.8), rgb("22408c")


def paint_book(f: Frame) -> None:
    """The cover, the edges of the leaves, and two pages that dip into the gutter."""
    cover = rect(56, 22, 1224, 698)
    drop_shadow(f, cover, 8, 14)
    f.paint(cover, rgb("1a2a52"))
    for below in range(4, -1, -1):
        right, foot = 546 + below * 5, 654 + below * 5
        page = blob(f"0,56! 120,30 330,34 {right},42! {right},{foot + 4}! 330,{foot} 120,{foot - 2} 0,680!")
        paper = 0.84 - 0.14 * (below % 2) + noise(3, 120) * 0.018 - 0.34 * spot(640, 360, 30, 9000)
        f.paint(place(page, 640) + place(page, 640, flip=True), tint(PARCHMENT, paper))


def paint_castle(f: Frame) -> None:
    """White towers with pointed roofs and pennants."""
    f.paint(rect(270, 400, 450, 500) + join(rect(x, 390, x + 10, 402) for x in range(272, 450, 18)), rgb("e2d4cc"))
    for x, top, half in ((326, 300, 17), (400, 316, 16), (362, 256, 22), (268, 376, 21), (452, 376, 21)):
        f.paint(rect(x - half, top, x + half, 496), gradient("fff6e2 b0a0bc", ramp(X, x - half, x + half * 1.4)))
        apex = top - half * 3.4
        f.paint(
            poly((x - half - 6, top), (x, apex), (x + half + 6, top)),
            gradient("e8849c 8c2c5c", ramp(X, x - half, x + half)),
        )
        f.paint(
            line(x, apex, x, apex - 18, 1.6) + poly((x, apex - 19), (x + 22, apex - 13), (x, apex - 8)), rgb("ffd870")
        )
        f.paint(line(x, top + 22, x, top + 36, 9), LAPIS)
    f.paint(line(362, 462, 362, 500, 30), rgb("3a2440"))


def paint_miniature(f: Frame) -> None:
    """The castle on its hill at dusk, in a gilded arch."""
    rng = np.random.default_rng(86)
    view = Frame(OAK, gradient("182c70 3c62b0 d8a8b8 ffe0a8", (Y - 90) / 420))
    view.paint(
        join(star(x, y, rng.uniform(3, 7)) for x, y in rng.uniform((170, 100), (560, 300), (34, 2))), rgb("ffe49a")
    )
    view.paint(np.clip(mask(oval(470, 214, 26)) - mask(oval(459, 207, 23)), 0, 1), rgb("fff2c0"))
    view.paint(ridge(1, "0,470 220,440! 330,480 520,430! 1280,480", 4), rgb("8c88b8"))
    paint_castle(view)
    view.paint(ridge(2, "0,600 170,540 360,492 560,544 1280,600", 1), gradient("7cac5c 24583c", ramp(Y, 480, 610)))
    view.paint(stroke("362,496,20 336,526,22 392,562,30 350,620,46"), rgb("f0dca4"))
    view.paint(fir(rng, 200, 610, 190) + fir(rng, 246, 620, 120) + fir(rng, 524, 614, 170), rgb("12342c"))
    arch = blob("170,604! 170,270! 220,160 360,84! 500,160 550,270! 550,604!")
    f.paint(arch, view.px)
    inside = depth(arch)
    f.paint(contour(inside, -12, 6), LAPIS)
    gild(f, contour(inside, -2, 12), 5, LIGHT)


def paint_vines(f: Frame) -> None:
    """A flowering border round the right-hand page."""
    t = np.linspace(0, 1, 25)
    wave = np.sin(t * 6 * np.pi) * 11
    sides = [np.c_[710 + t * 420, y + wave] for y in (96, 598)] + [np.c_[x + wave, 96 + t * 502] for x in (710, 1130)]
    f.paint(join(stroke(np.c_[side, np.full(25, 2.6)]) for side in sides), rgb("4c5c2c"))
    greenery: Shape = []
    for side, heading in zip(sides, (0, 0, 90, 90), strict=True):
        greenery += join(leaf(x, y, 27, heading + (55 if i % 2 else -55)) for i, (x, y) in enumerate(side[:-1]))
    f.paint(greenery, rgb("4a7c44"))
    for first, colour in ((0, LAPIS), (4, rgb("b83c64"))):
        hearts = np.vstack([side[first::8] for side in sides])
        f.paint(join(flower(x, y, 15) for x, y in hearts), colour)
        f.paint(join(oval(x, y, 4.5) for x, y in hearts), rgb("ffd870"))


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(OAK, 0.26 + grain(2) * 0.035)
    paint_book(f)
    paint_miniature(f)
    paint_vines(f)
    face = font("Uncial Antiqua", 148)
    title = text("The", face, 920, 296) + text("End", face, 920, 446)
    gild(f, np.maximum(grown(title, 4), mask(flourish(920, 528, 110))), 3, LIGHT, 0.85)
    f.paint(title, LAPIS * 0.8)
    shade(f, 1 - spot(700, 300, 900, 640), "d8b088", 0.7)
    sparkle(f, [(360, 84, 30), (1050, 190, 20)])
    return f.develop(0.35)
