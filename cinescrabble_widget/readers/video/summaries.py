"""The little that is kept of each frame while the film goes by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import av
import numpy as np
from numpy.typing import NDArray

from .bars import Profiles
from .frames import Decoded
from .likeness import BLACK, FLAT, HEIGHT, WIDTH, Sketch, Sketches, contrast, differences, edges, halved, mean, means
from .openings import wideness
from .scaling import pixels_of, scaled
from .titles import is_lettering

_DETAIL = 4
"""Sharpness is judged at this many times the size of a sketch."""
_WHITE = 235
_INSPECT_EVERY = 1.5
"""Seconds."""
_NEW_PICTURE = 0.2


@dataclass(frozen=True, eq=False)
class Inspection:
    """What takes the whole frame to learn, and so is learnt of a few frames of each shot only."""

    time: float
    lettering: bool
    wideness: float
    profiles: Profiles

    @classmethod
    def of(cls, decoded: Decoded) -> "Inspection":
        frame = decoded.frame
        return cls(decoded.time, is_lettering(frame), wideness(frame), Profiles.of(frame))


@dataclass(frozen=True, eq=False)
class Summary:
    time: float
    key: float
    """The time of the key frame from which it is decoded."""
    sketch: Sketch
    coarse: NDArray[np.float32]
    """Its sketch, at half the size."""
    light: float
    contrast: float
    sharpness: float
    edges: float
    """Their strength in its sketch, which a dissolve weakens."""
    blank: bool
    """Black or white all over."""
    change: float
    """Its `difference` from the frame before."""
    inspection: Inspection | None
    turns: int = 0
    """The quarter turns that stand its sketch upright."""


def summaries(frames: Iterable[Decoded], previous: Summary | None = None, at_once: int = 1) -> Iterator[Summary]:
    """Measuring several frames `at_once` is faster, and holds that many in memory."""
    source, due = iter(frames), 0.0
    while batch := list(islice(source, max(1, at_once))):
        sketches, sharpness = _shrunk([decoded.frame for decoded in batch])
        changes = differences(np.concatenate([previous.sketch[None] if previous else sketches[:1], sketches]))
        coarse, strengths, lights = halved(sketches), edges(sketches), means(sketches[:, 0])
        contrasts = means(np.abs(sketches[:, 0] - lights[:, None, None]))
        for n, decoded in enumerate(batch):
            blank, inspection = _is_blank(sketches[n], lights[n]), None
            after_a_cut = previous is not None and previous.change > max(_NEW_PICTURE, 2 * changes[n])
            if not blank and (after_a_cut or decoded.time >= due):
                inspection, due = Inspection.of(decoded), decoded.time + _INSPECT_EVERY
            # Copies, or each sketch that is kept would keep its whole batch.
            previous = Summary(
                time=decoded.time,
                key=decoded.key,
                sketch=sketches[n].copy(),
                coarse=coarse[n].copy(),
                light=float(lights[n]),
                contrast=float(contrasts[n]),
                sharpness=sharpness[n],
                edges=strengths[n],
                blank=blank,
                change=changes[n],
                inspection=inspection,
                turns=round(decoded.frame.rotation / 90) if inspection or not previous else previous.turns,
            )
            yield previous
        batch.clear()


def _shrunk(frames: list[av.VideoFrame]) -> tuple[Sketches, list[float]]:
    """Their sketches, and how sharp each is."""
    # Picking pixels and averaging those is several times as fast as averaging them all.
    width, height = size = WIDTH * _DETAIL, HEIGHT * _DETAIL
    lights = np.empty((len(frames), height, width), np.int16)
    colours = np.empty((len(frames), 2, height // 2, width // 2), np.int16)
    for n, frame in enumerate(frames):
        small = scaled(frame, size, "yuv420p", "POINT", dst_color_range="JPEG")
        lights[n], colours[n, 0], colours[n, 1] = map(pixels_of, small.planes)
    sketches = np.empty((len(frames), 3, HEIGHT, WIDTH), np.float32)
    sketches[:, 0] = halved(halved(lights))
    sketches[:, 1:] = halved(colours) - 128
    return sketches, _sharpness(lights)


def _sharpness(lights: NDArray[np.int16]) -> list[float]:
    """Movement blurs one way only, so both directions must be crisp."""
    rows = lights[:, ::4]
    steps = (rows[..., 1:] - rows[..., :-1]).astype(np.float32), (lights[:, 1::4] - rows).astype(np.float32)
    across, down = (np.einsum("nyx,nyx->n", step, step) / step[0].size for step in steps)
    return list(((across * down) ** 0.25).tolist())


def _is_blank(sketch: Sketch, level: float) -> bool:
    """`level` is its mean light."""
    light = sketch[0]
    # Nearly every frame ends here.
    if level >= 2 * BLACK and light[HEIGHT // 2, WIDTH // 2] <= _WHITE:
        return False
    # The middle only for white, which may lie between black bars. The black of a tape or a print is dark grey.
    middle = light[HEIGHT // 4 : -HEIGHT // 4, WIDTH // 4 : -WIDTH // 4]
    if middle.min() > _WHITE:
        return bool(((light > _WHITE) | (light < BLACK)).mean() > 0.9 and contrast(middle) < 2 * FLAT)
    brightest = light.max()
    dark = brightest < BLACK or (brightest < 2 * BLACK and contrast(light) < FLAT)
    return bool(dark and mean(np.abs(sketch[1:])) < BLACK)
