"""A match or a workshop in a save."""

from dataclasses import asdict
from pathlib import Path

from .. import limits
from ..decks.media import Media
from ..decks.pack import Pack
from ..fields import Fields
from ..locales import LANGUAGES, Language, Problem
from ..play.bench import Bench, Slot
from ..play.match import Match
from ..play.project import HANDS, Place, Project, Settings
from ..story.reel import Narration, Voice
from . import archive, documents
from .decks import deck_media, deck_text, read_deck
from .matches import match_members, read_match

FORMAT = "cinescrabble-game"
SUFFIX = ".cinescrabble"


def save_project(project: Project, path: Path) -> None:
    with project.lock:
        texts = {archive.GAME: project_text(project), archive.DECK: deck_text(project.deck)}
        media = project_media(project)
    archive.write(path, texts, media)


def load_project(path: Path) -> Project:
    with archive.opened(path) as source:
        if source.has_game:
            return _read_project(source)
    raise Problem("problem.deck_not_game", file=path.name)


def project_text(project: Project) -> str:
    if isinstance(project, Match):
        own = {"mode": "game", **match_members(project)}
    else:
        assert isinstance(project, Bench)
        strips = [{"key": key, "cards": [s._asdict() for s in slots]} for key, slots in project.strips.items()]
        own = {"mode": "workshop", "tray": project.tray, "sequences": strips}
    members = {
        "title": project.title,
        "language": project.language,
        "language_chosen": project.language_chosen,
        "settings": asdict(project.settings),
        **own,
        "titles": [{"sequence": key, "title": title} for key, title in project.titles.items() if title],
        "narrations": [_narration_document(place, narration) for place, narration in project.narrations.items()],
    }
    return documents.dump(FORMAT, members)


def project_media(project: Project) -> list[Media]:
    """The deck's own pictures and sounds, and the recorded voices."""
    voices = [narration.voice.audio for narration in project.narrations.values() if narration.voice]
    return deck_media(project.deck) + voices


def read_settings(document: Fields) -> Settings:
    return Settings(document.choice("hands", HANDS), document.get("timer", int), document.get("voices", bool))


def checked_voice(audio: Media, seconds: float) -> Voice:
    # A browser stops a recording a moment after the limit.
    if not 0 <= seconds <= limits.VOICE_SECONDS + 5 or len(audio.read()) > limits.VOICE_BYTES:
        raise Problem("problem.voice_too_long", limit=limits.VOICE_SECONDS)
    return Voice(audio, seconds)


def _read_project(source: archive.Archive) -> Project:
    document = documents.parse(FORMAT, source.game_text())
    deck, language = read_deck(source), document.choice("language", LANGUAGES)
    read = read_match if document.choice("mode", ["game", "workshop"]) == "game" else _read_bench
    project: Project = read(document, deck, language)
    project.language_chosen = document.get("language_chosen", bool, True)
    project.title = _read_title(document)
    project.settings = read_settings(document.child("settings"))
    project.titles = {title.get("sequence", str): _read_title(title) for title in document.children("titles")}
    project.narrations = {
        (told.get("sequence", str), told.get("card", str)): _read_narration(told, source)
        for told in document.children("narrations")
    }
    return project


def _read_title(document: Fields) -> str:
    return limits.typed_text(document.get("title", str), "title", limits.TITLE)


def _read_bench(document: Fields, deck: Pack, language: Language | None) -> Bench:
    bench = Bench(deck, language)
    bench.tray = tuple(deck.card(card).id for card in document.many("tray", str))
    for strip in document.children("sequences"):
        slots = (Slot(slot.get("key", str), deck.card(slot.get("card", str)).id) for slot in strip.children("cards"))
        bench.strips[strip.get("key", str)] = tuple(slots)
    return bench


def _narration_document(place: Place, narration: Narration) -> documents.Document:
    document: documents.Document = {"sequence": place[0], "card": place[1], "text": narration.text}
    if narration.by_robot:
        document["by_robot"] = True
    if narration.voice:
        document["voice"] = {"audio": narration.voice.audio.name, "seconds": narration.voice.seconds}
    return document


def _read_narration(document: Fields, source: archive.Archive) -> Narration:
    voice = document.child("voice")
    return Narration(
        limits.typed_text(document.get("text", str), "narration", limits.NARRATION),
        checked_voice(source.media(voice.get("audio", str)), voice.get("seconds", float)) if "audio" in voice else None,
        document.get("by_robot", bool, False),
    )
