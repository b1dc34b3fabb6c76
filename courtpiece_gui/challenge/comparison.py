"""The five deals side by side: the player's result over `master`'s."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from courtpiece_gui.look import art
from courtpiece_gui.widgets.basics import (
    Picture,
    button,
    column,
    frame,
    grid,
    label,
    row,
    show_texts,
    styled,
)
from engine.board import TRICKS_TO_WIN
from engine.cards import HAND_SIZE, SUITS
from engine.challenge.code import DEALS
from engine.challenge.scorecard import DealScore, Scorecard, Standing
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words import challenges, names

_TEAMS = {Standing.AHEAD: "us", Standing.LEVEL: "", Standing.BEHIND: "them"}


class Comparison(QWidget):
    compare_wanted = Signal(int)

    def __init__(self, rules: Rules, portrait: int) -> None:
        super().__init__()
        self._yours = [_Cell(rules) for _ in range(DEALS)]
        self._masters = [_Cell(rules) for _ in range(DEALS)]
        self._standings = [label(look="strong", wrap=True, centred=True) for _ in range(DEALS)]
        self._headings = [
            button(
                tr("Deal {number}").format(number=index + 1),
                partial(self.compare_wanted.emit, index),
                "quiet",
            )
            for index in range(DEALS)
        ]
        layout = grid(8, 6)
        players = {
            tr("You"): art.drawing("portraits", portrait),
            tr("Master"): art.drawing("emblems", "crown"),
        }
        for line, (name, drawing) in enumerate(players.items(), 1):
            picture = row(None, Picture("portrait", drawing), None, gap=0)
            caption = label(name, "strong", centred=True)
            layout.addLayout(column(None, picture, caption, None, gap=2, margins=(6, 0)), line, 0)
            layout.setRowStretch(line, 1)
        deals = zip(self._headings, self._yours, self._masters, self._standings, strict=True)
        for number, widgets in enumerate(deals, 1):
            for line, widget in enumerate(widgets):
                layout.addWidget(widget, line, number)
            layout.setColumnStretch(number, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_card(self, card: Scorecard) -> None:
        """What `master` made of a deal stays hidden until the player has played it."""
        standings = card.standings
        for index in range(DEALS):
            yours, masters = self._yours[index], self._masters[index]
            standing = standings[index] if index < len(standings) else None
            if index < len(card.yours):
                yours.show_result(card.yours[index], is_better=standing is Standing.AHEAD)
            else:
                yours.show_waiting(tr("Up next") if index == len(card.yours) else "")
            has_plays = bool(standing and card.yours[index].play and card.masters[index].play)
            title = tr("Replay deal {number}") if has_plays else tr("Deal {number}")
            self._headings[index].setText(title.format(number=index + 1))
            styled(self._headings[index], look="plain" if has_plays else "quiet").setEnabled(
                has_plays
            )
            if standing:
                masters.show_result(card.masters[index], is_better=standing is Standing.BEHIND)
                text = challenges.standing(card.yours[index], card.masters[index])
                styled(self._standings[index], team=_TEAMS[standing]).setText(text)
            else:
                note = tr("Measuring…") if index < len(card.masters) else tr("Playing…")
                masters.show_waiting(note if index < len(card.yours) else "")


class _Cell(QFrame):
    """A deal's result, which lies face down until there is one."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._back = Picture("emblem", art.back())
        self._crown = Picture("pip", art.drawing("emblems", "crown"))
        self._outcome = label(look="heading", wrap=True, centred=True)
        self._detail = label(look="muted", centred=True)
        self._accuracy = label(look="strong", centred=True)
        self._helps = label(look="chip", wrap=True, centred=True)
        self._dots = _Dots(len(SUITS) if rules.plays_for_tens else HAND_SIZE)
        pictures = row(None, self._back, self._crown, None, gap=0)
        parts = (pictures, self._outcome, self._dots, self._detail, self._accuracy, self._helps)
        self.setLayout(column(None, *parts, None, gap=2, margins=(6, 2)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_result(self, deal_score: DealScore, *, is_better: bool) -> None:
        styled(self, look="card" if is_better else "panel")
        self._dots.show_taken(*deal_score.taken)
        styled(self._outcome, team="us" if deal_score.won else "them")
        self._back.hide()
        self._crown.setVisible(deal_score.won and deal_score.courts > 0)
        show_texts(
            {
                self._outcome: challenges.outcome(self._rules, deal_score),
                self._detail: names.taken(self._rules, deal_score.taken),
                self._accuracy: challenges.accuracy(deal_score),
                self._helps: challenges.helps(deal_score),
            }
        )

    def show_waiting(self, note: str) -> None:
        styled(self, look="outline" if note else "well")
        self._back.show()
        self._dots.hide()
        self._crown.hide()
        show_texts({self._outcome: "", self._detail: note, self._accuracy: "", self._helps: ""})


class _Dots(QWidget):
    """One for each trick or ten: ours from one end, and theirs from the other."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._dots = [frame("dot") for _ in range(count)]
        lines = (self._dots[:TRICKS_TO_WIN], self._dots[TRICKS_TO_WIN:])
        self.setLayout(column(*(row(None, *line, None, gap=2) for line in lines if line), gap=2))

    def show_taken(self, ours: int, theirs: int) -> None:
        for place, dot in enumerate(self._dots):
            is_theirs = place >= len(self._dots) - theirs
            styled(dot, team="us" if place < ours else "them" if is_theirs else "")
        self.show()
