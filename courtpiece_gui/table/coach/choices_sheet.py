"""Every choice of a hint, with its grade and how the deal ends after it."""

from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.table.coach.endings import EndingsBar, colour_key
from courtpiece_gui.widgets.basics import column, grid, label, scrolling
from engine.coach.hint import Hint
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words import advice, endings


class ChoicesSheet(Sheet):
    def __init__(self, rules: Rules, hint: Hint) -> None:
        super().__init__(tr("How the deal ends"), 760)
        lines, spoken = grid(14, 6), []
        for at, (action, text) in enumerate(advice.graded(rules, hint).items()):
            lines.addWidget(label(text, "strong" * (action == hint.action), wrap=True), at, 0)
            lines.addWidget(EndingsBar(rules, hint.prospects[action]), at, 1)
            spoken += [text, endings.in_words(rules, hint.prospects[action])]
        lines.setColumnStretch(0, 2)
        lines.setColumnStretch(1, 3)
        self.first_focus = scrolling(column(lines, margins=(6, 6)), self.windowTitle(), snug=True)
        self.first_focus.setAccessibleDescription("\n".join(spoken))
        self.body.addLayout(colour_key(rules))
        self.body.addWidget(self.first_focus)
        self.add_button(tr("Close"), primary=True)
