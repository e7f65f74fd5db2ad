"""Before a panelled wall, the traveller speaks into the horn of a telephone."""

from PIL import Image

from art.cast.heads import traveller
from art.cast.heads.features import BRASS, INK
from art.cast.heads.sitter import FIRELIGHT, Sitter
from art.film import (
    AMBER,
    Frame,
    H,
    W,
    Y,
    blob,
    edge,
    join,
    line,
    noise,
    oval,
    place,
    ramp,
    rect,
    rgb,
    spot,
    stroke,
)
from art.sets import backdrops


def _wall(f: Frame) -> None:
    glow = 0.3 + 0.5 * spot(760, 260, 480, 420) + 0.01 * noise(4, 6, 200)
    f.paint(rect(0, 0, W, H), glow)
    panels = join(rect(x, y, x + 230, y + 480) for x in range(-70, W, 290) for y in (40, 590))
    sunk = f.paint(panels, glow * 0.9, soft=1)
    f.paint(edge(sunk, -5, -5), glow * 0.6)
    f.paint(edge(sunk, 4, 4), glow * 1.15)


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


def draw() -> Image.Image:
    f = Frame(AMBER, 0)
    _wall(f)
    f.paint(backdrops.cord("1010,540 1016,600 1054,660 1066,730", 7), rgb("1a1214"))
    _telephone(Sitter(f, FIRELIGHT.coming_from(-0.6, -0.8), 1000, 372, 1.2))
    traveller.bust(Sitter(f, FIRELIGHT.coming_from(1, -0.3), 540, 232, 1.25))
    # The coat has no sleeve, so its lower half sinks into shadow.
    f.paint(ramp(Y, 470, 760), 0.04, 0.8)
    return f.develop(0.5)
