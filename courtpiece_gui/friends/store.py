"""What is remembered between games with friends, and its file."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field, to_builtins
from msgspec.structs import replace
from PySide6.QtCore import QObject

from engine.helpers.documents import parse_document, shaped, write_document
from engine.helpers.player_text import LONGEST_NAME
from engine.match import Match
from engine.online.relay.brokers import Broker, shipped, split
from engine.online.relay.invitation import find_invitation
from engine.online.rooms.saving import RoomFolder
from engine.progress.choices_file import ChoicesFile
from engine.progress.home import Home
from engine.session.game import Game

FORMAT = "courtpiece-friends"
VERSION = 2

_Line = Annotated[str, Meta(max_length=500)]
_Key = Annotated[str, Meta(pattern="^([0-9a-f]{64})?$")]
_SITE = Path(__file__).with_name("site.txt")


class SavedSeat(Struct, frozen=True):
    """A seat to return to."""

    server: _Line
    code: _Line
    token: _Line
    hosted_port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    """Set if the server is this app's own, which must come back on the same port."""
    relay: Annotated[str, Meta(max_length=2000)] = ""
    """The invitation, if the game goes through brokers."""
    relay_secret: _Key = ""
    """The host's own key to it."""
    host_key: _Key = ""
    """The public key of the app that hosts it on the local network."""


class Memory(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    server: _Line = ""
    address: _Line = ""
    """Which of this machine's addresses goes into its invitations."""
    saved_seat: SavedSeat | None = field(default=None, name="booking")
    host_secret: _Key = ""
    """The private key with which this app hosts on the local network."""
    last_kept: _Line = ""
    """The id of the latest match that went into the history."""
    knows_of_relay: bool = False
    """The player has been told what a game through a broker involves."""
    brokers: tuple[Broker, ...] = ()
    uses_shipped_brokers: bool = True
    site: _Line | None = None
    """Where the phones' page is published. None stands for the installer's own."""

    @property
    def own_brokers(self) -> tuple[Broker, ...]:
        """The brokers to name in an invitation. Empty if only the shipped ones are used."""
        public = shipped() if self.uses_shipped_brokers and self.brokers else ()
        return (*map(Broker, public), *self.brokers)

    def with_present_brokers(self, seat: SavedSeat) -> SavedSeat:
        """A hosted game's invitation follows the settings."""
        if not (seat.relay_secret and (invitation := find_invitation(seat.relay))):
            return seat
        urls = tuple(each.for_guests for each in self.own_brokers)
        return replace(seat, relay=invitation._replace(own_brokers=urls).text)

    @property
    def phones_page(self) -> str:
        built_in = _SITE.read_text("utf-8").strip() if _SITE.exists() else ""
        return built_in if self.site is None else self.site


class FriendsStore(QObject):
    def __init__(self, home: Home, game: Callable[[], Game], parent: QObject) -> None:
        """`game` gives that of whoever is playing now."""
        super().__init__(parent)
        self.home, self._game = home, game
        self._file = ChoicesFile(home, home.config / "friends.json", _read, _write, Memory())
        self.memory = self._file.load()
        self.rooms_folder: RoomFolder | None = None
        if home.is_second_copy:  # The seat is the first window's.
            self.memory = replace(self.memory, saved_seat=None)
        else:
            self.rooms_folder = RoomFolder(home.data / "hosted", home.config / "keys", home.write)
            self.rooms_folder.seal_old_rooms()

    def remember(self, **changes: object) -> None:
        before, self.memory = self.memory, replace(self.memory, **changes)
        if not self.home.is_second_copy:
            self._file.save(before, self.memory)

    def hosted_file(self, code: str) -> Path | None:
        return self.rooms_folder.file_of(code) if self.rooms_folder else None

    def keep_once(self, code: str, match: Match, seat: int) -> None:
        """The server sends a finished match again on each return to its room."""
        known_as = match.id[:100]
        if known_as != self.memory.last_kept or not known_as:
            named = replace(match, rules_name=self._game().settings.name_of(match.rules))
            if self._game().history.keep(named, seat, only_copy=self.hosted_file(code)):
                self.remember(last_kept=known_as)


def _read(data: bytes) -> tuple[Memory, None]:
    document = parse_document(data, FORMAT, VERSION)
    if document["version"] == 1:  # Its brokers were URLs, and nobody chose to share their logins.
        urls = shaped(document.get("brokers", []), list[_Line])
        document["brokers"] = to_builtins([Broker(*split(each)) for each in urls])
    return shaped(document, Memory), None


def _write(memory: Memory) -> bytes:
    return write_document(FORMAT, VERSION, to_builtins(memory))
