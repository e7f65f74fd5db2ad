"""A frame as small arrays to measure."""

from typing import TypeAlias

import av
import numpy as np
from numpy.typing import NDArray

from .likeness import BLACK
from .quantiles import median
from .scaling import scaled

Floats: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.bool_]


def shrunk(frame: av.VideoFrame, side: int, pixels: str, interpolation: str = "POINT") -> NDArray[np.uint8]:
    """Upright, `side` long and a multiple of 4 wide, in "gray" or in the three planes of "yuv444p"."""
    scale = side / max(frame.width, frame.height)
    width, height = (max(16, 4 * round(length * scale / 4)) for length in (frame.width, frame.height))
    small = scaled(frame, (width, height), pixels, interpolation, dst_color_range="JPEG")
    return np.rot90(np.asarray(small.to_ndarray(), np.uint8), round(frame.rotation / 90), axes=(-2, -1))


def inside_bars(light: Floats) -> tuple[slice, slice]:
    """The rows and columns between black bands on opposite sides. A bar has a straight edge, which darkness has not."""
    # The bars of a tape are dark grey.
    darkest = min(float(light.mean(axis=0).min()), float(light.mean(axis=1).min()))
    lit = light > (max(BLACK, darkest + BLACK / 2) if darkest < 2 * BLACK else BLACK)
    rows = _between(lit)
    return rows, _between(lit[rows].T)


def _between(lit: Mask) -> slice:
    # Subtitles may lie in a bar.
    shares = lit.mean(axis=1)
    picture = shares > 0.6
    bar = min(int(picture.argmax()), int(picture[::-1].argmax()))
    if not 0 < bar < len(lit) * 0.38 or median([shares[:bar], shares[-bar:]]) > 0.05:
        return slice(0, len(lit))
    # The next line is part bar, part picture.
    return slice(bar + 1, len(lit) - bar - 1)
