"""Reading and writing records."""

import json

import pytest

from engine.errors import IllegalError, InputError, MalformedError, NewerVersionError
from engine.helpers.documents import MOST_BYTES
from engine.record import read_record, salvage_record, write_record
from engine.snapshot import Seat
from tests.support import FIXTURES
from tests.support.deals import match_of, rules_of

VERSION_1 = (FIXTURES / "record-v1.courtpiece").read_bytes().replace(b"\r\n", b"\n")
MATCH = match_of(rules_of("hokm"), "10000000", "01")
TEXT = write_record(MATCH).decode()


def edited(*path, to):
    """The record with one value changed."""
    document = parent = json.loads(TEXT)
    for step in path[:-1]:
        parent = parent[step]
    parent[path[-1]] = to
    return json.dumps(document).encode()


def test_version_1_is_read_and_written_as_it_always_was():
    match = read_record(VERSION_1)
    assert match.rules == rules_of("hidden-rung", first_pickup=4)
    assert match.seats[:2] == (Seat("عائشہ"), Seat("Bilal", "casual"))
    assert [each.winner for each in match.results] == [None, 0]
    assert (match.elapsed_s, match.undos, match.hints, match.deal.hidden) == (95.5, 2, 1, "4S")
    assert write_record(match) == VERSION_1


def test_what_is_optional_on_reading_is_always_written():
    bare = {"format": "courtpiece", "version": 1, "rules": {"preset": "hokm"}, "deals": []}
    written = json.loads(write_record(read_record(json.dumps(bare).encode())))
    assert written.keys() - bare.keys() == {"id", "started", "seats", "elapsed_s", "abandoned"}
    assert written["seats"] == [{"name": ""}] * 4
    assert len(written["rules"]) == 22


def with_cards(change):
    document = json.loads(TEXT)
    for deal in document["deals"]:
        for key in ("hands", "actions"):
            deal[key] = list(map(change, deal[key]))
    return json.dumps(document, ensure_ascii=False).encode()


LENIENT = {
    "lower case": TEXT.lower().encode(),
    "upper case": TEXT.upper().replace("FALSE", "false").replace("TRUE", "true").encode(),
    "tens as 10": with_cards(lambda text: text.replace("T", "10")),
    "suit symbols": with_cards(lambda text: text.translate(str.maketrans("SHDC", "♠♥♦♣"))),
    "emoji suits": with_cards(lambda text: text.replace("H", "♥\ufe0f")),
    "commas": with_cards(lambda text: text.replace(" ", ",")),
    "extra spaces": with_cards(lambda text: f" {text} ".replace(" ", " \xa0\t")),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 without a mark": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "a code fence": f"```json\n{TEXT}```\n".encode(),
    "an unknown field": edited("comment", to={"text": "[" * 99, "odds": float("nan")}),
    "an unknown field in a deal": edited("deals", 0, "comment", to="well played"),
    "a null for an optional field": edited("elapsed_s", to=None),
    "a null in a deal": edited("deals", 0, "undos", to=None),
    "seats as names": edited("seats", to=["A", "B", "C", {"name": None}]),
    "32 levels": edited("comment", to=json.loads("[" * 31 + "]" * 31)),
    "exactly 16 MB": TEXT.encode().ljust(MOST_BYTES),
}


@pytest.mark.parametrize("form", LENIENT)
def test_it_is_read_as_people_write_it(form):
    match = read_record(LENIENT[form])
    assert (match.rules, match.logs) == (MATCH.rules, MATCH.logs)


