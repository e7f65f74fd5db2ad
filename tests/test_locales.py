"""All that a player or teacher sees exists in French and in English."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import cinescrabble_widget
from cinescrabble_widget.locales import LANGUAGES, catalogue, say

PACKAGE = Path(cinescrabble_widget.__file__).parent
ROOT = Path(__file__).parents[1]
FILES = sorted((PACKAGE / "locales").glob("*.json"))


def forms(entry, language):
    return [entry[language]] if isinstance(entry[language], str) else entry[language]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_every_text_is_in_both_languages_with_the_same_placeholders(file):
    for key, entry in json.loads(file.read_text(encoding="utf-8")).items():
        assert sorted(entry) == sorted(LANGUAGES), key
        assert all(text.strip() for language in LANGUAGES for text in forms(entry, language)), key
        french, english = (set(re.findall(r"\{(\w+)", " ".join(forms(entry, language)))) for language in LANGUAGES)
        assert french == english, key
        assert entry["fr"] != entry["en"] or len(re.findall(r"(?<!\{)\b[a-z]{3,}", str(entry["en"]))) < 3, key


def test_no_key_is_in_two_files():
    keys = Counter(key for file in FILES for key in json.loads(file.read_text(encoding="utf-8")))

    assert [key for key, count in keys.items() if count > 1] == []


def test_french_has_its_own_typography():
    for key, entry in catalogue().items():
        for text in forms(entry, "fr"):
            assert not re.search(r"'| [:;!?»]|« |«\S|[a-zé][;!?»]( |$)|\.\.\.", text.replace("«\u00a0", "")), key


def test_every_key_that_python_names_is_in_the_catalogue():
    """TypeScript's keys are checked by its compiler."""
    source = "".join(file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py"))
    named = re.findall(r'(?:Problem\(|say\([\w.]+, )\s*"([\w.]+)"', source)
    codes = re.findall(r'Refusal\("(\w+)"', source)

    assert len(named) > 100
    assert {*named, *(f"refusal.{code}" for code in codes)} - catalogue().keys() == set()


def test_the_page_has_no_words_of_its_own():
    for file in ROOT.glob("js/*/*.tsx"):
        assert (
            re.findall(
                r'>\s*([A-Za-zÀ-ÿ]{2,}[^<>{}=;()]*)</|(?:label|title|placeholder)="([A-Za-z][^"]*)"',
                file.read_text("utf-8"),
            )
            == []
        ), file


def test_zero_is_singular_in_french_and_plural_in_english():
    assert [say(language, "pile.shots", n=n) for language in LANGUAGES for n in (0, 1, 2)] == [
        *["0 plan", "1 plan", "2 plans"],
        *["0 shots", "1 shot", "2 shots"],
    ]
