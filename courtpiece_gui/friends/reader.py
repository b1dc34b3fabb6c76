"""Reads what a server sends. Anybody may run one, so nothing reaches the window unchecked."""

import logging

import msgspec

from engine.cards import HAND_SIZE, SEATS
from engine.errors import InputError
from engine.house_rules import read_rules
from engine.language.speech import phrase
from engine.match import Match
from engine.presentation.beats import beats_of
from engine.presentation.words import results, status
from engine.record import read_record
from engine.room_protocol.messages import (
    Finished,
    FromServer,
    Greeted,
    Pong,
    Refused,
    Room,
    Table,
    Trouble,
    TroubleError,
    Waiting,
    Welcome,
)
from engine.room_protocol.wire import snapshot_of
from engine.score import Result
from engine.session.session import Update

News = Welcome | Room | Update | Greeted | Match | Refused | Waiting | Pong

GARBLED = phrase("The server sent something that Court Piece cannot understand.")

_decode = msgspec.json.Decoder(FromServer).decode
_log = logging.getLogger(__name__)


class Reader:
    """One for each connection, since a `table` builds on the messages before it."""

    def __init__(self) -> None:
        self._room: Room | None = None
        self._earlier: tuple[Result, ...] = ()

    def read(self, text: str | bytes) -> News:
        try:
            return self._checked(_decode(text))
        except TroubleError:
            raise
        except Exception as error:  # The rules may raise anything at an impossible position.
            _log.warning("A server's message could not be read: %.200r", error)
            raise InputError(GARBLED) from error

    def _checked(self, message: FromServer) -> News:
        match message:
            case Room():
                try:
                    read_rules(message.rules)
                except InputError as error:  # They come from a later release.
                    raise TroubleError(Trouble.OTHER_PROTOCOL) from error
                self._room = message
            case Table():
                return self._update_of(message)
            case Finished(record=record):
                _require(self._room is not None, "order")
                return read_record(record.encode())
        return message

    def _update_of(self, table: Table) -> Update:
        if self._room is None:
            raise ValueError("order")
        _require(len(set(table.hand)) == len(table.hand) <= HAND_SIZE, "hand")
        _require(len(table.open_hands) in (0, len(SEATS)), "open hands")
        snapshot = snapshot_of(table, self._room, self._earlier)
        _require(all(len(hand) == HAND_SIZE for hand in snapshot.open_hands), "open hands")
        for result in snapshot.results:
            _require(result.dealer in SEATS and result.next_dealer in SEATS, "dealer")
            _require(result.winner in (None, 0, 1), "winner")
        update = Update(table.generation, table.event, snapshot)

        # A rehearsal, so that what cannot be shown fails here and not halfway through a frame.
        beats_of(snapshot, table.event)
        status.prompt(snapshot)
        status.trump(snapshot)
        if snapshot.result and snapshot.open_hands:
            results.deal_reasons(snapshot, snapshot.result)

        self._earlier = snapshot.earlier
        return update


def _require(is_sound: bool, what: str) -> None:
    if not is_sound:
        raise ValueError(what)
