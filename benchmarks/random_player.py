"""A player that makes any legal move, for the robot to be measured against and for the engine to be tested with."""

import random

from cinescrabble_widget.engine.moves import Draw, Move, Placement, Play, Refusal, Skip
from cinescrabble_widget.engine.rules import apply
from cinescrabble_widget.engine.state import State
from cinescrabble_widget.engine.table import DIRECTIONS, step

TRIES = 12


def legal_moves(state: State, chance: random.Random) -> list[Move]:
    """Every draw, the skip, each lone THE END, and a sample of longer plays: those of them that the rules accept."""
    ends = [card for card in state.hand if state.kinds[card] == "end"]
    moves: list[Move] = [Skip(), *(Draw(*draw) for draw in state.draws)]
    moves += [Play((Placement(end, s.next_cell),)) for end in ends for s in state.table.open_sequences]
    moves += [attempt(state, chance) for _ in range(TRIES)]
    return [move for move in moves if is_legal(state, move)]


def is_legal(state: State, move: Move) -> bool:
    try:
        apply(state, move)
    except Refusal:
        return False
    return True


def attempt(state: State, chance: random.Random) -> Play:
    """Some cards in a line, continuing a sequence or starting one. It may well be illegal."""
    table = state.table
    hand = {kind: [card for card in state.hand if state.kinds[card] == kind] for kind in ("intro", "end")}
    fillers = [card for card in state.hand if state.kinds[card] in ("shot", "sound")]
    cards = chance.sample(fillers, chance.randint(0, len(fillers))) + (hand["end"] if chance.random() < 0.2 else [])
    placements = []
    if table.open_sequences and not (hand["intro"] and chance.random() < 0.5):
        sequence = chance.choice(table.open_sequences)
        cell, direction = sequence.next_cell, sequence.direction
    else:
        direction = chance.choice(DIRECTIONS)
        cell = step(chance.choice(list(table.tiles) or [(0, 0)]), direction, -chance.randint(1, 3))
        placements = [Placement(card, cell, direction) for card in hand["intro"]]
        cell = step(cell, direction)
    for card in cards:
        while cell in table.tiles:
            cell = step(cell, direction)
        placements.append(Placement(card, cell))
        cell = step(cell, direction)
    return Play(tuple(placements))
