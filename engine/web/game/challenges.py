"""Today's challenges, those by code, and one challenge's scorecard."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from msgspec.structs import replace

from engine.challenge.bot_versions import versions_in
from engine.challenge.code import Challenge
from engine.challenge.play import SEAT, match_of
from engine.challenge.scorecard import DealScore, Scorecard
from engine.language.speech import tr
from engine.presentation.today import Offer, today
from engine.presentation.words import challenges as words
from engine.presentation.words.dates import day_text
from engine.session.challenge import ChallengeDeal, ChallengeRun
from engine.web.game import rules
from engine.web.game.parts import (
    Part,
    Parts,
    Then,
    button,
    card,
    choice,
    field,
    footer,
    heading,
    item,
    line,
    note,
    row,
    sharer,
    title,
    when,
)
from engine.web.game.phone import Phone
from engine.web.game.review import open_review, review_latest
from engine.web.game.table import Options, Table

_LONGEST_MESSAGE, _DAYS_BACK = 2000, 30


def follow_link(phone: Phone, text: str) -> None:
    """`text` is a code, or a message with one in it."""
    challenge, store = Challenge.from_code(text), phone.game.challenges
    if versions := versions_in(text):
        store.keep(replace(store.card_of(challenge), friends_bots=versions))
    _open_challenge(phone, challenge)


def open_today(phone: Phone) -> None:
    def offer(it: Offer, look: str | None = None) -> Part:
        opening = button(it.verb, partial(_open_challenge, phone, it.challenge), look)
        return card(heading(it.title), line(it.subject), note(it.note), opening)

    def open_day(day: date | None) -> None:
        if day:
            _open_challenge(phone, Challenge.daily(day))

    def draw() -> Parts:
        page = today(phone.settings, phone.game.challenges.cards, date.today())
        yield title(page.title)
        yield line(page.promise)
        yield line(page.streak, "us")
        yield from (offer(page.common, "primary"), offer(page.own), offer(page.fresh))
        yield field(
            tr("Have a code?"),
            "",
            lambda text: follow_link(phone, text) if text.strip() else None,
            _LONGEST_MESSAGE,
            hint=tr("Type or paste a code"),
        )
        past = (date.today() - timedelta(days) for days in range(1, _DAYS_BACK + 1))
        days = {None: tr("Earlier")} | {day: day_text(day) for day in past}
        yield choice(tr("Calendar"), days, None, open_day)
        yield when(page.earlier, heading(tr("Your challenges")))
        for each in page.earlier:
            opening = partial(_open_challenge, phone, each.challenge)
            yield item(each.subject, each.note, then=opening, aside=each.verb)

    phone.open(draw)


def _open_challenge(phone: Phone, challenge: Challenge) -> None:
    run = ChallengeRun(phone.game, challenge)

    def compare(index: int) -> None:
        open_review(phone, run.plays(index), match_of(challenge, index + 1).seats, SEAT)

    def draw() -> Parts:
        it, link = run.card, f"challenge={run.card.code}"
        yield title(words.title(challenge))
        yield line(words.subject(challenge, run.rules_name))
        yield card(heading(words.verdict(it)), note(words.tally(it)), note(words.caveat(it)))
        yield from (_deal(it, index, compare) for index in range(len(it.yours)))
        yield line(it.code, "code")
        shared = words.result_line(it, run.rules_name) if it.standings else it.code
        yield row(
            button(tr("How to play"), partial(rules.open_how_to_play, phone, challenge.rules)),
            sharer(tr("Share"), shared, link=link),
        )
        if it.next_deal:
            verb = tr("Play deal {number}").format(number=it.next_deal)
            yield footer(button(verb, partial(_play, phone, run), "primary"))

    phone.open(draw).at_close.callback(run.close)


def _deal(scores: Scorecard, index: int, compare: Callable[[int], object]) -> Part:
    def told(name: str, score: DealScore) -> str:
        outcome = words.outcome(scores.challenge.rules, score)
        parts = filter(None, (outcome, words.accuracy(score), words.helps(score)))
        return tr("{name}: {greeting}").format(name=name, greeting=" · ".join(parts))

    yours, subject = scores.yours[index], tr("Deal {number}").format(number=index + 1)
    if index >= len(scores.masters):
        return item(subject, f"{told(tr('You'), yours)}\n{tr('Master is still playing…')}")
    masters = scores.masters[index]
    return item(
        subject,
        f"{told(tr('You'), yours)}\n{told(tr('Master'), masters)}",
        then=partial(compare, index) if yours.play and masters.play else None,
        aside=words.standing(yours, masters) if index < len(scores.standings) else "",
    )


def _play(phone: Phone, run: ChallengeRun) -> None:
    if deal := run.next_deal():
        exits = {tr("Compare with Master"): phone.close}
        review, leave = partial(review_latest, phone), partial(_ask_to_leave, phone, deal)
        Table(phone, deal, Options(lambda: exits, review, leave, heading=deal.heading))


def _ask_to_leave(phone: Phone, deal: ChallengeDeal, close: Then) -> None:
    if deal.would_restart:
        text = tr("This deal will start again from its first card, and be marked as restarted.")
        phone.ask(tr("Leave this deal?"), text, tr("Leave"), close)
    else:
        close()
