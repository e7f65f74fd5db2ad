"""In the rain, the keeper peers into the night, his face close to a lantern."""

from PIL import Image

from art.cast import props
from art.cast.heads import gestures, keeper
from art.cast.heads.sitter import FIRELIGHT, Sitter, lines
from art.film import LAMP, NIGHT, Frame, blur, edge, noise, poly, ramp, rect, rgb, spot
from art.sets import weather

FLAME = (800, 206)


def _night(f: Frame) -> None:
    f.light(spot(*FLAME, 330), LAMP, 0.55)
    weather.rain(f, 3, -0.28, 0.2 + 0.5 * spot(*FLAME, 380))


def _post(f: Frame) -> None:
    """A post and its brace, so that the lantern plainly hangs from a beam above the frame."""
    timber = rect(1110, -10, 1180, 730) + poly((930, -10), (986, -10), (1112, 130), (1112, 192))
    wood = f.paint(timber, rgb("221c20"))
    f.light(wood * ramp(noise(6, 5, 160), -0.5, 2), LAMP, 0.2 * spot(*FLAME, 520))
    f.light(edge(wood, -7, 2, 1.5), LAMP, 0.7 * spot(*FLAME, 460))


def _lantern(s: Sitter) -> None:
    f = s.frame
    f.lamp(s.put(props.LANTERN_GLASS), rgb("e8a850"), 70, 1.0)
    f.lamp(s.put(props.LANTERN_FLAME), rgb("fffff0"), 14)
    iron = f.paint(s.put(props.LANTERN_FRAME), rgb("241a18"))
    f.light(iron * blur(s.put(props.LANTERN_GLASS), 30), LAMP, 0.9)
    beads = lines("-21,58,1 0,58,1.2 21,58,1", "-38,176,1 0,177,1.4 38,176,1", "-42,194,1 0,195,1.2 42,194,1")
    f.light(iron * s.cover(beads, 0.4), LAMP, 0.4)
    s.rim(iron, 0.3, 1.2)


def _keeper(f: Frame) -> None:
    s = Sitter(f, FIRELIGHT.coming_from(1, -0.1), 440, 262, 1.62)
    keeper.bust(s, "worried", -3)
    arm = s.cover("-116,240 -94,196 -50,190 -14,226 2,320! -116,320!")
    s.rim(arm, 0.16 * ramp(s.grid[1], 196, 250), 4)


def draw() -> Image.Image:
    f = Frame(NIGHT, 0.24 + 0.26 * spot(640, 330, 700, 380) + 0.012 * noise(4, 380, 200))
    _night(f)
    _post(f)
    gestures.stage(f, _keeper, FLAME, 640, "ffc878", 0.5)
    _lantern(Sitter(f, FIRELIGHT, FLAME[0], FLAME[1] - 136 * 1.8, 1.8))
    weather.rain(f, 9, -0.28, 0.16)
    return f.develop(0.4)
