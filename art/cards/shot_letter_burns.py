"""The corner of the letter catches fire at a candle."""

import numpy as np
from PIL import Image

from art.cast import letter
from art.film import (
    AMBER,
    LAMP,
    Frame,
    Mask,
    X,
    Y,
    blob,
    blur,
    join,
    line,
    mask,
    noise,
    oval,
    ramp,
    rgb,
    shift,
    spot,
    stroke,
)
from art.materials import Plane, defocus, dome, facing, gloss, shade, tint
from art.scenery import bokeh

FIRE = "501000 c84a08 ff9a20 ffdc70 fffef0"
TALLOW = "1c0c08 6a3414 cf8438 f8d088 fffbe0"


def _room(f: Frame) -> None:
    panes = join(line(x, y, x, y + 90, 96) for x in (1100, 1230) for y in (-60, 160))
    f.paint(panes, rgb("27546a"), 0.55, 16)
    bokeh(f, 2, 2, (1000, 420, 1280, 680), 36)
    smoke = stroke("760,260,60 730,130,110 800,20,150 760,-80,200")
    f.light(shift(blur(smoke, 18), noise(3, 110, octaves=3) * 34, 0), 0.6, 0.4)


def _candle(f: Frame) -> None:
    wax = mask(blob("812,604! 836,596 900,610 968,592 992,602! 990,780! 814,780!"))
    drips = mask(stroke("822,606,24 816,650,20 816,690,28") + stroke("930,620,34 934,660,18 934,690,24"))
    drips = np.maximum(drips, mask(stroke("984,604,20 992,634,16 993,652,20") + stroke("870,622,30 872,646,20")))
    height = dome(wax, 70, 3) + 0.7 * dome(drips, 12, 2.5)
    glow = 0.16 + 0.56 * ramp(Y, 780, 570) + 0.2 * facing(height, (-0.4, -0.7, 0.5))
    f.paint(np.maximum(wax, drips), tint(TALLOW, glow + 0.2 * gloss(height, (-0.4, -0.9, 0.3))))
    f.paint(oval(902, 604, 78, 15), tint(TALLOW, 0.8 + 0.2 * spot(902, 604, 50, 14)), soft=1.5)
    flame = mask(blob("902,584 872,552 868,490 866,420 850,350! 902,420 930,490 932,552"))
    f.light(flame, LAMP, 1.2, 36)
    f.paint(flame, tint(FIRE, 0.45 + 0.7 * blur(flame, 10)), soft=2.5)
    f.paint(flame * spot(902, 584, 40, 20), rgb("5060c0"), 0.8)
    f.paint(oval(901, 552, 12, 26), rgb("d07828"), 0.6, 5)
    f.paint(stroke("902,606,7 902,570,6 894,544,5"), 0.04)
    f.lamp(oval(894, 544, 3), rgb("ff7020"), 4)


def _paper(f: Frame) -> Mask:
    """Paint the scorched envelope, and return its burning edge."""
    sheet = Plane(((-110, 130), (735, -10), (905, 505), (20, 700)), letter.BOX)
    paper = mask(sheet(letter.OUTLINE))
    unburnt = np.hypot((X - 900) * 0.9, (Y - 490) * 0.8) - 190 + noise(6, 80) * 14
    m = f.paint(paper * ramp(unburnt, -46, -44), sheet.lay(letter.sealed_letter((0.9, 0.1, 0.5))))
    shade(f, m * (1 - spot(800, 380, 620, 520)), "58404c")
    shade(f, m, "ffd9a0")
    shade(f, m * ramp(unburnt, 130, 10), "9a5018")
    f.paint(m * ramp(unburnt, 44, 8), 0.05 + 0.04 * noise(8, 9))
    embers: Mask = m * np.maximum(
        ramp(unburnt, -36, -43), ramp(abs(noise(9, 26, octaves=3)), 0.1, 0) * ramp(unburnt, 6, -40)
    )
    f.lamp(embers, rgb("ffa030"), 8, 1.5)
    return embers


def _flames(f: Frame, embers: Mask) -> None:
    tongues = (
        "770,470,14 786,400,54 796,330,70 826,250,44 806,150,2",
        "820,350,50 856,270,74 850,180,56 880,100,26 866,20,2",
        "742,520,12 752,460,34 748,390,34 762,320,26 744,240,2",
        "812,260,30 790,180,42 796,110,24 774,50,2",
        "846,330,24 884,280,36 900,220,22 922,160,2",
    )
    body = sum(blur(stroke(tongue), 7) for tongue in tongues) * 0.5 + blur(embers, 9)
    heat = shift(body, noise(11, 60, 110, 3) * 9, noise(12, 22, 130, 3) * 18) * (1 + 0.16 * noise(13, 18, 120, 3))
    f.light(heat, rgb("ff8a28"), 1.1, 50)
    f.paint(ramp(heat, 0.14, 0.34), tint(FIRE, 0.3 + heat * 0.72), 0.94)
    rng = np.random.default_rng(3)
    sparks = zip(rng.normal(900, 100, 34), rng.uniform(0, 380, 34), rng.uniform(1, 3.2, 34), strict=True)
    f.lamp(join(line(x, y, x + w * 1.5, y - w * 4, w) for x, y, w in sparks), halo=5, power=2)


def draw() -> Image.Image:
    f = Frame(AMBER, 0.05 + 0.3 * spot(860, 380, 420, 420))
    _room(f)
    _candle(f)
    embers = _paper(f)
    defocus(f, 6, ramp(X, 330, -60))
    _flames(f, embers)
    return f.develop()
