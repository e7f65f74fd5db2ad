"""A whisper, in a dotted bubble."""

from PIL import Image

from art.film import NIGHT
from art.sets.intertitle import bubble, intertitle, tail


def draw(line: str) -> Image.Image:
    """Draw the card in one language."""
    return intertitle(line, NIGHT, bubble() + tail(), "500-italic", dotted=True)
