"""The deck that the set-up screen will deal from, and a teacher's own decks, which are kept as they are edited."""

from pathlib import Path

from ..deck import Deck
from ..decks.pack import Pack
from ..locales import Language
from ..saves import archive, autosave
from ..saves.decks import deck_media, deck_text, load_deck

UNDO_DEPTH = 50


class Shelf:
    def __init__(self, root: Path, deck: Pack | None) -> None:
        self.root = root / "decks"
        self.deck: Pack = deck or Deck.builtin()
        self.history: list[Pack] = []
        self.failure: OSError | None = None
        self._autosave: autosave.Autosave | None = None

    @property
    def name(self) -> str | None:
        """The folder that the deck is kept in, once it is."""
        return self._autosave.folder.name if self._autosave else None

    def take(self, name: str | None, language: Language) -> None:
        """Go back to a kept deck, or with no name to the built-in one."""
        self.deck = load_deck(autosave.folder_named(self.root, name)) if name else Deck.builtin(language)
        self._autosave = autosave.Autosave(self.root, name) if name else None
        self.history = []

    def add(self, deck: Pack) -> None:
        self._autosave, self.history = None, []
        self._keep(deck)

    def edit(self, deck: Pack) -> None:
        self.history = [*self.history[-UNDO_DEPTH:], self.deck]
        self._keep(deck)

    def undo(self) -> None:
        if self.history:
            self._keep(self.history.pop())

    def _keep(self, deck: Pack) -> None:
        self.deck, self.failure = deck, None
        try:
            self._autosave = self._autosave or autosave.Autosave(self.root)
            self._autosave.write({archive.DECK: deck_text(deck)}, deck_media(deck))
        except OSError as error:
            self.failure = error
