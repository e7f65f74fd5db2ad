"""Choosing and editing the deck on the set-up screen."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from ... import limits
from ...decks.card import SCALES, Card
from ...decks.pack import Pack
from ...decks.standard import standard_cards
from ...engine.deal import HAND, MAX_SEATS, MIN_SEATS
from ...engine.table import KINDS
from ...locales import Problem
from ...saves import autosave
from ..requests import Request, action
from ..session import Session


@action
def take_deck(session: Session, request: Request) -> None:
    session.shelf.take(request.optional("name", str), session.language)
    session.page.paint()


@action
def forget_deck(session: Session, request: Request) -> None:
    name = request.get("name", str)
    autosave.forget(session.shelf.root, name)
    if session.shelf.name == name:
        session.shelf.take(None, session.language)
    session.page.paint()


@action
def label_deck(session: Session, request: Request) -> None:
    """Set its title, its credit or both."""
    deck = _editable(session)
    title = limits.typed_text(request.get("title", str, deck.title), "title", limits.TITLE)
    credit = limits.typed_text(request.get("credit", str, deck.credit), "title", limits.TITLE)
    session.shelf.edit(replace(deck, title=title, credit=credit))
    session.page.paint()


@action
def edit_card(session: Session, request: Request) -> None:
    """Change whichever of a card's kind, caption, description and scale are given."""
    deck = _editable(session)
    card = deck.card(request.get("card", str))
    kind = request.choice("kind", KINDS, card.kind)
    edited = replace(
        card,
        kind=kind,
        caption=limits.typed_text(request.get("caption", str, card.caption), "title", limits.TITLE),
        description=limits.typed_text(request.get("description", str, card.description), "narration", limits.NARRATION),
        framing=replace(card.framing, scale=request.choice("scale", ["", *SCALES], card.framing.scale)),
        spoken=card.spoken and kind == "sound",
    )
    # A save knows a built-in card by its id alone, so such a card can be dropped but not changed.
    if card.builtin:
        raise Problem("problem.builtin_card")
    rebuild(session, (edited if other is card else other for other in deck.cards))


@action
def add_line(session: Session, request: Request) -> None:
    line = limits.typed_text(request.get("caption", str), "title", limits.TITLE)
    if not line.strip():
        raise Problem("problem.empty_line")
    rebuild(session, [*_editable(session).cards, Card(f"line-{secrets.token_hex(4)}", "sound", line, spoken=True)])


@action
def borrow(session: Session, request: Request) -> None:
    """Add just as many built-in cards as the deck lacks to seat that many."""
    deck, seats = _editable(session), request.choice("seats", range(MIN_SEATS, MAX_SEATS + 1))
    lent: list[Card] = []
    for kind, each in HAND.items():
        lacking = seats * each - sum(card.kind == kind for card in deck.cards)
        spare = [c for c in standard_cards(deck.language).values() if c.kind == kind and c.id not in deck.by_id]
        lent += spare[: max(0, lacking)]
    rebuild(session, [*deck.cards, *lent])


@action
def drop_card(session: Session, request: Request) -> None:
    dropped = _editable(session).card(request.get("card", str))
    rebuild(session, (card for card in session.deck.cards if card is not dropped))


@action
def undo_deck(session: Session, request: Request) -> None:
    session.shelf.undo()
    session.page.paint()


def rebuild(session: Session, cards: Iterable[Card], notices: Iterable[Problem] = ()) -> None:
    deck = session.deck
    session.shelf.edit(Pack.of(cards, deck.language, title=deck.title, credit=deck.credit, notices=notices))
    session.page.paint()


def _editable(session: Session) -> Pack:
    if not session.setting_up:
        raise Problem("problem.stale")
    return session.deck
