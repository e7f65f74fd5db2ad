"""The traveller runs along a train, under the trusses of the station roof."""

import numpy as np
from PIL import Image

from art.cast.bodies import lit, stranger
from art.film import (
    AMBER,
    LAMP,
    RED,
    Array,
    Camera,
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
    place,
    ramp,
    rect,
    rgb,
    spot,
    stroke,
)
from art.scenery import arch, steam
from art.sets.concourse import clock, suitcase

CAMERA = Camera((0, 0.75, 0), 900, (1010, 478))
TRAIN_SIDE, GROUND = -4.2, 668
GLARE = lit.Backlight(960, 380, "ffd9a0", "140a0c")
# She pushes off from the rear toe with the other knee raised. The hem clears both knees, so each leg can be followed.
REAR_LEG = blob(
    "676,420! 636,486 600,538 584,552 545,582 502,618 502,636 508,652 528,662 528,669! 494,669! 483,647 475,635! "
    "461,648! 456,643! 461,622 468,609 482,602! 508,572 532,540 562,514! 584,460 610,400!"
)
FRONT_LEG = blob(
    "664,382! 730,410 784,430 799,450 791,478 767,526 743,574 748,594 758,608 778,620 774,627! 744,618! 729,597 "
    "721,592! 714,611! 707,608! 708,585 714,571 724,562! 730,526 737,496 753,472! 700,464 640,446!"
)
COAT = blob(
    "696,226! 674,248 655,294 640,338! 614,368 588,410 530,462! 556,490 592,508 636,510 684,496 "
    "722,484 750,470! 762,446 770,422! 724,396 702,378 698,356! 716,326 740,298 738,272 730,242!"
)
ARMS = blob("716,250! 748,278 780,304! 808,286 836,266! 849,286! 818,314 786,338 766,334 700,290!") + blob(
    "696,238! 650,242 606,250 590,256 534,296! 547,316! 580,300 608,284! 644,286 684,286!"
)
SEAMS = lit.strokes(
    "641,338,5 670,350,6 697,356,5",
    "668,284,1 694,282,2 706,262,1",
    "684,372,1 700,420,2.4 722,466,1",
    "650,362,1 628,424,2.6 596,488,1",
    "830,274,2 841,290,2",
    "542,293,2 553,310,2",
)
SCARF = blob("698,214! 718,224 738,228! 740,240 734,250! 710,246 688,234!") + blob(
    "700,218! 664,204 624,204 586,184 548,178! 556,192! 546,206! 584,208 620,224 662,222 694,234!"
)


def _roof(f: Frame, air: Mask) -> None:
    angles = np.linspace(0, np.pi, 41)

    def rib(radius: float) -> Array:
        return np.asarray(np.c_[-2.2 + radius * np.cos(angles), 3.7 + radius * 0.62 * np.sin(angles)])

    inner, outer = rib(4.7), rib(5.4)
    iron = join(stroke(np.c_[curve, np.full(41, 0.1)]) for curve in (inner, outer))
    iron += join(stroke(np.c_[[inner[i], outer[i + k]], [0.04, 0.04]]) for i in range(1, 40, 2) for k in (-1, 1))
    iron += rect(2.55, 0, 2.75, 3.8) + rect(2.45, 0, 2.85, 0.7) + rect(2.35, 3.55, 3.3, 3.75)
    f.paint(CAMERA.front(arch(-1.5, 4.2, 7, 0), 46), 1, 0.8, 3)
    for z in (44, 35, 28, 22, 17, 13, 10):
        f.paint(CAMERA.front(iron, z), 0.08 + air * 0.25, np.exp(-(z - 8) / 19))


def _platform(f: Frame) -> None:
    f.paint(ramp(Y, 486, 500), 0.2 + 0.62 * spot(760, 520, 520, 230) + noise(3, 160, 8) * 0.015)
    joints = join(rect(x, 1, x + 0.015, 40) for x in np.arange(-3.6, 4, 0.8))
    f.paint(CAMERA.floor(joints + join(rect(-4, z, 5, z + 0.025) for z in np.arange(2, 14, 0.8))), 0.1, 0.3)
    trunks = rect(0, -30, 62, 0) + rect(6, -52, 52, -31) + rect(16, -64, 40, -53)
    trolley = line(70, -44, 64, 0, 3) + line(64, 0, -4, 2, 3) + oval(10, 6, 7) + oval(54, 6, 7)
    f.paint(place(trunks + trolley, 1130, 538, 1.1), 0.16, soft=0.8)