FIRST, SECOND = json.loads(TEXT)["deals"]
MALFORMED = {
    "empty": b" \n",
    "not UTF-8 or UTF-16": b'{"id": "Jos\xe9"}',
    "line 3, column": TEXT[:-40].encode(),
    "comma too many at line 3": TEXT.replace("}\n]}", "},\n]}").encode(),
    "not a JSON object": b"[]",
    "far too long": b'{"version": ' + b"1" * 5000 + b"}",
    '"Version" is given twice': b'{"version": 1, "Version": 2}',
    '"format"': edited("format", to="bridge"),
    '"version"': edited("version", to=0),
    "16 MB": TEXT.encode().ljust(MOST_BYTES + 1),
    "32 levels": edited("comment", to=json.loads("[" * 32 + "]" * 32)),
    "10,000 deals": edited("deals", to=[{}] * 10_001),
    "no preset": edited("rules", to={}),
    '"rummy" is not a preset': edited("rules", "preset", to="rummy"),
    '"jokers" is unknown': edited("rules", "jokers", to=True),
    r"\$.elapsed_s": edited("elapsed_s", to=float("nan")),
    r"Deal 2: .*\$.dealer": edited("deals", 1, "dealer", to=4),
    r"Deal 1: .*\$.hands": edited("deals", 0, "hands", to=FIRST["hands"][:3]),
    "Deal 1: Seat 2 needs 13 cards, and has 1": edited("deals", 0, "hands", 2, to="AS"),
    'Deal 1: "1S" is not a card': edited("deals", 0, "hands", 2, to="1S"),
    "Deal 1: .. is dealt more than once": edited("deals", 0, "hands", 2, to=FIRST["hands"][0]),
    'Deal 2, action 1 .*"X" is not a suit': edited("deals", 1, "actions", 0, to="trump X"),
    'Deal 2, action 3 .*"pass" is not an action': edited("deals", 1, "actions", 2, to="pass"),
    "Deal 2, action 2 .*reveal do not": edited("deals", 1, "actions", 1, to="reveal 7H"),
}
ILLEGAL = {
    "Deal 2: .*seat 3's turn to deal": edited("deals", 1, "dealer", to=0),
    "Deal 2: .*before it is unfinished": edited("deals", to=[SECOND, FIRST]),
    "Deal 2: The match is already over": edited("rules", "match_target", to=1),
    "Deal 1, action 34 .*already over": edited("deals", 0, "actions", to=[*FIRST["actions"], "AS"]),
    "Deal 2, action 1 .*no redeal": edited("deals", 1, "actions", 0, to="redeal"),
    "Deal 2, action 2 .*not in the player's hand": edited("deals", 1, "actions", 1, to="AS"),
    "Deal 2, action 3 .*follow suit": edited("deals", 1, "actions", 2, to="8D"),
}


@pytest.mark.parametrize("message", MALFORMED)
def test_a_malformed_record_is_refused_with_its_cause_and_place(message):
    with pytest.raises(MalformedError, match=message):
        read_record(MALFORMED[message])


@pytest.mark.parametrize("message", ILLEGAL)
def test_an_illegal_record_is_refused_with_its_cause_and_place(message):
    with pytest.raises(IllegalError, match=message):
        read_record(ILLEGAL[message])


def test_a_newer_version_is_refused_before_its_rules_are_read():
    with pytest.raises(NewerVersionError, match="version 3"):
        read_record(b'{"format": "courtpiece", "version": 3, "rules": {"jokers": 2}}')


def test_a_message_is_one_short_line_whatever_it_quotes():
    with pytest.raises(InputError) as raised:
        read_record(edited("deals", 0, "actions", 0, to="no\n{x}" * 9999))
    assert str(raised.value).isprintable()
    assert len(str(raised.value)) < 400


def test_salvage_keeps_everything_before_the_fault():
    match, fault = salvage_record(edited("deals", 1, "actions", 2, to="pass"))
    assert (match.results, match.deal.actions) == (MATCH.results, MATCH.deal.actions[:2])
    assert "action 3" in str(fault)


def test_a_broken_name_can_be_written_again():
    match = read_record(edited("seats", 0, "name", to="A\ud83d"))
    assert read_record(write_record(match)).seats[0].name == "A?"


def test_the_name_of_the_rules_is_kept_and_may_be_missing():
    named = read_record(edited("rules_name", to="Nani’s 🌶️"))
    assert read_record(write_record(named)).rules_name == "Nani’s 🌶️"
    assert "rules_name" not in json.loads(write_record(read_record(edited("rules_name", to=None))))
