"""A manor on a hill in a thunderstorm, with one lit window."""

import numpy as np
from PIL import Image

from art.film import (
    LAMP,
    Frame,
    Mask,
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
    spot,
    stroke,
)
from art.scenery import arch, fir, mist, ridge
from art.sets.greenery import bare_tree, grass
from art.sets.weather import bolt, rain, storm_clouds

STORM = "040609 151d2b 3d5560 9dbbab f8fde8"


def on_hill(shape: Shape) -> Shape:
    """Move a part of the manor from its doorstep at (0, 0) to the hilltop."""
    return place(shape, 770, 432, 1.02, -1.5)


def window(x: float, y: float, half: float = 7, height: float = 24) -> Shape:
    """A round-headed window whose sill is at (x, y)."""
    return place(arch(0, height, half, 0), x, y, turn=180)


def roofs() -> Shape:
    """Mansard, spires, gable, chimneys and iron cresting."""
    shape = blob("-134,-132! -118,-152 -108,-196! 104,-196! 114,-152 130,-132!")
    shape += blob("-50,-226! -32,-250 -22,-298! 22,-298! 32,-250 50,-226!")
    shape += blob("108,-176! 132,-214 150,-292! 168,-214 192,-176!") + line(150, -286, 150, -318, 2)
    shape += blob("-224,-88! -194,-124 -168,-178! -142,-124 -112,-88!") + line(-168, -170, -168, -202, 2)
    shape += poly((176, -58), (176, -96), (214, -92), (242, -58)) + line(0, -298, 0, -346, 2.4)
    shape += line(-13, -330, 13, -332, 2) + poly((-13, -331), (-20, -337), (-20, -324)) + oval(0, -316, 3.5)
    for x, top in ((-88, -238), (78, -244), (-204, -150)):
        shape += rect(x - 8, top, x + 8, top + 56) + rect(x - 11, top, x + 11, top + 5)
        shape += rect(x - 6, top - 9, x - 2, top) + rect(x + 2, top - 11, x + 6, top)
    for left, right, y in ((-106, 104, -196), (-21, 22, -298)):
        shape += line(left, y - 6, right, y - 6, 1.2) + join(line(x, y, x, y - 13, 1.4) for x in range(left, right, 7))
    return shape


def paint_manor(f: Frame) -> None:
    """The house against the flash, every window blind but one."""
    walls = rect(-122, -134, 122, 30) + rect(-212, -90, -120, 30) + rect(170, -60, 232, 30)
    towers = rect(-38, -228, 38, 30) + rect(118, -178, 182, 30)
    boards = np.sin(Y * 1.3) * 0.012 + noise(4, 14, 60) * 0.012
    house = mask(on_hill(walls + towers + roofs()))
    f.paint(on_hill(walls), 0.15 + boards)
    f.paint(on_hill(towers), 0.19 + boards + 0.14 * edge(on_hill(towers), 12, 0, 4))
    cornices = rect(-126, -72, 186, -68) + rect(-43, -142, 43, -137) + rect(-216, -92, -120, -86)
    f.paint(on_hill(roofs() + cornices + poly((-46, -50), (0, -76), (46, -50)) + window(0, 2, 16, 32)), 0.05)
    sills = [(x, y) for x in (-98, -64, 64, 98, 150) for y in (-20, -86)]
    sills += [(-186, -26), (-150, -26), (-168, -98), (0, -90), (150, -136), (206, -14), (-70, -148), (70, -148)]
    f.paint(on_hill(join(window(x, y + 3, 10, 27) for x, y in sills)), 0.04)
    f.paint(on_hill(join(window(x, y) for x, y in sills)), 0.3 + 0.06 * noise(6, 30))
    f.paint(on_hill(join(line(x, y, x, y - 31, 1.6) + line(x - 7, y - 17, x + 7, y - 17, 1.6) for x, y in sills)), 0.04)
    f.light(edge(house, 2, -1), 0.9, 0.6)
    f.lamp(on_hill(window(0, -160, 15, 36)), LAMP, 20, 1.5)
    f.paint(on_hill(line(0, -160, 0, -212, 2) + line(-15, -190, 15, -190, 2)), rgb("4a2410"))


def paint_hill(f: Frame, rng: np.random.Generator, flash: Mask) -> None:
    """The crag and the drive that winds up it."""
    hill = ridge(3, "0,640 260,590 440,500 540,440 760,428 1010,432 1080,490 1160,560 1280,590", 4)
    f.paint(hill, 0.09 + 0.2 * ramp(Y, 450, 700) + 0.035 * ramp(noise(7, 90, 24), 0, 0.6))
    drive = blob("758,432! 786,432! 830,462 760,510 680,560 740,640 800,730! 440,730! 560,630 570,556 700,498 796,460")
    f.paint(drive, 0.42 + 0.12 * flash + noise(8, 60, 5) * 0.04, 0.9, 1)
    f.paint(bare_tree(rng, 500, 474, 52, 9, -14) + bare_tree(rng, 1050, 476, 44, 8, 16), 0.06)
    mist(f, 4, 500, 720, 0.64, 0.8)


def paint_gate(f: Frame, rng: np.random.Generator) -> None:
    """The railings, the open gate and a dead tree, all nearly black."""
    iron = bare_tree(rng, 40, 740, 215, 70, -8, 6)
    for x in (*range(0, 380, 22), *range(930, 1290, 22)):
        top, lean = 606 + rng.normal(0, 3), rng.normal(0, 2.5)
        iron += line(x, 730, x + lean, top, 4) + place(poly((-5, 0), (0, -20), (5, 0), (0, 6)), x + lean, top)
    for hinge, flip in ((390, False), (910, True)):
        pier = rect(-26, -160, 26, 0) + rect(-33, -170, 33, -156) + rect(-10, -184, 10, -166) + oval(0, -198, 19)
        leaf = stroke("26,-120,4 70,-136,4 122,-176,4") + line(26, -30, 122, -50, 4) + line(-400, -92, 0, -92, 5)
        leaf += join(stroke(f"{x},0,4 {x},{-116 - x * 0.6},3.5 {x},{-132 - x * 0.6},.5") for x in range(42, 130, 16))
        iron += place(pier + leaf, hinge, 730, flip=flip)
    iron += grass(rng, 200, 724, 260, 60, 200) + grass(rng, 1100, 724, 220, 60, 170)
    f.light(edge(f.paint(iron, 0.015), 2, -1.5), 0.7, 0.35 * ramp(X, 1100, 500))


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(7)
    flash = spot(900, 250, 480, 300)
    f = Frame(STORM, 0.52 + 0.38 * flash + noise(2, 260, 90) * 0.025)
    storm_clouds(f, 11, flash, 260)
    f.lamp(bolt(np.random.default_rng(5), (1040, -10), (1150, 560), 8), rgb("f4ffff"), 16, 1.2)
    f.paint(ridge(2, "0,480 200,510 600,560 1100,560 1280,520", 5), 0.33)
    f.paint(join(fir(rng, x, 560 + rng.uniform(0, 40), rng.uniform(70, 130)) for x in rng.uniform(0, 460, 36)), 0.28)
    mist(f, 3, 480, 620, 0.62, 0.8)
    paint_manor(f)
    paint_hill(f, rng, flash)
    paint_gate(f, rng)
    rain(f, 1, -0.28, 0.24)
    return f.develop(0.36)