def _train(f: Frame) -> None:
    cars = np.arange(2, 50, 7.4).tolist()
    haze = 0.06 + 0.72 * ramp(X, 150, 960)
    bodies = join(rect(z, -0.1, z + 7.1, 2.75) + rect(z + 0.1, 2.7, z + 7, 2.95) for z in cars)
    f.paint(CAMERA.side(bodies, TRAIN_SIDE), haze)
    beading = join(rect(z, y, z + 7.1, y + 0.025) for z in cars for y in (0.25, 1.05, 1.15, 2.45, 2.72))
    f.paint(CAMERA.side(beading, TRAIN_SIDE), haze + 0.2)
    sashes = [z + k for z in cars for k in np.arange(0.35, 6.6, 0.85).tolist()]
    glass = join(rect(z, 1.35, z + 0.55, 2.05) + rect(z, 2.09, z + 0.55, 2.28) for z in sashes)
    panes = mask(CAMERA.side(glass, TRAIN_SIDE))
    drape = blob("0,2.06! .15,2.06! .11,1.8 .03,1.6! .06,1.35! 0,1.35!")
    drapes = join(place(drape, z) + place(drape, z + 0.55, flip=True) for z in sashes)
    f.paint(panes, 0.74 + 0.12 * ramp(Y, 400, 200) - 0.2 * mask(CAMERA.side(drapes, TRAIN_SIDE)))
    rider = [
        p * (0.0013, -0.0013) + (4.3, 1.72) for p in stranger.profile() + stranger.fedora() + oval(-10, 290, 150, 170)
    ]
    f.paint(panes * blur(CAMERA.side(rider, TRAIN_SIDE), 1.5), 0.3)
    f.light(panes, LAMP, 0.4, 14)


def _runner(f: Frame) -> None:
    hands = place(lit.OPEN_HAND, 844, 275, 0.6, -38) + place(lit.FIST, 540, 307, 0.6, -36, flip=True)
    body = REAR_LEG + FRONT_LEG + COAT + ARMS + hands
    f.light(spot(620, 640, 300, 80), LAMP, 0.4)
    f.paint(stroke([(496, GROUND, 10), (600, GROUND + 6, 24), (780, GROUND + 6, 12)]), 0.03, 0.7, 5)
    f.light(spot(780, 200, 70), LAMP, 0.45)
    suitcase(f, 523, 320, 0.56, 28)
    head = lit.TRAVELLER.placed(724, 182, 0.42, 2)
    GLARE.figure(f, body, head, SEAMS)
    cloth = f.paint(SCARF, RED * (0.72 + 0.28 * ramp(X, 560, 740))[..., None])
    folds = lit.strokes("694,226,1 714,235,3 736,239,1", "690,224,3 654,212,3 612,211,1")
    f.paint(folds, rgb("7c1818"), 0.7 * cloth)


def draw() -> Image.Image:
    """Paint the card."""
    air = spot(860, 400, 480, 330)
    f = Frame(AMBER, 0.26 + 0.72 * air)
    _roof(f, air)
    _platform(f)
    _train(f)
    fog = ramp(spot(620, 440, 350, 220) + noise(6, 150, 90) * 0.09, 0.15, 0.95)
    f.paint(fog * ramp(Y, 640, 500), 0.6 + 0.36 * air, 0.95)
    fade = 0.9 * ramp(X, 60, 440) * ramp(Y + X * 0.17, 700, 630)
    steam(
        f, 5, "170,610,26 330,570,44 480,535,50 650,505,44 800,495,26 930,488,10", 0.95, 0.42 + 0.5 * air, fade, (6, -7)
    )
    clock(f, 1090, 140, 1, 0.08, 11.93)
    _runner(f)
    return f.develop()
