"""Ciné-Scrabble, the film-education card game, for Jupyter.

The names below are the public API, as docs/api.md describes it. Submodules are not part of it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api.activity import Activity
    from .api.deck import Deck
    from .api.game import Game, Lay
    from .api.review import Review
    from .api.story import Story
    from .api.workshop import Workshop
    from .cards.card import Card
    from .play.game import IllegalMove
    from .widget.cinescrabble import CineScrabble

__all__ = ["Activity", "Card", "CineScrabble", "Deck", "Game", "IllegalMove", "Lay", "Review", "Story", "Workshop"]

_MODULES = {
    "Activity": ".api.activity",
    "Card": ".cards.card",
    "CineScrabble": ".widget.cinescrabble",
    "Deck": ".api.deck",
    "Game": ".api.game",
    "IllegalMove": ".play.game",
    "Lay": ".api.game",
    "Review": ".api.review",
    "Story": ".api.story",
    "Workshop": ".api.workshop",
}


def __getattr__(name: str) -> object:
    # Each is loaded when it is first named: a script that makes a deck needs neither the rules nor IPython.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name], __name__), name)


def __dir__() -> list[str]:
    """For a notebook's completion."""
    return sorted({*globals(), *__all__})
