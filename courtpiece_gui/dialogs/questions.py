"""Finding a family's rules by a few plain questions."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QPushButton

from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import (
    Bullets,
    button,
    column,
    label,
    scrolling,
    show_texts,
)
from courtpiece_gui.widgets.screen_reader import announce
from engine.house_rules import departures, summary
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.questions import MOST_ANSWERS, Finding, Question, answered, first_question
from engine.presentation.words import names
from engine.presentation.words.glossary import voice_of
from engine.progress.settings import Settings


class QuestionsSheet(Sheet):
    found = Signal(Rules)

    def __init__(self, settings: Settings) -> None:
        super().__init__(tr("Find your family’s rules"), 620, 540)
        self._settings = settings
        self._path: list[Question | Finding] = [first_question()]
        self.question = label(look="large", wrap=True)
        self.answers: list[QPushButton] = [
            button("", partial(self._answer, index), "tile") for index in range(MOST_ANSWERS)
        ]
        for each in self.answers:
            each.installEventFilter(self)
        self._summary, self._note = Bullets(), label(look="strong", wrap=True)
        self._rules = scrolling(column(self._summary, None), tr("The rules"))
        self.body.addLayout(column(self.question, *self.answers, gap=10))
        self.body.addWidget(self._rules, 100)
        self.body.addStretch(1)
        self.body.addWidget(self._note)
        self.back = button(tr("Back"), self._go_back)
        self.footer.insertWidget(0, self.back)
        self.add_button(tr("Cancel"))
        self.use = self.add_button(tr("Use these rules"), self._report, primary=True)
        self._show_step()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double click must not answer the next question."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _answer(self, index: int) -> None:
        question = self._path[-1]
        assert isinstance(question, Question)
        self._path.append(list(question.answers.values())[index])
        self._show_step()

    def _go_back(self) -> None:
        self._path.pop()
        self._show_step()

    def _show_step(self) -> None:
        step = self._path[-1]
        texts = list(step.answers) if isinstance(step, Question) else []
        for index, each in enumerate(self.answers):
            each.setVisible(index < len(texts))
            each.setText(texts[index] if index < len(texts) else "")
        if isinstance(step, Question):
            show_texts({self.question: step.text, self._note: ""})
        else:
            rules = self._rules_found(step)
            title = tr("Your game is {game}.").format(game=names.game_title(rules))
            show_texts({self.question: title, self._note: self._what_stays(step)})
            self._summary.set_sentences(summary(rules, voice_of(rules)))
        self._rules.setVisible(not texts)
        self.use.setVisible(not texts)
        self.use.setEnabled(not texts)
        self.back.setEnabled(len(self._path) > 1)
        self.first_focus = self.answers[0] if texts else self.use
        self.first_focus.setFocus()
        announce(self, self.question.text(), self._note.text())

    def _what_stays(self, finding: Finding) -> str:
        own = departures(self._settings.rules_of(finding.rules.preset))
        if own.keys() <= {"match_end", "match_target", *finding.asked}:
            return ""
        return tr("Your other house rules for this game stay, where they fit these answers.")

    def _rules_found(self, finding: Finding) -> Rules:
        return answered(self._settings.rules_of(finding.rules.preset), finding.answers)

    def _report(self) -> None:
        finding = self._path[-1]
        assert isinstance(finding, Finding)
        self.found.emit(self._rules_found(finding))
