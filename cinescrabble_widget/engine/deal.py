"""The deal: first hands and the order of the two piles."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from .table import KINDS, Kind

MIN_SEATS, MAX_SEATS = 2, 7
HAND: dict[Kind, int] = {"intro": 1, "shot": 4, "sound": 1, "end": 1}


@dataclass(frozen=True)
class Deal:
    """Card ids. A pile is drawn from its start."""

    kinds: Mapping[str, Kind]
    hands: tuple[tuple[str, ...], ...]
    shots: tuple[str, ...]
    sounds: tuple[str, ...]


def capacity(kinds: Iterable[Kind]) -> tuple[int, Kind]:
    """How many seats these cards can deal a full hand to, and the kind that runs out first."""
    counts = Counter(kinds)
    scarcest = min(HAND, key=lambda kind: counts[kind] // HAND[kind])
    return min(MAX_SEATS, counts[scarcest] // HAND[scarcest]), scarcest


def deal(kinds: Mapping[str, Kind], seats: int, seed: int | str | None) -> Deal:
    """Shuffle and deal to a number of seats within `capacity`. Spare Introductions and ends are out of play."""
    chance = random.Random(seed)
    stacks = {kind: [card for card in kinds if kinds[card] == kind] for kind in KINDS}
    for stack in stacks.values():
        chance.shuffle(stack)
    hands = tuple(tuple(stacks[kind].pop() for kind, count in HAND.items() for _ in range(count)) for _ in range(seats))
    return Deal(kinds, hands, tuple(stacks["shot"]), tuple(stacks["sound"]))
