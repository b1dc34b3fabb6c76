"""The sheets that open from a table, and its key for the sound."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut

from courtpiece_gui.dialogs.how_to_play import HowToPlay
from courtpiece_gui.dialogs.last_trick import LastTrick
from courtpiece_gui.dialogs.menu import Menu
from courtpiece_gui.dialogs.score_sheet import ScoreSheet
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.table import Table
from engine.language.speech import tr
from engine.presentation.words import results
from engine.snapshot import Request


class TableMenu(QObject):
    def __init__(self, table: Table, shell: Shell) -> None:
        super().__init__(table)
        self._table, self._shell = table, shell
        table.overlay.menu_wanted.connect(self._open_menu)
        table.overlay.last_trick_wanted.connect(self._open_last_trick)
        table.overlay.score_sheet_wanted.connect(self._open_score_sheet)
        QShortcut(QKeySequence("M"), table, self._toggle_sound).setAutoRepeat(False)

    def _open_menu(self) -> None:
        snapshot = self._table.snapshot
        may_concede = snapshot and Request.CONCEDE in snapshot.requests
        entries = {
            tr("How to play"): self._open_how_to_play,
            tr("Score sheet"): self._open_score_sheet,
            **({tr("Concede this deal"): self._ask_to_concede} if may_concede else {}),
            **self._table.options.menu,
        }
        menu = Menu(self._shell.settings.speed, entries, pauses=self._table.session.can_pause)
        menu.speed_chosen.connect(self._set_speed)
        self._shell.sheets.open(menu)

    def _ask_to_concede(self) -> None:
        if snapshot := self._table.snapshot:
            price = results.price_of_conceding(snapshot.view)
            sheet = Message(tr("Concede this deal?"), price, plain=False)
            sheet.add_button(tr("Concede"), partial(self._table.choose, Request.CONCEDE))
            sheet.add_button(tr("Play on"), primary=True)
            self._shell.sheets.open(sheet)

    def _set_speed(self, speed: str) -> None:
        self._shell.set_settings(replace(self._shell.settings, speed=speed))

    def _toggle_sound(self) -> None:
        sound = not self._shell.settings.sound
        self._shell.set_settings(replace(self._shell.settings, sound=sound))
        self._table.notify(tr("Sound is on") if sound else tr("Sound is off"))

    def _open_how_to_play(self) -> None:
        if rules := self._table.rules:
            self._shell.sheets.open(HowToPlay(rules))

    def _open_last_trick(self) -> None:
        if scene := self._table.scene:
            self._shell.sheets.open(LastTrick(scene.snapshot))

    def _open_score_sheet(self) -> None:
        if scene := self._table.scene:
            sheet = ScoreSheet(scene.snapshot, tr("Score sheet"))
            sheet.add_button(tr("Close"), primary=True)
            self._shell.sheets.open(sheet)
