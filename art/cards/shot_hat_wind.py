"""A gust takes the stranger's hat along the quay, and he runs after it."""

from functools import partial

import numpy as np
from PIL import Image

from art.cast.bodies import supple
from art.cast.bodies.puppet import Arm, Leg, Pose
from art.cast.heads import stranger
from art.cast.heads.sitter import SUNLIGHT, Sitter
from art.film import Camera, Frame, X, Y, blob, join, noise, oval, place, ramp, rect, rgb, spot, stroke
from art.scenery import ridge
from art.sets import daylight, seafront
from art.sets.housefronts import spire, terrace

INK = rgb("0e1a24")
HORIZON, QUAY = 478, 596
CHASING = Pose((Leg(52, 10, 14), Leg(-28, -74, -84)), (Arm(96, 124, "open"), Arm(-80, -44, "open")), 20, -34)
TAILS = "-16,-70! -52,-24 -104,14 -164,34! -130,52! -140,76! -70,92 -4,88! 30,50! 84,84! 94,50 62,-2 56,-44!"
FOLDS = ("-14,-44,1 -62,22,6 -130,52,2", "2,-30,1 -24,36,5 -60,86,1", "46,-40,2 42,10,3 30,50,4")


def _far_shore(f: Frame) -> None:
    f.paint(ridge(3, "0,520 700,490 900,440 1100,392 1280,380", 4), rgb("9fbfc4"))
    shore = HORIZON - 22
    walls, roofs, windows = terrace(4, 1010, 1290, shore, 18)
    f.paint(spire(1190, shore, 0.42) + roofs, rgb("7197a8"))
    f.paint(walls, rgb("e9e2c8"))
    f.paint(windows, rgb("7197a8"))
    daylight.haze(f, HORIZON, 50, 0.45)


def _sea_wall(f: Frame) -> None:
    """The stone embankment that the town stands on."""
    f.paint(rect(950, HORIZON + 8, 1280, HORIZON + 22), rgb("2f6478"), 0.5, 3)
    f.paint(blob("956,456! 1290,456! 1290,490! 944,488!"), rgb("8c9490"))
    f.paint(rect(954, 453, 1280, 459), rgb("e4d8b8"))
    f.paint(join(rect(x, 460, x + 7, 489) for x in range(976, 1280, 44)), rgb("66787c"))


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
        "470,230,0.5 390,216,3 310,236,0.5",
        "1240,190,0.5 1100,160,3 980,186,0.5",
    )
    f.paint(join(map(stroke, curls)), rgb("fffdf0"), 0.8, 0.8)
    leaf = blob("-12,0! -2,-6 12,0! 0,5") + stroke("12,0,1.4 18,2,1")
    drift = rng.uniform((520, 20), (1240, 120), (9, 2))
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
    _sea_wall(f)
    seafront.smack(f, 470, 500, 0.36, "62899a", "fff6de", -9)
    seafront.smack(f, 250, 536, 0.9, "24485a", "e9b070", -10)
    daylight.flock(f, 6, 5, (900, 50, 1220, 260), 56, rgb("fffaea"))
    _quay(f)
    _gust(f, np.random.default_rng(22))
    light = SUNLIGHT.coming_from(-0.8, -0.6)
    man = supple.Actor(Sitter(f, light, 760, 404, 1.02, flip=True), supple.STRANGER, CHASING, TAILS, FOLDS)
    daylight.shadow(f, oval(780, 670, 230, 12), 1, 5)
    man.paint(partial(stranger.head, hatted=False))
    stranger.hat(Sitter(f, light, 370, 140, 0.48, -24, True))
    return f.develop(daylight.DAY_VIGNETTE)
