"""Straight down a spiral staircase, where a red scarf and a key have been dropped."""

import numpy as np
from PIL import Image

from art.cast.props import key
from art.film import (
    JADE,
    LAMP,
    RED,
    Array,
    Frame,
    Shape,
    X,
    Y,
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
    rgb,
    spot,
    stroke,
)
from art.sets.daylight import (
    shadow,
)

WELL = (640, 410)
FOCAL, INNER, OUTER = 520, 1.55, 3.0
STEP_TURN, RISE = 2 * np.pi / 30, 0.125
DEPTH = 4.8
"""Metres between the camera and step 0, which is at the top of the frame."""
SCARF_STEPS = range(-3, 4)


def seen(step: float, radius: float, height: float = 0) -> tuple[float, float]:
    """Where a point of the staircase falls in the frame. Steps count upwards, clockwise."""
    reach = FOCAL * radius / max(DEPTH - step * RISE - height, 0.3)
    angle = step * STEP_TURN - 0.2
    return WELL[0] + reach * np.sin(angle), WELL[1] - reach * np.cos(angle)


def brightness(step: int) -> float:
    """A skylight falls on the upper steps, and lamplight rises from the bottom of the well."""
    return float(0.38 + 0.46 * np.exp(-(((step - 1) / 6.5) ** 2)) + 0.26 * ramp(step, -8, -70))


def paint_step(f: Frame, step: int) -> None:
    """A tread, darker under the next one, with its share of wall and banister."""
    value, size = brightness(step), FOCAL / (DEPTH - step * RISE)

    def wedge(start: float, end: float) -> Shape:
        lift = step * RISE
        corners = ((start, INNER), (start, OUTER), (end, OUTER), (end, INNER))
        return poly(*(seen(step + t, radius, lift - (step + t) * RISE) for t, radius in corners))

    f.paint(wedge(0, 1.1), value)
    f.paint(wedge(0.62, 1.1), value * 0.45, 0.75, size * 0.035)
    f.paint(wedge(0, 0.1), value + 0.16)


def paint_wall(f: Frame) -> None:
    """The panelled wall behind the upper steps, bright under the skylight."""
    glow = spot(690, 90, 400, 260)
    f.paint(np.ones_like(X), 0.3 + 0.62 * glow + noise(3, 60) * 0.012)
    stiles = join(line(*seen(k, OUTER), *seen(k, OUTER, 0.8), 3) for k in range(-18, 14))
    dado = stroke([(*seen(k, OUTER, 0.8), 7 + k * 0.2) for k in range(-18, 14)])
    stripes = join(
        poly(seen(k, OUTER, 0.8), seen(k + 0.2, OUTER, 0.8), seen(k + 0.2, OUTER, 4.6), seen(k, OUTER, 4.6))
        for k in np.arange(-15, 15, 0.5)
    )
    f.paint(stripes, 0.12 + 0.72 * glow, 0.3)
    f.paint(stiles + dado, 0.1 + 0.55 * glow, 0.7)


def paint_banister(f: Frame, steps: range) -> None:
    """The handrail and its bars along some steps."""
    rail = stroke([(*seen(k, INNER, 0.8), 44 / (DEPTH - k * RISE - 0.8)) for k in (*steps, steps.stop)])
    bars = join(
        line(*seen(k, INNER + 0.04), *seen(k, INNER, 0.8), 16 / (DEPTH - k * RISE))
        for k in np.arange(steps.start, steps.stop, 0.5)
    )
    string = stroke([(*seen(k, INNER), 40 / (DEPTH - k * RISE)) for k in (*steps, steps.stop)])
    f.paint(rail + bars + string, 0.03 + 0.3 * float(ramp(steps.start, -10, -130)))
    f.light(edge(rail, 0, -2), LAMP, 0.25 + 0.6 * spot(700, 220, 300))


def on_tread(step: int, along: float, radius: float) -> tuple[float, float]:
    """A point of a level tread, `along` running from 0 at its nose to 1 under the next one."""
    return seen(step + along, radius, -along * RISE)


def scarf_edges(step: int, along: float) -> tuple[float, float]:
    """The radii of the scarf's two edges. It gathers and slips sideways wherever it drops over a nose."""
    position = step + along
    middle = 2.44 + 0.13 * np.sin(position * 1.1 + 1.2) + 0.035 * along
    half = 0.18 + 0.025 * np.sin(position * 1.7) - 0.01 * along
    return middle - half, middle + half


def paint_scarf(f: Frame) -> None:
    """The scarf lies on one tread after another, lit on each nose and in the shadow of each riser."""
    for step in SCARF_STEPS:
        first, last = step == SCARF_STEPS[0], step == SCARF_STEPS[-1]
        span = np.linspace(0.5 if first else -0.05, 0.42 if last else 1.05, 12)

        def thread(share: float, span: Array = span, step: int = step) -> Array:
            return np.array([on_tread(step, t, float(np.interp(share, (0, 1), scarf_edges(step, t)))) for t in span])

        cloth = poly(*thread(0), *thread(1)[::-1])
        if first or last:
            tassel = np.array([0.55, 0.04] if first else [0.38, 0.84])
            cloth += join(stroke(np.c_[thread(share, tassel), (3.4, 1.6)]) for share in np.linspace(0.06, 0.94, 7))
        shadow(f, place(cloth, -3, 5), 1, 3, rgb("203030"))
        area = f.paint(cloth, RED * (0.4 + 0.6 * brightness(step)))
        for share in (0.3 + 0.1 * np.sin(step * 2), 0.7 + 0.1 * np.cos(step * 3)):
            f.paint(stroke(np.c_[thread(share), np.linspace(0.5, 5, 12)]), RED * 0.42, 0.7 * area, 1)
        nose, riser = (line(*on_tread(step, t, INNER), *on_tread(step, t, OUTER), w) for t, w in ((0.06, 6), (0.9, 24)))
        f.paint(riser, RED * 0.3, 0.7 * area, 5)
        f.light(nose, rgb("ff9870"), 0.5 * area, 2)


def paint_key(f: Frame) -> None:
    """The key lies along a tread."""
    solid, holes = (place(part, *seen(6.3, 2.32), 0.25, -25) for part in key())
    metal = mask(solid) * (1 - mask(holes))
    shadow(f, blur(place(solid, -2, 4), 2) * 1.4, 1, 0, rgb("283030"))
    f.paint(metal, rgb("d8a038"))
    f.light(edge(metal, 0, -2), 1, 0.7)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(JADE, 0.2)
    paint_wall(f)
    checks = ramp(np.sin((X + Y) / 4.5) * np.sin((X - Y) / 4.5), -0.2, 0.2)
    f.paint(oval(*WELL, 90), 0.55 + 0.35 * checks)
    for first in range(-121, 29, 6):
        for step in range(first, first + 6):
            paint_step(f, step)
        paint_banister(f, range(first - 1, first + 6))
    f.light(spot(*WELL, 120), rgb("ffa840"), 0.7)
    paint_scarf(f)
    paint_key(f)
    return f.develop(0.4)
