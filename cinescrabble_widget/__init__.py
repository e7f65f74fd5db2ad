"""Ciné-Scrabble, the film-education card game, for Jupyter.

The names below are the public API, as docs/api.md describes it. Submodules are not part of it.
"""

from typing import TYPE_CHECKING

from .deck import Deck
from .decks.card import Card
from .front import Story
from .game import Game, Lay
from .play.match import IllegalMove
from .workshop import Workshop

if TYPE_CHECKING:
    from .widget.table import CineScrabble

__all__ = ["Card", "CineScrabble", "Deck", "Game", "IllegalMove", "Lay", "Story", "Workshop"]


def __getattr__(name: str) -> object:
    # The widget brings IPython with it, which scripts and the command line do without.
    if name == "CineScrabble":
        from .widget.table import CineScrabble

        return CineScrabble
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
