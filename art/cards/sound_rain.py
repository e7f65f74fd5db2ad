"""Rain splashes on the traveller's umbrella, with lightning beyond the roofs."""

import numpy as np
from PIL import Image

from art.cast.bodies import traveller
from art.cast.bodies.puppet import Arm, Pose
from art.film import (
    NIGHT,
    Frame,
    Shape,
    blob,
    edge,
    join,
    line,
    mask,
    noise,
    oval,
    place,
    poly,
    rect,
    spot,
    stroke,
)
from art.scenery import mist
from art.sets.soundtrack import mounted, waveform
from art.sets.weather import bolt, rain


def paint_roofs(f: Frame, rng: np.random.Generator, top: float, size: float, value: float) -> None:
    """A row of mansards with chimneys and a few lit windows."""
    roofs: Shape = []
    windows: Shape = []
    for x in np.arange(-30, 1280, 100 * size):
        y = top + rng.uniform(-30, 30) * size
        house = poly((0, 300), (0, 40), (18, 0), (84, 0), (102, 40), (102, 300)) + rect(24, -20, 42, 0)
        roofs += place(house + rect(27, -29, 31, 0) + rect(35, -27, 39, 0), x, y, size)
        windows += place(join(rect(u, 50, u + 11, 70) for u in (18, 45, 72) if rng.random() < 0.3), x, y, size)
    f.paint(roofs, value, soft=1.6)
    f.lamp(mask(windows) * 0.7, halo=8)


def paint_umbrella(f: Frame, rng: np.random.Generator, x: float, y: float) -> None:
    """The canopy above a grip at (x, y), with the splashes on it and the drips from its ribs."""

    def held(shape: Shape) -> Shape:
        return place(place(shape, 0, -190), x, y, turn=-16)

    ribs = (-250, -160, -55, 55, 160, 250)
    hem = "205,-12 160,4! 108,-14 55,6! 0,-14 -55,6! -108,-14 -160,4! -205,-12"
    canopy = f.paint(held(blob(f"-250,0! -190,-84 0,-142 190,-84 250,0! {hem}")), 0.04 + 0.16 * spot(x + 90, 120, 150))
    f.paint(held(join(stroke([(0, -142, 1), (u * 0.68, -90, 2.4), (u, 4, 2)]) for u in ribs[1:-1])), 0.42)
    f.light(edge(canopy, 2, -4), 0.9, 0.8)
    f.paint(held(line(0, -168, 0, -140, 6) + stroke("0,-14,7 0,218,7 -2,238,9 -18,246,9 -28,230,8")), 0.03)
    crown = join(place(stroke("0,-7,1 0,-27,4") + oval(0, -38, 2.6), turn=turn) for turn in (-55, -20, 18, 52))
    for u, v in ((-222, -50), (-160, -103), (-70, -135), (46, -139), (130, -116), (200, -77)):
        f.light(held(place(crown, u, v, rng.uniform(0.7, 1.1), u / 5)), 0.97)
    for u, v in held(poly((-250, 0), (250, 0)))[0]:
        f.light(join(stroke([(u, v + d, 1), (u, v + d + 18, 6)]) for d in (10, 56, 122)), 0.95)


def draw() -> Image.Image:
    """Draw the card."""
    rng = np.random.default_rng(69)
    f = Frame(NIGHT, 0.3 + 0.42 * spot(680, 340, 480, 300) + 0.25 * spot(1080, 160, 200) + noise(3, 260, 90) * 0.035)
    f.lamp(bolt(rng, (1110, 10), (1040, 400), 6), f.tone(1), 16)
    paint_roofs(f, rng, 400, 0.8, 0.42)
    mist(f, 2, 400, 560, 0.66, 0.7)
    paint_roofs(f, rng, 490, 1.3, 0.3)
    rain(f, 5, -0.2, 0.75 * (1 - spot(620, 380, 230, 190)))
    pose = Pose(traveller.STAND.legs, (Arm(14, 132, "fist"), Arm(-8, 6)), nod=-8, wind=0.75)
    figure = traveller.figure(pose).placed(590, 920, 0.82)
    figure.paint(f, rim=(2, -1))
    paint_umbrella(f, rng, *figure.hands[0])
    return mounted(f, waveform("sound-rain"))
