"""A game under way: its seats, its deal and its log, from which undo and redo come."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from .. import limits
from ..decks.pack import Pack
from ..engine import badges, table
from ..engine.deal import MAX_SEATS, MIN_SEATS, Deal, deal
from ..engine.moves import Move, Play, Refusal
from ..engine.rules import apply
from ..engine.state import PRINTED_END_ROUND, HouseRules, State, start
from ..locales import Language, Problem, say
from ..story.reel import Laid, Panel, Programme, Reel, Status
from .awards import Awards
from .project import Place, Project

LARGEST_TEAM = 4


class IllegalMove(ValueError):
    """A move that the rules refuse. Nothing has changed.

    `code` names the rule, `cells` are the `(row, col)` at fault, and `str()` is a sentence for the player.
    """

    def __init__(self, sentence: str, code: str = "", cells: tuple[table.Cell, ...] = ()) -> None:
        super().__init__(sentence)
        self.code = code
        self.cells = cells


@dataclass(frozen=True)
class Seat:
    name: str
    members: tuple[str, ...] = ()
    """A team's first names, if it wants them in the credits."""
    robot: bool = False

    @property
    def billing(self) -> str:
        return f"{self.name} ({', '.join(self.members)})" if self.members else self.name


def checked_seat(seat: Seat) -> Seat:
    name, *members = (limits.typed_text(text, "name", limits.NAME) for text in (seat.name, *seat.members))
    if not name.strip():
        raise Problem("problem.empty_name")
    if len(members) > LARGEST_TEAM:
        raise Problem("problem.team_size", name=name, limit=LARGEST_TEAM)
    return Seat(name, tuple(members), seat.robot)


class Match(Project):
    def __init__(
        self, seats: Iterable[Seat], deck: Pack, dealt: Deal, rules: HouseRules, language: Language | None
    ) -> None:
        super().__init__(deck, language)
        if type(rules.end_from_round) is not int or rules.end_from_round < PRINTED_END_ROUND:
            raise Problem("problem.end_from_round", value=repr(rules.end_from_round))
        self.seats = [checked_seat(seat) for seat in seats]
        self.deal = dealt
        self.log: list[Move] = []
        self.undone: list[Move] = []
        """What redo would play, last first."""
        self.states = [start(dealt, rules)]
        """The state before each move of the log, then the present one."""
        self.awards = Awards(self)

    @classmethod
    def begin(
        cls, seats: Sequence[Seat], deck: Pack, rules: HouseRules, language: Language | None, seed: int | str | None
    ) -> "Match":
        if not MIN_SEATS <= len(seats) <= MAX_SEATS:
            raise Problem("problem.seat_count", count=len(seats), least=MIN_SEATS, most=MAX_SEATS)
        if shortage := deck.shortage(len(seats)):
            raise shortage
        return cls(seats, deck, deal(deck.kinds, len(seats), seed), rules, language)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def untouched(self) -> bool:
        return not (self.log or self.undone or self.narrations)

    def move(self, move: Move, told: Mapping[Place, str] | None = None, *, by_robot: bool = False) -> None:
        """Make a move, with what is told of its cards. A refusal changes nothing."""
        with self.changing():
            texts = {p: limits.typed_text(text, "narration", limits.NARRATION) for p, text in (told or {}).items()}
            self._advance(move)
            self.undone.clear()
            for place, text in texts.items():
                self._write(place, text, by_robot=by_robot)

    def places(self, play: Play) -> list[Place]:
        """The places that a play would make: its cards in each of their sequences, and the cards that they cross."""
        before, after = self.state.table, self._judge(play).table
        return new_places(before, after)

    def undo(self) -> None:
        with self.changing():
            if not self.log:
                raise self.refuse(Refusal("nothing_to_undo"))
            self.undone.append(self.log.pop())
            self.states.pop()
            self.revision += 1

    def redo(self) -> None:
        with self.changing():
            if not self.undone:
                raise self.refuse(Refusal("nothing_to_redo"))
            self._advance(self.undone[-1])
            self.undone.pop()

    def rename(self, seat: int, name: str) -> None:
        with self.changing():
            self.seats[seat] = checked_seat(replace(self.seats[self.seat_index(seat)], name=name))

    def seat_index(self, seat: object) -> int:
        if type(seat) is not int or not 0 <= seat < len(self.seats):
            raise Problem("problem.unknown_seat", value=repr(seat)[:60], last=len(self.seats) - 1)
        return seat

    def refuse(self, refusal: Refusal) -> IllegalMove:
        """Put a refusal into the game's language."""
        state = self.state
        sentence = say(
            self.language,
            f"refusal.{refusal.code}",
            round=state.rules.end_from_round,
            shots=len(state.shots),
            sounds=len(state.sounds),
        )
        return IllegalMove(sentence, refusal.code, refusal.cells)

    def status(self, sequence: table.Sequence) -> Status:
        return "closed" if sequence.closed else "blocked" if sequence.key in self.state.table.blocked else "open"

    def reels(self) -> list[Reel]:
        with self.lock:
            return [self._reel(number, s) for number, s in enumerate(self.state.table.sequences, start=1)]

    def closer(self, key: str) -> int | None:
        """The seat that a story belongs to."""
        return badges.owners(self.state.table).get(key)

    def programme(self) -> Programme:
        with self.lock:
            tiles = self.state.table.tiles.items()
            return replace(
                super().programme(),
                seats=tuple(seat.billing for seat in self.seats),
                table=tuple(Laid(cell, self.deck.card(tile.card), tile.direction) for cell, tile in tiles),
                badges=tuple(self.awards.badges()),
            )

    def _judge(self, move: Move) -> State:
        try:
            return apply(self.state, move)
        except Refusal as refusal:
            raise self.refuse(refusal) from None

    def _advance(self, move: Move) -> None:
        self.states.append(self._judge(move))
        self.log.append(move)
        self.revision += 1

    def _reel(self, number: int, sequence: table.Sequence) -> Reel:
        tiles = [self.state.table.tiles[cell] for cell in sequence.cells]
        panels = (
            Panel(t.card, self.deck.card(t.card), self.narration((sequence.key, t.card)), self.seats[t.seat].name)
            for t in tiles
        )
        return Reel(
            key=sequence.key,
            number=number,
            language=self.language,
            panels=tuple(panels),
            status=self.status(sequence),
            title=self.titles.get(sequence.key, ""),
            closed_by=self.seats[tiles[-1].seat].name if sequence.closed else "",
            players=tuple(self.seats[seat].billing for seat in dict.fromkeys(tile.seat for tile in tiles)),
            deck_credit=self.deck.credit,
        )


def new_places(before: table.Table, after: table.Table) -> list[Place]:
    """Each card that lies in a sequence which did not hold it before, in reading order."""
    known = {(sequence.key, cell) for sequence in before.sequences for cell in sequence.cells}
    return [
        (sequence.key, after.tiles[cell].card)
        for sequence in after.sequences
        for cell in sequence.cells
        if (sequence.key, cell) not in known
    ]
