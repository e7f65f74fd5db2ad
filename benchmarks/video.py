"""A deck from a film, beside PySceneDetect's command line with its defaults.

Each runs in a process of its own, timed from its launch. With no argument, the film is one that is drawn here; see
`python -m benchmarks.video --help` for real clips and a feature film. Needs the `video` and `bench` extras, and ffmpeg.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import av
import numpy as np
from PIL import Image

from .long_film import reel, repeated
from .memory import peak_megabytes
from .report import Row, table

ROUNDS = 3
TOLERANCE = 2
"""Frames by which a cut may be off."""
FEATURES = {"720p": (720, None), "1080p": (1080, None), "few-keys": (720, 30)}
"""The height of each long film, and the seconds between its key frames where they are fixed."""
IMAGES = "save-images", "list-scenes", "--skip-cuts", "--filename", "scenes.csv"

OURS = """
import json, sys, warnings
from cinescrabble_widget import Deck
warnings.simplefilter("ignore")
deck = Deck.from_video(sys.argv[1], **json.loads(sys.argv[2]))
print(json.dumps([card.start for card in deck.directors_cut]))
if sys.argv[3:]:
    deck.save(sys.argv[3])
"""


class Film(NamedTuple):
    path: Path
    fps: float
    cuts: list[int] | None
    """The first frame of each shot but the first, if that is known."""


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    output: str


class Score(NamedTuple):
    right: int
    found: int
    wanted: int

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.found + self.wanted)

    def __str__(self) -> str:
        return f"{self.f1:.2f} ({self.right} of {self.wanted} found, {self.found - self.right} false)"


def measure() -> list[Row]:
    with TemporaryDirectory() as scratch:
        return list(_short_clips([], Path(scratch)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.video", description=__doc__)
    add = parser.add_argument
    add("clips", type=Path, metavar="FOLDER", help="short clips, which are also joined into the long films")
    add("--only", nargs="+", choices=["short", *FEATURES], default=["short", *FEATURES], help="what to measure")
    add("--cuts", type=Path, metavar="JSON", help='for each clip\'s name or path, its "fps" and its "cut_frames"')
    add("--minutes", type=float, default=90, help="the length of the long films")
    add("--peer-tenth", action="store_true", help="time the peer on a long film's first tenth, and scale that")
    add("--reels", type=Path, metavar="FOLDER", help="keep the joined clips there, for the next run")
    arguments = parser.parse_args()
    clips = sorted(path for path in arguments.clips.iterdir() if path.suffix in (".mp4", ".mkv", ".webm", ".mov"))
    known = json.loads(arguments.cuts.read_text(encoding="utf-8")) if arguments.cuts else {}
    facts = {Path(name).name: fact for name, fact in known.items()}
    films = [Film(clip, (fact := facts.get(clip.name, {})).get("fps", 0), fact.get("cut_frames")) for clip in clips]
    print(table([]))
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for part in arguments.only:
            if part == "short":
                rows = _short_clips([film for film in films if film.cuts != []], folder)
            else:
                source = (arguments.reels or folder) / f"reel-{part}.mp4"
                if not source.exists():
                    source.parent.mkdir(parents=True, exist_ok=True)
                    reel(clips, source.with_suffix(".part.mp4"), *FEATURES[part]).rename(source)
                rows = _feature(part, source, arguments.minutes, arguments.peer_tenth, folder)
            for row in rows:
                print(table([row]).splitlines()[-1], flush=True)


def _short_clips(films: list[Film], folder: Path) -> Iterator[Row]:
    for film in [*films, _drawn_film(folder / "drawn-pans-and-flashes.mp4")]:
        if not (folder / "compiled").exists():
            _ours(folder, film.path, shots=None)
            _peer(folder, film.path, *IMAGES)
        stills = [
            (_ours(folder, film.path, shots=None, clips=False), _peer(folder, film.path, *IMAGES))
            for _ in range(ROUNDS)
        ]
        yield _speed(f"Every shot of {film.path.name}, stills only", stills, "save-images")
        if film.cuts:
            ours = _score([round(start * film.fps) for start in json.loads(stills[0][0].output)[1:]], film.cuts)
            with (folder / "scenes.csv").open(encoding="utf-8") as file:
                peer = _score([int(scene["Start Frame"]) - 1 for scene in csv.DictReader(file)][1:], film.cuts)
            yield Row("Its F1 on hard cuts", str(ours), str(peer))
        clips = [
            (_ours(folder, film.path, shots=None), _peer(folder, film.path, "split-video", "--quiet"))
            for _ in range(ROUNDS)
        ]
        yield _speed("The same, with clips", clips, "split-video")


def _feature(name: str, source: Path, minutes: float, tenth: bool, folder: Path) -> Iterator[Row]:
    film, deck = repeated(source, folder / "feature.mp4", minutes * 60), folder / "feature.cinedeck"
    _ours(folder, source, shots=1, end=2)
    ours = _run(folder, "-c", OURS, str(film), "{}", str(deck))
    peer = _peer(folder, repeated(source, film, minutes * 6) if tenth else film, *IMAGES)
    if tenth:
        peer = peer._replace(seconds=10 * peer.seconds, processor_seconds=10 * peer.processor_seconds)
    command = "save-images, timed on the first tenth and scaled" if tenth else "save-images"
    shots = len(json.loads(ours.output))
    yield _speed(f"{minutes:g} minutes, {name}, to a saved deck of {shots} shots with clips", [(ours, peer)], command)
    weights = f"{ours.megabytes:.0f} MB; the deck, {deck.stat().st_size / 1e6:.0f} MB"
    yield Row("Its peak memory", weights, f"{peer.megabytes:.0f} MB")


def _speed(what: str, pairs: list[tuple[Run, Run]], command: str) -> Row:
    seconds, peer_seconds = (median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
    work, peer_work = (median(run.processor_seconds for run in runs) for runs in zip(*pairs, strict=True))
    beside = f"{command}: {peer_seconds:.1f} s ({peer_work:.1f} s of CPU)"
    return Row(what, f"{seconds:.1f} s ({work:.1f} s of CPU), {peer_seconds / seconds:.1f}× as fast", beside)


def _score(found: list[int], cuts: list[int]) -> Score:
    right = sum(any(abs(frame - cut) <= TOLERANCE for frame in found) for cut in cuts)
    return Score(right, len(found), len(cuts))


def _ours(folder: Path, path: Path, **options: object) -> Run:
    return _run(folder, "-c", OURS, str(path), json.dumps(options))


def _peer(folder: Path, path: Path, *commands: str) -> Run:
    return _run(folder, "-m", "scenedetect", "--quiet", "-i", str(path), "-o", str(folder), *commands)


def _run(folder: Path, *arguments: str) -> Run:
    # Both start from compiled modules, as after `pip install`, even where the machine keeps none.
    settings = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "compiled")}
    peak, before, began = 0.0, os.times(), time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True, env=settings) as child:
        while child.poll() is None:
            with suppress(OSError, IndexError):  # it has just ended
                peak = peak_megabytes(child.pid)
            time.sleep(0.01)
        seconds, output = time.perf_counter() - began, child.communicate()[0]
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, child.args)
    # With that of its own children: the peer splits a video by calling ffmpeg.
    return Run(seconds, sum(os.times()[2:4]) - sum(before[2:4]), peak, output)


def _drawn_film(path: Path) -> Film:
    """Pans over blotches, slow and fast, by day and by night, with a flash in every fourth shot."""
    chance, starts, count = np.random.default_rng(1), [], 0
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", 25, {"preset": "veryfast"})
        stream.codec_context.width, stream.codec_context.height = 1280, 720
        for shot in range(16):
            starts.append(count)
            blotches = Image.fromarray(chance.integers(0, 60 if shot % 8 > 4 else 256, (9, 64, 3), np.uint8))
            scenery = np.asarray(blotches.resize((5120, 720), Image.Resampling.BICUBIC))
            speed = int(chance.choice([0, 4, 20, 60]))
            for step in range(chance.integers(25, 60)):
                view = scenery[:, step * speed :][:, :1280]
                view = view // 2 + 127 if shot % 4 == 0 and step in (18, 19) else np.ascontiguousarray(view)
                container.mux(stream.encode(av.VideoFrame.from_ndarray(view, format="rgb24")))
                count += 1
        container.mux(stream.encode(None))
    return Film(path, 25, starts[1:])


if __name__ == "__main__":
    main()
