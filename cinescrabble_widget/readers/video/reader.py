"""From a film to its deck."""

import gc
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count
from operator import call
from pathlib import Path

from ...cards.card import Card
from ...cards.deck import DeckData
from ...cards.footage import clock
from ...cards.standard import standard_cards
from ...engine.deal import MAX_SEATS
from ...locales import Language, Problem, say
from ...support.memory import release_freed_memory
from ...support.progress import Progress
from .arguments import Arguments
from .bars import Bars
from .dialogue import dialogue, film_lines
from .dvd import disc_name
from .effects import sound_cards
from .ends import end_jobs
from .extracts import Extract, Stretch, clip_quality, extracts, runs, stretches
from .film import Film, printable
from .frames import Decoder, Decoders
from .scan import Found, every_shot
from .selection import Selection, select
from .setups import with_setups
from .shot_cards import introduction_card, shot_card
from .shots import Shot
from .sound import Samples, Soundtrack
from .survey import is_long, survey
from .tracks import Track, choose_track
from .workers import Workers

_MISSING_END = 2.0
"""Seconds by which a whole file may fall short of the length that it claims."""
_SHORT_FILM = 600
_EXTRACTED = 0.98
"""The share of the work that is done once the pictures and clips are."""


def read(path: Path, language: Language, progress: Progress, asked: Arguments) -> DeckData:
    progress(0)
    film = Film.at(path)
    with Workers(_threads(film, asked), progress) as workers:
        # These come first, so that a wrong track or file is refused before the long work.
        track, notices = choose_track(film, asked.audio, asked.subtitles, language)
        lines, warnings = film_lines(film, asked.subtitles, language, lambda _: workers.check())
        source = printable(asked.subtitles.name) if asked.subtitles else film.name
        start, end = asked.start, asked.end
        spoken = workers.begin(lambda: dialogue(film, track, lines, source, start, end, lambda _: workers.check()))
        sounds = workers.begin(lambda: sound_cards(film, track, lines, start, end, language, lambda _: workers.check()))

        found = _find_shots(film, asked, workers)
        if not found.shots:
            raise _why_nothing(film, found, start)
        chosen = workers.begin(partial(select, found, asked.shots))()
        made, damaged = _extract(film, chosen, found.bars, track, asked, workers)
        shots, introductions, left_out = workers.begin(partial(_picture_cards, film, found, chosen, made, language))()
        if not shots:
            raise Problem("video.unreadable", name=film.name)
        ends = workers.each(call, end_jobs(shots + introductions, language), (_EXTRACTED, _EXTRACTED))
        line_cards, remarks = spoken()
        heard = line_cards + sounds()
        workers.tell(1)
    release_freed_memory()
    notices = [*_damage(film, found, asked, damaged), *_choices(film, found, shots, left_out), *notices]
    return DeckData.of(
        shots + introductions + heard + _lent_sounds(heard, language) + ends,
        language,
        title=(film.name if disc_name(path) else Path(film.name).stem).replace("_", " "),
        notices=notices + warnings + remarks,
        left_out=left_out,
    )


def _threads(film: Film, asked: Arguments) -> int:
    """Each holds frames, an encoder and its own index of the film: 30 MB for a feature."""
    if not film.spare_frames:
        return 1
    return 3 if not asked.clips and film.pixels <= 1280 * 720 and (film.duration or 0) < _SHORT_FILM else 2


def _find_shots(film: Film, asked: Arguments, workers: Workers) -> Found:
    start, end = asked.excerpt
    share = _finding(asked)
    if asked.shots and is_long(min(end, film.duration or 0) - start, asked.shots):
        with closing(Decoders(film, workers, rough=True)) as decoders, workers.using():
            with decoders.lent() as decoder:
                end = min(end, decoder.last_second()) if decoder.seekable else start
            long = is_long(end - start, asked.shots)
            if long and (found := survey(decoders, (start, end), asked.shots, workers, share)):
                return found
    with Decoder(film, workers.check, rough=True) as decoder, workers.using():
        return every_shot(decoder, asked.excerpt, asked.shots, workers, share)


def _finding(asked: Arguments) -> float:
    """The share of the work that goes into finding the shots."""
    return 0.55 if asked.clips else 0.8


