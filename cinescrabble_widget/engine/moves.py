"""What a log can hold: a seat's three kinds of turn and the facilitator's two actions."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from .table import Cell, Direction


class Placement(NamedTuple):
    card: str
    cell: Cell
    direction: Direction | None = None


@dataclass(frozen=True)
class Play:
    placements: tuple[Placement, ...]


@dataclass(frozen=True)
class Draw:
    shots: int
    sounds: int


@dataclass(frozen=True)
class Skip:
    """A seat that cannot draw lets its turn go."""


@dataclass(frozen=True)
class Pass:
    """The facilitator passes for an absent seat. It counts as a turn."""


@dataclass(frozen=True)
class CallLastRound:
    """The facilitator gives every seat one more turn. It is not a turn."""


Move: TypeAlias = Play | Draw | Skip | Pass | CallLastRound


class Refusal(Exception):
    """A move breaks the rule named by `code`, at `cells` if it is about the table."""

    def __init__(self, code: str, cells: tuple[Cell, ...] = ()) -> None:
        super().__init__(code)
        self.code = code
        self.cells = cells
