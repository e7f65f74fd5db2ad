"""The suitcase from above, open and spilling treasure."""

import numpy as np
from PIL import Image

from art.cast.props import key, ring
from art.film import (
    JADE,
    LAMP,
    Array,
    Frame,
    Shape,
    X,
    Y,
    blob,
    blur,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    poly,
    ramp,
    rect,
    spline,
    spot,
    stroke,
)
from art.materials import GOLD, LEATHER, boards, dome, drop_shadow, facing, gild, gloss, polish, shade, sparkle, tint

LIGHT = (-0.55, -0.6, 0.6)
SATIN = "030812 0c2436 1c5468 62a8a8 e8f8e0"
PEARL = "181420 58506c b0a8b8 f0e8e0 ffffff"
EMERALD = "02140c 064a2c 12a060 80f0b0 f0fff4"
SAPPHIRE = "040828 102878 2c68e0 98d0ff f8ffff"
AMETHYST = "140420 401468 9048c8 e0b0f8 fff8ff"


def _put(shape: Shape) -> Shape:
    return place(shape, 630, 240, 1, -7)


def _floor(f: Frame) -> None:
    pool = spot(620, 380, 720, 520)
    f.px = f.tone(0.28 + 0.72 * pool + boards(5, 124, 0.3))


def _case(f: Frame) -> None:
    lid, tray = (
        _put(blob("-366,0! -398,-196! -380,-214! 380,-214! 398,-196! 366,0!")),
        _put(blob("-360,4! 360,4! 376,20! 376,354! 356,374! -356,374! -376,354! -376,20!")),
    )
    handle = _put(stroke("-84,372,20 -70,418,22 0,432,30 70,418,22 84,372,20"))
    drop_shadow(f, lid + tray + handle, 26, 28, "101418")
    for part in (handle, lid, tray):
        height = dome(part, 14) + noise(2, 4, octaves=2) * 0.12
        f.paint(part, tint(LEATHER, 0.08 + 0.36 * facing(height, LIGHT) + 0.2 * gloss(height, LIGHT, 20)))
    lining = mask(_put(poly((-344, -18), (-372, -190), (372, -190), (344, -18))))
    quilting = join(line(x, -220, x + lean, 0, 3) for x in range(-600, 600, 96) for lean in (-288, 288))
    padding = dome(lining * (1 - mask(_put(quilting))), 22, 2.5) * 0.5
    f.paint(lining, tint(SATIN, 0.06 + 0.36 * facing(padding, (0, 0.8, 0.6)) + 0.25 * spot(620, 220, 300, 150)))
    f.paint(_put(rect(-350, 28, 350, 348)), tint(GOLD, 0.1))
    fittings = join(rect(x - 30, -10, x + 30, 14) + rect(x - 26, 358, x + 26, 392) for x in (-230, 230))
    fittings += join(
        stroke(f"{s * 320},366,22 {s * 362},362,28 {s * 368},320,22") + oval(s * 84, 378, 17) for s in (-1, 1)
    )
    gild(f, _put(fittings + join(rect(x - 16, -232, x + 16, -200) for x in (-246, 246))), 7, LIGHT, 0.9)


def _coins(f: Frame, rng: np.random.Generator, centres: Array, level: float) -> None:
    """One layer of coins, each stamped with a star and tipped its own way."""
    star = poly(*[(r * np.cos(k * np.pi / 5), r * np.sin(k * np.pi / 5)) for k, r in enumerate((13, 6) * 5)])
    tips = [(x, y, rng.uniform(0.68, 1), rng.uniform(0, 180)) for x, y in centres]

    def strike(shape: Shape) -> Array:
        return mask(_put(join(place([p * (1, tip) for p in shape], x, y, 1, turn) for x, y, tip, turn in tips)))

    discs = strike(oval(0, 0, 25))
    height = 3 * blur(discs, 1.3) + 2.2 * blur(strike(ring(0, 0, 22, 4) + star), 1)
    drop_shadow(f, discs, 5, 7, "40200c")
    value = polish(height, LIGHT) * 1.1 + noise(int(rng.integers(99)), 44, octaves=1) * 0.09
    f.paint(discs, tint(GOLD, value * level * (0.84 + 0.36 * spot(600, 400, 300, 220))))


