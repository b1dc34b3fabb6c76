"""What people really type and paste means the same as the clean form."""

import json
import random
from ipaddress import IPv4Address

import pytest

from engine.challenge.code import Challenge
from engine.errors import MalformedError
from engine.helpers.base32 import ALPHABET
from engine.helpers.player_text import tidy_name
from engine.house_rules.text import read_rules_text, write_rules_text
from engine.online.rooms import codes
from engine.online.rooms.people import new_person
from tests.support import FIXTURES

READERS = {
    "room code": lambda text: codes.read_invitation(text, "cards.example"),
    "room code, on the phone": codes.room_code,
    "server": codes.read_server,
    "challenge code": Challenge.from_code,
    "house rules": read_rules_text,
}
CLEAN = [
    *(("room code", each) for each in ("7K3M9P", "XKQMTP", "R2M02-187K3-M9P5")),
    *(("room code", each) for each in ("https://cards.example/~a_b/#7K3M9P", "[::1]:80/#7K3M9P")),
    *(("room code, on the phone", each) for each in ("7K3M9P", "R2M02-187K3-M9P5")),
    *(
        (field, f"http://10.0.0.2:47610/#7K3M9P.{'0a' * 32}")
        for field in ("room code", "room code, on the phone")
    ),
    *(("server", each) for each in ("192.168.1.5:8470", "cards.example", "https://a.example/b")),
    ("challenge code", "1BFX-R71N-1SBV"),
    ("house rules", "Court Piece rules: hokm; match-target=12; win-points=2/3."),
]
DRESSINGS = {
    "urdu": lambda text: text.translate(str.maketrans("0123456789.;", "۰۱۲۳۴۵۶۷۸۹\u06d4؛")),
    "arabic": lambda text: text.translate(str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩\u066b")),
    "hindi": lambda text: text.translate(str.maketrans("0123456789.", "०१२३४५६७८९।")),
    "bold": "*{}*".format,
    "italic": "try __{}__ ok".format,
    "code": "```\n{}\n```".format,
    "dashes": lambda text: text.replace("-", "\N{EN DASH}"),
    "escaped": lambda text: text.replace("-", "\\-").replace(".", "\\."),
    "quoted": "> Hello friend, please join:\n> {}\n> Thanks!".format,
    "sentence": "Use “{}”, before dinner.".format,
    "right to left": "\u200fآ جاؤ، یہ لو \u2066{}\u2069\u06d4".format,
}


def read(field, text):
    return new_person(text)[0].name if field == "name" else READERS[field](text)


@pytest.mark.parametrize("case", json.loads((FIXTURES / "typed.json").read_bytes()))
def test_what_people_typed(case):
    meant = case["means"] if case["field"] == "name" else read(case["field"], case["means"])
    assert read(case["field"], case["typed"]) == meant


@pytest.mark.parametrize("dressing", DRESSINGS)
@pytest.mark.parametrize(("field", "clean"), CLEAN)
def test_every_field_takes_every_dressing(field, clean, dressing):
    assert read(field, DRESSINGS[dressing](clean)) == read(field, clean)


def test_the_clean_forms_mean_what_they_say():
    assert read("room code", "https://a.example/~b/#7K3M9P") == (
        "https://a.example/~b",
        "7K3M9P",
        "",
    )
    assert read("room code", "R2M02-187K3-M9P5") == ("http://192.168.1.5:47610", "7K3M9P", "")
    assert read("server", "cards.example") == "https://cards.example"
    assert write_rules_text(read(*CLEAN[-1])) == CLEAN[-1][1]


def test_any_local_code_is_found_in_a_message_and_in_any_grouping():
    rng = random.Random(1)
    for _ in range(300):
        secret = "".join(rng.choices(ALPHABET, k=6))
        code = codes.local_code(IPv4Address(rng.getrandbits(32)), codes.LOCAL_PORTS[0], secret)
        whole = codes.tidied(code)
        for typed in (f"Please join {code} at 8.30", f"{whole[:6]} {whole[6:12]} {whole[12:]}"):
            assert codes.read_invitation(typed).code == secret


@pytest.mark.parametrize("typed", ["7K3M9P or 7K3M9Q", "please come", "HELLOS R2M02-187K3-M9P6"])
def test_a_doubtful_code_is_not_guessed_at(typed):
    with pytest.raises(MalformedError, match="mistyped"):
        read("room code", typed)


FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("emoji", ["🩷", "🫩", "❤\ufe0f", "👍🏽", "🇵🇰", FAMILY, SCOTLAND])
def test_a_name_keeps_an_emoji_whole_or_not_at_all(emoji):
    assert tidy_name(f" {emoji}\tGuest\u202e\0") == f"{emoji} Guest"
    long = "a" * (25 - len(emoji))
    assert tidy_name(long + emoji) == long
