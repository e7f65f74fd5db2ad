"""A gust takes the stranger's hat along the quay, and he leaps after it."""

import numpy as np
from PIL import Image

from art.cast.bodies import stranger
from art.cast.bodies.puppet import Arm, Pose
from art.film import Camera, Frame, X, Y, blob, join, noise, place, ramp, rect, rgb, spot, stroke
from art.scenery import ridge
from art.sets import daylight, seafront
from art.sets.housefronts import spire, terrace

INK = rgb("0e1a24")
HORIZON, QUAY = 478, 596
LUNGING = Pose(stranger.LEAP.legs, (Arm(80, 124, "open"), stranger.LEAP.arms[1]), 22, -14, 1)


def _far_shore(f: Frame) -> None:
    f.paint(ridge(3, "0,520 700,490 900,440 1100,392 1280,380", 4), rgb("9fbfc4"))
    walls, roofs, windows = terrace(4, 940, 1290, HORIZON, 24)
    f.paint(spire(1170, HORIZON, 0.5) + roofs, rgb("7197a8"))
    f.paint(walls, rgb("e9e2c8"))
    f.paint(windows, rgb("7197a8"))
    daylight.haze(f, HORIZON, 50, 0.45)


def _quay(f: Frame) -> None:
    stone = daylight.gradient(
        "f3e2b6 c9b48e 77797c", (Y - QUAY) / 190 + 0.3 * (1 - spot(520, 620, 520)) + noise(2, 70, 9) * 0.04
    )
    ground = f.paint(rect(0, QUAY, 1280, 720), stone)
    seafront.paving(f, Camera((0, 1, 0), 800, (640, HORIZON)), ground, (0.42, 0.3), 7, rgb("5c6470"))
    f.paint(rect(0, QUAY - 3, 1280, QUAY + 3), rgb("56626c"))
    bollard = place(seafront.BOLLARD, 120, 690, 1.15)
    daylight.shadow(f, daylight.cast_shadow(bollard, 688, 0.9, 0.2))
    f.paint(bollard + stroke("110,622,11 40,612,11 -20,570,11"), INK)
    f.paint(join(stroke(f"82,{y},5 120,{y + 7},6 158,{y},5") for y in (614, 624, 634)), rgb("a88c5c"))


def _gust(f: Frame, rng: np.random.Generator) -> None:
    curls = (
        "640,120,0.5 540,96,3 450,130,3.5 390,150,0.5",
        "560,190,0.5 480,176,3 400,196,0.5",
        "1240,190,0.5 1100,160,3 980,186,0.5",
    )
    f.paint(join(map(stroke, curls)), rgb("fffdf0"), 0.8, 0.8)
    leaf = blob("-12,0! -2,-6 12,0! 0,5") + stroke("12,0,1.4 18,2,1")
    drift = rng.uniform((380, 40), (1240, 330), (12, 2))
    f.paint(join(place(leaf, x, y, rng.uniform(0.6, 1.2), rng.uniform(-50, 50)) for x, y in drift), rgb("a8702c"))


def draw() -> Image.Image:
    """Paint the card."""
    f = Frame(daylight.SEA, 1)
    daylight.sky(f, HORIZON)
    daylight.sun(f, 300, 170, 0, 0.6)
    daylight.wisps(f, 8, 0, 300, 0.5)
    daylight.cloud(f, 11, 760, 440, 760, 230, (-7, -6))
    _far_shore(f)
    seafront.water(f, HORIZON, 130, "b5dad6 62b0bd 2f8098", 0.25 + 0.6 * ramp(X, 800, 200))
    seafront.smack(f, 470, 500, 0.36, "62899a", "fff6de", -9)
    seafront.smack(f, 250, 536, 0.9, "24485a", "e9b070", -10)
    daylight.flock(f, 6, 5, (900, 50, 1220, 260), 56, rgb("fffaea"))
    _quay(f)
    _gust(f, np.random.default_rng(22))
    man = stranger.figure(LUNGING, hat=False).placed(830, 654, 0.78, flip=True)
    daylight.shadow(f, daylight.cast_shadow(man.body, 672, 0.2, 0.07), 0.9, 4)
    man.paint(f, INK, (-2, -2), daylight.SUNLIGHT)
    f.paint(place(stranger.fedora(), 370, 206, 0.52, -24, True), INK)
    f.paint(place(stranger.hatband(), 370, 206, 0.52, -24, True), rgb("5a6670"))
    return f.develop(daylight.DAY_VIGNETTE)
