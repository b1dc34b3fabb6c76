"""The buttons that praise and scold partner after a deal, and the sheet on which it answers."""

from functools import partial

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QKeySequence, QShortcut

from courtpiece_gui.dialogs.last_trick import trick_row
from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.hud.placing import pin
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import Picture, button, column, frame, label, row, styled
from courtpiece_gui.widgets.screen_reader import announce
from engine.language.speech import tr
from engine.presentation.places import Place
from engine.presentation.reactions import Mood
from engine.presentation.words import names
from engine.session.partner_talk import PartnerTalk, Tone, can_talk

_KEYS = {Tone.PRAISE: "W", Tone.SCOLD: "Q"}


class TalkButtons(QObject):
    def __init__(self, table: Table, shell: Shell) -> None:
        super().__init__(table)
        self._table, self._shell = table, shell
        buttons = {tone: button(tr(tone.offer), partial(self._open, tone), "back") for tone in Tone}
        self._panel = frame("", column(*buttons.values(), gap=4))
        self._panel.setParent(table)
        self._panel.hide()
        for tone, each in buttons.items():
            table.guard(each)
            QShortcut(QKeySequence(_KEYS[tone]), table, partial(self._open, tone))
        table.drawn.connect(self._follow_table)

    def _follow_table(self) -> None:
        table, scene = self._table, self._table.scene
        self._panel.setVisible(
            scene is not None and scene.live and can_talk(self._shell.game, scene.snapshot)
        )
        plate = table.overlay.plates[Place.YOU].geometry()
        pin(self._panel, QPointF(plate.left(), plate.top() - 6), (0, 1))

    def _open(self, tone: Tone) -> None:
        if self._panel.isVisible() and (scene := self._table.scene):
            talk = PartnerTalk(self._shell.game, scene.snapshot, tone)
            self._shell.sheets.open(PartnerSheet(talk))


class PartnerSheet(Sheet):
    def __init__(self, talk: PartnerTalk) -> None:
        super().__init__(tr(talk.tone.words), 660, 520)
        self.talk = talk
        self._subject, self.answer = label(look="heading"), label(look="bubble", wrap=True)
        self._cards = frame("")
        mood = Mood.GLAD if talk.tone is Tone.PRAISE else Mood.GLUM
        face = Picture("sitter", art.bot(talk.character, mood))
        face.setAccessibleName(names.player(talk.snapshot, talk.seat))
        speech = row(
            face, styled(self.answer, tail="right" if self.isRightToLeft() else "left"), gap=10
        )
        speech.setStretch(1, 1)
        self._lines = column(self._subject, self._cards, None, speech, gap=6)
        self.body.addLayout(self._lines)
        self._steps = {
            by: button(text, partial(talk.step, by))
            for by, text in ((-1, tr("Earlier trick")), (1, tr("Later trick")))
        }
        for index, each in enumerate(self._steps.values()):
            self.footer.insertWidget(index, each)
        self.add_button(tr("Close"), primary=True)
        talk.changed.connect(self._show)
        self.finished.connect(self._end)
        self._show()

    def _show(self) -> None:
        talk, old = self.talk, self._cards
        self._cards = frame("", row(None, trick_row(talk.snapshot, talk.trick), None))
        self._lines.replaceWidget(old, self._cards)
        old.hide()
        old.deleteLater()
        self._subject.setText(talk.subject)
        self.answer.setText(talk.answer or tr("Thinking…"))
        for by, each in self._steps.items():
            each.setEnabled(talk.can_step(by))
        if talk.answer:
            announce(self, talk.subject, talk.answer)

    def _end(self) -> None:
        self.talk.close()
