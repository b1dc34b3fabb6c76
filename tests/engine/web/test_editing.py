"""What the owner changes on a phone is what the room has, and their house rules are kept."""

import json

import pytest

from engine.house_rules import changed, conflict_of
from engine.house_rules.options import Choice, Points, Switch
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import OPTIONS
from engine.presentation.rule_form import row_of
from tests.engine.web.phone import CODE
from tests.engine.web.test_strandings import own_room
from tests.support.deals import rules_of

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
LEVELS = "#seating select"
LENGTH = {"match_end", "match_target"}
CHANGED = "dialog label:has(.chip:not([hidden])) [name]"


def room_of(here):
    return here.server.rooms[CODE]


def wait_for_rules(phone, here, rules):
    phone.wait_until(lambda: room_of(here).rules == rules)


def type_number(phone, selector, text):
    """Then a tap elsewhere, since a phone's number pad may have no Enter."""
    phone.tap(selector)
    phone.browser.execute_script("document.activeElement.select()")
    phone.browser.execute_cdp_cmd("Input.insertText", {"text": text})
    phone.tap("dialog h1")


def store(phone, **games):
    phone.open()
    for game, rules in games.items():
        script = "localStorage.setItem(...arguments)"
        phone.browser.execute_script(script, f"courtpiece.rules.{game}", json.dumps(rules))


def edit(phone, rules, key):
    """Gives the option another value by hand, and returns the rules that should follow."""
    option, old, control = OPTIONS[key], getattr(rules, key), f'dialog [name="{key}"]'
    phone.wait_for(f"{control}:enabled")
    if isinstance(option, Switch):
        new = not old
        phone.tap(control)
    elif isinstance(option, Choice):
        new = next(
            each for each in option.choices if each != old and not conflict_of(rules, key, each)
        )
        phone.pick(control, str(new))
    elif isinstance(option, Points):
        new = (old[0] + 3, old[1] + 10)
        for place, number in enumerate(new, 1):
            type_number(phone, f"{control}:nth-child({place})", str(number))
    else:
        new = old + 5
        type_number(phone, control, str(new).translate(PERSIAN_DIGITS))
    return changed(rules, key, new)


def test_every_control_of_the_editor_changes_the_rooms_rules(phone, here):
    own_room(phone)
    left = list(OPTIONS)
    for game in ("hokm", "double-sar", "single-sar", "mendikot", "troefcall"):
        standard = PRESETS[game].rules
        phone.pick("#game", game)
        wait_for_rules(phone, here, standard)
        phone.wait_until(lambda game=game: phone.read("#tagline") == [PRESETS[game].tagline])
        phone.tap("#edit-rules")
        phone.tap("dialog .more")
        length = {}
        for key in [key for key in reversed(left) if row_of(standard, key).is_live]:
            rules = rules_of(game, **length)
            if not row_of(rules, key).is_live:
                continue
            wait_for_rules(phone, here, edited := edit(phone, rules, key))
            phone.wait_for(f'dialog label:has([name="{key}"]) .chip')
            left.remove(key)
            length = {"match_end": edited.match_end, "match_target": edited.match_target}
            phone.tap("dialog .reset")
            wait_for_rules(phone, here, rules_of(game, **length))
            phone.wait_until(lambda: set(phone.read(CHANGED, "each.name")) <= LENGTH)
        phone.tap("dialog .quiet")
    assert left == []


@pytest.mark.parametrize("typed", ["13", "five", ""])
def test_a_number_that_does_not_fit_is_explained_and_put_back(phone, here, typed):
    own_room(phone)
    phone.pick("#game", "double-sar")
    phone.tap("#edit-rules")
    type_number(phone, '[name="first_pickup"]', typed or " ")
    assert phone.read("dialog .complaint") == ["Type a whole number from 2 to 12."]
    assert phone.read('[name="first_pickup"]', "each.value") == ["5"]


def test_invite_friends_takes_the_level_and_hokm_brings_its_points(phone, here):
    phone.open()
    phone.type("#name", "Asha")
    phone.pick("#first-length", "1")
    phone.pick("#first-game", "double-sar")
    phone.pick("#first-level", "beginner")
    phone.tap("#create")
    phone.wait_until(lambda: phone.read(LEVELS, "each.value") == ["beginner"] * 3)
    assert room_of(here).rules == rules_of("double-sar")
    phone.pick("#game", "hokm")
    wait_for_rules(phone, here, rules_of("hokm"))


