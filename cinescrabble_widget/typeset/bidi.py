"""The implicit rules of Unicode's bidirectional algorithm (UAX #9). `clean` removes the explicit controls.

Written here because python-bidi, the usual library, is under the LGPL.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

_SIDE = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_OPENER = {")": "(", "]": "[", "}": "{"}


def is_rtl(text: str) -> bool:
    """Whether its first letter is written from right to left."""
    classes = map(unicodedata.bidirectional, text)
    return next((kind for kind in classes if kind in ("L", "R", "AL")), "L") != "L"


def levels(paragraph: str) -> list[int]:
    """The embedding level of each character: odd where it runs from right to left."""
    classes = [unicodedata.bidirectional(character) for character in paragraph]
    if {"R", "AL", "AN"}.isdisjoint(classes):
        return [0] * len(classes)
    base = "R" if is_rtl(paragraph) else "L"
    classes = _weak(classes, base)
    _brackets(paragraph, classes, base)
    level = {"L": 2, "R": 1, "EN": 2, "AN": 2} if base == "R" else {"L": 0, "R": 1, "EN": 2, "AN": 2}
    return [level[kind] for kind in _neutral(classes, base)]


def reorder(items: Sequence[tuple[int, T]]) -> list[T]:
    """Rule L2: the (level, item) pairs of one line, as they stand from left to right."""
    for level in range(max((level for level, _ in items), default=0), 0, -1):
        stretches = groupby(items, key=lambda item: item[0] >= level)
        items = [item for turned, stretch in stretches for item in list(stretch)[:: -1 if turned else 1]]
    return [item for _, item in items]


def _stretches(classes: list[str]) -> list[tuple[str, str, str, int]]:
    """For each run of one class: the class before, its own, the one after, and its length."""
    runs = [("", 0), *((kind, len(list(run))) for kind, run in groupby(classes)), ("", 0)]
    return [(a[0], b[0], c[0], b[1]) for a, b, c in zip(runs, runs[1:], runs[2:], strict=False)]


def _weak(classes: list[str], base: str) -> list[str]:
    """Rules W1 to W7: marks follow their letter, and numbers take in their separators and signs."""
    letters: list[str] = []
    strong = base
    for kind in classes:
        if kind in ("NSM", "BN"):
            kind = letters[-1] if letters else base
        elif kind in ("L", "R", "AL"):
            strong = kind
        letters.append("AN" if kind == "EN" and strong == "AL" else "R" if kind == "AL" else kind)
    numbers: list[str] = []
    for before, kind, after, length in _stretches(letters):
        if length == 1 and before == after and (kind, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kind = before
        numbers += ["EN" if kind == "ET" and "EN" in (before, after) else kind] * length
    resolved = []
    strong = base
    for kind in numbers:
        strong = kind if kind in ("L", "R") else strong
        resolved.append("L" if kind == "EN" and strong == "L" else kind if kind in _SIDE else "N")
    return resolved


def _brackets(paragraph: str, classes: list[str], base: str) -> None:
    """Rule N0: both brackets of a pair face the same way."""
    opened: list[int] = []
    pairs = []
    for index, character in enumerate(paragraph):
        if character in _OPENER.values():
            opened.append(index)
        elif opened and paragraph[opened[-1]] == _OPENER.get(character):
            pairs.append((opened.pop(), index))
    for start, end in sorted(pairs):
        if inside := {_SIDE[kind] for kind in classes[start:end] if kind in _SIDE}:
            before = next((_SIDE[kind] for kind in reversed(classes[:start]) if kind in _SIDE), base)
            classes[start] = classes[end] = base if base in inside else before


def _neutral(classes: list[str], base: str) -> list[str]:
    """Rules N1 and N2: spaces and punctuation follow their neighbours if those agree, or else the paragraph."""
    resolved = []
    for before, kind, after, length in _stretches(classes):
        left, right = _SIDE.get(before, base), _SIDE.get(after, base)
        resolved += [kind if kind != "N" else left if left == right else base] * length
    return resolved
