"""What a hint can open: its example, played side by side, and how each choice ends the deal."""

from collections.abc import Callable
from functools import partial

from engine.cards import SEATS, Card
from engine.coach.hint import Hint
from engine.deal import Deal
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.hand_order import sorted_hand
from engine.presentation.places import place_of
from engine.presentation.words import advice, endings, names
from engine.session.showing import Showing, Side
from engine.snapshot import Snapshot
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
    row,
    title,
    when,
)
from engine.web.game.phone import Phone


def links(phone: Phone, rules: Rules, hint: Hint, showing: Callable[[], Showing]) -> Part:
    show_me = button(tr("Show me"), lambda: _open_example(phone, showing()), "link")
    choices = button(tr("All choices"), partial(_open_choices, phone, rules, hint), "link")
    return group("links", note(advice.legend(hint)), when(hint.example, show_me), choices)


def colour_key(rules: Rules) -> Part:
    titles = endings.titles(rules).items()
    return group("key", *(line(text, f"ending-{place}") for place, text in titles))


def open_hand(
    phone: Phone,
    snapshot: Snapshot,
    deal: Deal,
    seat: int,
    marks: dict[Card | None, str],
    *,
    is_hidden: bool = False,
) -> Part:
    """A player's name, their cards, and the one that they have played to the trick."""
    board = deal.board
    held = tuple(each for each in deal.dealt[seat][: board.cards_dealt] if each not in deal.played)
    held = sorted_hand(held, board, phone.settings)
    played = next((play.card for play in board.trick if play.seat == seat), None)
    team = "us" if names.is_ours(snapshot, seat % 2) else "them"
    return group(
        f"hand {team}" + " on-turn" * (seat == board.turn and not deal.outcome),
        line(names.player(snapshot, seat)),
        cards([None] * len(held) if is_hidden else held, marks) | {"kind": "indices"},
        cards([played]),
    )


def in_turn(snapshot: Snapshot) -> list[int]:
    """The seats, ending with the player's own."""
    own, *others = sorted(SEATS, key=partial(place_of, snapshot.view))
    return [*others, own]


def _open_choices(phone: Phone, rules: Rules, hint: Hint) -> None:
    def draw() -> Parts:
        yield title(tr("How the deal ends"))
        yield colour_key(rules)
        for action, text in advice.graded(rules, hint).items():
            prospect = hint.prospects[action]
            bar = part("bar", shares=prospect.shares, name=endings.in_words(rules, prospect))
            yield group("graded", line(text, "us" if action == hint.action else None), bar)
        yield footer(button(tr("Close"), phone.close_sheet, "primary"))

    phone.open_sheet(draw)


def _open_example(phone: Phone, showing: Showing) -> None:
    """A phone has no room for two tables, so each line is a column of tricks."""

    def step(text: str, by: int) -> Part:
        return button(text, partial(showing.step, by) if showing.can_step(by) else None)

    def draw() -> Parts:
        sides, swap = showing.sides, tr("The example") if showing.is_true else tr("The true cards")
        snapshot = sides[0].snapshot
        yield title(showing.heading)
        yield line(showing.reason)
        yield group("lines", *(_line(showing, each) for each in sides))
        yield note(showing.caveat)
        hands = (open_hand(phone, snapshot, showing.start, at, {}) for at in in_turn(snapshot))
        yield group("open-hands", *hands)
        yield when(showing.may_show_truth, button(swap, showing.swap_cards))
        yield footer(row(step(tr("Earlier trick"), -1), step(tr("Later trick"), 1)))

    showing.go_to_parting()
    showing.began.connect(showing.go_to_parting)
    phone.open(draw, "example").at_close.callback(showing.close)


def _line(showing: Showing, side: Side) -> Part:
    board = side.deal.board
    tricks = []
    for trick in board.tricks[len(showing.start.board.tricks) :]:
        is_ours = names.is_ours(side.snapshot, trick.winner.seat % 2)
        marks = {trick.winner.card: "glowing" if is_ours else "theirs"}
        tricks.append(cards((play.card for play in trick.plays), marks) | {"kind": "indices"})
    taken = names.taken(board.rules, names.ours_first(side.snapshot, board.taken))
    return card(heading(side.title), *tricks, note(taken), line(side.comment))