def test_changes_made_before_any_answer_all_hold(phone, here):
    own_room(phone)
    phone.browser.execute_script(
        """const [first, second] = document.querySelectorAll(arguments[0]);
        const [game, length] = ["game", "length"].map((id) => document.getElementById(id));
        const picks = [[first, "master"], [second, "beginner"], [game, "hokm"], [length, "1"]];
        for (const [select, value] of picks) {
          select.value = value;
          select.dispatchEvent(new Event("change"));
        }""",
        LEVELS,
    )
    wait_for_rules(phone, here, rules_of("hokm", match_end="deals", match_target=3))
    phone.wait_until(lambda: phone.read(LEVELS, "each.value") == ["master", "beginner", "expert"])
    assert room_of(here).levels[2:] == ("master", "beginner")


def test_a_change_that_never_arrives_does_not_stay_on_the_screen(phone, here, run, proxy):
    own_room(phone, url=proxy.url)
    phone.tap("#edit-rules")
    proxy.is_silent, proxy.refusals = True, 10**6
    phone.tap('[name="blind_call"]')
    assert phone.read('[name="blind_call"]', "each.checked") == [True]
    run(proxy.cut())
    phone.wait_for("#connection:not(:empty)")
    assert phone.read('[name="blind_call"]', "each.checked") == [False]
    phone.tap('[name="blind_call"]')
    assert phone.read('[name="blind_call"]', "each.checked") == [False]
    assert phone.read("dialog .complaint") == ["That was not sent, because the connection is lost."]
    phone.tap("dialog .quiet")
    shown = phone.read("#lobby select", "each.value")
    phone.pick(LEVELS, "master")
    phone.pick("#game", "hokm")
    assert phone.read("#lobby select", "each.value") == shown


def test_the_finder_keeps_what_it_never_asked_about(phone, here):
    store(phone, hokm={"direction": "clockwise", "trump": "hidden", "sweep_points": 3})
    phone.tap("#which-first")
    for place in (1, 1, 1, 2, 1, 2, 5):
        phone.tap(f"dialog .answer:nth-of-type({place})")
    assert "Your other house rules for this game stay" in phone.read("dialog")[0]
    phone.tap("dialog .primary")
    phone.type("#name", "Asha")
    phone.tap("#create")
    phone.wait_for("#lobby")
    found = rules_of("hokm", direction="clockwise", no_trump_calls=True)
    wait_for_rules(phone, here, found)
    phone.tap("#edit-rules")
    phone.wait_for('[name="no_trump_calls"]:checked')
    phone.tap('[name="no_trump_calls"]')
    phone.wait_until(lambda: phone.read(CHANGED, "each.name") == ["direction"])
    phone.tap("dialog .quiet")
    for rules in (rules_of("mendikot"), rules_of("hokm", direction="clockwise")):
        phone.pick("#game", rules.preset)
        wait_for_rules(phone, here, rules)


def test_a_stand_in_is_told_keeps_their_own_rules_and_gives_way(phone, here, run):
    store(phone, hokm={"blind_call": True})
    [maker] = run(here.gather(1))
    phone.join()
    phone.wait_for("#lobby")
    run(maker.socket.close())
    phone.wait_for("#start")
    assert phone.read(".toast") == ["You are the host until Owner is back."]
    phone.pick("#game", "mendikot")
    phone.pick("#game", "hokm")
    wait_for_rules(phone, here, rules_of("hokm", blind_call=True))
    run(here.rejoin(maker))
    phone.wait_until(lambda: phone.read(".toast")[-1] == "Owner is the host.")
    assert phone.read("#start") == []


def test_the_owner_hands_the_room_over(phone, here, run):
    own_room(phone)
    friend = run(here.join(CODE, name="Bilal"))
    phone.tap("#lobby-menu")
    phone.tap("dialog .hand-over")
    run(friend.until("room", lambda room: room["owner"] == room["you"]))
    phone.wait_until(lambda: phone.read("#waiting") == ["Waiting for Bilal to start"])
