"""The web page, played offline in Chromium with its frames and its sound read back."""

import io
import shutil
import subprocess
import wave
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from cinescrabble_widget.cards.card import Card
from cinescrabble_widget.cards.media import Media
from cinescrabble_widget.exports import export
from cinescrabble_widget.exports.reports import export_review
from cinescrabble_widget.story.cutting import Cutting, Music
from cinescrabble_widget.story.data import Badge, Narration, Panel, Programme, Voice
from cinescrabble_widget.story.edit import TITLE_SECONDS, Levels
from cinescrabble_widget.story.prose import reminder
from cinescrabble_widget.story.timing import edit_of
from cinescrabble_widget.typeset.cleaning import clean
from tests.activities.classes import kuleshov, reviewed
from tests.browser.lab import PROBE
from tests.exports import cases

# Stands in for speech, which a headless browser lacks.
LISTENER = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.voices = [{ name: "remote", lang: "fr-FR" }, { name: "english", lang: "en-GB", localService: true }];
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (line) => said.push([line.text, line.voice.name]);
"""


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def show(chromium, tmp_path):
    context = chromium.new_context(offline=True, viewport={"width": 1280, "height": 720})
    context.add_init_script(LISTENER)
    context.add_init_script(path=PROBE)
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on(
        "request", lambda sent: sent.url.startswith(("data:", "blob:", tmp_path.as_uri())) or faults.append(sent.url)
    )

    def opened(programme):
        export(programme, tmp_path / "page.html", {})
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield opened
    context.close()
    assert not faults


def tone(seconds, loudness):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 48_000, 0, "NONE", ""))
        samples = 32767 * loudness * np.cos(2 * np.pi * 375 * np.arange(int(seconds * 48_000)) / 48_000)
        sound.writeframes(samples.astype("<i2").tobytes())
    return Media.of(file.getvalue(), ".wav")


def with_sound(audio=None):
    """A shot with a sound over it, a second shot, and a line of dialogue."""
    story = cases.story_of(["Un.", "Deux."])
    first, second = story.panels
    sound = Panel("rain", Card("rain", "sound", "La pluie", audio=audio or tone(1, 0.1)))
    line = Panel("line", Card("line", "sound", "Qui va là ?", spoken=True))
    return Programme.of_one(replace(story, panels=(first, sound, second, line)))


@pytest.fixture(scope="module")
def footage():
    """Three shapes and rates: a trim far from a key frame, a held last frame, a dissolve, and a fade."""
    pytest.importorskip("av", reason="needs the video extra, to make clips")
    from tests.numbered_clips import card

    wide, square, tall = card(1, 2, (320, 136), 24), card(2, 1, (240, 180), 25), card(3, 2, (180, 320), 30)
    panels = (
        Panel("a", wide, cutting=Cutting((1.25, 1.75))),
        Panel("b", square, Narration("Un long silence suit.")),
        Panel("c", tall, cutting=Cutting((0.5, 1.5))),
        Panel("d", wide, cutting=Cutting(transition="dissolve")),
        Panel("e", square, cutting=Cutting(transition="fade")),
    )
    return replace(cases.story_of([]), panels=panels)


def paused(page):
    page.locator("[data-screen]").first.click()
    press(page, "Space")
    return page


def seek(page, second):
    """To that second of the first story's edit."""
    move = "(slider, to) => { slider.value = to; slider.dispatchEvent(new Event('input')); }"
    page.locator("#screening input").evaluate(move, second + TITLE_SECONDS)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_game_shows_its_table_its_storyboards_and_its_badges(show, tmp_path):
    game = cases.shared_card()
    page = show(replace(game, badges=(Badge("Meilleure chute", "Un ticket", game.stories[:1]),)))
    assert [file.name for file in tmp_path.iterdir()] == ["page.html"]
    assert page.get_attribute("html", "lang") == "fr"
    assert page.locator("#table img").count() == len(game.table)
    for section, story in zip(page.locator(".story").all(), game.stories, strict=True):
        assert section.locator(".credits p").all_text_contents() == story.credits
        words = [panel.words(story.language) or reminder(panel, story) for panel in story.panels]
        assert section.locator(".words").all_text_contents() == list(filter(None, words))
    assert "Un ticket" in page.inner_text("#badges")
    whole = "(image) => image.alt && image.naturalWidth && getComputedStyle(image).objectFit === 'contain'"
    assert page.evaluate(f"[...document.images].every({whole})")


