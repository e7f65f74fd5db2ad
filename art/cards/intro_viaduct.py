"""A steam train crosses a viaduct in front of the full moon."""

import numpy as np
from PIL import Image

from art.film import (
    LAMP,
    NIGHT,
    Camera,
    Frame,
    H,
    Mask,
    Shape,
    W,
    X,
    Y,
    join,
    line,
    mask,
    noise,
    oval,
    poly,
    ramp,
    rect,
    spot,
)
from art.scenery import arch, fir, mist, ridge, steam


def on_viaduct(shape: Shape, back: float = 0) -> Shape:
    """Project a drawing, in metres, that stands `back` behind the viaduct's near face."""
    return Camera((0, -9, 0), 1000, (640, 385)).see(shape, lambda u, v: (u, v, 150 + u * 0.62 + back))


def on_rails(shape: Shape) -> Shape:
    """Project a part of the train, shrunk so that the viaduct looks tall."""
    return on_viaduct([p * (0.7, 0.58) + (9.5, 0) for p in shape])


def paint_distance(f: Frame, rng: np.random.Generator, moon: Mask) -> None:
    """Stars, the moon and two ranges of mountains."""
    stars = join(oval(rng.uniform(0, W), rng.uniform(0, 260), rng.uniform(0.4, 1.1)) for _ in range(130))
    f.paint(stars, 0.9, 0.8 - moon)
    f.paint(oval(830, 246, 104), 0.98 - 0.06 * ramp(noise(3, 50), 0, 1.5))
    f.paint(ramp(noise(8, 520, 46), 0.5, 1.7) * ramp(Y, 330, 150), 0.24 + 0.55 * moon, 0.75)
    f.paint(ridge(1, "0,210 130,160! 330,290 470,255! 700,370 980,340 1150,235! 1280,280", 7), 0.33 + 0.3 * moon)
    mist(f, 1, 290, 480, 0.52 + 0.25 * spot(850, 400, 450))
    f.paint(ridge(2, "0,330 200,380 520,500 800,500 1050,400 1280,330", 8), 0.33 + 0.2 * moon)
    mist(f, 2, 420, 620, 0.5 + 0.28 * spot(800, 560, 420))


def paint_viaduct(f: Frame) -> None:
    """The arches, given thickness by repeating them behind the near face."""
    wall, holes = rect(-110, -90, 190, 0), join(arch(x, -10, 6.6, -95) for x in range(-96, 190, 16))
    for back in (5, 3.7, 2.5, 1.2):
        f.paint(mask(on_viaduct(wall, back)) * (1 - mask(on_viaduct(holes, back))), 0.3 + 0.12 * X / W)
    trim = rect(-110, -0.4, 190, 0.3) + join(rect(x - 2, -11, x + 2, -10) for x in range(-104, 190, 16))
    stone = np.maximum(mask(on_viaduct(wall)) * (1 - mask(on_viaduct(holes))), mask(on_viaduct(trim)))
    f.paint(stone, 0.07 + 0.2 * X / W + noise(5, 9, 4, 2) * 0.012)


def locomotive() -> Shape:
    """Tender, cab, boiler, chimney and wheels, facing right."""
    body = rect(10.5, 1.4, 18, 5.2) + rect(18, 1.8, 39, 2.6) + rect(19, 2, 24, 7) + rect(18, 6.6, 24.6, 7.2)
    boiler = line(24, 4.3, 36.4, 4.3, 3.4) + oval(30.5, 6.2, 1.1, 1.3) + oval(27, 6, 0.8, 1)
    front = poly((35, 5), (34.5, 8.8), (37, 8.8), (36.5, 5)) + poly((37, 2.5), (39, 2.5), (41.5, 0.3), (37, 0.3))
    wheels = join(oval(x, 1.7, 1.6) for x in (23, 26.6, 30.2)) + join(oval(x, 1, 0.9) for x in (12, 16, 34, 36))
    return body + boiler + front + wheels


def paint_train(f: Frame, rng: np.random.Generator) -> None:
    """The carriages, their lit windows and the headlamp's beam."""
    train, windows = locomotive(), rect(20.6, 4.3, 22.4, 6)
    for x in np.linspace(-91, -4, 7):
        train += poly((x, 1.2), (x, 5.5), (x + 1.2, 6.2), (x + 12.6, 6.2), (x + 13.8, 5.5), (x + 13.8, 1.2))
        train += rect(x, 1.6, x + 15, 2.2) + join(oval(x + k, 1, 0.85) for k in (1.8, 3.8, 9.7, 11.7))
        windows += join(rect(x + k + 0.1, 3.3, x + k + 1.3, 4.9) for k in range(1, 12, 2) if rng.random() > 0.14)
    parapet = rect(-110, 0.9, 190, 1.02) + join(rect(x, 0, x + 0.15, 1) for x in range(-110, 190, 2))
    f.paint(on_rails(train) + on_viaduct(parapet), 0.04 + 0.14 * ramp(X, 870, 1280))
    f.lamp(on_rails(windows), halo=6)
    x, y = on_rails(poly((38.6, 4.4)))[0][0]
    f.light(poly((x, y), (x + 330, y - 14), (x + 330, y + 44)), LAMP, ramp(X, x + 330, x) * 0.8, 3)
    f.lamp(oval(x, y, 2.5), power=3)


def paint_valley(f: Frame, rng: np.random.Generator) -> None:
    """Mist and firs below the arches."""
    mist(f, 6, 450, 690, 0.42 + 0.32 * spot(800, 600, 420), 0.95)
    f.paint(ridge(4, "0,700 600,740 900,660 1100,560 1280,470", 6), 0.2)
    xs = rng.uniform(720, 1290, 110)
    ys = np.interp(xs, (700, 900, 1100, 1280), (745, 676, 580, 490)) + rng.uniform(0, 30, 110)
    f.paint(join(fir(rng, x, y, rng.uniform(50, 120)) for x, y in zip(xs, ys, strict=True)), 0.2)
    mist(f, 7, 600, 800, 0.5, 0.7)
    f.paint(ridge(5, "0,620 200,665 480,730 1280,800", 5), 0.02)
    near = ((30, 700, 520), (135, 700, 320), (215, 720, 220), (300, 730, 130))
    f.paint(join(fir(rng, *tree) for tree in near), 0.02, soft=0.7)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(4)
    moon = spot(830, 250, 430, 300)
    f = Frame(NIGHT, 0.2 + 0.2 * Y / H + 0.5 * moon)
    paint_distance(f, rng, moon)
    paint_viaduct(f)
    plume = "846,302,3 832,286,8 780,266,16 690,240,27 560,205,40 380,160,54 140,120,64"
    steam(f, 3, plume, 0.95, 0.3 + 0.32 * moon, ramp(X, 60, 720))
    paint_train(f, rng)
    paint_valley(f, rng)
    return f.develop()
