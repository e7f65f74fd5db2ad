"""Water, boats, the quay and the lighthouse, behind figures seen from head to foot."""

import numpy as np

from art.film import (
    Camera,
    Frame,
    Mask,
    Shape,
    Value,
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
    stroke,
)
from art.sets.daylight import gradient
from art.sets.weather import glitter

BOLLARD = blob("-46,0! -36,-12! -30,-70 -50,-88 -44,-110 0,-118 44,-110 50,-88 30,-70 36,-12! 46,0!")


def water(f: Frame, horizon: float, depth: float, colours: str, sparkle: float | Mask) -> None:
    """The sea, through these colours from the horizon to `depth` pixels below it."""
    sea = ramp(Y, horizon - 1, horizon + 1)
    f.paint(sea, gradient(colours, (Y - horizon) / depth + noise(41, 90, 4, 3) * 0.09))
    glitter(f, 42, sea, horizon, sparkle)


def smack(f: Frame, x: float, y: float, scale: float, hull: str, canvas: str, heel: float = 0) -> None:
    """A gaff-rigged fishing boat heading left, with its waterline at (x, y)."""

    def put(shape: Shape) -> Shape:
        return place(shape, x, y, scale, heel)

    main = blob("-14,-186! 56,-246! 76,-150 108,-44! 44,-42 -14,-38!") + blob("-16,-196! -18,-268! 46,-246!")
    jibs = blob("-26,-196! -72,-124 -102,-36! -64,-44 -30,-42! -36,-110") + blob(
        "-30,-232! -104,-146 -160,-46! -118,-58! -84,-136"
    )
    sails = mask(put(main + jibs))
    f.paint(sails, rgb(canvas) * (0.86 + 0.14 * edge(sails, -22 * scale, 0, 9 * scale))[..., None])
    f.paint(put(join(line(u, -40, u * 0.6 - 4, -240, 0.9) for u in range(4, 100, 18))), rgb(hull), 0.22 * sails)
    spars = line(-20, -20, -20, -284, 4) + line(-20, -36, 114, -42, 3) + line(-20, -184, 62, -252, 3)
    rigging = (
        line(-96, -30, -166, -42, 3) + line(-166, -42, -20, -250, 0.8) + poly((-20, -284), (-52, -279), (-20, -272))
    )
    planks = blob("-110,-34! -20,-22 60,-21 112,-28! 96,-10 84,0! -98,0!") + rect(24, -32, 60, -20)
    f.paint(put(spars + rigging + planks), rgb(hull))
    f.paint(put(stroke("-124,-2,1 -96,-2,7 0,1,3 90,0,5 170,2,1")), rgb("fffaea"), 0.8, 0.8)


def lighthouse(f: Frame, x: float, y: float, scale: float, dark: Value, pale: Value) -> None:
    """The banded tower and its cottage, standing on (x, y)."""

    def put(shape: Shape) -> Shape:
        return place(shape, x, y, scale)

    tower = f.paint(put(blob("-34,0! -24,-80 -19,-170! -28,-180! 28,-180! 19,-170! 24,-80 34,0!")), dark)
    f.paint(put(join(rect(-40, v, 40, v + 28) for v in (-28, -86, -144))), pale, tower)
    f.paint(edge(tower, 16 * scale, 0, 5 * scale), dark, 0.55)
    f.paint(put(rect(-14, -216, 14, -180)), rgb("fff0c0"))
    dome = blob("-20,-215! -10,-229 0,-234! 10,-229 20,-215!") + line(0, -230, 0, -248, 2)
    rail = line(-28, -193, 28, -193, 1.5) + join(line(u, -193, u, -180, 1.2) for u in range(-28, 29, 8))
    glazing = join(line(u, -216, u, -180, 1.4) for u in (-14, -5, 5, 14))
    cottage = poly((28, 0), (28, -26), (56, -44), (88, -24), (84, 0)) + rect(68, -48, 74, -30)
    f.paint(put(dome + rail + glazing + cottage + oval(0, -72, 3, 6) + oval(0, -130, 3, 6)), dark)


def paving(f: Frame, camera: Camera, area: Mask, size: tuple[float, float], far: float, joint: Value) -> None:
    """Staggered stones of `size` metres, each of its own shade, over ground that is already painted."""
    rng = np.random.default_rng(5)
    wide, deep = size
    shades: list[Shape] = [[], [], []]
    for row, z in enumerate(np.arange(1.5, far, deep)):
        for x in np.arange(-z, z, wide) + row % 2 * wide / 2:
            u, v = rng.uniform(0.4, 0.48, 2) * size
            corners = np.array([(-1, -0.6), (-0.8, -1), (0.8, -1), (1, -0.6), (1, 0.6), (0.8, 1), (-0.8, 1), (-1, 0.6)])
            shades[rng.integers(3)].append(corners * (u, v) + (x, z))
    first, second, third = (mask(camera.floor(stones)) for stones in shades)
    f.paint(area * np.clip(1 - first - 0.84 * second - 0.66 * third, 0, 1), joint, 0.5)
