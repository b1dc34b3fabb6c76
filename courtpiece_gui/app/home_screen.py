"""Home. It draws a `HomePage` and knows nothing else of the game, so it can be painted first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPixmap, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from courtpiece_gui.look import art, poster
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.widgets.basics import (
    ElidedLabel,
    Picture,
    button,
    column,
    frame,
    label,
    row,
    show_texts,
    styled,
)
from courtpiece_gui.widgets.tile import Tile
from engine.presentation.home_page import Control, HomePage

_DOORS = ("friends", "tour", "today", "learn")
_SHORT_NAME = 16
_SHARPEN_MS = 500


class HomeScreen(FeltScreen):
    chosen = Signal(str)
    """The name of a control in `HomePage`."""
    uncovered = Signal()

    def __init__(self, page: HomePage) -> None:
        super().__init__()
        self.is_painted = False
        self._stage = QWidget()
        """The poster is painted where this lies."""
        top = self._top_line()
        middle = row(self._stage, row(None, self._match_panel(), None), gap=0)
        middle.setStretch(0, 1)
        middle.setStretch(1, 1)
        self.doors = {name: _Door(name, self._chooser(name)) for name in _DOORS}
        doors = row(*self.doors.values(), gap=12)
        for place in range(len(_DOORS)):
            doors.setStretch(place, 1)
        body = column(middle, doors, gap=8)
        body.setStretch(0, 1)
        centred = row(None, styled(frame("", body), span="home"), None, gap=0)
        centred.setStretch(1, 1000)
        layout = column(top, None, centred, None, gap=0, margins=(24, 20))
        layout.setStretchFactor(centred, 1000)
        self.setLayout(layout)
        self.show_page(page)

    def show_page(self, page: HomePage) -> None:
        self.page = page
        self._portrait.set_drawing(art.face(page.portrait))
        self._name.setText(page.player.title)
        self.player.describe(page.player.spoken, page.player.title)
        self._language.setText(page.language.title)
        self.language.describe(page.language.spoken, page.language.title)
        self.settings.describe(page.settings.title)
        self.settings.setToolTip(page.settings.title)

        styled(self._game_name, long=len(page.game.title) > _SHORT_NAME)
        self._game_name.setText(page.game.title)
        self._terms.setText(page.game.note)
        self._change.setText(page.change)
        self.game.describe(page.game.spoken, page.game.title, page.game.note)
        for face, character in zip(self._faces, page.cast, strict=True):
            face.set_drawing(art.face(character))
        self.play.setText(page.play.title)
        self.play.setAccessibleDescription(page.play.note)
        show_texts({self._score: page.play.note})
        self.new_match.setText(page.new_match.title if page.new_match else "")
        self.new_match.setVisible(page.new_match is not None)
        self._order_panel(is_continuing=page.new_match is not None)

        for name, door in self.doors.items():
            door.show_control(getattr(page, name))
        styled(self.doors["learn"], lit=page.is_newcomer)

    def showEvent(self, event: QShowEvent) -> None:
        self.uncovered.emit()

    def backdrop(self, ratio: float) -> QPixmap:
        stage = QRectF(self._stage.rect())
        stage.moveTopLeft(self._stage.mapTo(self, QPointF()))
        is_hurried, self.is_painted = not self.is_painted, True
        if is_hurried and poster.is_enlarged(stage, ratio):
            QTimer.singleShot(_SHARPEN_MS, self, self.refit)
        return poster.on_felt(self.size(), ratio, stage, is_hurried=is_hurried)

    def _chooser(self, name: str) -> Callable[[], object]:
        return partial(self.chosen.emit, name)

    def _top_line(self) -> QLayout:
        self._portrait, self._name = Picture("small-face"), label(look="strong")
        who = row(self._portrait, self._name, gap=9, margins=(5, 4))
        who.addSpacing(12)
        self.player = Tile("pill", who, self._chooser("player"))
        self._language = label()
        globe = Picture("sign", art.drawing("glyphs", "language"))
        self.language = Tile(
            "pill", row(globe, self._language, margins=(15, 4)), self._chooser("language")
        )
        cog = Picture("sign", art.drawing("glyphs", "settings"))
        self.settings = Tile("pill", row(cog, margins=(12, 4)), self._chooser("settings"))
        return row(self.player, None, self.language, self.settings, gap=10)

    def _match_panel(self) -> QWidget:
        self._game_name, self._terms = ElidedLabel("game"), label(look="muted")
        self._change = label(look="link")
        self._faces = [Picture("small-face") for _ in range(3)]
        content = column(
            self._game_name,
            self._terms,
            row(*self._faces, None, self._change, gap=5, margins=(0, 6)),
            gap=2,
            margins=(22, 12),
        )
        self.game = Tile("door", content, self._chooser("game"))
        self.first_focus = self.play = styled(
            button("", self._chooser("play"), "play"), span="hero"
        )
        self.new_match = button("", self._chooser("new_match"), "on-felt")
        self._score = label(look="strong", wrap=True, centred=True)
        self._panel = column(None, self._score, self.game, self.play, self.new_match, None, gap=12)
        return styled(frame("", self._panel), span="match")

    def _order_panel(self, *, is_continuing: bool) -> None:
        """Continue follows the score, and Play or New match follows the game that it starts."""
        upper, lower = (self.play, self.game) if is_continuing else (self.game, self.play)
        self._panel.removeWidget(upper)
        self._panel.insertWidget(2, upper)
        chain = (self.player, self.language, self.settings, upper, lower, self.new_match)
        ways = (*chain, *self.doors.values())
        for place, each in enumerate(ways[1:]):
            self.setTabOrder(ways[place], each)


class _Door(Tile):
    def __init__(self, picture: str, on_click: Callable[[], object]) -> None:
        title, note = label(look="large", centred=True), label(look="muted", centred=True)
        sign = row(None, Picture("door", art.drawing("glyphs", picture)), None, gap=0)
        super().__init__("door", column(sign, title, note, gap=1, margins=(6, 12)), on_click)
        self._title, self._note = title, note

    def show_control(self, control: Control) -> None:
        self._title.setText(control.title)
        self._note.setText(control.note)
        self.describe(control.spoken or control.title, control.note)