def test_awkward_texts_stay_text_and_fit_a_phone(show):
    texts = [*cases.TEXTS.values(), "</script></style><!-- <img src=x onerror=alert(1)>"]
    page = show(Programme.of_one(cases.story_of(texts, title='</title><b>"{{x}}')))
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.title() == page.inner_text("h1") == '</title><b>"{{x}}'
    assert page.locator(".words").all_text_contents() == [clean(text) or "[Légende 4]" for text in texts]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator(".words:dir(rtl)").all_text_contents() == [cases.ARABIC]


def test_sixty_cards_an_unfinished_story_and_no_story(show):
    assert show(cases.sixty_cards()).locator(".panel").count() == 60
    assert "inachevée" in show(cases.unfinished()).inner_text("h1")
    page = show(cases.no_story())
    assert "Aucune" in page.inner_text("main") and not page.locator("[data-screen]").count()


def test_the_screening_shows_each_story_between_its_title_and_its_credits(show):
    game = cases.shared_card()
    page = paused(show(game))
    for story in game.stories:
        expect(page.locator(".cs-lettering")).to_have_text(story.heading)
        shown = []
        for _ in range(50):
            press(page, "ArrowRight")
            page.wait_for_function("!document.querySelector('.cs-screen[aria-busy]')")
            shown.append(page.get_attribute(".cs-screen", "data-showing"))
            if not shown[-1]:
                break
        assert list(dict.fromkeys(shown)) == [*(shot.card.id for shot in edit_of(story).shots), None]
        assert page.locator(".cs-lettering p").all_text_contents() == story.credits
        press(page, "ArrowRight")
    seek(page, 1000)
    press(page, "Space", "Space")
    expect(page.locator(".cs-lettering")).to_have_text(game.stories[0].heading)


@pytest.mark.parametrize("decoder", [True, False], ids=["decoder", "element"])
def test_each_second_shows_its_own_frame_in_its_own_shape(show, footage, decoder):
    page = show(Programme.of_one(footage))
    page.evaluate("void 0" if decoder else "delete window.VideoDecoder")
    paused(page)
    _, held, third, dissolved, faded = edit_of(footage).shots
    frames = [(0, 1, 30), (0.499, 1, 41), (0.5, 2, 0), (held.end - 0.01, 2, 24), (third.start, 3, 15)]
    frames += [(third.end - 0.001, 3, 44), (third.start + 0.1, 3, 18), (dissolved.start + 1, 1, 24), (0.25, 1, 36)]
    for second, clip, frame in frames:
        seek(page, second)
        page.wait_for_function(f"probe.read()?.slice(0, 2).join() === '{clip},{frame}'")
        assert page.evaluate("probe.read()[2]") == pytest.approx({1: 320 / 136, 2: 4 / 3, 3: 9 / 16}[clip], rel=0.03)

    # The first stripe of the wide clip is white, and the other two clips leave that place black.
    corner = "(canvas) => canvas.getContext('2d').getImageData(3, canvas.height / 2, 1, 1).data[1]"
    for second, white in ((dissolved.start + 0.2, 0.25), (faded.start - faded.transition_seconds / 2, 0.5)):
        seek(page, second)
        page.wait_for_function("!document.querySelector('.cs-screen[aria-busy]')")
        assert page.locator("canvas").evaluate(corner) == pytest.approx(255 * white, abs=8)


