"""The room protocol: one JSON object to a WebSocket message, told apart by its "type".

A client connects to `/ws?code=CODE` and sends `join`, or to `/ws` and sends `create`. It gets
`welcome`, and from then on `room` and `table` whenever either changes. Unknown fields are ignored.
"""

from enum import StrEnum, auto
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct

from engine.helpers.base32 import ALPHABET
from engine.language.speech import phrase
from engine.record import SeatNumber
from engine.score import MatchEnd, Result, Score
from engine.snapshot import Event

PROTOCOL = 1
PAGE_VERSION = 3
"""Goes up whenever `display` changes, since a published page may meet a host of any release."""

GREETINGS = {
    "hello": phrase("Hello!"),
    "good-luck": phrase("Good luck!"),
    "well-played": phrase("Well played!"),
    "thanks": phrase("Thanks for the game!"),
    "back-soon": phrase("Back in a moment."),
}
"""The only words that pass between players, and only between deals, so nobody can signal."""

PORTRAITS = 8
CODE_LENGTH = 6

_Item = TypeVar("_Item")
BySeat = Annotated[tuple[_Item, ...], Meta(min_length=4, max_length=4)]
_Code = Annotated[str, Meta(pattern=rf"^[{ALPHABET}]{{{CODE_LENGTH}}}\Z")]
_Short = Annotated[str, Meta(max_length=200)]
PortraitNumber = Annotated[int, Meta(ge=0, lt=PORTRAITS)]


class _Message(Struct, frozen=True, kw_only=True, tag=str.lower):
    pass


# From a client.


class _Opening(_Message, frozen=True, kw_only=True):
    protocol: int
    name: _Short = ""
    language: _Short | None = None
    """Given by a client that holds no rules: `room` and `table` then carry a `display`."""
    portrait: PortraitNumber | None = None
    ticket: Annotated[str, Meta(min_length=22, max_length=200)] | None = None
    """A secret of the client's own making, which becomes its token. So a retry takes one seat."""


class Create(_Opening, frozen=True, kw_only=True):
    rules: dict[str, Any]


class Join(_Opening, frozen=True, kw_only=True):
    token: _Short | None = None
    """From an earlier `welcome`, to take that seat back."""


class Sit(_Message, frozen=True):
    """In the lobby: move to a bot's seat. The owner may also swap with a person."""

    seat: SeatNumber


class Configure(_Message, frozen=True):
    """The owner, in the lobby."""

    rules: dict[str, Any] | None = None
    levels: BySeat[_Short] | None = None
    change: tuple[_Short, Any] | None = None
    """One option and its value. Those that conflict with it give way."""
    level: tuple[SeatNumber, _Short] | None = None
    length: tuple[_Short, int] | None = None
    """`match_end` and `match_target` alone, so that it cannot undo an edit that was just sent."""
    keep_length: bool = False
    """If `rules` are of the game that the room has, the match stays as long as it was."""
    answers: dict[str, Any] | None = None
    """The options that the rule finder asked about. The rest stay, where they fit."""


class Start(_Message, frozen=True):
    """The owner: in the lobby, or for a rematch."""


class Lobby(_Message, frozen=True):
    """The owner, after a match: go back to the lobby."""


class Remove(_Message, frozen=True):
    """The owner, at any time. A bot takes the seat."""

    seat: SeatNumber


class HandOver(_Message, frozen=True, tag="hand_over"):
    """The owner, at any time: give the room to a person who is present."""

    seat: SeatNumber


class Admit(_Message, frozen=True):
    """The owner seats a waiting guest: in a bot's seat at the next deal, an absentee's at once."""

    guest: int
    seat: SeatNumber | None
    """None turns them away."""


class End(_Message, frozen=True):
    """The owner: abandon the match, and go back to the lobby."""


class Portrait(_Message, frozen=True):
    portrait: PortraitNumber


class Ping(_Message, frozen=True):
    """Answered by `pong`. A page cannot see the WebSocket's own heartbeat."""


class Leave(_Message, frozen=True):
    """Give the seat up for good. Merely closing the connection keeps it."""


class Greet(_Message, frozen=True):
    greeting: _Short


class Back(_Message, frozen=True):
    """Take the seat back from the bot that covered it."""


class Move(_Message, frozen=True):
    """One of the `choices` of the `table` with this generation. A stale one is dropped."""

    generation: int
    choice: _Short


FromClient = (
    Create
    | Join
    | Sit
    | Configure
    | Start
    | Lobby
    | Remove
    | Leave
    | Greet
    | Back
    | Move
    | HandOver
    | Admit
    | End
    | Portrait
    | Ping
)


# From the server.


class Welcome(_Message, frozen=True):
    protocol: int
    code: _Code
    token: Annotated[str, Meta(min_length=1, max_length=200)]


