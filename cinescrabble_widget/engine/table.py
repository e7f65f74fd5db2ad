"""The table: which sequences its cards make, and which rules they break."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["intro", "shot", "sound", "end"]
Direction: TypeAlias = Literal["right", "down"]
Cell: TypeAlias = tuple[int, int]

KINDS: tuple[Kind, ...] = ("intro", "shot", "sound", "end")
DIRECTIONS: tuple[Direction, ...] = ("right", "down")


def step(cell: Cell, direction: Direction, count: int = 1) -> Cell:
    """The cell `count` places further on; a negative count goes back."""
    row, col = cell
    return (row, col + count) if direction == "right" else (row + count, col)


class Tile(NamedTuple):
    """A card on the table. One with no id stands for any card of its kind, to try a cell."""

    kind: Kind
    direction: Direction | None = None
    card: str = ""
    seat: int = -1


ANY_SHOT = Tile("shot")
ANY_END = Tile("end")


class Fault(NamedTuple):
    """A broken rule and the cells that break it."""

    code: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Sequence:
    """An Introduction and the unbroken run of cards after it."""

    key: str
    """The id of its Introduction, which starts no other sequence."""
    direction: Direction
    cells: tuple[Cell, ...]
    closed: bool

    @property
    def next_cell(self) -> Cell:
        return step(self.cells[-1], self.direction)

    @property
    def length(self) -> int:
        """The number of cards, not counting the Introduction and THE END."""
        return len(self.cells) - 1 - self.closed


@dataclass(frozen=True)
class Table:
    """Cards by cell, in the order laid. It may break the rules: see `faults`."""

    tiles: Mapping[Cell, Tile]

    def plus(self, tiles: Mapping[Cell, Tile]) -> "Table":
        return Table({**self.tiles, **tiles})

    @cached_property
    def sequences(self) -> tuple[Sequence, ...]:
        """Open and closed, in the order started."""
        return tuple(self._follow(cell, tile.direction) for cell, tile in self.tiles.items() if tile.direction)

    @property
    def open_sequences(self) -> list[Sequence]:
        return [sequence for sequence in self.sequences if not sequence.closed]

    @cached_property
    def crossings(self) -> Counter[Cell]:
        """How many sequences each cell lies in."""
        return Counter(cell for sequence in self.sequences for cell in sequence.cells)

    @cached_property
    def faults(self) -> tuple[Fault, ...]:
        """Every broken rule, starting with the one that a player can best act on."""
        sequences, crossings = self.sequences, self.crossings
        stories = [sequence for sequence in sequences if sequence.closed]
        # Only an Introduction can lie in the next cell of an open sequence: any other card would be part of it.
        stopped = [sequence for sequence in sequences if not sequence.closed and sequence.next_cell in self.tiles]
        broken = {
            "empty_story": [cell for story in stories if not story.length for cell in story.cells],
            "shared_end": [story.cells[-1] for story in stories if crossings[story.cells[-1]] > 1],
            "runs_into_introduction": [cell for s in stopped for cell in (s.cells[-1], s.next_cell)],
            "no_introduction": [cell for cell in self.tiles if cell not in crossings],
            "not_attached": [cell for sequence in self.detached() for cell in sequence.cells],
            "stray_contact": [cell for first, way in self.stray_contacts() for cell in (first, step(first, way))],
        }
        return tuple(Fault(code, tuple(dict.fromkeys(cells))) for code, cells in broken.items() if cells)

    def fits(self, cell: Cell, tile: Tile) -> bool:
        """Whether that card, laid alone on that cell, leaves a legal table."""
        return cell not in self.tiles and not self.plus({cell: tile}).faults

    @cached_property
    def blocked(self) -> frozenset[str]:
        """The keys of the open sequences that neither a shot nor THE END can continue."""
        return frozenset(
            sequence.key
            for sequence in self.open_sequences
            if not self.fits(sequence.next_cell, ANY_SHOT) and not self.fits(sequence.next_cell, ANY_END)
        )

    def stray_contacts(self) -> Iterator[tuple[Cell, Direction]]:
        """Each card that touches the next one to its right, or below, without leading to it in a sequence."""
        tiles = self.tiles
        linked: dict[Direction, set[Cell]] = {"right": set(), "down": set()}
        for sequence in self.sequences:
            linked[sequence.direction].update(sequence.cells[:-1])
        for cell, tile in tiles.items():
            row, col = cell
            for direction, other in zip(
                DIRECTIONS, (tiles.get((row, col + 1)), tiles.get((row + 1, col))), strict=True
            ):
                if other is None or cell in linked[direction]:
                    continue
                # The printed exception: a card just before an Introduction has no link with it.
                if other.kind != "intro" or tile.kind == "intro":
                    yield cell, direction

    def detached(self) -> list[Sequence]:
        """The sequences that no chain of shared cards joins to the first."""
        apart = list(self.sequences[1:])
        reached = set(self.sequences[0].cells) if apart else set()
        while joined := [sequence for sequence in apart if not reached.isdisjoint(sequence.cells)]:
            for sequence in joined:
                apart.remove(sequence)
                reached.update(sequence.cells)
        return apart

    def _follow(self, start: Cell, direction: Direction) -> Sequence:
        cells, closed = [start], False
        while not closed:
            cell = step(cells[-1], direction)
            tile = self.tiles.get(cell)
            if tile is None or tile.kind == "intro":
                break
            cells.append(cell)
            closed = tile.kind == "end"
        return Sequence(self.tiles[start].card, direction, tuple(cells), closed)
