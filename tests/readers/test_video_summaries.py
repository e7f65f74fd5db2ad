"""Frames are measured in batches, with scalers that are used again. Neither may change what is measured."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import av
import numpy as np
import pytest
from av.video.reformatter import ColorRange, ColorTrc
from pytest import approx

from cinescrabble_widget.readers.video.film import Film
from cinescrabble_widget.readers.video.frames import Decoder
from cinescrabble_widget.readers.video.scaling import pixels_of, scaled
from cinescrabble_widget.readers.video.summaries import summaries
from tests.readers.filming import dissolve, film, pan, plain, scenery, still


def letterboxed(frames):
    return [np.pad(frame[18:-18], ((18, 18), (0, 0), (0, 0))) for frame in frames]


@pytest.fixture(scope="module")
def frames(tmp_path_factory):
    """Bars come and go, and plain screens and cuts fall anywhere in a batch."""
    pictures = [
        *pan(1, 7),
        *letterboxed(pan(2, 11, speed=25)),
        *plain((0, 0, 0), 3),
        *plain((255, 255, 255), 2),
        *plain((200, 30, 30), 4),
        *still(3, 5),
        *dissolve(scenery(3), scenery(4), 13),
        *letterboxed(pan(5, 6)),
    ]
    with Decoder(Film.at(film(tmp_path_factory.mktemp("summaries") / "film.mp4", pictures))) as decoder:
        return list(decoder.frames(0))


def measures(seen):
    return np.array([(s.time, s.change, s.light, s.contrast, s.sharpness, s.edges, s.blank) for s in seen])


@pytest.mark.parametrize("size", [2, 3, 6, 16])
def test_a_frame_measures_the_same_in_a_batch_as_alone(frames, size):
    alone, together = list(summaries(frames)), list(summaries(frames, at_once=size))
    assert measures(together) == approx(measures(alone), abs=0.001)
    assert [bool(one.inspection) for one in together] == [bool(one.inspection) for one in alone]
    assert [n for n, one in enumerate(together) if one.change > 0.5] == [7, 18, 21, 23, 27, 45]
    assert [n for n, one in enumerate(together) if one.blank] == [18, 19, 20, 21, 22]


def test_a_reading_that_resumes_compares_its_first_frame_with_the_one_before(frames):
    head = list(summaries(frames[:7]))
    rest = list(summaries(frames[7:], head[-1], at_once=4))
    assert head[0].change == 0
    assert measures(head + rest) == approx(measures(summaries(frames)), abs=0.001)


@pytest.mark.parametrize("at_once, read", [(16, 16), (3, 3), (0, 1)])
def test_no_more_frames_are_read_ahead_than_allowed(frames, at_once, read):
    source = iter(frames)
    next(summaries(source, at_once=at_once))
    assert len(list(source)) == len(frames) - read


@pytest.mark.parametrize("size, most", [((640, 360), 16), ((1920, 1080), 3), ((3840, 2160), 1)])
def test_the_larger_the_frames_the_fewer_are_held(frames, tmp_path, size, most):
    width, height = size
    large = replace(Film.at(film(tmp_path / "film.mp4", still(3, 5))), pixels=width * height)
    source = iter(frames)
    next(summaries(source, at_once=large.spare_frames))
    assert len(list(source)) == len(frames) - most


def test_a_scaler_remembers_nothing_of_the_film_before():
    def labelled(pixels, size=(192, 108), **labels):
        frame = av.VideoFrame.from_ndarray(scenery(1, *size), format="rgb24").reformat(format=pixels)
        for name, value in labels.items():
            setattr(frame, name, value)
        return frame

    def planes(frame):
        small = scaled(frame, (50, 30), "yuv420p", "POINT", dst_color_range="JPEG")
        return [pixels_of(plane).tolist() for plane in small.planes]

    kinds = [
        labelled("yuv420p", color_range=ColorRange.MPEG),
        labelled("yuv420p", color_range=ColorRange.JPEG),
        labelled("yuv420p10le", color_trc=ColorTrc.SMPTE2084, colorspace=9),
        labelled("yuv422p", (240, 180)),
        labelled("rgb24"),
    ]
    fresh = []
    for frame in kinds:
        with ThreadPoolExecutor(1) as thread:
            fresh.append(thread.submit(planes, frame).result())
    assert fresh[0] != fresh[1]
    assert [planes(frame) for frame in kinds * 2] == fresh * 2
