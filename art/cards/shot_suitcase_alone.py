"""A pigeon has claimed a suitcase left on a sunny platform."""

import numpy as np
from PIL import Image

from art.cast.props import PAPER, WAX
from art.film import (
    Camera,
    Frame,
    Shape,
    X,
    Y,
    blob,
    blur,
    edge,
    join,
    line,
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
    stroke,
)
from art.materials import LEATHER, Plane, defocus, dome, facing, gild, shade, tint
from art.scenery import steam
from art.sets.daylight import DAY_VIGNETTE, NOON, SUNLIGHT

SUN = (0.7, -0.6, 0.35)
FEATHERS = "0a0c16 2a3048 606c8c b0b8cc fffaf0"
CAMERA = Camera((0, 0.5, 0), 900, (960, 410))


def _station(f: Frame) -> None:
    f.paint(ramp(Y, 330, 0), rgb("9cc8d4"), 0.75)
    for z in (44, 32, 24, 18, 13.5, 10, 7.4):
        truss = join(
            stroke([(-1.5 + r * np.cos(a), 3 + r * np.sin(a), 0.12) for a in np.linspace(0, np.pi, 9)])
            for r in (3.7, 4.2)
        )
        ribs = truss + join(place(line(0, 3.7, 0.3, 4.2, 0.06), -1.5, 3, turn=a) for a in range(-90, 91, 8))
        posts = join(rect(x - 0.11, 0, x + 0.11, 3.1) + rect(x - 0.2, 0, x + 0.2, 0.6) for x in (2.4, -5.4))
        f.paint(CAMERA.front(ribs + posts, z), 0.14 + 0.7 * float(ramp(z, 2, 40)))
    f.paint(ramp(Y, 410, 416), 0.86 - 0.2 * ramp(Y, 420, 760) + noise(2, 160, 14) * 0.016)
    coaches = join(rect(z, 0, z + 8.6, 2.7) for z in (3, 12, 21, 30))
    f.paint(CAMERA.side(coaches, -4.6), rgb("24484a") + (rgb("d8d8b0") - rgb("24484a")) * ramp(X, 100, 960)[..., None])
    f.paint(CAMERA.side(join(rect(z, 1.35, z + 0.7, 2.3) for z in np.arange(3.3, 36, 1.1)), -4.6), 0.92, 0.9)
    f.paint(CAMERA.side(rect(3, 2.6, 38, 3) + rect(3, -0.1, 38, 0.3), -4.55), 0.1 + 0.7 * ramp(X, 100, 1000))
    f.paint(CAMERA.side(rect(3, 1.1, 38, 1.17) + rect(3, 2.42, 38, 2.47), -4.6), 0.62)
    steam(f, 3, "160,490,30 280,450,50 420,440,40 800,410,16", 1, 0.84, 0.7)
    joints = join(rect(x, 0.8, x + 0.014, 30) for x in np.arange(-4, 3, 0.45))
    joints += join(rect(-4.4, z, 4, z + 0.02) for z in np.arange(1, 9, 0.45))
    f.paint(CAMERA.floor(joints), 0.36, 0.5)
    shade(
        f,
        CAMERA.floor(join(poly((2.4, z), (2.4, z + 0.5), (-4, z - 2.4), (-4, z - 2.7)) for z in (4.4, 5.6, 7.4, 10))),
        "9090b8",
        0.9,
    )
    f.light(rays(join(oval(x, 20, 26) for x in (800, 930, 1060, 1190)), 1300, -300, 0.75), SUNLIGHT, 1.1)
    f.light(spot(980, 330, 260, 220), SUNLIGHT, 0.6)
    defocus(f, 4.5, ramp(Y, 640, 480))


def _labels(f: Frame, face: Plane) -> None:
    """Hotel labels with a picture in place of a name."""
    f.paint(face(oval(232, 104, 50)), PAPER * 0.9)
    f.paint(face(oval(232, 104, 43)), rgb("3a8890"))
    f.paint(face(poly((196, 124), (222, 78), (236, 102), (248, 88), (268, 124))), PAPER)
    for shape, colour in (
        (rect(-56, -38, 56, 38), PAPER * 0.86),
        (rect(-50, -32, 50, 32), rgb("dca238")),
        (
            poly((0, -27), (0, 12), (-28, 12))
            + poly((4, -20), (24, 12), (4, 12))
            + poly((-34, 16), (30, 16), (20, 27), (-24, 27)),
            WAX,
        ),
    ):
        f.paint(face(place(shape, 300, 216, turn=-11)), colour)


