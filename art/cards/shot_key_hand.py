"""A gloved hand holds the key in front of a lit doorway."""

from PIL import Image

from art.cast.hands import PINCH
from art.cast.props import key
from art.film import JADE, Frame, Shape, X, Y, blob, edge, join, line, mask, noise, oval, place, ramp, spot, stroke
from art.materials import dome, gild, gloss, sparkle
from art.scenery import arch

DOORWAY = (0.6, -0.7, 0.45)


def _put(shape: Shape) -> Shape:
    return place(shape, 270, 400, 1.2, -5)


def _hall(f: Frame) -> None:
    f.paint(place(arch(0, 0, 240, -620), 950, 250, turn=178), 0.3, 0.45, 14)
    f.paint(place(arch(0, 0, 190, -620), 950, 250, turn=178), 0.97, 0.95, 11)
    f.paint(oval(170, 110, 84, 116), 0.1, 0.6, 12)
    f.paint(oval(170, 110, 58, 88), 0.42, 0.6, 12)
    balusters = join(line(x, 720, x - 10, 520 + x * 0.3, 20) for x in range(20, 640, 76))
    f.paint(balusters + line(-20, 510, 660, 720, 34), 0.1, 0.55, 11)


def _key(f: Frame) -> None:
    solid, holes = (mask(_put(place(s, 428, 34, 1, 3))) for s in key())
    gild(f, solid * (1 - holes), 10, DOORWAY, 0.72)
    sparkle(f, [(812, 326, 30)])


def _glove(f: Frame) -> None:
    for part in PINCH:
        m = f.paint(_put(part), 0.035)
        f.light(edge(m, 5, -14, 7), 0.4, 0.5 * ramp(X, 420, 640))
        leather = dome(m, 44, 5) + noise(3, 5, octaves=2) * 0.14
        f.light(m * gloss(leather, (0.5, -1, -0.1), 22), 0.55, 0.3 * ramp(X, 440, 660))
        f.light(edge(m, 2, -3, 1.2), 0.8, 0.7 * ramp(X, 500, 700))
    seams = join(stroke(f"50,{-44 + k * 0.6},.5 100,{-58 + k * 0.8},2.6 156,{-76 + k},.5") for k in (0, 22, 44))
    f.paint(_put(seams), 0.2)


def _sleeve(f: Frame) -> None:
    f.paint(_put(blob("-50,-60! -8,-58! -2,10 -10,70! -50,74!")), 0.72 - 0.4 * ramp(Y, 340, 490))
    gild(f, _put(oval(-21, 24, 8)), 9, DOORWAY, 0.7)
    cloth = blob("-300,-100! -200,-98 -160,-84 -120,-86 -40,-76! -32,10 -42,98! -130,108 -190,128 -300,140!")
    f.light(edge(f.paint(_put(cloth), 0.03), 2, -8, 4), 0.5, 0.5)
    f.paint(_put(join(oval(x, 64, 8) for x in (-70, -94, -118))), 0.2)


def draw() -> Image.Image:
    f = Frame(JADE, 0.22 + 0.56 * spot(720, 340, 600, 400) + noise(4, 260) * 0.015)
    _hall(f)
    _key(f)
    _glove(f)
    _sleeve(f)
    return f.develop()
