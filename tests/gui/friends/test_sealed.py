"""A game that the app hosts crosses the network sealed."""

import json
from urllib.parse import urlsplit

import pytest

from courtpiece_gui.friends import invite_panel
from engine.presentation.words import relay
from engine.presentation.words.relay import NO_SEALING
from tests.gui.friends.support import play_together, room_server
from tests.support.leaks import secrets_in
from tests.support.wiretap import Wiretap


def seat_of(friend):
    return json.loads((friend.folder / "friends.json").read_bytes())["booking"]


@pytest.mark.parametrize("way", ["link", "typed code", "plain server"])
def test_what_a_neighbour_can_overhear(arrive, serve, way):
    asha, bilal = arrive("asha"), arrive("bilal")
    link = asha.host("Asha Devi", serve(room_server()) if way == "plain server" else None).link
    tap = Wiretap(link.partition("/#")[0])
    fragment = urlsplit(link).fragment
    code = fragment[:6]
    bilal.join(f"{serve(tap.listening())}/#{fragment if way == 'link' else code}", "Bilal Khan")
    terms = bilal.sees()
    asha.press("Start the match")
    play_together((asha, bilal), lambda snapshot: snapshot.view.board.tricks)
    secrets = ["Asha Devi", "Bilal Khan", code, seat_of(bilal)["token"], f'"{bilal.view.hand[0]}"']
    if way == "plain server":  # So the tap does hear what there is to hear.
        assert set(secrets_in(tap.overheard, *secrets)) > set(secrets)
        assert "Not encrypted." in terms
    else:
        assert secrets_in(tap.overheard, *secrets[:-1]) == []
        assert "Encrypted." in terms
        assert fragment == f"{code}.{seat_of(bilal)['host_key']}"


def test_a_link_leads_only_to_the_host_whose_key_it_has(arrive, serve):
    asha, bilal = arrive("asha"), arrive("bilal")
    link = asha.host().link
    fragment = urlsplit(link).fragment
    tap = Wiretap(serve(room_server()))
    bilal.open_friends("Bilal Khan")
    for wrong in (link[:-64] + "ab" * 32, f"{serve(tap.listening())}/#{fragment}"):
        bilal.write(bilal.sheet.code, wrong)
        bilal.press("Join")
        bilal.wait_for(relay.OTHER_HOST)
        bilal.press("OK")
    assert tap.overheard and secrets_in(tap.overheard, "Bilal Khan", fragment[:6]) == []
    bilal.write(bilal.sheet.code, link[:-9])
    bilal.press("Join")
    assert "cut short" in bilal.sees()


def test_a_host_keeps_its_key_from_game_to_game(arrive):
    asha = arrive("asha")
    first = asha.host().link
    asha.window.close()
    second = arrive("asha").host().link
    assert first != second and first[-64:] == second[-64:]


def test_a_host_whose_copy_cannot_seat_phones_is_told(arrive, monkeypatch, tmp_path):
    monkeypatch.setattr(invite_panel, "TWEETNACL", tmp_path / "missing.js")
    asha = arrive("asha")
    asha.host()
    assert NO_SEALING in asha.sees()
