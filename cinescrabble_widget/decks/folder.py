"""A deck from a folder or a zip of pictures, sounds, subtitles and captions."""

import hashlib
import io
from pathlib import Path

from ..locales import Language, Problem
from ..progress import Progress
from . import bounds
from .card import Card
from .entries import listed
from .names import caption_from, file_type, folder_kind
from .pack import Pack
from .pictures import read_picture


def read_folder(path: Path, language: Language, progress: Progress) -> Pack:
    cards = []
    with listed(path) as listing:
        for done, entry in enumerate(listing.entries, start=1):
            try:
                if file_type(entry.path) != "picture":
                    raise Problem("reader.unknown_type")
                picture, thumbnail = read_picture(io.BytesIO(entry.read(bounds.PICTURE_BYTES)))
            except Problem as cause:
                listing.pass_over(entry.path, cause)
                continue
            card_id = "own-" + hashlib.sha256(f"{entry.path}{picture.name}".encode()).hexdigest()[:10]
            kind, caption = folder_kind(entry.path) or "shot", caption_from(entry.path.stem)
            cards.append(Card(card_id, kind, caption, source=entry.path.name, picture=picture, thumbnail=thumbnail))
            progress(done / len(listing.entries))
    if not cards:
        raise Problem("reader.no_cards", file=listing.name)
    return Pack.of(cards, language, title=caption_from(listing.name), notices=listing.notices)
