"""A dancer turns on an open music box, and notes float away."""

from PIL import Image

from art.film import DUSK, LAMP, Frame, Shape, X, Y, blob, join, line, mask, oval, place, poly, ramp, rect, spot, stroke
from art.materials import OAK, gild, grain, sparkle, tint
from art.scenery import bokeh
from art.sets.ornament import flourish, note
from art.sets.soundtrack import mounted, waveform

LIGHT = (-0.5, -0.8, 0.7)


def dancer() -> Shape:
    """A ballerina on one toe, which is at the origin, with her arms in a crown."""
    legs = stroke("-4,-122,21 -2,-72,12 -3,-52,13 0,-20,6 0,0,5")
    legs += stroke("6,-120,20 52,-86,12") + stroke("52,-86,12 28,-74,10 4,-66,5")
    tutu = blob(
        "-12,-142! -44,-136 -76,-120! -56,-118! -50,-110! -26,-114! 0,-108! "
        "26,-114! 50,-110! 56,-118! 76,-120! 44,-136 12,-142!"
    )
    torso = blob("-10,-136! -11,-152 -17,-180! -5,-188 -4,-200! 4,-200! 5,-188 17,-180! 11,-152 10,-136!")
    arm = stroke("13,-181,9 36,-208,7 30,-236,5.5 8,-254,3")
    return legs + tutu + torso + arm + place(arm, flip=True) + oval(0, -208, 11, 14) + oval(-3, -225, 7)


def paint_box(f: Frame) -> None:
    """The raised lid with its mirror, the case, and the winding key."""
    wood = tint(OAK, 0.34 + grain(3, 5) * 0.035 + 0.24 * spot(470, 400, 240, 200))
    lid = blob("350,384! 338,120! 420,74 540,58 660,74 742,120! 730,384!")
    f.paint(lid, wood * 0.8)
    gild(f, oval(540, 226, 162, 146), 8, LIGHT)
    f.paint(oval(540, 226, 150, 134), 0.7 + 0.32 * spot(540, 230, 150))
    f.paint(poly((350, 380), (730, 380), (776, 416), (304, 416)), 0.34)
    f.paint(rect(304, 416, 776, 520), wood)
    trim = rect(296, 410, 784, 421) + rect(296, 514, 784, 526) + oval(334, 532, 20, 11) + oval(746, 532, 20, 11)
    key = line(780, 468, 826, 468, 10) + oval(838, 450, 15, 20) + oval(838, 486, 15, 20)
    gild(f, trim + key + flourish(540, 484, 130) + oval(540, 392, 58, 13), 5, LIGHT)
    f.paint(place(dancer(), 540, 388, 1.08), 0.06)


def draw() -> Image.Image:
    """Draw the card."""
    f = Frame(DUSK, 0.2 + 0.42 * spot(600, 280, 520, 320))
    bokeh(f, 3, 7, (0, 30, 1280, 420), 24)
    f.paint(ramp(Y, 466, 472), 0.12 + 0.42 * spot(620, 520, 480, 100))
    f.paint(spot(560, 538, 300, 16), 0.02)
    paint_box(f)
    stave = join(
        stroke([(760, 330 + k * 0.3, 0.5), (900, 290 + k, 2), (1060, 190 + k, 2), (1280, 150 + k * 1.4, 2)])
        for k in range(-36, 37, 18)
    )
    f.light(mask(stave) * ramp(X, 740, 860), LAMP, 0.6)
    notes = (
        note(836, 326, 70, -12)
        + note(936, 286, 92, -16, True)
        + note(1090, 196, 104, -4)
        + note(150, 250, 84, -8, True)
    )
    f.lamp(notes + note(1176, 200, 84, 8) + note(250, 350, 60, -14), halo=10, power=0.6)
    sparkle(f, [(440, 120, 26), (790, 190, 18), (1010, 380, 20), (306, 412, 22)])
    return mounted(f, waveform("sound-music-box"))
