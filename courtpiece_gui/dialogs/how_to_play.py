"""How to play, for the rules in force."""

from itertools import chain

from PySide6.QtWidgets import QVBoxLayout

from courtpiece_gui.dialogs.shortcuts import playing_keys
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import Bullets, column, frame, label, row, scrolling, styled
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words import names, spoken
from engine.presentation.words.how_to_play import sections_of


class HowToPlay(Sheet):
    def __init__(self, rules: Rules) -> None:
        super().__init__(tr("How to play {game}").format(game=names.game_name(rules)), 1000, 720)
        styled(self, prose=True)
        sections = sections_of(rules)
        page = column(gap=5, margins=(8, 6))
        for heading, sentences in sections.items():
            page.addWidget(label(heading, "heading"))
            page.addWidget(Bullets(sentences))
            page.addSpacing(10)
        page.addStretch()
        self.first_focus = scrolling(page, self.windowTitle())
        self.first_focus.setAccessibleDescription(
            spoken.joined(chain.from_iterable((title, *text) for title, text in sections.items()))
        )
        panes = row(
            self.first_focus,
            frame("well", column(scrolling(_keys(rules), tr("Keys")), margins=(14, 12))),
            gap=16,
        )
        panes.setStretch(0, 5)
        panes.setStretch(1, 2)
        self.body.addLayout(panes)
        self.add_button(tr("Close"), primary=True)


def _keys(rules: Rules) -> QVBoxLayout:
    keys = playing_keys(rules) | {"F1": tr("All the keys")}
    layout = column(label(tr("Keys"), "heading"), gap=7)
    for key, meaning in keys.items():
        layout.addLayout(column(label(key, "strong"), label(meaning, "muted", wrap=True), gap=0))
    layout.addStretch()
    return layout
