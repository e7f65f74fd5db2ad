"""A heart glows in the traveller's chest and sends out ripples, crossed by the trace of its quickening pulse."""

from itertools import pairwise

import numpy as np
from PIL import Image

from art.cast.bodies import traveller
from art.cast.bodies.puppet import Arm, Pose
from art.film import Frame, Shape, X, blob, join, line, mask, noise, place, ramp, rgb, spot
from art.lettering import contour, depth
from art.sets.soundtrack import mounted, waveform

ROSE = "0d0512 3a1236 8e2a5a ee8f94 fff0e0"
HEART = (640, 452)


def pulse() -> Shape:
    """A cardiogram whose beats come closer together."""
    x0, y0 = HEART
    beat = np.array([(-44, 0), (-32, -14), (-20, 0), (-10, 18), (2, -150), (16, 56), (26, 0), (40, -20), (54, 0)])
    beats = [
        beat * (1, size) + (x0 + dx, y0) for dx, size in ((-480, 0.5), (-240, 0.7), (250, 1), (400, 1.3), (520, 1.6))
    ]
    path = np.vstack([(0, y0), *beats, (1280, y0)])
    return join(line(ax, ay, bx, by, 6) for (ax, ay), (bx, by) in pairwise(path))


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(ROSE, 0.2 + 0.5 * spot(660, 300, 480, 380) + noise(2, 200) * 0.02)
    half = blob("0,-32! 18,-54 48,-56 68,-30 60,10 30,44 0,72!")
    heart = mask(place(half + place(half, flip=True), *HEART))
    inside = depth(heart)
    for reach in (80, 140, 215, 305, 410):
        f.light(contour(inside, -reach, 6 - reach / 120), 0.9, 0.7 - reach / 800)
        f.light(ramp(inside, -reach - 1, -reach + 1), 0.6, 0.1)
    pose = Pose(traveller.STAND.legs, (Arm(-6, 0), Arm(-10, 0)), nod=-10, wind=0.85)
    traveller.figure(pose).placed(640, 1530, 1.85).paint(f, rim=(3, 0))
    f.lamp(mask(pulse()) * ramp(X, -60, 200), rgb("ffe2b8"), 12)
    f.light(heart, 0.62, 1.5, 28)
    f.paint(heart, 0.74 + 0.28 * spot(HEART[0], HEART[1] - 6, 60))
    return mounted(f, waveform("sound-heartbeat"))