def _suitcase(f: Frame) -> None:
    shade(f, poly((300, 650), (860, 636), (780, 730), (20, 730)), "60587c", 0.95, 7)
    shade(f, line(308, 648, 774, 668, 13) + line(774, 666, 852, 634, 10), "201418", 1, 5)
    end = f.paint(
        blob("760,322! 846,334! 860,348! 862,622! 850,638! 770,670!"),
        tint(LEATHER, 0.7 + noise(3, 5, octaves=2) * 0.02),
    )
    f.paint(end * mask(line(812, 320, 816, 660, 7)), 0.14)
    face = Plane(((296, 336), (784, 318), (786, 672), (298, 650)), (0, 0, 500, 330))
    front = mask(face(blob("16,0! 484,0! 500,16! 500,314! 484,330! 16,330! 0,314! 0,16!")))
    f.paint(stroke("478,334,14 486,302,15 540,292,20 592,298,15 600,328,14"), 0.12)
    hide = dome(front, 16) + noise(4, 4, octaves=2) * 0.12 + noise(5, 130) * 0.8
    f.paint(front, tint(LEATHER, 0.24 + 0.4 * facing(hide, SUN) + 0.1 * spot(700, 420, 300)))
    _labels(f, face)
    shade(f, front * ramp(Y - X * 0.5, 120, 480), "9088a8")
    for x in (104, 400):
        strap = mask(face(rect(x - 17, -4, x + 17, 333)))
        shade(f, strap, "403038", 0.8, 5)
        f.paint(strap, tint(LEATHER, 0.1 + 0.36 * facing(dome(strap, 4), SUN)))
        f.paint(face(join(oval(x, y, 2.6) for y in (140, 162, 184))), 0.02)
        gild(
            f,
            face(
                join(
                    line(x + a, 76 + b, x + c, 76 + d, 7)
                    for a, b, c, d in (
                        (-20, 0, 20, 0),
                        (20, 0, 20, 38),
                        (20, 38, -20, 38),
                        (-20, 38, -20, 0),
                        (0, 0, 0, 24),
                    )
                )
            ),
            4,
            SUN,
        )
    stitches = join(
        line(x, y, x + 6, y, 1.3) for x in range(50, 450, 12) for y in (18, 312) if min(abs(x - 101), abs(x - 397)) > 22
    )
    f.paint(face(stitches), 0.62, 0.7)
    gild(f, front * mask(face(join(oval(x, y, 50) for x in (0, 500) for y in (0, 330)))), 9, SUN)
    gild(f, oval(478, 328, 14, 10) + oval(600, 323, 14, 10), 8, SUN)


def _perch(shape: Shape) -> Shape:
    return place(shape, 736, 323, 1.12)


def _pigeon(f: Frame) -> None:
    legs = join(
        stroke(f"{x - 8},-50,9 {x},-26,5 {x + 2},-3,5") + stroke([(x - 8, 0, 2), (x + 2, -3, 6), (x + 16, 1, 2.5)])
        for x in (-12, 20)
    )
    f.paint(_perch(legs), rgb("a0605c"))
    f.paint(_perch(stroke("92,-203,11 106,-199,7 118,-193,1")), 0.16)
    body = mask(
        _perch(
            blob(
                "70,-228 92,-217 96,-196 88,-180 98,-146 100,-108 74,-62 20,-40 -36,-46 -90,-58! -176,-52! "
                "-180,-68! -100,-96 -40,-134 16,-154 38,-182 46,-214"
            )
        )
    )
    f.paint(body, tint(FEATHERS, 0.33 + 0.3 * facing(dome(body, 46, 4), SUN) - 0.24 * ramp(X, 582, 570)))
    ruff = 0.75 + 0.25 * noise(6, 5, 3, 1)
    f.paint(body * spot(817, 134, 50, 20), rgb("2c8878"), ruff)
    f.paint(body * spot(825, 168, 52, 22), rgb("7c5490"), ruff * 0.8)
    quills = join(
        stroke([(-30, -104 + k * 9, 22), (-90, -92 + k * 6, 15), (-146 + k * 12, -80 + k * 4, 2)]) for k in range(4)
    )
    f.paint(_perch(quills), rgb("242840"))
    wing = mask(_perch(blob("52,-112 26,-140 -30,-132 -104,-92! -60,-68 0,-62 40,-80")))
    shade(f, body * blur(wing, 6), "606078")
    f.paint(wing, tint(FEATHERS, 0.5 + 0.3 * facing(dome(wing, 26, 3), SUN)))
    f.paint(
        wing * mask(_perch(stroke("-34,-130,5 -26,-98,11 -36,-64,6") + stroke("-60,-118,5 -52,-94,10 -62,-68,6"))),
        rgb("242840"),
    )
    scallops = join(
        stroke([(x + 8, y - 6, 0.4), (x, y, 1.6), (x + 8, y + 6, 0.4)])
        for x in (-10, 6, 22)
        for y in range(-118 + x // 4, -78, 14)
    )
    f.paint(_perch(scallops), rgb("606c8c"), 0.7)
    f.light(edge(body, 3, -2), SUNLIGHT, 0.6)
    f.paint(_perch(oval(97, -206, 5, 3.4)), PAPER)
    for radius, colour in ((6.5, "f0a030"), (3.6, "08060a")):
        f.paint(_perch(oval(76, -208, radius)), rgb(colour))
    f.paint(_perch(oval(77.5, -209.5, 1.2)), 1)


def draw() -> Image.Image:
    f = Frame(NOON, 0.8 + 0.2 * spot(960, 340, 500, 340))
    _station(f)
    _suitcase(f)
    _pigeon(f)
    return f.develop(DAY_VIGNETTE)
