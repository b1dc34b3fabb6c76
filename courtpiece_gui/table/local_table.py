"""Tables whose host runs on a worker thread of this program."""

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.session.link import TableLink
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.game_table import GameTable


class LocalTable(GameTable):
    def __init__(self, shell: Shell, link: TableLink) -> None:
        super().__init__(shell)
        self.link = link
        self.link.updated.connect(self.show_update)
        self.moved.connect(self.link.take)
        self.caught_up.connect(self.link.go_on)

    def set_paused(self, paused: bool) -> None:
        super().set_paused(paused)
        self.link.set_paused.emit(paused)


class SideTable(LocalTable):
    """For practice: it saves nothing, and the real match waits under it.

    Open it with `shell.open_screen`, and give it a `PreparedMatch` through `link.sit`.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, TableLink(store=None, rng=None))
        self.link.setParent(self)
        self.menu_entries = {tr("Leave this table"): shell.close_screen}
        self.overlay.result.left.connect(shell.close_screen)

    def shut_down(self) -> None:
        super().shut_down()
        self.link.close()
