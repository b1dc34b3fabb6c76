"""The score pad for real cards."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.helpers.player_text import LONGEST_NAME
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.outcome import TEAMS
from engine.presentation import game_sheet, score_pad
from engine.presentation.score_pad import Offer, PadView, Row
from engine.presentation.words import names
from engine.progress.pad_facts import Evening
from engine.progress.pad_tally import Ending
from engine.progress.score_pad import ScorePad
from engine.web.game.parts import (
    Part,
    Parts,
    button,
    card,
    choice,
    field,
    figures,
    footer,
    group,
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
from engine.web.game.rules import editor

_LONGEST_LIST = 30


def open_pad(phone: Phone) -> None:
    pad = ScorePad(phone.game.household.store, phone.game.player)

    def show() -> None:
        phone.open(partial(_draw, phone, pad))

    if pad.evening:
        show()
    else:
        _set_up(phone, pad, then=show)


def _draw(phone: Phone, pad: ScorePad) -> Parts:
    evening = pad.evening
    assert evening is not None
    view = score_pad.view_of(evening, pad.now())
    yield title(tr("Score pad"))
    yield note(view.heading)
    rows = ([it.title, *it.values] for it in view.figures)
    yield card(figures([["", *view.teams], *rows]), heading(view.headline), note(view.reason))
    if view.dealer is None:
        yield button(tr("Next match"), pad.next_match, "primary")
    else:
        yield from _offers(view.teams, view.offers, pad.record)
        yield choice(tr("Dealer"), dict(enumerate(view.players)), view.dealer, pad.choose_dealer)
    yield button(tr("Take back the last deal"), pad.take_back if view.can_take_back else None)
    yield when(view.can_take_back, note(tr("Choose any deal to correct it.")))
    for page in reversed(view.pages):
        yield when(page.rows, heading(" · ".join(filter(None, (page.title, page.verdict)))))
        for each in reversed(page.rows):
            yield _deal(view, each, partial(_open_correction, phone, pad, each.deal))
    yield row(
        button(tr("Players and game"), partial(_set_up, phone, pad, amends=True)),
        button(tr("New evening"), partial(_set_up, phone, pad)),
    )
    yield row(
        button(tr("Earlier evenings"), partial(_open_earlier, phone, pad)),
        sharer(tr("Share the evening"), _in_words(view)),
    )


def _deal(view: PadView, it: Row, then: Callable[[], object]) -> Part:
    winners = "" if it.team is None else view.teams[it.team]
    subject = " · ".join(filter(None, (it.number, it.title, it.worth)))
    return item(subject, winners, then=then, aside=names.pair_text(*it.total), key=it.deal)


def _in_words(view: PadView) -> str:
    deals = ([page.title, *(it.spoken for it in page.rows), page.verdict] for page in view.pages)
    lines = [view.day, view.heading, *(each for page in deals for each in page), view.spoken_score]
    return "\n".join(filter(None, lines))


def _offers(
    teams: Sequence[str],
    offers: Sequence[Offer],
    take: Callable[[Ending, int], object],
    chosen: Offer | None = None,
) -> Parts:
    def tap(it: Offer) -> Part:
        taking, detail = partial(take, it.ending, it.team), it.worth or it.meaning
        return item(
            it.title,
            detail,
            then=taking,
            name=it.spoken,
            key=it.spoken,
            is_chosen=it == chosen or None,
        )

    sides = [[it for it in offers if it.team == team and not it.is_redeal] for team in TEAMS]
    headings = heading(teams[0], "us"), heading(teams[1], "them")
    yield group("tiles", *headings, *(tap(it) for pair in zip(*sides, strict=True) for it in pair))
    yield from (tap(it) for it in offers if it.is_redeal)


def _open_correction(phone: Phone, pad: ScorePad, deal: str) -> None:
    def closing(change: Callable[..., object]) -> Callable[..., object]:
        def change_and_close(*values: object) -> None:
            change(deal, *values)
            phone.close()

        return change_and_close

    def draw() -> Parts:
        evening = pad.evening
        if not (evening and (it := score_pad.correction_of(evening, deal))):
            return
        view = score_pad.view_of(evening, pad.now())
        players = dict(enumerate(view.players))
        yield title(it.title)
        yield heading(tr("How did it really end?"))
        yield from _offers(view.teams, it.offers, closing(pad.correct), it.chosen)
        yield choice(tr("Dealer"), players, it.dealer, partial(pad.correct_dealer, deal))
        yield button(tr("Strike it out"), closing(pad.strike_out))
        missed = _offers(view.teams, it.offers, closing(pad.insert_before))
        yield card(heading(tr("Add a missed deal before it")), *missed)

    phone.open(draw)


def _open_earlier(phone: Phone, pad: ScorePad) -> None:
    def reopen(evening: Evening) -> None:
        pad.reopen(evening)
        phone.close()

    def draw() -> Parts:
        evenings = pad.evenings[:_LONGEST_LIST]
        yield title(tr("Earlier evenings"))
        yield from (item(*score_pad.listing_of(it), then=partial(reopen, it)) for it in evenings)
        yield when(not evenings, item(tr("No deal has been played yet.")))

    phone.open(draw)


def _set_up(
    phone: Phone, pad: ScorePad, *, amends: bool = False, then: Callable[[], object] = str
) -> None:
    suggested = score_pad.suggested(phone.settings, pad.evening)
    players, rules = list(suggested.names), suggested.rules

    def keep(chosen: Rules) -> None:
        nonlocal rules
        rules = chosen

    def rules_name() -> str:
        return suggested.rules_name if rules == suggested.rules else phone.settings.name_of(rules)

    def save() -> None:
        (pad.amend if amends else pad.begin)(players, rules, rules_name())
        phone.close()
        then()

    def seat(chair: int) -> Part:
        subject = tr("Player {number}").format(number=chair + 1)
        return field(subject, players[chair], partial(players.__setitem__, chair), LONGEST_NAME)

    def edit() -> None:
        phone.open(lambda: [title(tr("House rules")), editor(rules, keep)])

    def draw() -> Parts:
        games = {each.rules: each.name for each in game_sheet.tiles(phone.settings)}
        games.setdefault(rules, rules_name() or names.game_title(rules))
        yield title(tr("Who is at the table?"))
        yield line(tr("Play with real cards, and this pad keeps the score."))
        yield card(row(seat(0), seat(2)))
        yield card(row(seat(1), seat(3)))
        yield note(tr("Partners sit opposite each other."))
        yield choice(tr("Game"), games, rules, keep)
        yield button(tr("House rules"), edit)
        yield when(amends, note(tr("A change of rules scores the latest match again.")))
        yield footer(button(tr("Save") if amends else tr("Start scoring"), save, "primary"))

    phone.open(draw)
