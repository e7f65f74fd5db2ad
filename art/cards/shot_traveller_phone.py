"""Before a panelled wall, the traveller, seen from behind, faces a telephone."""

from PIL import Image

from art.cast.heads import traveller
from art.cast.heads.features import BRASS, INK
from art.cast.heads.sitter import FIRELIGHT, Sitter, lines, locks
from art.film import (
    AMBER,
    Frame,
    H,
    W,
    blob,
    edge,
    join,
    line,
    noise,
    oval,
    place,
    ramp,
    rect,
    spot,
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
    """A wall set with its earpiece on the hook."""
    box = rect(-86, -80, 86, 150)
    s.moved(18, 20).shadow(box, 0.7, 8)
    s.wash(backdrops.cord("-128,84 -132,170 -100,226 -58,206 -48,150", 5), INK)
    earpiece = blob("-138,-28! -118,-28! -117,40 -102,70! -102,84! -154,84! -154,70! -139,40") + oval(-128, -30, 16, 9)
    s.moved(8, 8).shadow(earpiece, 0.5, 4)
    s.solid(earpiece, "34282c", 10, 0.8)
    s.solid(line(-84, -12, -144, -12, 8) + oval(-146, -15, 6) + rect(-154, 68, -102, 74), BRASS, 4)
    s.solid(box, "70401f", 14)
    s.solid(rect(-98, 140, 98, 160), "84502a", 8)
    s.solid(line(86, 20, 116, 20, 8) + line(116, 20, 116, 52, 7) + line(116, 52, 134, 52, 11), BRASS, 5)
    s.solid(rect(-98, -92, 98, -74), "84502a", 8)
    for u in (-42, 42):
        s.moved(u, -94).solid(blob("-36,0! -27,-30 0,-42 27,-30 36,0!") + oval(0, -45, 6), BRASS, 20, 0.9)
    s.solid(oval(0, -34, 31), BRASS, 6)
    s.solid(oval(0, -34, 25), "34282c", 12)
    s.wash(oval(0, -34, 10), "000000")
    _dial(s.moved(0, 34, 0.88))


def _dial(s: Sitter) -> None:
    s.solid(oval(0, 40, 62), INK, 8)
    s.solid(oval(0, 40, 55), "f2e2b8", 6)
    s.wash(join(place(oval(0, 39, 9), 0, 40, turn=a) for a in range(0, 290, 31)) + oval(0, 40, 19), INK)
    s.solid(oval(0, 40, 12), BRASS, 6)


def _coat(s: Sitter) -> None:
    """A belted back between two hanging sleeves."""
    back = s.solid(
        "-40,104! -80,126 -116,142! -106,230 -78,350 -80,390 -104,480! 104,480! 80,390 78,350 106,230 116,142! "
        "80,126 40,104!",
        "34547c",
        50,
    )
    s.shadow(lines("0,200,1 0,300,2 0,480,3", "-56,270,.4 -44,346,4", "56,270,.4 44,346,4"), 0.7 * back, 0.6)
    s.wash(rect(-90, 346, 90, 374), traveller.RIBBON, s.form(back, 50), back)
    s.solid(oval(-30, 360, 6) + oval(30, 360, 6), BRASS, 5)
    sleeve = "104,136! 130,152 143,196 152,270 158,336 150,480! 114,480! 112,336 100,260 94,200"
    for side in (s, s.moved(0, 0, flip=True)):
        side.shadow(sleeve, back * ramp(s.grid[1], 140, 230), 4)
        side.solid(sleeve, "34547c", 26)
        side.shadow(lines("113,322,3 138,330,.4", "114,340,3 134,340,.4"), 0.7, 0.6)


def _scarf(s: Sitter) -> None:
    """Wound round the neck, with both ends down her back."""
    for piece in (
        "4,124! 42,120! 52,190 62,268! 42,264! 22,274! 14,200",
        "-28,124! 16,124! 16,210 20,312! -2,306! -26,314! -24,220",
        "-42,78! 42,78! 52,98 50,108! 60,124 36,142 0,147 -36,142 -60,124 -50,108! -52,98",
    ):
        s.moved(-3, 4).shadow(piece, 0.5, 2)
        s.solid(piece, traveller.SCARF, 22, 0.3)
    folds = lines("-48,106,.5 0,118,5 48,108,.5", "-50,124,.5 -4,134,4 40,128,.5", "-6,150,4 -4,220,3 -2,296,.4")
    s.wash(folds, "8c1c1c", 0.7, 0.8, 0.5)


def _head(s: Sitter) -> None:
    """From behind: the bob under the cloche."""
    hair = s.solid("-80,-20! -86,30 -78,68 -48,84 0,87 48,84 78,68 86,30 80,-20!", traveller.HAIR, 30, 0.4)
    combed = ["-72,0 -78,44 -58,78", "0,10 0,50 0,86", "72,0 78,44 58,78"]
    s.wash(locks(1, combed, 40, 2.6, 0.7), "5c6c90", 0.8, 0.6 * hair, 0.4)
    crown = "-108,12! -90,-18! -86,-68 -54,-112 0,-126 54,-112 86,-68 90,-24! 112,2! 66,20 0,28 -60,26"
    hat = s.solid(crown, "2a5478", 60, 0.6)
    s.wash("-94,-44! 0,-28 94,-50! 94,-24! 0,-2 -94,-18!", traveller.RIBBON, 0.4 + 0.6 * ramp(s.grid[0], -90, 90), hat)
    traveller.feather(s.moved(-66, -26, 0.9, 32))


def draw() -> Image.Image:
    f = Frame(AMBER, 0)
    _wall(f)
    _telephone(Sitter(f, FIRELIGHT.coming_from(-0.6, -0.8), 900, 300, 1.2))
    s = Sitter(f, FIRELIGHT.coming_from(1, -0.3), 470, 220, 1.2)
    _coat(s)
    _scarf(s)
    _head(s.nodding(5))
    return f.develop(0.5)
