"""A short game, a screening and the exported page, in Firefox and in WebKit."""

import pytest

from cinescrabble_widget import Game
from tests.browser.conftest import IMPORTS

sounds = pytest.importorskip("tests.other_browsers.sounds", reason="needs the video extra, to make sounds")

RAIN, VOICE = sounds.RAIN_SECONDS, sounds.VOICE_SECONDS
WORDS = "Elle court vers « l’œuvre » de sa vie."
UNPLAYABLE = "This browser cannot play this sound."
BLOCKED = "The browser has blocked the sound."


def lay(window, kind, row, col):
    window.click(f'[data-hand] [data-card][data-kind="{kind}"]')
    window.click(f'[data-cell="{row},{col}"]')


def confirm(window, turn):
    window.press("confirm")
    window.sees(f'[data-turns="{turn}"]')


def test_a_short_game_is_played_and_downloaded(window, lab):
    window.run(lab, f"game-{window.engine}", IMPORTS + "CineScrabble(language='en')")
    window.press("seats-2")
    window.sees(".cs-previews img")
    window.inspect("setup")
    window.press("start")
    lay(window, "intro", 0, 0)
    lay(window, "shot", 0, 1)
    window.sees("[data-cut] ~ [data-cut]")
    window.find('[data-cut] ~ [data-cut] [name="narration"]').send_keys(WORDS)
    window.inspect("draft")
    confirm(window, 1)
    lay(window, "intro", -1, 1)
    lay(window, "shot", 1, 1)
    confirm(window, 2)
    lay(window, "end", 2, 1)
    confirm(window, 3)
    lay(window, "end", 0, 2)
    confirm(window, 4)
    window.sees("[data-over]")
    window.inspect("over")

    window.press("export-all")
    saved = Game.load(window.download('[data-action="download-save"]', ".cinescrabble"))
    assert [story.closed_by for story in saved.stories] == [1, 0]
    assert saved.stories[0].narrations[1] == WORDS
    window.open(window.download('[data-format="html"]', ".html").as_uri())
    window.sees(".story", WORDS)
    window.inspect("page")


def test_a_click_lays_the_card_though_the_cell_is_drawn_again_before_it_ends(window, lab):
    """Cells light up when the kernel answers, which may be between the press and the release."""

    def choose(kind):
        window.value(f"document.querySelector('[data-hand] [data-card][data-kind={kind}]').click()")

    window.run(lab, f"held-{window.engine}", IMPORTS + "CineScrabble(language='en')")
    window.press("start")
    window.sees("[data-hand]:not(:has(.cs-card:not([data-card])))")
    with window.holding('[data-mark="start"]'):
        choose("intro")
        window.sees('[data-cell="0,0"][data-lit]')
    window.sees('[data-draft][data-at="0,0"]')

    choose("shot")
    window.sees('[data-cell="0,1"] .cs-icon')
    with window.holding('[data-cell="0,1"]'):
        choose("shot")
        window.expect("!document.querySelector('[data-lit]')")
        choose("shot")
    window.sees('[data-draft][data-at="0,1"]')


@pytest.mark.slow
def test_sounds_and_voices_are_heard_at_the_table_or_the_viewer_is_told_why_not(window, lab):
    source = "from tests.other_browsers.sounds import workshop\nCineScrabble(workshop())"
    window.run(lab, f"sounds-{window.engine}", IMPORTS + source)
    window.press("screen")
    window.hears(RAIN)
    window.inspect("screening")
    window.hears(VOICE)
    window.sees('.cs-theatre [role="alert"]', UNPLAYABLE)
    window.inspect("screening-unplayable")
    window.press("close", ".cs-theatre")

    window.refuse_next_sound()
    window.press("screen")
    window.sees('.cs-theatre [role="alert"]', BLOCKED)
    window.press("pause", '[data-paused="true"]')
    window.hears(RAIN)
    assert window.find('.cs-theatre [role="alert"]').text == ""
    window.press("close", ".cs-theatre")

    window.press("hear-voice")
    window.hears(VOICE)
    window.click('[data-panel="own-sound-rain"] .cs-card')
    window.press("listen")
    window.hears(RAIN)
    window.press("close", "dialog")
    window.click('[data-panel="own-sound-heartbeat"] .cs-card')
    window.press("listen")
    window.sees("dialog [data-notice]", UNPLAYABLE)


@pytest.mark.slow
def test_sounds_and_voices_are_heard_in_the_exported_page_or_the_viewer_is_told_why_not(window, tmp_path):
    sounds.workshop().export(tmp_path / "page.html")
    window.open((tmp_path / "page.html").as_uri())
    window.click("[data-screen]")
    window.hears(RAIN)
    window.inspect("page-screening")
    window.hears(VOICE)
    window.sees('[data-trouble="sound.unplayable"]', UNPLAYABLE)
    window.press("close")

    window.refuse_next_sound()
    window.click("[data-screen]")
    window.sees('[data-trouble="sound.blocked"]', BLOCKED)
    window.click('[aria-label="Play"]')
    window.hears(RAIN)
    assert not window.find('[data-trouble="sound.blocked"]').is_displayed()
