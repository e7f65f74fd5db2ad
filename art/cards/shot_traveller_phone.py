"""Against the frosted glass of a station booth, the traveller speaks on the telephone."""

from PIL import Image

from art.cast import props
from art.cast.bodies import lit
from art.cast.heads.features import BRASS, INK
from art.cast.heads.sitter import FIRELIGHT, Sitter
from art.film import (
    AMBER,
    NIGHT,
    RED,
    Frame,
    H,
    Shape,
    W,
    Y,
    blob,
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
from art.scenery import steam
from art.sets import backdrops

GLASS = lit.Backlight(760, 260, "ffd690", "140a0c")
# She faces right, with her ear at the origin and her hands below the frame.
COAT = blob(
    "-40,110! -58,156 -86,204 -98,280 -90,390 -84,470 -96,540 -112,640! 56,640! 48,540 46,470 66,400 86,326 "
    "68,250 30,180 16,110!"
)
ARM = blob("-70,220! 10,210 56,400! 150,600! 96,630! -10,440!")
SCARF = blob("-46,106! -10,120 26,124! 38,146 38,170! -20,166 -68,146 -60,124") + blob(
    "-56,128! -98,170 -124,240 -134,330! -114,320! -98,336! -90,250 -70,190 -36,156!"
)


def _hall(f: Frame) -> None:
    for k in range(5, -1, -1):
        size = 0.72**k
        x, y = 250 - 60 * size, 420 - 40 * size
        span = props.ring(0, 0, 470, 26) + props.ring(0, 0, 420, 10)
        span += join(
            place(line(-22, -470, 22, -420, 8) + line(22, -420, 66, -466, 8), turn=a) for a in range(0, 360, 11)
        )
        f.paint(mask(place(span, x, y, size)) * (y > Y), 0.3 + 0.08 * k)
        f.paint(place(rect(-480, 0, -420, 330) + rect(420, 0, 480, 330), x, y, size), 0.3 + 0.08 * k)
    f.paint(ramp(Y, 470, 600), 0.3 + 0.35 * spot(260, 540, 200, 300), 0.9)
    steam(f, 3, "-20,560,80 140,520,60 300,490,30", 0.85, 0.5, 0.6)
    f.lamp(oval(90, 210, 22) + oval(170, 310, 14) + oval(210, 362, 9), rgb("fff0c0"))
    backdrops.defocus(f, 6)


def _wall(f: Frame) -> None:
    glow = spot(960, 200, 330, 400)
    f.paint(rect(420, 0, W, H), 0.3 + 0.56 * glow + 0.012 * noise(4, 6, 200))
    f.paint(rect(420, 560, W, H), 0.16 + 0.4 * glow)
    mouldings = rect(390, 0, 430, H) + rect(420, 548, W, 566) + join(rect(x, 566, x + 5, H) for x in range(480, W, 70))
    f.paint(mouldings, 0.12 + 0.25 * glow, soft=1.5)
    f.paint(rect(446, 14, 906, H), 0.14)
    pane = f.paint(rect(462, 30, 890, H), 0.7 + 0.3 * spot(690, 280, 300, 400) + 0.008 * noise(5, 4))
    f.paint(rect(478, 0, 481, H) + rect(871, 0, 874, H) + rect(462, 46, 890, 49), 0.4, 0.6 * pane)
    f.light(pane, 0.8, 0.3, 30)


def _telephone(s: Sitter) -> None:
    """A wall set whose mouthpiece reaches out to the speaker."""
    box = rect(-86, -80, 86, 150)
    s.moved(18, 20).shadow(box, 0.7, 8)
    s.solid(stroke("-84,10,16 -124,-4,13 -160,-46,12 -190,-54,12"), INK, 5)
    s.solid(blob("-176,-66! -204,-68 -240,-88! -240,-20! -204,-40 -176,-42!"), INK, 8)
    s.solid(oval(-240, -54, 7, 36), BRASS, 4)
    s.solid(box, "70401f", 14)
    s.solid(rect(-98, 140, 98, 160), "84502a", 8)
    s.solid(line(86, 20, 116, 20, 8) + line(116, 20, 116, 52, 7) + line(116, 52, 134, 52, 11), BRASS, 5)
    s.solid(rect(-98, -92, 98, -74), "84502a", 8)
    for u in (-42, 42):
        s.moved(u, -94).solid(blob("-36,0! -27,-30 0,-42 27,-30 36,0!") + oval(0, -45, 6), BRASS, 20, 0.9)
    s.solid(rect(-34, -56, 34, -38), BRASS, 5)
    s.solid(oval(0, 40, 62), INK, 8)
    s.solid(oval(0, 40, 55), "f2e2b8", 6)
    s.wash(join(place(oval(0, 39, 9), 0, 40, turn=a) for a in range(0, 290, 31)) + oval(0, 40, 19), INK)
    s.solid(oval(0, 40, 12), BRASS, 6)


def _stood(shape: Shape) -> Shape:
    return place(shape, 630, 200, 0.9)


def _traveller(f: Frame) -> None:
    parted_lips = mask(_stood(blob("102,62! 70,71! 100,81!")))
    head = lit.TRAVELLER.placed(630, 200, 0.9)
    GLASS.figure(f, mask(_stood(COAT + ARM) + head.outline) * (1 - parted_lips), head._replace(outline=[]), [])
    f.paint(_stood(SCARF), RED * 0.8)


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.4 + 0.45 * spot(240, 400, 260))
    _hall(f)
    f.stops = Frame(AMBER, 0).stops
    _wall(f)
    _telephone(Sitter(f, FIRELIGHT.coming_from(-0.6, -0.8), 1040, 332, 1.2))
    f.paint(backdrops.cord("1040,520 1046,580 1084,650 1096,730", 7), rgb("1a1214"))
    _traveller(f)
    return f.develop(0.4)
