"""A video file: opening it safely, and reading its packets on the film's own clock."""

import hashlib
import io
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import av
from av.container import InputContainer
from av.stream import Disposition, Stream

from ...locales import Problem
from ...support.limits import FILM_PIXELS
from ..container import demux, open_container
from . import dvd
from .marks import Clock, Mark, find_marks, go_to

_CONTAINERS = "mov,matroska,avi,mpeg,mpegts,mpegvideo,asf,flv,ogg,mxf,dv,rm,nut,ivf,wtv,gif,yuv4mpegpipe,h264,hevc,m4v"
_SOUND_FORMATS = "mp3,wav,flac,aac,aiff"
"""Opened too, so that they are refused for the right reason."""
_RESTARTING = ("mpeg", "mpegts")
"""DVDs and broadcasts, whose clock may start again in the middle."""
_BARE = ("mpegvideo", "h264", "hevc", "m4v", "gif")
"""These have no clock to seek by."""

_SPARE_PIXELS = 3 * 1920 * 1088
_LONGEST_LEAD = 60
"""Seconds. In a broadcast, sound stamped further from the picture is on another clock."""
_SAMPLE_BYTES = 65_536


class Stamped(NamedTuple):
    packet: "av.Packet[Any]"
    time: float


@contextmanager
def opened(path: Path) -> Iterator[InputContainer]:
    with _file(path) as file:
        try:
            container = open_container(file, f"{_CONTAINERS},{_SOUND_FORMATS}")
        except (av.FFmpegError, OSError) as error:
            raise Problem("video.unreadable", name=path.name) from error
        with container:
            yield container


