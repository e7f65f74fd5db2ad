"""Draw a card and encode its files."""

import importlib
import io
from pathlib import Path

from PIL import Image

from art import sounds
from art.deck import LANGUAGES, Card

THUMBNAIL = (480, 270)
# 92 pictures of this size leave room for the thumbnails and sounds in a deck of 9.5 MB.
PICTURE_BYTES = 87_000
JPEG_QUALITIES = range(86, 39, -2)


def draw(card: Card) -> dict[str, Image.Image]:
    """A card's pictures by file stem: one, or one for each language if it is a line of dialogue."""
    module = importlib.import_module("art.cards." + card["id"].replace("-", "_"))
    if card.get("spoken"):
        return {f"{card['id']}.{language}": module.draw(card[language]["title"]) for language in LANGUAGES}
    return {card["id"]: module.draw()}


def jpeg(picture: Image.Image) -> bytes:
    """A baseline JPEG, at the best quality that fits the budget."""
    for quality in JPEG_QUALITIES:
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=quality, optimize=True)
        if file.tell() <= PICTURE_BYTES:
            break
    return file.getvalue()


def thumbnail(picture: Image.Image) -> bytes:
    """A small WebP for the hand and the timeline."""
    file = io.BytesIO()
    picture.resize(THUMBNAIL, Image.Resampling.LANCZOS).save(file, "WEBP", quality=74, method=6)
    return file.getvalue()


def recordings(card: Card) -> dict[str, bytes]:
    """A card's MP3 by file name, if it has one. Dialogue has none, since the browser speaks it."""
    if card.get("kind") != "sound" or card.get("spoken"):
        return {}
    return {f"{card['id']}.mp3": sounds.mp3(sounds.track(card["id"]))}


def deck_files(card: Card) -> dict[str, bytes]:
    """All that a card adds to the deck, by path within it."""
    files = {f"sounds/{name}": content for name, content in recordings(card).items()}
    for stem, picture in draw(card).items():
        files[f"pictures/{stem}.jpg"] = jpeg(picture)
        files[f"thumbnails/{stem}.webp"] = thumbnail(picture)
    return files


def trial_files(card: Card) -> dict[str, bytes]:
    """A card's sound, and its pictures without loss, to be judged before they go into the deck."""
    files = recordings(card)
    for stem, picture in draw(card).items():
        file = io.BytesIO()
        picture.save(file, "PNG", compress_level=1)
        files[f"{stem}.png"] = file.getvalue()
    return files


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Write files under a folder, which need not exist yet."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
