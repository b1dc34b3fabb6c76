"""Learn: the tutorial, the rules, puzzles, and each theme's lesson."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton

from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import button, column, frame, label, row, scrolling, styled
from courtpiece_gui.widgets.offer import offer
from engine.language.speech import tr
from engine.lessons.menu import Course, Menu, Topic


class Lobby(Sheet):
    chosen = Signal(list)

    def __init__(
        self,
        menu: Menu,
        tutorial: Callable[[], object],
        rules: Callable[[], object],
        *,
        is_newcomer: bool,
    ) -> None:
        super().__init__(tr("Learn"), 860, 680)
        teach = self.closing_button(menu.tutorial.verb, tutorial, "plain")
        read, solve = button(menu.rules.verb, rules), self._opener(menu.mixed)
        self.first_focus = styled(teach if is_newcomer else solve, look="primary")
        offers = row(gap=10)
        for way, control in ((menu.tutorial, teach), (menu.rules, read), (menu.puzzles, solve)):
            offers.addWidget(offer(way.title, "", way.note, control), 1)
        self.body.addLayout(offers)
        self.body.addWidget(scrolling(column(*map(self._topic, menu.topics), gap=0)), 1)
        self.footer.insertWidget(0, label(menu.note, "muted", wrap=True), 8)
        if menu.mistakes:
            self.footer.addWidget(self._opener(menu.mistakes))
        self.add_button(tr("Close"))

    def _topic(self, topic: Topic) -> QFrame:
        ways = self._opener(topic.lesson), self._opener(topic.puzzles)
        for way in ways:
            way.setAccessibleName(tr("{0}: {1}").format(way.text(), topic.title))
        ways[1].setAccessibleDescription(topic.progress)
        names = label(topic.title, "strong"), None, label(topic.progress, "muted")
        return frame("row", row(*names, *ways, margins=(2, 4)))

    def _opener(self, course: Course) -> QPushButton:
        return self.closing_button(course.verb, lambda: self.chosen.emit(course.pages()), "plain")
