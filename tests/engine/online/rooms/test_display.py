"""What the phone page is told, over whole deals of every game."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from msgspec import structs

from engine.bots import LEVELS
from engine.bots.cast import CAST, of_level
from engine.cards import SEATS, turned_to_an_ace
from engine.host import TableHost
from engine.house_rules import read_rules, write_rules
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import Rules
from engine.language.speech import translating
from engine.match import Match
from engine.room_protocol.messages import Chair, Room
from engine.room_protocol.wire import faces_in, table_of
from engine.snapshot import EVENT_OF, Event, Request, Seat, Snapshot
from engine.web.display.lobby import of_room
from engine.web.display.table import of_table

GAMES = {key: game.rules for key, game in PRESETS.items()} | {
    "blind-clockwise": Rules(blind_call=True, direction="clockwise"),
    "hokm-customs": replace(PRESETS["hokm"].rules, no_trump_calls=True, call_from=13),
    "from-five": replace(PRESETS["dehla-pakad"].rules, trump="first-void-from-five"),
    "revokes": replace(PRESETS["double-sar"].rules, revoke="penalise"),
}
every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def random_deal(rules: Rules) -> Iterator[tuple[Snapshot, Event]]:
    rng = Random(1)
    host, event = TableHost(Match.start(rules, (Seat(),) * 4), rng, assists=False), Event.DEALT
    while True:
        snapshots = [host.snapshot(seat) for seat in SEATS]
        yield from ((snapshot, event) for snapshot in snapshots)
        if snapshots[0].result:
            return
        if revokers := [seat for seat in SEATS if Request.LET_STAND in snapshots[seat].requests]:
            host.request(revokers[0], Request.LET_STAND)
            event = EVENT_OF[Request.LET_STAND]
        else:
            host.act(host.turn, rng.choice(snapshots[host.turn].view.allowed()))
            event = Event.ACTED


@cache
def told_in(rules: Rules) -> list[tuple[Snapshot, dict]]:
    return [(snapshot, of_table(snapshot, event)) for snapshot, event in random_deal(rules)]


def room_of(rules: Rules) -> Room:
    seats = (
        Chair(name="Asha", level="casual", state="present"),
        Chair(name="Bilal", level="casual", state="present"),
        Chair(name="", level="expert", state="bot"),
        Chair(name="Dara", level="casual", state="covered"),
    )
    written = write_rules(rules)
    return Room("ABCDEF", 1, 0, "lobby", written, seats, may_greet=True)


@every_game
def test_no_card_is_named_that_the_seat_may_not_know(rules):
    for snapshot, told in told_in(rules):
        view, board = snapshot.view, snapshot.view.board
        known = {*view.hand, view.hidden, board.trump_card, *(play.card for play in board.plays())}
        if snapshot.ace_seed is not None:
            known |= {*turned_to_an_ace(Random(snapshot.ace_seed))}
        known |= set(getattr(board.last_action, "shown", ()))
        known |= {card for hand in snapshot.open_hands if snapshot.result for card in hand}
        assert set(re.findall(r"\b[2-9TJQKA][SHDC]\b", json.dumps(told))) <= known


@every_game
def test_the_offer_is_what_the_server_would_accept(rules):
    for snapshot, told in told_in(rules):
        offer = told["offer"]
        suits = offer["call"]["suits"] + offer["call"]["orders"] if offer["call"] else []
        suits += offer["dilemma"]["sides"] if offer["dilemma"] else []
        offered = {each["choice"] for each in (*offer["cards"].values(), *suits, *offer["buttons"])}
        accepted = set(table_of(snapshot, 0, Event.ACTED).choices)
        assert accepted - {"claim", "play_for_me"} <= offered <= accepted


@every_game
def test_the_count_of_tricks_never_runs_ahead_or_back(rules):
    taken = [0, 0]
    for snapshot, told in told_in(rules):
        if snapshot.view.seat == 1:
            for beat in (*told["beats"], {}):
                scene = told["scene"] | beat
                assert all(now >= before for now, before in zip(scene["taken"], taken, strict=True))
                assert len(scene["hand"]) <= scene["held"][0]
                taken = scene["taken"]
    assert told["result"]["reason"]


def test_a_pick_up_goes_to_the_pile_and_then_to_the_winner():
    snapshot, trick = next(
        (snapshot, tricks[-1])
        for snapshot, _ in told_in(GAMES["double-sar"])
        if (tricks := snapshot.view.board.tricks) and tricks[-1].taken > 1
    )
    landed, won, piled, collected = of_table(snapshot, Event.ACTED)["beats"]
    assert (len(landed["trick"]), landed["pile"]["count"]) == (4, trick.taken - 1)
    assert won["glowing"] == trick.winner.card
    assert (piled["to"], piled["pile"]["count"]) == ("pile", trick.taken)
    assert collected["to"] == trick.winner.seat
    assert of_table(snapshot, Event.RESUMED)["beats"] == []


@pytest.mark.parametrize(
    ("direction", "players"),
    [
        ("anticlockwise", ["Bilal: ", "Right: Expert", "Dara: Bot playing", "Asha: Host"]),
        ("clockwise", ["Bilal: ", "Asha: Host", "Dara: Bot playing", "Left: Expert"]),
    ],
)
def test_players_are_listed_as_the_guest_sees_them(direction, players):
    told = of_room(room_of(Rules(direction=direction)))
    assert ["{name}: {detail}".format(**player) for player in told["players"]] == players


def test_an_unusual_length_is_offered_beside_the_usual_ones():
    room = room_of(Rules(match_end="deals", match_target=11))
    told = of_room(room)
    assert told["lengths"][told["length"]]["text"] == "11 deals"
    assert all(read_rules(room.rules | length["rules"]) for length in told["lengths"])


def test_the_guest_is_spoken_to_through_the_translator():
    with translating(lambda text: f"«{text}»"):
        told = of_room(room_of(Rules()))
    assert all(text.startswith("«") for text in (told["game"], *told["rules"]))


@pytest.mark.parametrize("level", [*LEVELS, "of a later version"])
def test_every_bot_has_an_animals_face_of_its_own(level):
    bot, person = Chair(name="", level=level, state="bot"), room_of(Rules()).seats[0]
    seats = (bot, structs.replace(person, portrait=5), bot, bot)
    first, own, *others = faces_in(structs.replace(room_of(Rules()), seats=seats))
    assert own == 5
    assert len({first, *others} & set(of_level(level) or CAST)) == 3
