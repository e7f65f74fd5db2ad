"""What each cut does, named from the cards' framing. Notes describe and ask; they never give a mark."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..decks.card import SCALES, Card, Framing
from ..locales import Language, say

_OPPOSITE = {"left": "right", "right": "left"}
_LOOKS_OFF = ("left", "right", "up", "down")
_CLOSER_THAN_LONG = SCALES[2:]


@dataclass(frozen=True)
class Note:
    code: str
    name: str
    """The term that a film teacher would use."""
    text: str
    """What happens, in plain words, and a question."""


def cut(before: Card, after: Card) -> list[str]:
    """The codes of what a cut between two pictures does; none where their framing is not known."""
    a, b = before.framing, after.framing
    elsewhere = bool(a.place and b.place) and a.place != b.place
    later = bool(a.time and b.time) and _is_dark(a) != _is_dark(b)
    same_scene = bool(a.place and a.time) and a.place == b.place and not later
    codes = [
        _gaze(a, b) if not later else None,
        _movement(a, b),
        _reframing(a, b) if same_scene else None,
        "place" if elsewhere else None,
        "ellipsis" if later else None,
    ]
    return [code for code in codes if code]


def cuts(cards: Sequence[Card]) -> list[list[str]]:
    """For each card, what the cut that leads to it does. A sound is no cut: it bridges the pictures around it."""
    result = []
    picture: Card | None = None
    heard = False
    for card in cards:
        codes = []
        if card.kind == "sound":
            heard = True
        elif card.kind != "end":
            if picture and picture.framing != Framing() and card.framing != Framing():
                codes = cut(picture, card) + (["sound_bridge"] if heard else [])
            picture, heard = card, False
        result.append(codes)
    return result


def notes(cards: Sequence[Card], language: Language) -> list[list[Note]]:
    """`cuts`, put into words."""
    return [
        [Note(code, say(language, f"cut.{code}.name"), say(language, f"cut.{code}.text")) for code in codes]
        for codes in cuts(cards)
    ]


def _is_dark(framing: Framing) -> bool:
    return framing.time in ("dusk", "night")


def _gaze(a: Framing, b: Framing) -> str | None:
    # Two people in one frame look at each other, and a small figure's look cannot be read.
    alone = len(a.characters) == 1 or a.viewpoint == "over_shoulder"
    if not (alone and a.look in _LOOKS_OFF and a.scale in _CLOSER_THAN_LONG) or a.viewpoint == "subjective":
        return None
    # Seen from behind, someone looks into the frame, at what we already see.
    if a.viewpoint == "over_shoulder" and len(a.characters) == 1:
        return None
    if a.characters[0] in b.characters[:1] or (a.characters[0] in b.characters and b.viewpoint != "over_shoulder"):
        return None
    facing = len(b.characters) == 1 or b.viewpoint == "over_shoulder"
    if facing and b.viewpoint != "subjective" and b.scale in _CLOSER_THAN_LONG and a.look in _OPPOSITE:
        if b.look == _OPPOSITE[a.look]:
            return "reverse_shot"
        if b.look == a.look:
            return "same_side"
    return "eyeline"


def _movement(a: Framing, b: Framing) -> str | None:
    if a.movement not in _OPPOSITE or b.movement not in _OPPOSITE:
        return None
    return "movement_kept" if a.movement == b.movement else "movement_reversed"


def _reframing(a: Framing, b: Framing) -> str | None:
    subject = a.characters or a.objects
    same_subject = bool(subject) and subject[:1] == (b.characters or b.objects)[:1]
    same_axis = a.angle == b.angle and a.look == b.look and a.viewpoint == b.viewpoint
    if not (same_subject and same_axis and a.scale in SCALES and b.scale in SCALES):
        return None
    closer = SCALES.index(b.scale) - SCALES.index(a.scale)
    return "jump_cut" if abs(closer) < 2 else "cut_in" if closer > 0 else "cut_out"
