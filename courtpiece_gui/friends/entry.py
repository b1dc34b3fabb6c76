"""The way in from the start screen."""

from collections.abc import Callable
from functools import partial

from courtpiece_gui.friends.connection import Destination
from courtpiece_gui.friends.host_or_join import HostOrJoin
from courtpiece_gui.friends.room_screens import RoomScreens
from courtpiece_gui.friends.store import FriendsStore
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from engine.language.speech import tr


def open_friends(shell: Shell, score_pad: Callable[[], object], typed_code: str = "") -> None:
    store = shell.findChild(FriendsStore) or FriendsStore(shell.home, lambda: shell.game, shell)
    sheet = HostOrJoin(store, shell.settings, typed_code, score_pad)
    sheet.chosen.connect(partial(_connect, shell, store, partial(open_friends, shell, score_pad)))
    sheet.sheet_wanted.connect(shell.sheets.open)
    shell.sheets.open(sheet)


def _connect(
    shell: Shell,
    store: FriendsStore,
    reopen: Callable[[str], object],
    destination: Destination,
    typed_code: str,
) -> None:
    screens = RoomScreens(shell, store, destination)
    screens.failed.connect(partial(_offer_again, shell, partial(reopen, typed_code)))


def _offer_again(shell: Shell, reopen: Callable[[], object], why: str) -> None:
    reopen()
    shell.sheets.open(Message(tr("Play with friends"), why))
