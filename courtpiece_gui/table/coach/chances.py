"""Each legal action's chances."""

from PySide6.QtWidgets import QProgressBar

from courtpiece_gui.i18n.language import tr, voice_of
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import CENTRE, grid, label, scrolling, styled
from engine.coach.appraisal import Appraisal
from engine.rules import Rules
from engine.words import advice


class ChancesSheet(Sheet):
    def __init__(self, rules: Rules, appraisal: Appraisal) -> None:
        super().__init__(tr("Your chances"), 760)
        styled(self, crowded=True)
        say = voice_of(rules)
        cells = grid(14, 6)
        cells.addWidget(label(tr("Winning the deal"), "muted"), 0, 1, 1, 2)
        cells.addWidget(label(say("Our court"), "muted"), 0, 3)
        cells.addWidget(label(say("Their court"), "muted"), 0, 4)
        ranked = sorted(
            appraisal.prospects.items(),
            key=lambda item: (item[0] != appraisal.best, -item[1].won, -item[1].court),
        )
        for line, (action, prospect) in enumerate(ranked, 1):
            name = label(advice.instruction(rules, action), "strong")
            cells.addWidget(styled(name, team="us" if action == appraisal.best else ""), line, 0)
            cells.addWidget(label(advice.percent(prospect.won), "strong"), line, 1)
            cells.addWidget(
                QProgressBar(textVisible=False, value=round(100 * prospect.won)), line, 2
            )
            for place, chance in enumerate((prospect.court_for, prospect.court_against), 3):
                cells.addWidget(label(advice.percent(chance)), line, place, CENTRE)
        cells.setColumnStretch(2, 1)
        self.body.addWidget(scrolling(cells, snug=True))
        note = tr("Estimates from what you can see. A point or two either way means nothing.")
        self.footer.insertWidget(0, label(note, "muted", wrap=True), 8)
        self.add_button(tr("Close"), primary=True)
