"""The name plates, and the panel that shows trump."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from courtpiece_gui.look import art
from courtpiece_gui.widgets.basics import (
    ElidedLabel,
    Picture,
    column,
    frame,
    label,
    row,
    show_texts,
    styled,
)
from engine.bots.cast import CAST
from engine.language.speech import tr
from engine.presentation.reactions import Mood
from engine.presentation.scene import Scene
from engine.presentation.words import names, status


class Plate(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, look="plate")
        self._portrait = Picture("portrait")
        self._name = ElidedLabel("strong")
        self._detail = label(look="muted")
        self._faces: dict[Mood, str] = {}
        self._mood = Mood.CALM
        self.reach = label(look="badge", centred=True)
        """On the seat that is one win from the pile: how many tricks it would take."""
        self.reach.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._role = label(look="chip")
        second_line = row(self._detail, self._role, None, gap=3)
        layout = row(self._portrait, column(None, self._name, second_line, None, gap=0), gap=7)
        layout.setContentsMargins(*((9, 3, 3, 3) if self.isRightToLeft() else (3, 3, 9, 3)))
        self.setLayout(layout)

    def show_mood(self, mood: Mood) -> None:
        self._mood = mood
        self._portrait.set_drawing(self._faces.get(mood, ""))

    def show_seat(self, scene: Scene, seat: int, portrait: int | str, is_chosen: bool) -> None:
        """A character has its own face, unless the `portrait` is one that the player chose."""
        snapshot, on_turn = scene.snapshot, seat == scene.turn
        level, character = snapshot.seats[seat].level, snapshot.seats[seat].character
        has_own = character in CAST and not is_chosen
        self._faces = {mood: art.face(character if has_own else portrait, mood) for mood in Mood}
        self.show_mood(self._mood)
        self._name.setText(names.player(snapshot, seat))
        styled(self._name, team="us" if names.is_ours(snapshot, seat % 2) else "them")
        detail = names.bot_title(level) if level else tr("To play") if on_turn else ""
        show_texts({self._detail: detail, self._role: scene.role(seat)})
        styled(self, lit=on_turn)
        board = snapshot.view.board
        is_taker = status.about_to_pick_up(board) == seat
        show_texts({self.reach: f"+{len(board.pile) + 1}" if is_taker else ""})


class TrumpPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, look="panel")
        self.setAccessibleName(tr("Trump"))
        self._pip = Picture("pip")
        self.title = label(look="large")
        self.detail = label(look="muted", wrap=True)
        words = column(None, self.title, self.detail, None, gap=0)
        self.setLayout(row(frame("disc", row(self._pip)), words, gap=10, margins=(11, 9)))

    def show_scene(self, scene: Scene) -> None:
        board, (title, detail) = scene.snapshot.view.board, scene.trump
        show_texts({self.title: title, self.detail: detail})
        self._pip.set_drawing(art.trump_sign(board.trump, no_trumps=bool(board.order)))
