"""Fittings of the station, as the full shots see them."""

from art.cast.props import SUITCASE, SUITCASE_STRAPS
from art.film import Frame, Shape, Value, Y, edge, join, line, oval, place, ramp, rgb, stroke


def clock(f: Frame, x: float, y: float, scale: float, ink: Value, hour: float) -> None:
    """A clock that hangs from the roof."""
    f.paint(place(line(0, -400, 0, -50, 7) + oval(0, 0, 66) + oval(0, 72, 7) + oval(0, -70, 12), x, y, scale), ink)
    f.paint(oval(x, y, 55 * scale), 0.93)
    marks = join(place(line(0, -42, 0, -50, 3), turn=angle) for angle in range(0, 360, 30))
    hands = place(stroke("0,6,6 0,-30,3"), turn=hour * 30) + place(stroke("0,8,5 0,-44,2"), turn=hour * 360)
    f.paint(place(marks + hands, x, y, scale), ink)


def suitcase(f: Frame, x: float, y: float, scale: float, turn: float = 0, leather: str = "24120c") -> Shape:
    """The suitcase with its handle at (x, y); returns its outline."""
    outline = place(SUITCASE, x, y, scale, turn)
    case = f.paint(outline, rgb(leather))
    f.paint(place(SUITCASE_STRAPS, x, y, scale, turn), rgb("b07a40"), 0.5 * case)
    fittings = join(oval(u, v, 15) for u in (-98, 98) for v in (25, 148)) + oval(0, 38, 7, 9)
    f.paint(place(fittings, x, y, scale, turn), rgb("d8a458"), 0.55 * case)
    f.paint(case * ramp(Y, y + 40 * scale, y + 190 * scale), rgb("0c080c"), 0.5)
    f.light(edge(case, 0, -2), rgb("ffd9a0"), 0.45)
    return outline
