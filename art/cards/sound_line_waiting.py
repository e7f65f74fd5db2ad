"""A confession, in an oval bubble."""

from PIL import Image

from art.film import oval
from art.sets.daylight import FAIR
from art.sets.intertitle import CENTRE, intertitle, tail


def draw(line: str) -> Image.Image:
    """Draw the card in one language."""
    return intertitle(line, FAIR, oval(*CENTRE, 550, 216) + tail(), "500-normal")
