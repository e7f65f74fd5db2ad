"""Straight down a spiral staircase, which the traveller climbs with a lantern."""

import numpy as np
from PIL import Image

from art.cast.bodies import stranger, traveller
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.props import LANTERN_FRAME, LANTERN_GLASS
from art.film import (
    JADE,
    LAMP,
    Frame,
    Shape,
    X,
    Y,
    edge,
    join,
    line,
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

WELL = (650, 490)
FOCAL, INNER, OUTER = 520, 1.55, 3.0
STEP_TURN, RISE = 2 * np.pi / 30, 0.125
HER_DEPTH = 4.8
"""Metres between the camera and the step she stands on, which is step 0, at the top of the frame."""


def seen(step: float, radius: float, height: float = 0) -> tuple[float, float]:
    """Where a point of the staircase falls in the frame. Steps count upwards, clockwise."""
    reach = FOCAL * radius / max(HER_DEPTH - step * RISE - height, 0.3)
    angle = step * STEP_TURN - 0.2
    return WELL[0] + reach * np.sin(angle), WELL[1] - reach * np.cos(angle)


def brightness(step: int) -> float:
    """The lantern lights the steps near it; moonlight rises from the bottom of the well."""
    return float(0.38 + 0.46 * np.exp(-(((step - 1) / 6.5) ** 2)) + 0.26 * ramp(step, -8, -70))


def paint_step(f: Frame, step: int) -> None:
    """A tread, darker under the next one, with its share of wall and banister."""
    value, size = brightness(step), FOCAL / (HER_DEPTH - step * RISE)

    def wedge(start: float, end: float) -> Shape:
        lift = step * RISE
        corners = ((start, INNER), (start, OUTER), (end, OUTER), (end, INNER))
        return poly(*(seen(step + t, radius, lift - (step + t) * RISE) for t, radius in corners))

    f.paint(wedge(0, 1.1), value)
    f.paint(wedge(0.62, 1.1), value * 0.45, 0.75, size * 0.035)
    f.paint(wedge(0, 0.1), value + 0.16)


def paint_wall(f: Frame) -> None:
    """The panelled wall behind the upper steps, bright around the lantern."""
    glow = spot(690, 90, 400, 260)
    f.paint(np.ones_like(X), 0.3 + 0.62 * glow + noise(3, 60) * 0.012)
    stiles = join(line(*seen(k, OUTER), *seen(k, OUTER, 0.8), 3) for k in range(-18, 14))
    dado = stroke([(*seen(k, OUTER, 0.8), 7 + k * 0.2) for k in range(-18, 14)])
    stripes = join(
        poly(seen(k, OUTER, 0.8), seen(k + 0.2, OUTER, 0.8), seen(k + 0.2, OUTER, 4.6), seen(k, OUTER, 4.6))
        for k in np.arange(-15, 9, 0.5)
    )
    f.paint(stripes, 0.12 + 0.72 * glow, 0.45)
    f.paint(stiles + dado, 0.1 + 0.55 * glow, 0.7)
    bust = place(stranger.profile(), 0, -6, 0.26) + oval(0, 56, 40, 24)
    for k in (-7.4, -4.2, 5.2):
        x, y = seen(k, OUTER, 1.55)
        turn, size = np.degrees(k * STEP_TURN - 0.2), 1 + k * 0.035
        f.paint(place(oval(0, 0, 56, 68), x, y, size, turn), 0.1)
        f.paint(place(oval(0, 0, 51, 63), x, y, size, turn), rgb("a88840"), 0.4 + glow)
        canvas = f.paint(place(oval(0, 0, 44, 56), x, y, size, turn), 0.46 + 0.3 * glow)
        f.paint(place(bust, x, y, size, turn, k > 0), 0.14, canvas)


def paint_banister(f: Frame, steps: range) -> None:
    """The handrail and its bars along some steps."""
    rail = stroke([(*seen(k, INNER, 0.8), 44 / (HER_DEPTH - k * RISE - 0.8)) for k in (*steps, steps.stop)])
    bars = join(
        line(*seen(k, INNER + 0.04), *seen(k, INNER, 0.8), 16 / (HER_DEPTH - k * RISE))
        for k in np.arange(steps.start, steps.stop, 0.5)
    )
    string = stroke([(*seen(k, INNER), 40 / (HER_DEPTH - k * RISE)) for k in (*steps, steps.stop)])
    f.paint(rail + bars + string, 0.03 + 0.3 * float(ramp(steps.start, -10, -130)))
    f.light(edge(rail, 0, -2), LAMP, 0.25 + 0.6 * spot(700, 220, 300))


def paint_traveller(f: Frame) -> None:
    """She climbs to the right, holding the lantern ahead of her."""
    pose = Pose((Leg(48, 2, 0), Leg(-8, -20, -14)), (Arm(74, 112, "fist"), Arm(-24, -6)), lean=7, nod=-12, wind=0.45)
    x, y = seen(0.2, 2.3)
    woman = traveller.figure(pose).placed(x, y, 0.27, -5)
    shadow(f, oval(x - 20, y - 10, 60, 20), 0.8, 9, rgb("486060"))
    hx, hy = woman.hands[0]
    f.light(spot(hx, hy + 36, 150), LAMP, 0.7)
    woman.paint(f, rim=(1.5, 0), glow=LAMP)
    f.lamp(place(LANTERN_GLASS, hx, hy, 0.28), rgb("fff8d8"), 14, 2)
    f.paint(place(LANTERN_FRAME, hx, hy, 0.28), 0.04)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(JADE, 0.2)
    paint_wall(f)
    checks = ramp(np.sin((X + Y) / 4.5) * np.sin((X - Y) / 4.5), -0.2, 0.2)
    f.paint(oval(*WELL, 90), 0.55 + 0.35 * checks)
    for first in range(-118, 20, 6):
        for step in range(first, first + 6):
            paint_step(f, step)
        paint_banister(f, range(first - 1, first + 6))
    paint_traveller(f)
    return f.develop(0.4)
