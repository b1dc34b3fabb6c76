"""The aces and trumps that the player was dealt, against what chance predicts."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from courtpiece_gui.history import words
from courtpiece_gui.history.charts import ChanceColumns, Gauge, expectation
from courtpiece_gui.history.panels import abreast, empty_page, message, note, panel
from courtpiece_gui.widgets.basics import Bullets, column, frame, label, scrolling
from engine.cards import HAND_SIZE
from engine.language.speech import Voice, tr
from engine.progress import chance, figures
from engine.progress.chance import Holding, Tally
from engine.progress.summary import MatchSummary, Role


def fairness_page(matches: Sequence[MatchSummary], say: Voice) -> QWidget:
    deals = figures.distinct_deals(matches)
    if not deals:
        return empty_page(
            tr("Are the cards fair?"),
            tr("After a match, see your aces and trumps here beside what chance predicts."),
        )
    called, followed = (figures.trumps(deals, as_caller=each) for each in (True, False))
    panels = abreast(
        _panel(tr("Aces"), figures.aces(deals), _groups(0, 4, most=4)),
        _panel(tr("Trumps when you called"), called, _groups(3, 7)),
        _panel(tr("Trumps when another called"), followed, _groups(1, 5)),
    )
    notes = [
        tr(
            "Gold is what you were dealt. Blue is the range that a fair shuffle keeps to about 19 "
            "times in 20, so now and then a count falls outside it."
        ),
        tr("Aces count every shuffle, even those redealt or left unfinished."),
        say(
            "A caller picks a long suit, so the cards that chose the rung are taken as given, "
            "and only the others as chance."
        ),
    ]
    if any(each.deal.role is Role.NO_CALL for each in deals):
        notes.append(say("Where nobody calls, the play picks the rung, so only the aces count."))
    layout = column(panels, frame("panel", column(Bullets(notes), margins=(14, 8))), gap=10)
    layout.setStretch(0, 1)
    return scrolling(layout)


def _groups(first: int, last: int, most: int = HAND_SIZE) -> dict[str, range]:
    """The columns of a chart, by name. The outer ones take in all that lies beyond them."""
    return {
        f"0–{first}" if first else "0": range(first + 1),
        **{str(count): range(count, count + 1) for count in range(first + 1, last)},
        f"{last}+" if last < most else str(last): range(last, most + 1),
    }


def _panel(title: str, holdings: Counter[Holding], groups: dict[str, range]) -> QWidget:
    if not holdings:
        return panel(title, message(tr("There is no such deal yet.")))
    total = chance.total(holdings)
    columns = {name: chance.hands_holding(holdings, counts) for name, counts in groups.items()}
    predicted = tr("Hands: {hands}. Chance predicts {expected}.").format(
        hands=words.number(holdings.total()), expected=expectation(total)
    )
    return panel(
        title,
        label(words.number(total.seen), "figure"),
        note(predicted),
        Gauge(total),
        label(_verdict(total), "strong", wrap=True),
        note(tr("Hands by number held (and predicted)")),
        ChanceColumns(columns),
    )


def _verdict(tally: Tally) -> str:
    if tally.is_usual:
        return tr("Within the usual range")
    return tr("Above the usual range") if tally.seen > tally.high else tr("Below the usual range")
