"""A doubt, in a cloud."""

from PIL import Image

from art.film import DUSK, join, oval
from art.sets.intertitle import bubble, intertitle
from art.sets.ornament import turns


def draw(line: str) -> Image.Image:
    """Draw the card in one language."""
    puffs = join(oval(x, y, 124, 80) for x, y in bubble(0.74, turns(14) + 0.22)[0])
    trail = oval(1050, 490, 42, 30) + oval(1132, 528, 26, 20)
    return intertitle(line, DUSK, bubble(0.85) + puffs + trail, "600-italic")