def _hoard(f: Frame, rng: np.random.Generator) -> None:
    grid = np.array([(x, y) for x in np.linspace(-312, 312, 11) for y in np.linspace(66, 312, 5)])
    for layer in range(6):
        centres = grid + rng.uniform(-9, 9, grid.shape) + rng.uniform(-30, 30, 2)
        inside = (abs(centres[:, 0]) < 334) & (abs(centres[:, 1] - 188) < 146)
        _coins(f, rng, centres[inside & (rng.random(len(grid)) > 0.09 * layer)], 0.76 + 0.075 * layer)
    spilt = [
        (350, 250),
        (392, 300),
        (424, 246),
        (450, 350),
        (508, 310),
        (400, 410),
        (540, 420),
        (326, 440),
        (-440, 300),
        (316, 300),
        (344, 330),
        (300, 352),
        (-490, 220),
        (-410, 390),
    ]
    _coins(f, rng, np.array(spilt), 1.05)


def _pearls(f: Frame) -> None:
    path = spline("-190,90 -290,120 -310,230 -270,330 -300,410 -220,440 -150,400 -160,300 -110,200 -120,120", True)
    run = np.r_[0, np.cumsum(np.hypot(*np.diff(path, axis=0).T))]
    beads = zip(*(np.interp(np.arange(0, run[-1], 27), run, axis) for axis in path.T), strict=True)
    m = mask(_put(join(oval(x, y, 13) for x, y in beads)))
    drop_shadow(f, m, 6, 9, "20100c")
    height = dome(m, 13, 1)
    f.paint(m, tint(PEARL, 0.45 + 0.38 * facing(height, LIGHT) + 0.4 * gloss(height, LIGHT, 24)))


def _gem(f: Frame, x: float, y: float, radius: float, palette: str) -> None:
    angles = np.arange(9) * np.pi / 4 + x
    girdle = np.c_[np.cos(angles), np.sin(angles) * 0.88] * radius + (x, y)
    table = (girdle + np.roll(girdle[:8], -1, 0)[np.arange(9) % 8]) * 0.3 + np.array([x, y]) * 0.4
    stops = Frame(palette, 0)
    drop_shadow(f, _put([girdle]), 6, 9, "20100c")
    f.paint(_put([girdle]), stops.tone(0.52))
    for k in range(8):
        lit = 0.5 - 0.34 * np.cos(angles[k] - 0.5)
        f.paint(_put(poly(girdle[k], girdle[k + 1], table[k])), stops.tone(lit))
        f.paint(_put(poly(table[k], girdle[k + 1], table[k + 1])), stops.tone(lit + 0.18))


def draw() -> Image.Image:
    f = Frame(JADE, 0.1)
    _floor(f)
    _case(f)
    _hoard(f, np.random.default_rng(4))
    _pearls(f)
    for x, y, radius, palette in (
        (20, 170, 50, EMERALD),
        (210, 110, 36, SAPPHIRE),
        (170, 276, 38, AMETHYST),
        (-216, 200, 32, SAPPHIRE),
        (-50, 290, 26, AMETHYST),
        (286, 210, 24, EMERALD),
        (486, 170, 26, EMERALD),
    ):
        _gem(f, x, y, radius, palette)
    solid, holes = (mask(place(s, 130, 290, 0.5, -68)) for s in key())
    drop_shadow(f, solid * (1 - holes), 5, 6, "101418")
    gild(f, solid * (1 - holes), 5, LIGHT)
    beam = ramp(abs(Y - 400 - (X - 660) * 0.55), 330, 170)
    shade(f, 1 - beam, "8898a8", 0.6)
    f.light(spot(640, 400, 280, 170), LAMP, 0.16)
    sparkle(f, [(644, 378, 56), (836, 300, 34), (470, 344, 30), (900, 470, 36), (560, 520, 24), (1090, 470, 24)])
    return f.develop()
