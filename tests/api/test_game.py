"""The rules that the worked cases leave out, through the public API."""

import subprocess
import sys

import pytest

from cinescrabble_widget import Deck, Game, IllegalMove, Lay, Workshop
from cinescrabble_widget.api.project import project_of
from tests.games import TEAMS, finished_game, lay, of_kind, seven_story_game


def refusal(action, *arguments, **options):
    with pytest.raises(IllegalMove) as refused:
        action(*arguments, **options)
    return refused.value


def thin_deck(shots, sounds):
    cards = Deck.builtin().cards
    return Deck.of([*cards[8 : 8 + shots], *cards[62 : 62 + sounds]], "en")


def test_the_deal_depends_on_the_deck_the_number_of_seats_and_the_seed_alone():
    def hands(*arguments, **options):
        game = Game(*arguments, **options)
        return [[card.id for card in game.hand(seat)] for seat in range(2)]

    assert hands(["A", "B"], seed=4) == hands(["C", "D"], seed=4, language="fr", end_from_round=5)
    assert hands(["A", "B"], seed=4) != hands(["A", "B"], seed=5)
    assert [card.kind for card in Game(["A", "B"]).hand(1)] == ["intro", *["shot"] * 4, "sound", "end"]


def test_a_refusal_is_a_sentence_in_the_language_of_the_game_with_its_cells():
    game = Game(TEAMS[:2], language="fr")

    refused = refusal(lay, game, "IP.P")

    assert (refused.code, refused.cells) == ("no_introduction", ((0, 3),))
    assert str(refused).startswith("Chaque carte doit être dans une ligne")
    game.language = "en"
    assert str(refusal(game.skip)).startswith("You cannot skip")


def test_a_story_belongs_to_whoever_closes_it_and_credits_all_who_laid_a_card():
    game = finished_game()

    assert [(story.closed_by, story.length) for story in game.stories] == [(1, 5), (0, 4)]
    assert project_of(game).stories()[0].credits == [
        "Commencée par Rouges",
        "Terminée par Bleus",
        "Cartes posées par Rouges et Bleus",
    ]
    assert (game.turn, game.over, refusal(game.skip).code) == (None, True, "game_over")


def test_a_shared_card_has_one_narration_in_each_sequence():
    first, second = finished_game().stories

    assert first.cards[1] == second.cards[1]
    assert (first.narrations[1], second.narrations[1]) == ("Elle court vers « l’œuvre » de sa vie.", "Elle s’enfuit.")


def test_a_card_laid_into_two_sequences_at_once_is_narrated_in_both():
    game = Game(TEAMS[:2])
    lay(game, "IP")
    lay(game, "IP", -1, 2, "down", texts=["", "Deux fois."])

    assert [story.narrations[-1] for story in game.sequences] == ["Deux fois."] * 2


def test_undo_keeps_the_words_for_when_the_cards_come_back():
    game = Game(TEAMS[:2])
    lay(game, "IP", texts=["Une gare.", "Elle court."])
    game.sequences[0].title = "Départ"

    game.undo()
    assert (game.sequences, game.turn, refusal(game.undo).code) == ([], 0, "nothing_to_undo")
    lay(game, "IP")

    assert (game.sequences[0].title, game.sequences[0].narrations) == ("Départ", ["Une gare.", "Elle court."])
    assert refusal(game.redo).code == "nothing_to_redo"


def test_drawing_again_after_an_undo_gives_the_same_cards():
    game = Game(TEAMS[:2])
    game.draw(shots=1, sounds=1)
    drawn = game.hand(0)

    game.undo()
    game.draw(shots=1, sounds=1)

    assert game.hand(0) == drawn


def test_one_line_per_turn_refuses_cards_in_two_sequences():
    game = Game(TEAMS[:2], one_line_per_turn=True)
    lay(game, "IPP")
    lay(game, "I.P", -1, 1, "down")
    shots = of_kind(game, "shot")

    assert refusal(game.play, [Lay(shots[0], 0, 3), Lay(shots[1], 2, 1)]).code == "one_line"


def test_end_from_round_holds_the_end_back_until_that_round():
    game = Game(TEAMS[:2], end_from_round=3)
    lay(game, "IP")
    game.draw(shots=2)

    assert refusal(lay, game, "E", 0, 2).code == "end_too_early"
    game.draw(shots=2)
    game.draw(shots=2)
    lay(game, "E", 0, 2)
    assert len(game.stories) == 1


def test_empty_piles_override_end_from_round_and_oblige_the_end():
    game = Game(TEAMS[:2], thin_deck(8, 2), end_from_round=9)
    lay(game, "IP")
    game.skip()

    assert (refusal(game.skip).code, refusal(lay, game, "P", 0, 2).code) == ("must_end", "must_end")
    lay(game, "E", 0, 2)
    game.skip()  # no open sequence is left, so this seat is let off
    assert game.over


