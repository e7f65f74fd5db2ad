"""From a stored frame to the picture that an audience sees."""

import math
import struct
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

import av
import numpy as np
from av.sidedata.sidedata import SideDataContainer, Type
from av.video.reformatter import ColorPrimaries, ColorRange, ColorTrc
from numpy.typing import NDArray
from PIL import Image

from ...support.limits import PICTURE_SIDE
from .bars import Bars, Profiles, grey
from .frames import Decoded, working_size
from .scaling import scaled

_HDR = (ColorTrc.SMPTE2084, ColorTrc.ARIB_STD_B67)
_BT709, _UNSPECIFIED, _BT601 = 1, 2, (6, 5)
_BLOCK = 16
_TURNS = {
    (-1, 0, 0, 1): Image.Transpose.FLIP_LEFT_RIGHT,
    (1, 0, 0, -1): Image.Transpose.FLIP_TOP_BOTTOM,
    (-1, 0, 0, -1): Image.Transpose.ROTATE_180,
    (0, -1, 1, 0): Image.Transpose.ROTATE_90,
    (0, 1, -1, 0): Image.Transpose.ROTATE_270,
    (0, 1, 1, 0): Image.Transpose.TRANSPOSE,
    (0, -1, -1, 0): Image.Transpose.TRANSVERSE,
}
"""By the signs of the four terms of a display matrix that turn and mirror."""
_TURN_FILTERS = {
    Image.Transpose.FLIP_LEFT_RIGHT: [("hflip", "")],
    Image.Transpose.FLIP_TOP_BOTTOM: [("vflip", "")],
    Image.Transpose.ROTATE_180: [("hflip", ""), ("vflip", "")],
    Image.Transpose.ROTATE_90: [("transpose", "cclock")],
    Image.Transpose.ROTATE_270: [("transpose", "clock")],
    Image.Transpose.TRANSPOSE: [("transpose", "cclock_flip")],
    Image.Transpose.TRANSVERSE: [("transpose", "clock_flip")],
}


@dataclass(frozen=True)
class Display:
    """How the frames of a shot are shown: upright, in their true shape, with no bars and no combing."""

    stored: tuple[int, int]
    """Their `working_size`, in which the box is measured."""
    box: tuple[int, int, int, int]
    pixel_shape: Fraction
    turn: Image.Transpose | None

    @classmethod
    def of(cls, decoded: Decoded, bars: Bars, profiles: Profiles | None = None) -> "Display":
        """`profiles` are those of a better lit frame of the same shot."""
        size = working_size(decoded.frame)
        own = profiles if profiles and profiles.size == size else Profiles.of(decoded.frame)
        return cls(size, bars.box(own), decoded.pixel_shape, _turn(decoded.frame))

    def still(self, frame: av.VideoFrame, side: int = PICTURE_SIDE) -> Image.Image:
        (left, top, right, bottom), size = self.box, self._size(side)
        combed = _combed(grey(frame)[top:bottom, left:right], frame.interlaced_frame)
        # Made small before it is made RGB, which saves time and memory; but not before its fields are parted.
        across, down = min(1, size[0] / (right - left)), 1 if combed else min(1, size[1] / (bottom - top))
        width, height = max(1, round(self.stored[0] * across)), max(1, round(self.stored[1] * down))
        small = scaled(frame, (width, height), frame.format.name, "BICUBIC")
        x, y = math.ceil(left * across), math.ceil(top * down)
        image = _rgb(small, is_high_definition(frame))
        box = x, y, max(x + 1, round(right * across)), max(y + 1, round(bottom * down))
        # Pillow copies a picture even when it has nothing to crop or to resize.
        image = image if box == (0, 0, *image.size) else image.crop(box)
        if combed:
            image = Image.fromarray(np.asarray(image)[::2])
        image = image if size == image.size else image.resize(size, Image.Resampling.BICUBIC)
        return image if self.turn is None else image.transpose(self.turn)

    def filters(self, frame: av.VideoFrame, side: int) -> list[tuple[str, str]]:
        """FFmpeg's filters that do the same for a run of frames like this one, to an even size."""
        across, down = frame.width / self.stored[0], frame.height / self.stored[1]
        left, top, right, bottom = self.box
        # Colour is stored for pairs of lines, and a pair must not straddle a bar.
        x, y = 2 * math.ceil(left * across / 2), 2 * math.ceil(top * down / 2)
        crop = f"{max(1, int(right * across) - x)}:{max(1, int(bottom * down) - y)}:{x}:{y}"
        width, height = (max(2, 2 * round(length / 2)) for length in self._size(side))
        interlaced = frame.interlaced_frame or _combed(grey(frame), False)
        return [
            *([("yadif", "")] if interlaced else []),
            ("crop", crop),
            ("scale", f"{width}:{height}:flags=bilinear"),
            *(_TURN_FILTERS[self.turn] if self.turn is not None else []),
            ("setsar", "1"),
        ]

    def _size(self, side: int) -> tuple[int, int]:
        left, top, right, bottom = self.box
        width, height = (right - left) * float(self.pixel_shape), bottom - top
        scale = min(1, side / max(width, height))
        return max(1, round(width * scale)), max(1, round(height * scale))


