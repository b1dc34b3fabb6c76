"""The sheet that offers the tutorial, each theme's lesson and puzzles, and one's own mistakes."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton

from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import column, frame, label, row, scrolling, styled
from engine.coach.themes import Theme
from engine.language.speech import tr
from engine.lessons import pages
from engine.lessons.pages import Page
from engine.presentation.words.themes import THEMES
from engine.progress.puzzles import Puzzles


class Lobby(Sheet):
    chosen = Signal(list)

    def __init__(self, store: Puzzles, today: date, tutorial: Callable[[], object]) -> None:
        super().__init__(tr("Learn"), 780, 640)
        styled(self, crowded=True)
        self._store = store
        mixed = store.unsolved(pages.mixed()) or pages.mixed()
        self.first_focus = self._opener(tr("Solve puzzles"), partial(pages.to_solve, mixed))
        styled(self.first_focus, look="primary")
        offers = row(self.first_focus, self.closing_button(tr("Tutorial"), tutorial, "plain"), None)
        if due := store.due(today):
            text = tr("Your own mistakes: {count}").format(count=len(due))
            offers.insertWidget(1, self._opener(text, partial(pages.own_mistakes, due)))
        self.body.addLayout(offers)
        lines = column(*map(self._theme, filter(pages.puzzles_on, Theme)), gap=0)
        self.body.addWidget(scrolling(lines), 1)
        note = tr("Your own worst mistakes come back here after three days, until you solve them.")
        self.footer.insertWidget(0, label(note, "muted", wrap=True), 8)
        self.add_button(tr("Close"))

    def _theme(self, theme: Theme) -> QFrame:
        title, puzzles = tr(THEMES[theme].title), pages.puzzles_on(theme)
        left = self._store.unsolved(puzzles)
        solved = tr("{count} of {puzzles} solved").format(
            count=len(puzzles) - len(left), puzzles=len(puzzles)
        )
        ways = (
            self._opener(tr("Lesson"), partial(pages.lesson_on, theme)),
            self._opener(tr("Puzzles"), partial(pages.to_solve, left or puzzles)),
        )
        for way in ways:
            way.setAccessibleName(tr("{0}: {1}").format(way.text(), title))
        ways[1].setAccessibleDescription(solved)
        names = label(title, "strong"), None, label(solved, "muted")
        return frame("row", row(*names, *ways, margins=(2, 4)))

    def _opener(self, text: str, made: Callable[[], list[Page]]) -> QPushButton:
        return self.closing_button(text, lambda: self.chosen.emit(made()), "plain")
