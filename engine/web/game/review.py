"""A finished deal, step by step, with all four hands open and the coach's view of each choice."""

from collections.abc import Mapping
from functools import partial

from engine.cards import SEATS
from engine.deal import Deal
from engine.language.speech import tr
from engine.presentation.hand_order import sorted_hand
from engine.presentation.places import place_of
from engine.presentation.words import names, status
from engine.session.epilogue import deal_in
from engine.session.review import Moment, Review
from engine.snapshot import Seat, Snapshot
from engine.web.game.parts import (
    Part,
    Parts,
    button,
    card,
    cards,
    footer,
    group,
    heading,
    line,
    note,
    part,
    picture,
    row,
    segments,
    title,
    tool,
    when,
)
from engine.web.game.phone import Phone
from engine.web.game.table import Options, Table


def review_latest(phone: Phone, snapshot: Snapshot) -> None:
    open_review(phone, {"": deal_in(snapshot)}, snapshot.seats, snapshot.view.seat)


def open_review(
    phone: Phone, plays: Mapping[str, Deal], seats: tuple[Seat, ...], seat: int, name: str = ""
) -> Review:
    """`plays` are several players' play of the same cards, by name. The first is the player's."""
    own = next(iter(plays))
    name = name or own
    review = Review(phone.game, plays[name], seats, seat, "" if name == own else name)

    def swap(other: str) -> None:
        phone.close()
        open_review(phone, plays, seats, seat, other).go_to(review.step)

    def draw() -> Parts:
        yield title(tr("Review"))
        switch = segments("", {each: each for each in plays}, name, swap)
        yield when(len(plays) > 1, switch)
        yield from _moment(phone, review)

    phone.open(draw, "review").at_close.callback(review.close)
    return review


def _moment(phone: Phone, review: Review) -> Parts:
    moment = review.moment
    view = moment.snapshot.view
    by_place = sorted(SEATS, key=partial(place_of, view))
    trump = when(view.board.trump, picture(f"suits/{view.board.trump}", "pip"))
    hands = (_hand(phone, moment, by_place[place]) for place in (1, 2, 3, 0))
    yield group("open-hands", group("trump", trump, note(status.trump(moment.snapshot)[0])), *hands)
    yield card(heading(moment.heading), line(moment.comment))
    yield _chances(review)
    may_try = moment.deal.outcome is None
    yield row(
        button(
            tr("Back") if review.is_asking else tr("Why?"),
            review.ask_why if review.may_ask else None,
        ),
        button(tr("Try again from here"), partial(_try_again, phone, review) if may_try else None),
    )
    steps = (
        tool(tr("Your turn before"), "first", partial(review.go_to_own_turn, -1)),
        tool(tr("One step back"), "back", partial(review.go_by, -1)),
        tool(tr("One step on"), "forward", partial(review.go_by, 1)),
        tool(tr("Your next turn"), "last", partial(review.go_to_own_turn, 1)),
    )
    yield footer(group("steps", *steps))


def _hand(phone: Phone, moment: Moment, seat: int) -> Part:
    """A player's name, their cards, and the one that they have played to the trick."""
    snapshot, board = moment.snapshot, moment.deal.board
    held = sorted_hand(moment.deal.view(seat).hand, board, phone.settings)
    is_hidden = moment.hides_others and seat != snapshot.view.seat
    played = next((play.card for play in board.trick if play.seat == seat), None)
    marks = {moment.lifted: "lifted", moment.glowing: "glowing"}
    team = "us" if names.is_ours(snapshot, seat % 2) else "them"
    return group(
        f"hand {team}" + " on-turn" * (seat == board.turn and not moment.deal.outcome),
        line(names.player(snapshot, seat)),
        cards([None] * len(held) if is_hidden else held, marks) | {"kind": "indices"},
        cards([played]),
    )


def _chances(review: Review) -> Part:
    steps, name = len(review.deal.actions) or 1, tr("Our chance of winning the deal")
    chances = dict(review.chances)
    chart = part(
        "chart",
        name=name,
        points=[(step / steps, chance) for step, chance in review.chances],
        marks=[(it.index / steps, chances.get(it.index, 0.5)) for it in review.costliest],
        cursor=review.step / steps,
        take=lambda share: review.go_to(round(share * steps)),
    )
    if review.is_analysing:
        done = len(review.verdicts) / max(1, len(review.turns))
        return card(note(tr("Analysing…")), chart, part("meter", value=done, name=tr("Analysing…")))
    marks = (button(text, partial(review.go_to, step)) for text, step in review.marks.items())
    return card(note(name), chart, line(review.accuracy), note(review.summary), row(*marks))


def _try_again(phone: Phone, review: Review) -> None:
    session = review.try_again()
    exits = {tr("Back"): phone.close, tr("Try again"): session.start_again}
    Table(phone, session, Options(lambda: exits, partial(review_latest, phone)))
