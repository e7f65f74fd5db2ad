"""Saving as play goes on: one folder for each game or deck, in which a turn rewrites only the small document."""

import hashlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ..decks.media import Media
from ..fields import Fields
from ..files import write_whole
from ..locales import Problem
from . import archive
from .documents import Document

_NAME = re.compile(r"\d{4}-\d\d-\d\d-[0-9a-f]{8}")


def saves_folder() -> Path:
    """Beside the notebook, unless the environment variable CINESCRABBLE_SAVES names another place."""
    return Path(os.environ.get("CINESCRABBLE_SAVES") or "cinescrabble-saves").expanduser().absolute()


def new_name() -> str:
    return f"{datetime.now():%Y-%m-%d}-{secrets.token_hex(4)}"


def folder_named(root: Path, name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise Problem("problem.field", name="name")
    return root / name


class Autosave:
    """Writes one folder, so that a kill at any moment leaves either the earlier save or the new one."""

    def __init__(self, root: Path, name: str | None = None) -> None:
        """Start a new folder, or with `name` carry on in one that has just been loaded."""
        self.folder = folder_named(root, name or new_name())
        self._written = self._on_disk()

    def write(self, texts: Mapping[str, str], media: Iterable[Media]) -> None:
        on_disk = self._on_disk()
        if on_disk and on_disk != self._written:
            # Another table has resumed this game and played on. Neither may overwrite the other.
            self.folder, on_disk = self.folder.with_name(new_name()), {}
        self._written = on_disk
        store = self.folder / archive.MEDIA
        store.mkdir(parents=True, exist_ok=True)
        wanted, present = {item.name: item for item in media}, {file.name for file in store.iterdir()}
        for name in wanted.keys() - present:
            write_whole(store / name, wanted[name].read())
        # A document goes last, once all that it refers to is there.
        for name in (archive.DECK, archive.GAME):
            if name in texts and (content := texts[name].encode()) != on_disk.get(name):
                write_whole(self.folder / name, content)
                self._written[name] = content
        for name in present - wanted.keys():
            (store / name).unlink()

    def _on_disk(self) -> dict[str, bytes]:
        files = (self.folder / name for name in (archive.DECK, archive.GAME))
        return {file.name: file.read_bytes() for file in files if file.is_file()}


class Kept(NamedTuple):
    name: str
    saved_at: float
    summary: Document


def kept(root: Path, member: str) -> list[Kept]:
    """The autosaves that hold that document, latest first. A damaged one is listed too, and says so when opened."""
    found = []
    for file in root.glob(f"*/{member}"):
        with suppress(OSError):
            if _NAME.fullmatch(file.parent.name):
                found.append(Kept(file.parent.name, file.stat().st_mtime, summary(file.read_bytes())))
    return sorted(found, key=lambda item: -item.saved_at)


def summary(text: bytes) -> Document:
    """Enough of a game's or a deck's document to recognise it in a list."""
    digest = hashlib.sha256(text).hexdigest()[:12]
    try:
        document = Fields(json.loads(text), "save")
        return {
            "title": document.get("title", str, ""),
            "workshop": document.get("mode", str, "") == "workshop",
            "seats": [seat.get("name", str) for seat in document.children("seats")],
            "count": sum(len(document.get(name, list, [])) for name in ("log", "sequences", "cards")),
            "digest": digest,
        }
    except (ValueError, RecursionError):
        return {"title": "", "workshop": False, "seats": [], "count": 0, "digest": digest}


def forget(root: Path, name: str) -> None:
    folder = folder_named(root, name)
    if folder.exists():
        shutil.rmtree(folder)