def test_a_called_last_round_gives_each_seat_one_turn_in_which_the_end_is_allowed():
    game = Game(TEAMS[:3], end_from_round=5)
    game.pass_turn()
    game.call_last_round()

    assert (refusal(game.draw, 2).code, refusal(game.call_last_round).code) == ("last_turn", "last_round_started")
    lay(game, "IPE")
    game.skip()
    assert game.turn == 0
    game.pass_turn()
    assert game.over


def test_a_pass_counts_as_a_turn():
    game = Game(TEAMS[:2])
    game.pass_turn()
    lay(game, "IP")

    lay(game, "E", 0, 2)

    assert game.stories[0].closed_by == 0


def test_badges_wait_for_the_end_of_the_game_and_ties_share_them():
    game = seven_story_game()

    assert game.badges == {"longest": game.stories[1:]}
    game.undo()
    assert game.badges == {}


def test_a_seat_has_one_vote_not_for_its_own_story_and_the_facilitator_has_the_last_word():
    game = seven_story_game()
    stories = game.stories

    assert refusal(game.vote, "coherent", 2, stories[2]).code == "own_story"
    for seat, story in [(0, 1), (0, 2), (1, 3), (4, 3), (4, None)]:
        game.vote("coherent", seat, story and stories[story])
    assert game.badges["coherent"] == [stories[2], stories[3]]
    assert "ending" not in game.badges

    game.award("coherent", stories[6])
    assert game.badges["coherent"] == [stories[6]]
    game.award("coherent")
    assert game.badges["coherent"] == [stories[2], stories[3]]


def test_a_show_of_hands_is_the_default_below_three_stories():
    few, many = project_of(finished_game()).awards, project_of(seven_story_game()).awards

    assert (few.ballot(few.categories["ending"]), many.ballot(many.categories["ending"])) == ("hands", "seats")


def test_an_added_category_reaches_the_exports_with_its_reward():
    game = finished_game()
    game.award(game.add_category("La plus drôle", "Un livre"), game.stories[1])

    badge = project_of(game).programme().badges[-1]

    assert (badge.name, badge.reward, badge.stories[0].number) == ("La plus drôle", "Un livre", 2)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game(["Seul"]), "2 to 7 seats"),
        (lambda: Game(list("ABCDEFGH")), "not 8"),
        (lambda: Game("AB"), "list of names"),
        (lambda: Game(["A", " "]), "cannot be empty"),
        (lambda: Game(["A", 2]), "must be text"),
        (lambda: Game(["A", "B" * 101]), "limit is 100"),
        (lambda: Game(["A", "B"], deck="photos"), "Deck.from_folder"),
        (lambda: Game(["A", "B"], language="de"), "not 'de'"),
        (lambda: Game(["A", "B"], end_from_round=1), "2 or more"),
        (lambda: Game(TEAMS[:3], thin_deck(11, 3)), "too few shots for 3 players or teams: it needs 12 and has 11"),
        (lambda: Game(["A", "B"]).hand(2), "no seat 2"),
        (lambda: Game(["A", "B"]).play([("card", 0, 0)]), "list of Lay"),
        (lambda: Game(["A", "B"]).play([Lay("card", 0.5, 0)]), "whole numbers"),
        (lambda: (g := finished_game(language="en")).narrate(g.stories[0], "absent", ""), "not in that sequence"),
        (lambda: finished_game(language="en").vote("best", 0, None), "no category 'best'"),
        (lambda: Workshop().add(["absent"]), "no card 'absent'"),
    ],
)
def test_a_bad_argument_is_named(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_narration_past_the_limit_refuses_the_whole_turn():
    game = Game(TEAMS[:2])

    with pytest.raises(ValueError, match="10001 characters"):
        lay(game, "IP", texts=["", "x" * 10_001])

    assert game.turn == 0
    lay(game, "IP", texts=["", "🎬" * 10_000])
    assert len(game.sequences[0].narrations[1]) == 10_000


def test_a_workshop_lets_a_card_come_back_with_another_narration():
    workshop = Workshop(language="en")
    edit = workshop.add(["shot-traveller-neutral", "shot-cake", "shot-traveller-neutral"], "Hunger")

    workshop.narrate(edit, 2, "She is hungry.")

    assert (edit.narrations, edit.closed_by, edit.length) == (["", "", "She is hungry."], None, 3)
    assert "unfinished" not in edit.to_text()


def test_playing_on_the_built_in_deck_loads_no_pillow_and_no_exporter():
    script = """
import sys
from cinescrabble_widget import CineScrabble, Game
game = Game(["A", "B"])
CineScrabble(game)
game.draw(shots=2)
print([name for name in sys.modules if name.startswith(("PIL", "cinescrabble_widget.exports", "numpy"))])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_every_public_name_is_offered_before_it_is_loaded_and_a_deck_loads_no_game():
    script = """
import sys
import cinescrabble_widget as package
assert set(package.__all__) <= set(dir(package))
package.Deck.builtin()
assert not [name for name in sys.modules if name.startswith(("cinescrabble_widget.play", "IPython"))]
assert [getattr(package, name).__name__ for name in package.__all__] == package.__all__
assert not hasattr(package, "Dek")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
