import json
import os
import random
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from cinescrabble_widget import Deck, Game, Workshop
from cinescrabble_widget.saves import autosave, documents
from tests.games import finished_game

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def saved(tmp_path):
    finished_game().save(tmp_path / "class.cinescrabble")
    return tmp_path / "class.cinescrabble"


def rewrite(path, change):
    """Apply `change` to a save's members, as a dictionary."""
    with zipfile.ZipFile(path) as bundle:
        members = {name: bundle.read(name) for name in bundle.namelist()}
    change(members)
    with zipfile.ZipFile(path, "w") as bundle:
        for name, content in members.items():
            bundle.writestr(name, content)


def in_game(change):
    def edit(members):
        document = json.loads(members["game.json"])
        change(document)
        members["game.json"] = json.dumps(document)

    return edit


def test_a_save_carries_the_teachers_own_pictures(tmp_path):
    photos = tmp_path / "photos"
    photos.mkdir()
    for shade in range(10):
        Image.new("RGB", (90, 160), (shade * 25, 80, 40)).save(photos / f"{shade}.png")
    game = finished_game(Deck.from_folder(photos))
    game.save(tmp_path / "class.cinescrabble")
    for photo in photos.iterdir():
        photo.unlink()

    loaded = Game.load(tmp_path / "class.cinescrabble")

    assert loaded.stories == game.stories
    assert loaded.stories[0].cards[1].image().tobytes() == game.stories[0].cards[1].image().tobytes()


def test_the_game_of_format_1_opens_whole():
    game = Game.load(SAMPLES / "v1.cinescrabble")
    match = game._project

    assert (game.title, game.seats, game.language, game.turn) == ("La 4e B", ["Rouges", "Robot"], "fr", 1)
    assert (match.seats[0].members, match.seats[1].robot) == (("Agnès", "Jacques"), True)
    assert (match.state.rules.one_line_per_turn, match.state.rules.end_from_round) == (True, 3)
    assert (match.settings.hands, match.settings.timer, match.settings.voices) == ("open", 80, True)
    game.redo()
    story = game.stories[0]
    assert (game.over, story.title, story.closed_by, story.length) == (True, "L’œuvre", 0, 2)
    assert story.narrations[:2] == ["Une gare, la nuit.", "Elle court.\n« Vite ! » 🎬"]
    assert story.cards[1].image().size == (64, 36)
    assert match.reels()[0].panels[1].narration.voice.audio.read().startswith(b"RIFF")
    assert match.reels()[1].panels[0].narration.by_robot
    assert [(badge.name, badge.reward) for badge in match.programme().badges][1:] == [
        ("Histoire la plus cohérente", ""),
        ("Meilleure chute", ""),
        ("La plus drôle", "Un livre"),
    ]


def test_the_browsers_copy_of_format_1_opens_whole():
    copy, game = Game.load(SAMPLES / "v1-browser.cinescrabble"), Game.load(SAMPLES / "v1.cinescrabble")

    assert copy._project.programme() == game._project.programme()


def test_the_workshop_and_the_deck_of_format_1_open_whole():
    workshop, deck = Workshop.load(SAMPLES / "v1-workshop.cinescrabble"), Deck.load(SAMPLES / "v1.cinedeck")

    assert [(edit.title, edit.narrations) for edit in workshop.sequences] == [("Faim", ["", "", "Elle a faim."])]
    assert (deck.title, deck.credit, len(deck.cards)) == ("Dix couleurs", "Ciné-Scrabble", 32)
    assert (deck.cards[2].start, deck.cards[2].source, deck.cards[2].framing.scale) == (3.0, "film.mp4", "close")
    assert [(card.caption, card.spoken) for card in deck.cards[10:12]] == [("Qui est là ?", True), ("Un bip", False)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (in_game(lambda game: game.update(version=2)), "newer Ciné-Scrabble.*version 2"),
        (in_game(lambda game: game.update(version=0)), "damaged.*version"),
        (in_game(lambda game: game.pop("log")), "damaged.*log"),
        (in_game(lambda game: game["log"].reverse()), "damaged"),
        (in_game(lambda game: game["deal"]["shots"].append(game["deal"]["shots"][0])), "damaged.*deal"),
        (in_game(lambda game: game["narrations"][0].update(text=4)), "damaged.*text"),
        (lambda members: members.update({"game.json": b"[" * 100_000}), "damaged"),
        (lambda members: members.pop("deck.json"), "deck.json is missing"),
        (lambda members: members.pop("game.json"), "is a deck, not a saved game"),
        (lambda members: members.clear() or members.update({"slides.xml": b""}), "not a Ciné-Scrabble game"),
    ],
)
def test_a_bad_save_is_refused_with_its_name_and_the_cause(saved, change, cause):
    rewrite(saved, change)

    with pytest.raises(ValueError, match=rf"class\.cinescrabble.*{cause}"):
        Game.load(saved)