@dataclass(frozen=True)
class Film:
    """What a file says of its picture. Times count from its first frame."""

    path: Path
    stream: int
    origin: float
    """The time stamp of the first frame, in seconds."""
    duration: float | None
    pixels: int
    pixel_shape: Fraction
    stored_order: bool
    """Whether its stamps follow the order in which frames are stored, not that in which they are shown."""
    fps: float | None
    name: str
    """That of its file, or of its DVD's folder."""
    fingerprint: str
    lead: float
    """The seconds of sound before the first frame. Players count them, and so do subtitle files."""
    marks: tuple[Mark, ...] = field(repr=False, compare=False)
    """Just one, unless it is a DVD or a broadcast."""
    subtitled: bool
    """Whether it announces any subtitles of its own."""

    @classmethod
    def at(cls, path: Path) -> "Film":
        """`path` may be a DVD's folder, or the first file of one of its titles."""
        path = dvd.film_file(path)
        name = printable(dvd.disc_name(path) or path.name)
        if dvd.is_scrambled(path):
            raise Problem("soundtrack.protected", name=name)
        with opened(path) as container:
            # The cover of an album is a video stream too.
            moving = [s for s in container.streams.video if not s.disposition & Disposition.attached_pic]
            if not moving:
                raise Problem("video.no_picture", name=name)
            best = container.streams.best("video")
            stream = next((s for s in moving if s is best), moving[0])
            if not (codec := stream.codec_context):
                raise Problem("video.unreadable", name=name)
            if codec.width * codec.height > FILM_PIXELS:
                raise Problem("video.too_large", name=name, width=codec.width, height=codec.height)
            origin = _seconds(stream, stream.start_time) or 0.0
            stored_order = container.format.name in ("avi", *_BARE) and codec.name in ("h264", "hevc")
            if stored_order and (first := next(demux(container, stream), None)):
                origin = Clock(stream, [Mark(0, 0.0, 0.0)]).time(first)
            ratio = stream.sample_aspect_ratio
            shape = Fraction(ratio.numerator, ratio.denominator) if ratio else Fraction(1)
            sounds = (_seconds(sound, sound.start_time) for sound in container.streams.audio)
            lead = origin - min([origin, *(start for start in sounds if start is not None)])
            duration = _duration(container, stream, origin)
            marks: tuple[Mark, ...] = (Mark(0, 0.0, -origin),)
            pixels = codec.width * codec.height
            if container.format.name in _RESTARTING:
                marks, duration = find_marks(container, stream, origin)
                lead = lead if lead < _LONGEST_LEAD else 0.0
            return cls(
                path,
                stream.index,
                origin,
                duration or None,
                pixels,
                shape if 0.1 < shape < 10 else Fraction(1),
                stored_order,
                float(stream.guessed_rate or 0) or None,
                name,
                _fingerprint(path),
                lead,
                marks,
                bool(container.streams.subtitles),
            )

    @property
    def spare_frames(self) -> int:
        """How many frames may be decoded before they are needed: none in 4K."""
        return min(16, _SPARE_PIXELS // (self.pixels or FILM_PIXELS))

    def seek(self, container: InputContainer, stream: Stream, second: float) -> int:
        """Skip to some point before that second, if the file allows, and return the mark to give to `stamped`."""
        if container.format.name in _RESTARTING:
            return go_to(container, self.marks, second)
        if stream.time_base and container.format.name not in _BARE:
            with suppress(av.FFmpegError, OverflowError):
                container.seek(int((self.origin + second) / float(stream.time_base)), stream=stream)
        return 0

    def stamped(self, container: InputContainer, stream: Stream, mark: int = 0) -> Iterator[Stamped]:
        """A stream's packets with their times, from where the container stands and as far as it can be read."""
        clock = Clock(stream, self.marks, mark)
        # A mark may fall inside a frame, and the first stamps after it then go to the wrong ones.
        unsure = 2 if mark else 0
        for packet in demux(container, stream):
            if unsure:
                unsure -= packet.pos is not None
            else:
                yield Stamped(packet, clock.time(packet))

    def decoder(self, container: InputContainer, **options: str) -> av.VideoCodecContext:
        decoder = container.streams[self.stream].codec_context
        assert isinstance(decoder, av.VideoCodecContext)
        decoder.options = {"max_pixels": str(FILM_PIXELS), **options}
        # Each thread holds frames of its own, and Binder shows every core of a machine of which it lends little memory.
        cores = os.cpu_count() or 1
        if self.pixels <= 2560 * 1440:
            decoder.thread_type, decoder.thread_count = "AUTO", min(4, 2 * cores)
        elif decoder.format and decoder.format.components[0].bits > 8:
            decoder.thread_type, decoder.thread_count = "SLICE", min(4, cores)
        else:
            decoder.thread_type, decoder.thread_count = "AUTO", 2
        return decoder


def printable(name: str) -> str:
    """A name that is not valid Unicode, as an old USB stick may have, could not be saved."""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", name))


def _file(path: Path) -> BinaryIO:
    parts = dvd.parts(path)
    return io.BufferedReader(dvd.Joined(parts)) if len(parts) > 1 else path.open("rb")


def _fingerprint(path: Path) -> str:
    with _file(path) as file:
        size = file.seek(0, io.SEEK_END)
        digest = hashlib.sha256(str(size).encode())
        for position in (0, size // 3, 2 * size // 3):
            file.seek(position)
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:16]


def _duration(container: InputContainer, stream: Stream, origin: float) -> float | None:
    """The length of the picture, which the sound may outlast."""
    if own := _seconds(stream, stream.duration):
        return own
    # Matroska has it in a tag, and counts from zero wherever the film begins.
    if tag := re.fullmatch(r"(\d+):(\d+):(\d+\.?\d*)", stream.metadata.get("DURATION", "")):
        end = int(tag[1]) * 3600 + int(tag[2]) * 60 + float(tag[3])
    else:
        end = (container.duration or 0) / av.time_base
    return end - origin if end > max(origin, 0) else None


def _seconds(stream: Stream, ticks: int | None) -> float | None:
    base = stream.time_base
    return None if ticks is None or not base else ticks * base.numerator / base.denominator
