"""The record of a match: one format for the autosave, the history and shared games."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.actions import Action, Blind, Hide, Reveal, parse_action
from engine.cards import HAND_SIZE, SEATS, Card, Hand, parse_cards
from engine.errors import InputError, MalformedError
from engine.helpers.documents import parse_document, shaped
from engine.house_rules import read_rules, version_needed, write_rules
from engine.language.speech import phrase
from engine.match import DealLog, Match
from engine.score import MOST_DEALS
from engine.snapshot import Seat

FORMAT = "courtpiece"
VERSION = 2
"""The newest that is read. A record is written in the lowest that can hold it."""
SUFFIX = ".courtpiece"

SeatNumber = Annotated[int, Meta(ge=0, le=3)]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class _WrittenDeal(Struct):
    dealer: SeatNumber
    hands: Annotated[list[str], Meta(min_length=4, max_length=4)]
    actions: list[str]
    undos: Count | None = None
    hints: Count | None = None
    helped: Annotated[list[Count], Meta(max_length=60)] | None = None
    conceded: Annotated[int, Meta(ge=0, le=1)] | None = None


class _WrittenSeat(Struct):
    name: str | None = None
    level: str | None = None
    own: bool | None = None
    character: str | None = None


class _WrittenMatch(Struct):
    rules: dict[str, Any]
    deals: list[Any]
    id: str | None = None
    started: str | None = None
    seats: Annotated[list[_WrittenSeat | str], Meta(min_length=4, max_length=4)] | None = None
    elapsed_s: Annotated[float, Meta(ge=0, le=1e12)] | None = None
    abandoned: bool | None = None
    rules_name: str | None = None


def read_record(data: bytes) -> Match:
    """Replay a record, checking every action. The first fault is raised with its place."""
    match, fault = salvage_record(data)
    if fault:
        raise fault
    return match


def salvage_record(data: bytes) -> tuple[Match, InputError | None]:
    """The match up to the first fault in its deals, and that fault."""
    document = parse_document(data, FORMAT, VERSION)
    written = shaped(document, _WrittenMatch)
    if len(written.deals) > MOST_DEALS:
        raise MalformedError(phrase("It holds more than the limit of 10,000 deals."))
    seats = tuple(map(_read_seat, written.seats or ["" for _ in SEATS]))
    match = Match(
        read_rules(written.rules),
        seats,
        _text(written.id),
        _text(written.started),
        rules_name=_text(written.rules_name),
    )
    fault = None
    try:
        for number, deal in enumerate(written.deals, 1):
            for stage in _stages(match, deal, number):
                match = stage
    except InputError as error:
        fault = error
    # The clock is set last: only the latest deal can have run it out.
    match = replace(match, elapsed_s=written.elapsed_s or 0.0, abandoned=bool(written.abandoned))
    return match, fault


def write_record(match: Match) -> bytes:
    """One line for the match and one for each deal, so that people can read and edit it."""
    has_concession = any(log.conceded is not None for log in match.logs)
    heading = {
        "format": FORMAT,
        "version": max(version_needed(match.rules), 2 if has_concession else 1),
        "id": match.id,
        "started": match.started,
        "seats": [{"name": seat.name, **msgspec.to_builtins(seat)} for seat in match.seats],
        "elapsed_s": match.elapsed_s,
        "abandoned": match.abandoned,
        **({"rules_name": match.rules_name} if match.rules_name else {}),
        "rules": write_rules(match.rules),
    }
    deals = b",\n".join(map(_deal_line, match.logs))
    return _one_line(heading).removesuffix(b"}") + b', "deals": [\n' + deals + b"\n]}\n"


def _stages(match: Match, entry: object, number: int) -> Iterator[Match]:
    """The match once this deal is dealt, and after each of its actions."""
    try:
        written = shaped(entry, _WrittenDeal)
        match = match.dealt(written.dealer, _read_hands(written.hands))
    except InputError as error:
        raise type(error)(phrase("Deal {deal}: {cause}"), deal=number, cause=error) from error
    helped = tuple(written.helped or ())
    match = replace(match, undos=written.undos or 0, hints=written.hints or 0, helped=helped)
    yield match
    for index, text in enumerate(written.actions, 1):
        try:
            match = match.apply(_read_action(text))
        except InputError as error:
            raise type(error)(
                phrase('Deal {deal}, action {index} ("{action}"): {cause}'),
                deal=number,
                index=index,
                action=text,
                cause=error,
            ) from error
        yield match
    if written.conceded is not None:
        try:
            yield match.conceded_by(written.conceded)
        except InputError as error:
            raise type(error)(phrase("Deal {deal}: {cause}"), deal=number, cause=error) from error


def _read_hands(written: list[str]) -> tuple[Hand, ...]:
    hands = tuple(map(parse_cards, written))
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise MalformedError(
                phrase("Seat {seat} needs 13 cards, and has {count}."), seat=seat, count=len(hand)
            )
    [(card, times)] = Counter(card for hand in hands for card in hand).most_common(1)
    if times > 1:
        raise MalformedError(phrase("{card} is dealt more than once."), card=card)
    return hands


def _read_action(text: str) -> Action:
    action = parse_action(text)
    match action:
        case Hide(None) | Blind(Card()) | Reveal(Card()):
            raise MalformedError(phrase("In a record hide names a card; blind and reveal do not."))
    return action


def _read_seat(written: _WrittenSeat | str) -> Seat:
    seat = _WrittenSeat(written) if isinstance(written, str) else written
    level, character = (_text(each).strip().lower() for each in (seat.level, seat.character))
    return Seat(_text(seat.name), level or None, bool(seat.own), character)


def _text(written: str | None) -> str:
    """JSON can spell half a surrogate pair, which nothing could write again."""
    return (written or "").encode(errors="replace").decode()


def _deal_line(log: DealLog) -> bytes:
    unsaid = (("helped", ()), ("conceded", None))
    return _one_line(dict(item for item in asdict(log).items() if item not in unsaid))


def _one_line(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)
