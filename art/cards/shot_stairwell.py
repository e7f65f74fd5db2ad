"""Down the well of a spiral staircase, where a red scarf and a key have been dropped."""

import numpy as np
from PIL import Image

from art.cast.props import key
from art.film import (
    JADE,
    RED,
    Array,
    Camera,
    Frame,
    Shape,
    X,
    Y,
    blur,
    edge,
    join,
    mask,
    oval,
    place,
    poly,
    ramp,
    rgb,
    shift,
    spot,
    stroke,
)
from art.sets.daylight import gradient, shadow

INNER, OUTER, RAIL = 1.6, 3.1, 0.8
PER_TURN, RISE = 26, 0.21
STEP_TURN = 2 * np.pi / PER_TURN
BOTTOM, TOP = -182, 14
EYE, FOCAL, PITCH, CENTRE = (0.0, 3.7, -1.35), 680, 63, (620, 300)
CAMERA = Camera(EYE, FOCAL, CENTRE, -PITCH)
"""Off the axis of the well, since from the axis no riser can be seen."""
STONE = "0c1412 3c3828 907448 dcc088 fff4d0"
SCARF_STEPS, KEY_STEP = range(-6, -2), -8


def seen(step: float, radius: float, level: float) -> Array:
    """Where a point falls in the frame. Steps count upwards and to the left from the far side of the well."""
    angle = step * STEP_TURN
    point: Array = CAMERA.floor(poly((-radius * np.sin(angle), radius * np.cos(angle))), level * RISE)[0][0]
    return point


def size(step: float) -> float:
    """About how many pixels a metre covers at a step."""
    return FOCAL / (EYE[1] + 0.5 - step * RISE)


def brightness(step: float | Array) -> Array:
    """The light is strongest round the scarf, and each lower turn is darker."""
    return np.asarray(0.2 + 0.42 * np.exp(-np.abs(step) / 26) + 0.3 * np.exp(-(((step + 2) / 7) ** 2)))


def paint_wall(f: Frame) -> None:
    """Green striped paper over dark panels, found by following each pixel's ray to the round wall."""
    cos, sin = np.cos(np.radians(PITCH)), np.sin(np.radians(PITCH))
    dx, up = (X - CENTRE[0]) / FOCAL, (CENTRE[1] - Y) / FOCAL
    dy, dz = up * cos - sin, up * sin + cos
    square, half = dx * dx + dz * dz + 1e-6, dz * EYE[2]
    reach = (np.sqrt(half * half + square * (OUTER**2 - EYE[2] ** 2)) - half) / square
    step, level = np.arctan2(-dx * reach, EYE[2] + dz * reach) / STEP_TURN, (EYE[1] + dy * reach) / RISE
    above = (level - step) % PER_TURN
    light = brightness(level - above)
    f.paint(np.ones_like(X), light * (0.6 + 0.05 * ramp(np.sin(step * 4 * np.pi), -0.2, 0.2)))
    panel = ramp(np.abs(step % 1 - 0.5), 0.4, 0.37) * ramp(np.abs(above - 3.6), 1.7, 1.55)
    f.paint(ramp(above, 6.3, 6.2), light * (0.36 - 0.1 * panel))
    f.paint(ramp(np.abs(above - 6.3), 0.26, 0.16), light * 0.85)


def tread(step: int, start: float, end: float, inner: float = INNER, outer: float = OUTER) -> Shape:
    """Part of a tread, from 0 at its nose to 1 under the next one."""
    span = step + np.linspace(start, end, 5)
    return poly(*(seen(t, inner, step) for t in span), *(seen(t, outer, step) for t in span[::-1]))


def riser(step: int, inner: float = INNER, outer: float = OUTER) -> Shape:
    """The upright face under a tread's nose."""
    return poly(
        seen(step, inner, step), seen(step, outer, step), seen(step, outer, step - 1), seen(step, inner, step - 1)
    )


def stone(value: float) -> Array:
    """The colour of the steps at a brightness."""
    return gradient(STONE, np.asarray(value))


