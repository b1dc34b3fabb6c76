"""A finished deal, step by step, with all four hands open and the coach's view of each choice."""

from collections.abc import Mapping
from functools import partial

from engine.coach.review import band_edges
from engine.deal import Deal
from engine.language.speech import tr
from engine.presentation.words import status
from engine.session.epilogue import deal_in
from engine.session.review import Review
from engine.snapshot import Seat, Snapshot
from engine.web.game import coach
from engine.web.game.parts import (
    Part,
    Parts,
    button,
    card,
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
    snapshot, rules = moment.snapshot, moment.deal.board.rules
    trump = when(moment.deal.board.trump, picture(f"suits/{moment.deal.board.trump}", "pip"))
    marks = {moment.lifted: "lifted", moment.glowing: "glowing"}
    hands = (
        coach.open_hand(
            phone,
            snapshot,
            moment.deal,
            seat,
            marks,
            is_hidden=moment.hides_others and seat != snapshot.view.seat,
        )
        for seat in coach.in_turn(snapshot)
    )
    yield line(tr("Analysing…") if review.is_analysing else review.story, "us")
    yield group("open-hands", group("trump", trump, note(status.trump(snapshot)[0])), *hands)
    links = coach.links(phone, rules, review.hint, review.showing) if review.hint else None
    yield card(heading(moment.heading), line(moment.comment), links)
    yield _stakes(review)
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


def _stakes(review: Review) -> Part:
    steps = len(review.deal.actions) or 1
    chart = part(
        "chart",
        name=tr("How the deal ends"),
        bands=[[(at / steps, top) for at, top in edge] for edge in band_edges(review.prospects)],
        marks=[(each.index / steps, each.prospect.won) for each in review.costliest],
        cursor=review.step / steps,
        take=lambda share: review.go_to(round(share * steps)),
    )
    if review.is_analysing:
        done = len(review.verdicts) / max(1, len(review.turns))
        return card(chart, part("meter", value=done, name=tr("Analysing…")))
    marks = (button(text, partial(review.go_to, step)) for text, step in review.marks.items())
    return card(
        chart, coach.colour_key(review.deal.board.rules), row(*marks), line(review.accuracy)
    )


def _try_again(phone: Phone, review: Review) -> None:
    session = review.try_again()
    exits = {tr("Back"): phone.close, tr("Try again"): session.start_again}
    Table(phone, session, Options(lambda: exits, partial(review_latest, phone)))
