"""Past matches, and what they add up to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from engine.errors import InputError
from engine.helpers.documents import MOST_BYTES, read_bytes
from engine.host import TableHost
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.sheet import line_of
from engine.presentation.words import history as words
from engine.presentation.words import names, status
from engine.presentation.words.advice import percent
from engine.presentation.words.themes import THEMES
from engine.progress import figures
from engine.progress.figures import Played, Wins
from engine.progress.history_index import Damaged, Entry
from engine.progress.ratings import costly_habits
from engine.record import SUFFIX, read_record, write_record
from engine.session.past_matches import PastMatches
from engine.session.seating import with_bots
from engine.snapshot import Event, own_seat
from engine.web.display.table import Json
from engine.web.game import own_match
from engine.web.game.parts import (
    Part,
    Parts,
    Then,
    button,
    card,
    file_picker,
    footer,
    group,
    heading,
    item,
    line,
    note,
    part,
    row,
    title,
    when,
)
from engine.web.game.phone import Phone
from engine.web.game.review import open_review

_A_PAGE = 20


def keep_from_friends(phone: Phone, match: Match, seat: int) -> None:
    """Its file is named by its content, so keeping it again changes nothing."""
    phone.game.history.keep(replace(match, rules_name=phone.settings.name_of(match.rules)), seat)


def hear_of_record(phone: Phone, message: Json) -> None:
    with suppress(InputError):  # It came from another host, and may be anything.
        keep_from_friends(phone, read_record(message["record"].encode()), message["seat"])
    phone.send("kept", record=message["record"])


def open_history(phone: Phone) -> None:
    past, listed = PastMatches(phone.game), [_A_PAGE]

    def ask_to_delete(record: Entry | Damaged, then: Then) -> None:
        def delete() -> None:
            phone.game.home.remove(phone.game.history.folder / record.file.name)
            past.forget(record)
            then()

        phone.ask(tr("Delete this match?"), words.deleting(record), tr("Delete"), delete)

    def open_entry(entry: Entry) -> None:
        match = read_record(read_bytes(phone.game.history.folder / entry.file.name))
        _open_match(phone, match, partial(ask_to_delete, entry, phone.close))

    def draw() -> Parts:
        yield title(tr("Past matches"))
        yield _progress_of(past)
        if not (past.entries or past.is_reading):
            yield card(heading(tr("No matches yet")))
        for each in past.entries[: listed[0]]:
            match = each.match
            detail = f"{words.day(match.started)} · {words.opponents(match.opponents)}"
            aside = f"{words.match_ending(match.ending)}\n{words.score(match)}"
            opening = partial(open_entry, each)
            yield item(words.game_of(match), detail, then=opening, aside=aside, key=each.file.name)
        more = partial(listed.__setitem__, 0, listed[0] + _A_PAGE)
        yield when(len(past.entries) > listed[0], button(tr("Earlier"), more))
        for damaged in past.damaged:
            deleting = partial(ask_to_delete, damaged, lambda: None)
            yield item(
                damaged.file.name, damaged.fault.describe(tr), then=deleting, aside=tr("Delete")
            )
        yield file_picker(
            tr("Open a record"), lambda _, data: _open_match(phone, read_record(data)), MOST_BYTES
        )

    phone.open(draw).at_close.callback(past.close)


def open_statistics(phone: Phone) -> None:
    past = PastMatches(phone.game)

    def draw() -> Parts:
        yield title(tr("Statistics"))
        if past.is_reading:
            yield _progress_of(past)
            return
        matches = [each.match for each in past.entries]
        deals = [each for each in figures.distinct_deals(matches) if each.deal.was_decided]
        if not deals:
            promise = tr("Your wins, courts and streaks are charted here once a match is over.")
            yield card(heading(tr("Nothing to count yet")), note(promise))
            return
        whole = [each for each in figures.furthest(matches).values() if not each.is_challenge]
        courts = figures.wins(each.deal for each in deals if each.deal.is_court)
        streak = figures.best_streak(deals, unaided=False)
        yield group(
            "tiles",
            _tile(tr("Matches won"), *_share(figures.wins(whole))),
            _tile(tr("Deals won"), *_share(figures.wins(each.deal for each in deals))),
            _tile(tr("Courts"), names.pair_text(*courts), tr("for and against")),
            _tile(tr("Best streak"), str(streak), tr("deals won in a row")),
        )
        yield _bars(tr("Deals by game"), deals, lambda it: words.game(it.match.game))
        by_level = tr("Deals by opponents' level")
        yield _bars(by_level, deals, lambda it: words.opponents(it.match.opponents))
        yield _bars(tr("As caller and as defender"), deals, lambda it: words.role(it.deal.role, tr))
        rated = [past.ratings[each.deal.play] for each in deals if each.deal.play in past.ratings]
        advice = tr("Times: {count}. Under Learn, see “{lesson}”.")
        habits = [
            item(tr(THEMES[key].habit), advice.format(count=times, lesson=tr(THEMES[key].title)))
            for key, times in costly_habits(rated)
        ]
        none = when(not habits, item(tr("No mistake has become a habit.")))
        yield card(heading(tr("Your costliest habits")), *habits, none)

    phone.open(draw).at_close.callback(past.close)


def _progress_of(past: PastMatches) -> Part | None:
    done = past.replayed / max(1, past.to_replay)
    return when(past.is_reading, part("meter", value=done, name=tr("One moment")))


def _share(wins: Wins) -> tuple[str, str]:
    if not wins.played:
        return "–", tr("none finished yet")
    count = tr("{won} of {played}").format(won=wins.won, played=wins.played)
    return percent(wins.won / wins.played), count


def _tile(subject: str, figure: str, remark: str) -> Part:
    return card(heading(subject), line(figure, "figure"), note(remark))


def _bars(subject: str, deals: Sequence[Played], name_of: Callable[[Played], str]) -> Part:
    bars = (
        group(
            "stack",
            row(line(name), note(" · ".join(_share(wins)))),
            part("meter", value=wins.won / wins.played, name=name),
        )
        for name, wins in figures.wins_by(deals, name_of).items()
    )
    return card(heading(subject), *bars)


def _open_match(phone: Phone, match: Match, delete: Then | None = None) -> None:
    seat = own_seat(match.seats)
    snapshot = TableHost(with_bots(match)).snapshot(seat)

    def review(number: int) -> None:
        open_review(phone, {"": match.deal_at(number)}, match.seats, seat)

    def export() -> None:
        phone.give_file(f"court-piece{SUFFIX}", write_record(match), "application/octet-stream")

    def play_on() -> None:
        phone.match.play(replace(match, abandoned=False), Event.OPENED)

    def draw() -> Parts:
        yield title(names.game_name(match.rules, match.rules_name))
        yield line(status.match_score(snapshot))
        for number, result in enumerate(match.results):
            told = line_of(snapshot, result)
            if result.winner is not None:
                subject = tr("Deal {number}").format(number=told.number)
                detail = " · ".join(filter(None, (told.outcome, told.trump)))
                yield item(subject, detail, then=partial(review, number), aside=tr("Review"))
        yield row(button(tr("Export"), export), delete and button(tr("Delete"), delete))
        verb = tr("Play on from here")
        going_on = button(verb, partial(own_match.replace_with, phone, verb, play_on), "primary")
        yield when(match.end is None, footer(going_on))

    phone.open(draw)