def paint_step(f: Frame, step: int) -> None:
    """A solid block of pale stone, with the shadow of the next one on its tread."""
    value = float(brightness(step))
    end = poly(
        *(seen(step + t, INNER, step - drop) for t, drop in ((0, 0), (0.5, -0.1), (1.03, -0.1), (1.03, 1.4), (0, 2.4)))
    )
    f.paint(end, stone(value * 0.52))
    f.paint(riser(step), stone(value * 0.4))
    top = f.paint(tread(step, 0, 1.03), stone(value))
    shaded = tread(step, 0.78, 1.2) + tread(step, 0, 1, OUTER - 0.07, OUTER + 0.2)
    f.paint(shaded, stone(value * 0.45), 0.7 * top, size(step) * 0.03)
    f.paint(tread(step, 0, 0.07), stone(value + 0.14))


def paint_banister(f: Frame, step: int) -> None:
    """Two iron bars on a tread, and the wooden handrail over them."""
    radius, high, width = INNER + 0.06, RAIL / RISE, size(step + 4)
    feet = [(seen(step + t, radius, step), seen(step + t, radius, step + t + high)) for t in (0.25, 0.75)]
    f.paint(
        join(stroke([(*a, width * 0.024), (*b, width * 0.024)]) + oval(a[0], a[1], width * 0.018) for a, b in feet),
        0.02,
    )
    for start, thick, colour in ((-0.5, 0.085, "58280f"), (-1, 0.022, "d89050")):
        rail = [(*seen(t, radius, t + high), size(t + 4) * thick) for t in np.linspace(step + start, step + 1, 7)]
        f.paint(stroke(rail), rgb(colour) * brightness(step))


def scarf_edges(position: float) -> tuple[float, float]:
    """The radii of the scarf's two edges, which wander as it slips down."""
    middle = 2.55 + 0.14 * np.sin(position * 1.5)
    half = 0.19 + 0.03 * np.sin(position * 2.3)
    return middle - half, middle + half


def paint_scarf(f: Frame, step: int) -> None:
    """The length of scarf that lies on one tread and hangs down its riser."""
    first, last = step == SCARF_STEPS[0], step == SCARF_STEPS[-1]

    def thread(share: float, start: float, end: float) -> Array:
        span = step + np.linspace(start, end, 8)
        return np.array([seen(t, float(np.interp(share, (0, 1), scarf_edges(t))), step) for t in span])

    span = (0.45 if first else 0, 0.55 if last else 1)
    cloth = poly(*thread(0, *span), *thread(1, *span)[::-1])
    if first or last:
        fringe = (0.5, 0.1) if first else (0.5, 0.9)
        cloth += join(
            stroke(np.c_[thread(share, *fringe), np.linspace(4, 2, 8)]) for share in np.linspace(0.06, 0.94, 6)
        )
    shadow(f, place(cloth, 1, 3), 0.8, 2, rgb("403830"))
    if not first:
        f.paint(riser(step, *scarf_edges(step)), RED * 0.55)
    area = f.paint(cloth, RED)
    for share in (0.3, 0.68):
        f.paint(stroke(np.c_[thread(share, *span), np.linspace(1, 4, 8)]), RED * 0.55, 0.7 * area, 1)


def paint_key(f: Frame) -> None:
    """The key lies along a tread."""
    x, y = seen(KEY_STEP + 0.42, 2.28, KEY_STEP)
    solid, holes = (place(part, x, y, 0.27, 14) for part in key())
    metal = mask(solid) * (1 - mask(holes))
    shadow(f, np.clip(shift(blur(metal, 1.6), 1, 2) * 2.2, 0, 1), 1, 0, rgb("302820"))
    f.paint(metal, rgb("a06810"))
    f.light(edge(metal, 0, -2), 1, 0.6)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(JADE, 0.2)
    paint_wall(f)
    floor = CAMERA.floor(oval(0, 0, OUTER), BOTTOM * RISE)
    f.paint(floor, rgb("a06830"))
    for step in range(BOTTOM, TOP):
        paint_step(f, step)
        if step in SCARF_STEPS:
            paint_scarf(f, step)
        if step == KEY_STEP:
            paint_key(f)
        # The banister trails the steps, so that no higher tread is painted over it.
        paint_banister(f, max(step - 3, BOTTOM))
    x, y = floor[0].mean(0)
    f.light(spot(x, y, 70), rgb("ffa840"), 0.6)
    f.light(spot(x, y, 20), rgb("fff0c0"), 0.9)
    return f.develop(0.45)
