"""A cry, in a spiky bubble."""

import numpy as np
from PIL import Image

from art.film import AMBER, poly
from art.sets.intertitle import bubble, intertitle
from art.sets.ornament import turns


def draw(line: str) -> Image.Image:
    """Draw the card in one language."""
    reach = np.tile((1.13, 0.9), 22) + np.random.default_rng(64).uniform(-0.03, 0.03, 44)
    point = poly((800, 420), (1090, 556), (930, 390))
    return intertitle(line, AMBER, bubble(reach, turns(44)) + point, "800-normal")