def is_high_definition(frame: av.VideoFrame) -> bool:
    """Whether its colours are BT.709's. Like players, take a large picture with no label for that."""
    unlabelled = frame.colorspace == _UNSPECIFIED and not frame.format.name.startswith("yuvj")
    return frame.colorspace == _BT709 or (unlabelled and frame.width >= 1280)


def video_colours(frame: av.VideoFrame, high_definition: bool) -> av.VideoFrame:
    """In the pixel format that every player knows, and labelled. Most frames need only the label."""
    if frame.colorspace == _UNSPECIFIED:
        frame.colorspace = _BT709 if high_definition else _BT601[0]
    usual = frame.format.name == "yuv420p" and frame.colorspace in (_BT709, *_BT601)
    if not usual or frame.color_range == ColorRange.JPEG or frame.color_trc in _HDR:
        frame = _converted(frame, "yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG")
        frame.colorspace = _BT709
    return frame


def _converted(frame: av.VideoFrame, pixels: str, **colours: Any) -> av.VideoFrame:
    """In that pixel format, and no longer HDR."""
    convert = partial(scaled, frame, (frame.width, frame.height), pixels, "BICUBIC", **colours)
    if frame.color_trc in _HDR:
        with suppress(av.FFmpegError):
            return convert(dst_color_trc=ColorTrc.BT709, dst_color_primaries=ColorPrimaries.BT709)
    return convert()


def _rgb(frame: av.VideoFrame, high_definition: bool) -> Image.Image:
    rgb = _converted(frame, "rgb24", **({"src_colorspace": "ITU709"} if high_definition else {}))
    plane = rgb.planes[0]
    return Image.frombytes("RGB", (rgb.width, rgb.height), memoryview(plane), "raw", "RGB", plane.line_size)


def _combed(light: NDArray[np.uint8], flagged: bool) -> bool:
    """Whether, here and there, each line is more like the next but one than the next.

    The flag alone will not do: films on DVD carry it and show no combing, and careless copies lose it.
    """
    lines = light[:, ::4].astype(np.int16)
    height, width = (len(lines) - 2) // _BLOCK, lines.shape[1] // 4
    if height < 1 or width < 1:
        return False

    def blocks(gap: int) -> NDArray[np.float64]:
        steps = np.abs(lines[gap:] - lines[:-gap])[: height * _BLOCK, : width * 4]
        sums: NDArray[np.float64] = steps.reshape(height, _BLOCK, -1).sum(axis=1).reshape(height, width, 4).sum(axis=2)
        return sums / (_BLOCK * 4)

    combed = blocks(1) > 1.3 * blocks(2) + 2
    return bool(combed.any() if flagged else combed.mean() > 0.005)


def _turn(frame: av.VideoFrame) -> Image.Transpose | None:
    # Not `frame.side_data`, whose reference cycle keeps whole frames alive until the next garbage collection.
    matrix: Any = SideDataContainer(frame).get(Type.DISPLAYMATRIX)  # type: ignore[call-arg]
    if matrix is None:
        return None
    a, b, _, c, d = struct.unpack_from("=5i", bytes(matrix))
    largest = max(map(abs, (a, b, c, d))) or 1
    return _TURNS.get((round(a / largest), round(b / largest), round(c / largest), round(d / largest)))