def test_a_clip_that_cannot_be_played_gives_way_to_its_still_and_says_so(show, footage):
    card = footage.panels[2].card
    damaged = replace(card, clip=replace(card.clip, media=Media.of(b"not a clip", ".mp4")))
    page = paused(show(Programme.of_one(replace(footage, panels=(Panel("a", damaged),)))))
    seek(page, 1)
    page.wait_for_function("probe.read()?.slice(0, 2).join() === '3,0'")
    expect(page.get_by_role("alert")).to_have_text("Cette image n’a pas pu être lue.")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_still_moves_unless_the_viewer_asks_for_less_motion(show, footage, motion, moves):
    still = Panel("a", replace(footage.panels[0].card, clip=None), cutting=Cutting(move="right"))
    page = show(Programme.of_one(replace(footage, panels=(still,))))
    page.emulate_media(reduced_motion=motion)
    paused(page)
    seen = set()
    for second in (0, 2.9):
        seek(page, second)
        page.wait_for_function("!document.querySelector('.cs-screen[aria-busy]')")
        seen.add(page.locator("canvas").evaluate("(canvas) => canvas.toDataURL()"))
    assert len(seen) == 1 + moves


def test_each_file_is_in_the_page_once(show, footage):
    source = show(Programme.of_one(footage)).content()
    assert source.count("data:video/mp4;base64") == 3
    assert source.count("data:image/jpeg;base64") == len(footage.panels)


def test_the_keyboard_pauses_steps_fills_the_screen_and_closes(show):
    page = show(cases.shapes())
    press(page, "Tab", "Enter", "Space", "Home")
    assert page.get_attribute("[data-action=toggle]", "aria-label") == "Lecture"
    press(page, "ArrowRight")
    assert page.inner_text("figcaption") == "portrait"
    press(page, "ArrowRight", "PageDown", "ArrowLeft")
    assert page.inner_text("figcaption") == "academy"
    press(page, "f")
    expect(page.locator(".theatre:fullscreen")).to_be_visible()
    page.click("[data-action=close]")
    expect(page.locator(":fullscreen")).to_have_count(0)
    expect(page.locator("[data-screen]")).to_be_focused()
    press(page, "Enter", "Escape")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("[data-screen]")).to_be_focused()


def test_stepping_shows_every_word_of_a_long_narration(show):
    page = paused(show(Programme.of_one(cases.story_of([cases.LONG]))))
    press(page, "ArrowRight")
    seen = []
    while words := page.inner_text("figcaption").split():
        seen += words
        press(page, "ArrowRight")
    assert seen == cases.LONG.split()


def test_music_is_evened_looped_and_lowered_under_a_voice_with_no_click(show):
    """The voice is silent, so that only the music is measured."""
    story, levels = cases.story_of(["", ""]), Levels()
    first, second = story.panels
    voiced = replace(second, narration=Narration("", Voice(tone(1, 0), 1)), cutting=Cutting((0, 3)))
    panels = replace(first, cutting=Cutting((0, 1.2))), voiced
    page = show(Programme.of_one(replace(story, panels=panels, music=Music("a", tone(0.2, 0.8)))))
    page.evaluate("probe.listen()")
    paused(page)
    seek(page, 0)
    press(page, "Space")
    expect(page.locator(".cs-lettering p").first).to_be_visible(timeout=60_000)
    _, peaks, steps, *_ = np.array(page.evaluate("probe.sound")).T
    alone = levels.rms * 2**0.5 * levels.music
    for level in (alone, alone * levels.under_voice):
        assert np.isclose(peaks, level, rtol=0.03).sum() > 100
    assert steps.max() < 0.01


