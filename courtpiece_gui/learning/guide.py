"""The panel that speaks to the learner."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from courtpiece_gui.widgets.basics import button, column, label, row, styled
from courtpiece_gui.widgets.screen_reader import announce
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.lessons.steps import Step, Task
from engine.lessons.tutorial import COURTS_TO_COME, STEPS
from engine.presentation.words.names import game_name


class Guide(QFrame):
    went_on = Signal()
    went_back = Signal()
    left = Signal()

    def __init__(self, table: QWidget, rules_to_come: Rules) -> None:
        super().__init__(table)
        self._rules_to_come = rules_to_come
        styled(self, look="card")
        self._title = label(look="heading", wrap=True)
        self.text = label(look="strong", wrap=True)
        self._progress = QProgressBar(textVisible=False, maximum=len(STEPS))
        self._progress.setAccessibleName(tr("Progress through the tutorial"))
        self._leave = button(tr("Skip"), self.left.emit, "quiet")
        self.go_on = button(tr("Next"), self.went_on.emit, "primary")
        self.back = button(tr("Back"), self.went_back.emit, "quiet")
        buttons = row(self.back, None, self.go_on, gap=0)
        heading = row(self._title, self._leave, gap=0)
        heading.setStretch(0, 1)
        self.setLayout(column(heading, self.text, self._progress, buttons, margins=(12, 11)))
        self.show_step(STEPS[0])

    def show_step(self, step: Step) -> None:
        self._title.setText(tr(step.title))
        text, rules = tr(step.text), self._rules_to_come
        if step is STEPS[-1]:
            text += " " + tr(COURTS_TO_COME[rules.court]).format(game=game_name(rules))
        self._say(text, alert=False)
        self._progress.setValue(STEPS.index(step) + 1)
        self.go_on.setVisible(not isinstance(step, Task))
        self._leave.setText(tr("Close") if step is STEPS[-1] else tr("Skip"))
        self.go_on.setText(tr("Play") if step is STEPS[-1] else tr("Next"))

    def correct(self, task: Task) -> None:
        self._say(tr(task.correction), alert=True)

    def _say(self, text: str, *, alert: bool) -> None:
        if text != self.text.text():
            announce(self, text)
        styled(self.text, alert=alert).setText(text)
        self.go_on.setAccessibleDescription(text)
