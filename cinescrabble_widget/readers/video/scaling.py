"""A frame at another size, or in another pixel format."""

import threading
from typing import Any

import av
import numpy as np
from av.video.plane import VideoPlane
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

_MOST_SCALERS = 16
_own = threading.local()


def scaled(
    frame: av.VideoFrame, size: tuple[int, int], pixels: str, interpolation: str, **colours: Any
) -> av.VideoFrame:
    """Each thread keeps its scalers, which take longer to prepare than to use: far longer for HDR."""
    scalers: dict[object, VideoReformatter] = _own.__dict__.setdefault("scalers", {})
    if (key := (size, pixels, interpolation)) not in scalers:
        if len(scalers) >= _MOST_SCALERS:
            scalers.clear()
        scalers[key] = VideoReformatter()
    return scalers[key].reformat(frame, *size, pixels, interpolation=interpolation, threads=1, **colours)


def pixels_of(plane: VideoPlane) -> NDArray[np.uint8]:
    """One plane of eight bits, without the copy that `to_ndarray` makes."""
    return np.ndarray((plane.height, plane.width), np.uint8, memoryview(plane), strides=(plane.line_size, 1))
