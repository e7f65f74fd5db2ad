"""The deck's sounds. The card sound-NAME plays what `synthesise()` returns in this package's module NAME."""

import importlib
import io
from functools import cache

import soundfile

from art.sounds.mastering import master
from art.sounds.studio import RATE, Signal


@cache
def track(card_id: str) -> Signal:
    """A card's sound, at the deck's loudness."""
    name = card_id.removeprefix("sound-").replace("-", "_")
    return master(importlib.import_module(f"art.sounds.{name}").synthesise())


def mp3(signal: Signal) -> bytes:
    """A mono MP3 at a constant 80 kbit/s."""
    file = io.BytesIO()
    soundfile.write(file, signal, RATE, format="MP3", bitrate_mode="CONSTANT", compression_level=0.83)
    return file.getvalue()