class Chair(Struct, frozen=True, kw_only=True):
    name: _Short
    """Empty for a bot."""
    level: _Short
    """The bot that has this seat, or would have it."""
    state: Literal["bot", "present", "away", "covered"]
    """An `away` person has lost the connection. A `covered` one is being played for."""
    grace_s: float | None = None
    """How long from now until a bot covers this seat, if that is coming."""
    ready: bool = False
    """Has asked for the next deal."""
    present: bool = False
    """Connected, though perhaps covered."""
    portrait: PortraitNumber | None = None
    owed_the_room: bool = False
    """They were the owner when they went away, and will be again on their return."""
    runs_the_game: bool = False
    """Their computer hosts the room, so a later owner cannot remove them."""


class Guest(Struct, frozen=True):
    """Somebody who waits at the door."""

    number: int
    name: str
    seat: SeatNumber | None = None
    """Theirs at the next deal, once the owner has agreed."""


class Room(_Message, frozen=True):
    code: _Code
    you: SeatNumber
    owner: SeatNumber
    phase: Literal["lobby", "playing", "over"]
    rules: dict[str, Any]
    seats: BySeat[Chair]
    may_greet: bool
    display: dict[str, Any] | None = None
    waiting: Annotated[tuple[Guest, ...], Meta(max_length=200)] = ()
    wait_s: float | None = None
    """How long from now until the next deal, or until a trick that waits leaves the table."""
    waits_for_relay: bool = False
    """A player is cut off, so the bots and every clock have stopped."""
    waits_for_host: bool = False
    """That player is the host, whose phone runs the room."""


class Waiting(_Message, frozen=True):
    """In place of `room` and `table`, for one at the door. It holds only what is public."""

    owner: str
    is_admitted: bool
    heading: str = ""
    """This and the rest are in the client's language, or in English."""
    lines: tuple[str, ...] = ()
    trick: tuple[str, ...] = ()


class Pong(_Message, frozen=True):
    pass


class Table(_Message, frozen=True):
    """One seat's snapshot. Cards and actions are spelled as in the bot protocol."""

    generation: int
    event: Event
    dealer: SeatNumber
    redeals: int
    hand: tuple[str, ...]
    hidden: str | None
    actions: tuple[str, ...]
    shown: tuple[str, ...]
    """The cards of a redeal."""
    choices: tuple[str, ...]
    """The actions and the requests, such as "claim" or "next_deal", that are open to this seat."""
    score: Score
    """Before this deal."""
    earlier: tuple[Result, ...] | None
    """Sent when a deal is dealt or resumed. Otherwise it stays as it was."""
    result: Result | None
    end: MatchEnd | None
    open_hands: tuple[str, ...]
    open_actions: tuple[str, ...]
    """The deal's full record. Both are empty until it has ended."""
    elapsed_s: float
    trick_waits: bool
    automatic: bool
    display: dict[str, Any] | None = None
    ace_seed: int | None = None
    """For showing the first caller being found by an ace. It has nothing to do with the deal."""


class Greeted(_Message, frozen=True):
    seat: SeatNumber
    greeting: str


class Finished(_Message, frozen=True):
    """The record of a match that is over. It is sent again on each return to the room."""

    record: str


class Trouble(StrEnum):
    # These close the connection.
    WRONG_CODE = auto()
    TOO_MANY_TRIES = auto()
    ROOM_FULL = auto()
    OTHER_PROTOCOL = auto()
    SERVER_FULL = auto()
    NO_NEW_ROOMS = auto()
    REMOVED = auto()
    REPLACED = auto()
    ROOM_CLOSED = auto()
    MALFORMED = auto()
    TOO_FAST = auto()
    LOST_KEY = auto()
    # This does not.
    NOT_ALLOWED = auto()

    @classmethod
    def _missing_(cls, value: object) -> "Trouble":
        """One that this release does not know comes from a server of another release."""
        return cls.OTHER_PROTOCOL


TROUBLES = {
    Trouble.WRONG_CODE: phrase("No game has that code. Check it, or ask the host for a new one."),
    Trouble.TOO_MANY_TRIES: phrase("Too many wrong codes were tried. Try again in a moment."),
    Trouble.ROOM_FULL: phrase("All four seats of that game are taken."),
    Trouble.OTHER_PROTOCOL: phrase("The host has another version of Court Piece. Update both."),
    Trouble.SERVER_FULL: phrase("The server can take no more games for now."),
    Trouble.NO_NEW_ROOMS: phrase("Only the host can start a game here. Ask for a code."),
    Trouble.REMOVED: phrase("You no longer have a seat in that game."),
    Trouble.REPLACED: phrase("Your seat is now open in another window or on another device."),
    Trouble.ROOM_CLOSED: phrase("That game has been closed."),
    Trouble.MALFORMED: phrase("The server could not understand a message."),
    Trouble.TOO_FAST: phrase("Too many messages were sent too quickly."),
    Trouble.LOST_KEY: phrase("The server lacks the key to that saved game. Your seat is kept."),
    Trouble.NOT_ALLOWED: phrase("That cannot be done now."),
}


class TroubleError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Refused(_Message, frozen=True):
    trouble: Trouble
    text: str
    """Its sentence, in the client's language if it gave one."""


FromServer = Welcome | Room | Table | Greeted | Finished | Refused | Waiting | Pong
