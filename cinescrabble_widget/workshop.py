"""The public `Workshop`: a thin front over a bench."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from .deck import Deck
from .files import PathLike
from .front import Front, Story, deck_and_language
from .locales import Language, Problem
from .play.bench import Bench
from .saves.projects import load_project


class Workshop(Front[Bench]):
    """Free editing, with no turns and no rules. `cards` are the ids on offer; by default, the whole deck."""

    def __init__(
        self, deck: Deck | None = None, language: Language | None = None, *, cards: Iterable[str] = ()
    ) -> None:
        self._project = Bench(*deck_and_language(deck, language))
        self._project.tray = tuple(dict.fromkeys(self._project.deck.card(card).id for card in cards))

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Open a saved workshop, or the folder of an autosave."""
        project = load_project(Path(path).expanduser())
        if not isinstance(project, Bench):
            raise Problem("problem.game_not_workshop", file=Path(path).name)
        return cls._around(project)

    def add(self, cards: Iterable[str] = (), title: str = "") -> Story:
        """Start a sequence from card ids. A card may come back, in one sequence or in several."""
        return Story(self._project, self._project.reel(self._project.add(cards, title)))

    def narrate(self, sequence: Story, index: int, text: str) -> None:
        """Set what the card at that index of `sequence.cards` tells."""
        key = self._key(sequence)
        with self._project.changing():
            panels = self._project.reel(key).panels
            if type(index) is not int or not -len(panels) <= index < len(panels):
                raise Problem("problem.not_in_sequence", card=repr(index)[:60])
            self._project.narrate((key, panels[index].key), text)

    def __repr__(self) -> str:
        return f"<Workshop, sequences: {len(self._project.strips)}>"