def _extract(
    film: Film, chosen: Selection, bars: Bars, track: Track | None, asked: Arguments, workers: Workers
) -> tuple[dict[Shot, Extract], bool]:
    """The picture and the clip of each card, and whether any damage was met."""
    playable = [*chosen.shots, *chosen.introductions, *chosen.moments]
    planned = stretches(playable, chosen.titles) if asked.clips else stretches([], playable + chosen.titles)
    quality = clip_quality(sum(stretch.span is not None for stretch in planned))

    def extract(run: list[Stretch]) -> dict[Shot, Extract]:
        if asked.clips and next(begun) % 4 == 0:
            gc.collect()  # PyAV's filter graphs refer to themselves, and so keep their frames
            release_freed_memory()
        with decoders.lent() as decoder:
            return {shot: made for one in run for shot, made in extracts(decoder, one, bars, heard, quality).items()}

    def heard(start: float, end: float) -> Samples:
        # One reader for all the threads: the index of a feature film takes 30 MB each time that it is opened.
        with turn:
            return soundtrack.stereo(start, end)

    turn, begun = threading.Lock(), count()
    with (
        closing(Decoders(film, workers, rough=False)) as decoders,
        Soundtrack(film, track) as soundtrack,
        workers.using(),
    ):
        results = workers.each(extract, runs(planned), (_finding(asked), _EXTRACTED))
    return {shot: made for result in results for shot, made in result.items()}, decoders.damaged


def _picture_cards(
    film: Film, found: Found, chosen: Selection, made: dict[Shot, Extract], language: Language
) -> tuple[list[Card], list[Card], list[Card]]:
    """The shots, the Introductions, and the cards that are left out."""
    numbered = chosen.shots + chosen.titles if found.surveyed else found.shots
    numbers = {shot.start: number for number, shot in enumerate(numbered, start=1)}
    caption = partial(say, language, "video.frame" if found.uncut else "video.shot")

    def cards(shots: list[Shot], spare: bool = False) -> Iterator[Card]:
        for shot in filter(made.__contains__, shots):
            number = numbers[shot.start]
            card_id = f"film-{number}-at-{round(shot.moment.time * 1000)}" if spare else f"film-{number}"
            yield shot_card(film, shot, made[shot], card_id, caption(number=number, time=clock(round(shot.start, 3))))

    def of_one_take(card: Card) -> Card:
        """No cut of the director's lies between two samples of it."""
        whole = card.origin and replace(card.origin, start=found.shots[0].start, end=found.shots[-1].end)
        return replace(card, origin=whole) if found.uncut else card

    shots = list(cards(chosen.shots))
    in_order = sorted(filter(made.__contains__, chosen.introductions), key=lambda shot: shot.moment.time)
    openings = [introduction_card(film, shot, made[shot], n, language) for n, shot in enumerate(in_order, start=1)]
    together = with_setups([of_one_take(card) for card in (*shots, *openings, *cards(chosen.moments, spare=True))])
    dealt = len(shots) + len(openings)
    return together[: len(shots)], together[len(shots) : dealt], [*cards(chosen.titles), *together[dealt:]]


def _lent_sounds(heard: list[Card], language: Language) -> list[Card]:
    """Every seat is dealt a sound, so a silent clip with two lines would seat fewer than one with none."""
    sounds = [card for card in standard_cards(language).values() if card.kind == "sound" and not card.spoken]
    return sounds if 0 < len(heard) < MAX_SEATS and all(card.spoken for card in heard) else []


def _choices(film: Film, found: Found, shots: list[Card], left_out: list[Card]) -> Iterator[Problem]:
    if found.uncut:
        yield Problem("video.no_cut", name=film.name, n=len(shots))
    if titles := sum(bool(card.origin and card.origin.lettering) for card in left_out):
        yield Problem("video.titles", name=film.name, n=titles)


def _why_nothing(film: Film, found: Found, start: float) -> Problem:
    length = found.reached or film.duration
    if start and length and start >= length - 0.001:
        return Problem("video.past_the_end", name=film.name, start=clock(start), length=clock(length))
    return Problem("video.unreadable" if found.reached is None else "video.all_black", name=film.name)


def _damage(film: Film, found: Found, asked: Arguments, damaged: bool) -> Iterator[Problem]:
    reached, length = found.reached or 0, film.duration
    if length and reached < min(length, asked.excerpt[1]) - min(_MISSING_END, 0.5 + length / 10):
        yield Problem("video.cut_short", name=film.name, time=clock(reached), length=clock(length))
    elif found.damaged or damaged:
        yield Problem("video.damaged", name=film.name)