@pytest.mark.parametrize(("content", "cause"), [(b"", "is empty"), (b"\x80\x04pickle", "not a Ciné-Scrabble")])
def test_another_kind_of_file_is_refused(saved, content, cause):
    saved.write_bytes(content)

    with pytest.raises(ValueError, match=cause):
        Game.load(saved)


def test_a_cut_or_scrambled_save_is_refused_or_else_whole(saved):
    content, stories, chance = saved.read_bytes(), Game.load(saved).stories, random.Random(1)
    spots = [chance.randrange(len(content)) for _ in range(150)]
    refused = 0

    for spot in spots:
        for damaged in (content[:spot], content[:spot] + bytes([content[spot] ^ 0x55]) + content[spot + 1 :]):
            saved.write_bytes(damaged)
            try:
                assert Game.load(saved).stories == stories
            except ValueError as error:
                refused += "class.cinescrabble" in str(error)

    assert refused > 250


def test_an_older_version_goes_through_each_migration(monkeypatch):
    monkeypatch.setattr(documents, "VERSION", 3)
    steps = {1: lambda old: {**old, "path": "1"}, 2: lambda old: {**old, "path": old["path"] + "2"}}
    monkeypatch.setattr(documents, "MIGRATIONS", steps)

    assert documents.parse("kind", '{"format": "kind", "version": 1}').get("path", str) == "12"


def test_a_failed_save_spares_the_earlier_file(saved, monkeypatch):
    before = saved.read_bytes()

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*class\.cinescrabble"):
        Game(["A", "B"]).save(saved)

    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_half_an_emoji_does_not_stop_a_save(tmp_path):
    game = finished_game()
    game.narrate(game.stories[0], game.stories[0].cards[0].id, "a\ud83cb\u2028c\r\n")

    game.save(tmp_path / "game")

    assert Game.load(tmp_path / "game").stories[0].narrations[0] == "a\ufffdb\u2028c\r\n"


WRITING_FOR_EVER = """
import itertools
from cinescrabble_widget import CineScrabble
from tests.games import finished_game
game = finished_game()
CineScrabble(game)
for count in itertools.count():
    game.narrate(game.stories[0], game.stories[0].cards[0].id, f"{count} " + "mot " * 2000)
    print(count, flush=True)
"""


@pytest.mark.parametrize("delay", [0.003, 0.011, 0.029, 0.047])
def test_a_kill_in_the_middle_of_autosaving_loses_nothing_that_was_confirmed(delay):
    with subprocess.Popen(
        [sys.executable, "-c", WRITING_FOR_EVER], stdout=subprocess.PIPE, cwd=SAMPLES.parents[1]
    ) as kernel:
        first = kernel.stdout.readline()
        time.sleep(delay)
        kernel.kill()
        confirmed = int((first + kernel.stdout.read()).split()[-1])

    (kept,) = autosave.kept(autosave.saves_folder(), "game.json")
    told = Game.load(autosave.saves_folder() / kept.name).stories[0].narrations[0]

    assert int(told.split()[0]) in (confirmed, confirmed + 1)
