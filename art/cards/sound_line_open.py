"""A warning, in a bubble with cut corners."""

from PIL import Image

from art.film import JADE, poly
from art.sets.intertitle import intertitle


def draw(line: str) -> Image.Image:
    """Draw the card in one language."""
    top, foot = ((130, 150), (210, 70), (1070, 70), (1150, 150)), ((210, 474), (130, 394))
    outline = poly(*top, (1150, 394), (1070, 474), (1000, 474), (1040, 554), (880, 474), *foot)
    return intertitle(line, JADE, outline, "700-normal")
