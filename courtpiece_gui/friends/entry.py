"""The way in from the start screen."""

from functools import partial

from courtpiece_gui.friends.connection import Destination
from courtpiece_gui.friends.door import Door
from courtpiece_gui.friends.store import FriendsStore
from courtpiece_gui.friends.visit import Visit
from courtpiece_gui.i18n.language import tr
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell


def open_friends(shell: Shell, typed_code: str = "") -> None:
    store = shell.findChild(FriendsStore) or FriendsStore(
        shell.home, lambda rules: shell.settings.name_of(rules), shell
    )
    door = Door(store, shell.settings, typed_code)
    door.chosen.connect(partial(_set_out, shell, store))
    shell.sheets.open(door)


def _set_out(shell: Shell, store: FriendsStore, destination: Destination, typed_code: str) -> None:
    visit = Visit(shell, store, destination)
    visit.failed.connect(partial(_come_back, shell, typed_code))


def _come_back(shell: Shell, typed_code: str, why: str) -> None:
    open_friends(shell, typed_code)
    shell.sheets.open(Message(tr("Play with friends"), why))