@pytest.mark.parametrize("call", ["AudioBufferSourceNode.prototype.start", "AudioParam.prototype.setTargetAtTime"])
def test_a_sound_starts_and_stops_with_no_click_on_a_busy_machine(show, call):
    """The page is held up at that call, for longer than a fade, while the sound card's clock runs on."""
    story = cases.story_of([""])
    panels = (replace(story.panels[0], cutting=Cutting((0, 10))),)
    page = show(Programme.of_one(replace(story, panels=panels, music=Music("a", tone(0.2, 0.8)))))
    page.evaluate("probe.listen()")
    page.evaluate(f"""() => {{
        const call = {call};
        {call} = function (...values) {{
            for (const until = performance.now() + 80; performance.now() < until; );
            return call.apply(this, values);
        }};
    }}""")
    paused(page)
    page.wait_for_function("probe.sound.length")
    for second in (1, 2, 3):
        seek(page, second)
        press(page, "Space")
        page.wait_for_function("probe.sound.at(-1)[1] > 0.05")
        press(page, "Space")
        page.wait_for_function("probe.sound.at(-1)[1] === 0")
    assert max(step for _, _, step, *_ in page.evaluate("probe.sound")) < 0.01


def test_a_sound_is_named_over_its_shot(show):
    page = paused(show(with_sound()))
    press(page, "ArrowRight", "ArrowRight")
    expect(page.locator(".cs-heard")).to_have_text("La pluie")
    expect(page.locator("canvas")).to_have_attribute("aria-label", "Légende 1")


def test_a_line_is_spoken_only_by_a_local_voice_of_the_right_language(show):
    page = paused(show(with_sound()))
    press(page, "End", "ArrowLeft")
    expect(page.locator(".cs-lettering")).to_have_text("Qui va là ?")
    press(page, "Space")
    expect(page.locator(".cs-lettering h2")).to_be_visible(timeout=60_000)
    assert page.evaluate("said") == []
    page.evaluate("voices.push({ name: 'local', lang: 'fr-CA', localService: true })")
    press(page, "End", "ArrowLeft")
    page.wait_for_function("said.length")
    assert page.evaluate("said") == [["Qui va là ?", "local"]]


def test_a_sound_that_the_browser_cannot_play_is_reported(show):
    page = show(with_sound(Media.of(b"not a sound", ".ogg")))
    page.click("[data-screen]")
    press(page, "ArrowRight", "ArrowRight")
    expect(page.get_by_role("alert")).to_have_text("Ce navigateur ne peut pas lire ce son.")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_printing_keeps_every_word_and_drops_the_buttons(show):
    printed = subprocess.check_output(["pdftotext", "-", "-"], input=show(cases.awkward()).pdf()).decode()
    assert set(cases.LONG.split()) <= set(printed.split())
    assert "Projeter" not in printed


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
@pytest.mark.parametrize("shots", [9, 12, 15, 18])
def test_printing_leaves_no_last_card_alone_on_a_page(show, shots):
    page = show(Programme.of_one(cases.story_of([*["Elle court."] * shots, "Fin."])))
    last = subprocess.check_output(["pdftotext", "-", "-"], input=page.pdf()).decode().split("\f")[-2]
    assert "Fin." in last and "Elle court." in last


def test_a_reviews_page_sets_a_cuts_pictures_side_by_side_and_screens_each_edit(show, tmp_path):
    for name in ("Ana", "<script>alert(1)</script>"):
        work = kuleshov().start(name)
        work.narrate(work.add(["shot-boat-storm", "shot-cake"], f"By {name}"), 1, "Saved!")
        work.hand_in(tmp_path)
    export_review(reviewed(kuleshov(), tmp_path), tmp_path / "class.html")
    page = show(Programme("", "en", ()))
    page.goto((tmp_path / "class.html").as_uri())

    before, after = (figure.bounding_box() for figure in page.locator("figure").all())
    assert before["y"] == after["y"] and before["x"] < after["x"]
    page.get_by_role("button", name="Screen it: Ana").click()
    expect(page.locator(".stage")).to_contain_text("By Ana")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counter")).to_contain_text("0:03")
    expect(page.locator("[data-trouble]:visible")).to_have_count(0)
    assert (tmp_path / "class.html").read_text("utf-8").count("data:image/") == 2
