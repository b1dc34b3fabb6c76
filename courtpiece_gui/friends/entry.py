"""The way in from the start screen."""

from functools import partial

from courtpiece_gui.friends.connection import Destination
from courtpiece_gui.friends.host_or_join import HostOrJoin
from courtpiece_gui.friends.room_screens import RoomScreens
from courtpiece_gui.friends.store import FriendsStore
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from engine.language.speech import tr


def open_friends(shell: Shell, typed_code: str = "") -> None:
    store = shell.findChild(FriendsStore) or FriendsStore(shell.home, lambda: shell.game, shell)
    sheet = HostOrJoin(store, shell.settings, typed_code)
    sheet.chosen.connect(partial(_connect, shell, store))
    sheet.sheet_wanted.connect(shell.sheets.open)
    shell.sheets.open(sheet)


def _connect(shell: Shell, store: FriendsStore, destination: Destination, typed_code: str) -> None:
    screens = RoomScreens(shell, store, destination)
    screens.failed.connect(partial(_offer_again, shell, typed_code))


def _offer_again(shell: Shell, typed_code: str, why: str) -> None:
    open_friends(shell, typed_code)
    shell.sheets.open(Message(tr("Play with friends"), why))
