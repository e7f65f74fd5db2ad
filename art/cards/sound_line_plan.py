"""A boast, in a scalloped bubble."""

import numpy as np
from PIL import Image

from art.sets.daylight import SEA
from art.sets.intertitle import ANGLES, bubble, intertitle, tail


def draw(line: str) -> Image.Image:
    """Draw the card in one language."""
    return intertitle(line, SEA, bubble(0.97 + 0.08 * np.abs(np.sin(ANGLES * 14))) + tail(), "700-italic")
