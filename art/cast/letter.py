"""The sealed letter, painted large enough for an insert."""

from art.cast.props import ENVELOPE, ENVELOPE_FLAP, ENVELOPE_POCKET, SEAL, key, ring
from art.film import Frame, Mask, Shape, blur, edge, mask, noise, oval, place, spot
from art.materials import PARCHMENT, WHITE, Direction, dome, drop_shadow, facing, gloss, tint

SEALING_WAX = "03050f 0c1838 1f3c7c 5a84c8 dceaff"


def _enlarge(shape: Shape) -> Shape:
    return place(shape, 640, 360, 5)


OUTLINE = _enlarge(ENVELOPE)
BOX = (140, 35, 1140, 685)


def sealed_letter(light: Direction) -> Mask:
    """The back of the envelope, lying flat in `BOX`, with the key's trefoil stamped in its seal."""
    paper = 0.83 + noise(3, 3, octaves=2) * 0.01 + (facing(noise(4, 220, octaves=4) * 4, light) - 0.6) * 0.2
    f = Frame(PARCHMENT, paper - 0.05)
    for fold, depth in ((ENVELOPE_POCKET, 4), (ENVELOPE_FLAP, 11)):
        m = mask(_enlarge(fold))
        drop_shadow(f, m, 0, depth, "8a6848")
        f.paint(m, paper + depth * 0.004 - 0.07 * spot(640, 410, 260, 170))
        f.light(edge(m, 0, 3), WHITE, 0.6)
    f.paint(1 - blur(OUTLINE, 9), 0.5, 0.7)
    wax = mask(_enlarge(SEAL))
    drop_shadow(f, wax, -12 * light[0], -12 * light[1])
    solid, holes = (mask(place(s, 642, 408, 0.72, 90)) for s in key())
    emblem = solid * (1 - holes) * mask(oval(638, 408, 50))
    height = dome(wax, 18, 2) - 9 * blur(oval(638, 408, 66), 3) + 5 * blur(emblem, 1.8)
    height += 3 * blur(ring(638, 408, 56, 3), 1.3) + noise(5, 40, octaves=2) * 0.9
    f.paint(wax, tint(SEALING_WAX, 0.14 + 0.46 * facing(height, light) + 0.5 * gloss(height, light, 40)))
    return f.px
