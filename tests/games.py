"""Games to test with."""

from cinescrabble_widget import Game, Lay

TEAMS = ["Rouges", "Bleus", "Verts", "Jaunes", "Violets", "Orange", "Gris"]
# Where seven sequences start, so that each crosses the last card of the one before.
STAIRCASE = [
    ((0, 0), "right"),
    ((-1, 3), "down"),
    ((3, 2), "right"),
    ((2, 6), "down"),
    ((6, 5), "right"),
    ((5, 9), "down"),
    ((9, 8), "right"),
]


def of_kind(game, kind, seat=None):
    """The ids of that kind in a hand; by default, the hand of the seat to play."""
    return [card.id for card in game.hand(game.turn if seat is None else seat) if card.kind == kind]


def lay(game, picture, row=0, col=0, direction="right", texts=()):
    """Play a line drawn as in the rules: I is the Introduction, P a shot, S a sound, E THE END; a dot leaves a cell."""
    kinds = {"I": "intro", "P": "shot", "S": "sound", "E": "end"}
    hand = {kind: of_kind(game, kind) for kind in kinds.values()}
    told = iter(texts)
    lays = []
    for offset, sign in enumerate(picture):
        if sign != ".":
            cell = (row, col + offset) if direction == "right" else (row + offset, col)
            lays.append(Lay(hand[kinds[sign]].pop(0), *cell, direction if sign == "I" else None, next(told, "")))
    game.play(lays)
    return [item.card for item in lays]


def finished_game(deck=None, language="fr"):
    """Two stories that share a shot. Each was stolen from the seat that started it."""
    game = Game(TEAMS[:2], deck=deck, seed=1, language=language)
    lay(game, "IPPS", texts=["Une gare, la nuit.", "Elle court vers « l’œuvre » de sa vie.", "Personne ne l’attend."])
    lay(game, "I.PS", -1, 1, "down", texts=["Le lendemain.", "Tout a changé."])
    game.narrate(game.sequences[1], game.sequences[1].cards[1].id, "Elle s’enfuit.")
    lay(game, "PE", 3, 1, "down", texts=["C’était un rêve."])
    lay(game, "PPE", 0, 4)
    return game


def nearly_blocked_game():
    """The first seat is to play. THE END at (2, 3) would block the third sequence."""
    game = Game(TEAMS[:4], seed=1, language="en")
    lay(game, "IPPP")
    lay(game, "I.PP", -1, 1, "down")
    lay(game, "I", -1, 3, "down")
    lay(game, "I.P", 2, 0)
    return game


def seven_story_game(deck=None, language="fr"):
    """A full table: a staircase of seven sequences, each closed by the seat that started it."""
    game = Game(TEAMS, deck=deck, seed=7, language=language)
    for n, (start, way) in enumerate(STAIRCASE):
        lay(game, "I.PPP" if n else "IPPP", *start, way, texts=[f"{TEAMS[n]}, carte {i}." for i in range(4)])
    for n, ((row, col), way) in enumerate(STAIRCASE):
        laid = 5 if n else 4
        lay(game, "E", *((row, col + laid) if way == "right" else (row + laid, col)), way)
    return game
