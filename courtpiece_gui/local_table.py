"""Tables whose host runs on a worker thread of this program."""

from random import Random

from courtpiece_gui.game_table import GameTable
from courtpiece_gui.language import tr
from courtpiece_gui.link import TableLink
from courtpiece_gui.shell import Shell
from courtpiece_gui.storage.matches import MatchStore


class LocalTable(GameTable):
    def __init__(self, shell: Shell, store: MatchStore | None, rng: Random | None = None) -> None:
        super().__init__(shell)
        self.link = TableLink(store, rng, self)
        self.link.updated.connect(self.show_update)
        self.link.failed.connect(shell.tell)
        self.moved.connect(self.link.take)
        self.caught_up.connect(self.link.go_on)

    def set_paused(self, paused: bool) -> None:
        super().set_paused(paused)
        self.link.set_paused.emit(paused)

    def shut_down(self) -> None:
        super().shut_down()
        self.link.close()


class SideTable(LocalTable):
    """For practice: it saves nothing, and the real match waits under it.

    Open it with `shell.open_screen`, and give it a `Sitting` through `link.sit`.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, store=None)
        self.menu_entries = {tr("Leave this table"): shell.close_screen}
        self.overlay.result.left.connect(shell.close_screen)
