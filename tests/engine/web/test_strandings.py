"""Nobody is stranded, whoever comes late, goes away or loses the line."""

from tests.engine.web.phone import CODE, RESULT


def people(here):
    return [each and each.name for each in here.server.rooms[CODE].people]


def own_room(phone, **where):
    phone.open(**where)
    phone.type("#name", "Asha")
    phone.tap("#create")
    phone.wait_for("#lobby")


def test_the_room_passes_to_somebody_present_when_its_owner_closes_the_page(phone, here, run):
    [owner] = run(here.gather(1))
    phone.join()
    phone.wait_for("#lobby")
    assert phone.read("#start") == []
    run(owner.socket.close())
    phone.tap("#start")
    phone.wait_for("#table")


def test_leaving_while_offline_leaves_no_ghost(phone, here, run, proxy):
    own_room(phone, url=proxy.url)
    friend = run(here.join(CODE, name="Bilal"))
    phone.set_clock(patience=0.02)
    proxy.refusals = 10**6
    run(proxy.cut())
    phone.tap("#lobby-menu")
    phone.tap("dialog .leave")
    phone.tap("dialog .primary")
    phone.wait_for("#home")
    proxy.refusals = 0
    room = run(friend.until("room", lambda room: room["seats"][0]["state"] == "bot"))
    assert room["owner"] == room["you"]


def test_a_late_friend_waits_sees_no_hand_and_sits_down_at_the_next_deal(phone, here, run):
    [owner] = run(here.start(1, match_target=3))
    phone.join()
    phone.wait_for("#at-the-door")
    assert phone.read("#wait-text") == ["Waiting for Owner to let you in"]
    assert "Hokm · deal 1 of 3" in phone.read("#wait-table")[0]
    [guest] = run(owner.until("room", lambda room: room["waiting"]))["waiting"]
    run(owner.say("admit", guest=guest["number"], seat=2))
    phone.wait_until(lambda: "You play from the next deal." in phone.read("#wait-text")[0])
    assert people(here) == ["Owner", None, None, None]
    run(owner.play(until=lambda table: table["event"] == "dealt" and table["earlier"]))
    phone.wait_for("#table")
    assert people(here) == ["Owner", None, "Bilal", None]


def test_the_owner_gives_a_seat_back_and_ends_a_match(phone, here, run):
    own_room(phone)
    first = run(here.join(CODE, name="Bilal"))
    phone.wait_until(lambda: "Bilal" in phone.read("#our-team b"))
    phone.tap("#start")
    run(first.until("table"))
    run(first.socket.close())
    second = run(here.knock(CODE, name="Bilal"))
    phone.tap("#knock button")
    phone.tap("dialog .seat-2")
    assert run(second.until("room"))["you"] == 2
    assert run(second.until("table"))["event"] == "resumed"
    phone.tap("#menu")
    assert phone.read("dialog .code") == [CODE]
    phone.tap("dialog .end")
    phone.tap("dialog .primary")
    phone.wait_for("#lobby")
    assert '"abandoned": true' in run(second.until("finished"))["record"]


def test_the_plain_address_offers_the_way_back(phone, here):
    own_room(phone)
    phone.open()
    assert phone.read("#return") == [f"Return to game {CODE}"]
    phone.tap("#return")
    phone.wait_for("#lobby")
    assert people(here) == ["Asha", None, None, None]


def test_double_taps_take_one_seat_and_show_no_error(phone, here, run):
    [owner] = run(here.gather(1))
    phone.open()
    phone.type("#code", CODE)
    phone.tap("#join")
    assert "Type your name first" in phone.read("#trouble")[0]
    phone.type("#name", "Bilal")
    phone.browser.execute_script("for (const _ of 'ab') document.querySelector('#join').click()")
    phone.wait_for("#lobby")
    assert people(here) == ["Owner", None, "Bilal", None]
    run(owner.say("leave"))
    phone.wait_for("#start")
    phone.browser.execute_script("for (const _ of 'ab') document.querySelector('#start').click()")
    phone.wait_for_turn()
    assert phone.read(".toast") == ["You are the host."]


def test_a_removed_guest_needs_the_owners_word_to_come_back(phone, here, run):
    [owner] = run(here.gather(1))
    phone.join()
    phone.wait_for("#lobby")
    run(owner.say("remove", seat=2))
    phone.wait_for("#trouble:not(:empty)")
    phone.type("#name", " again")
    phone.tap("#join")
    phone.wait_for("#at-the-door")
    assert people(here) == ["Owner", None, None, None]


def test_a_newcomer_leaves_the_result_on_show(phone, here, run):
    own_room(phone)
    phone.pick("#length", "0")
    phone.tap("#start")
    while phone.wait_for_turn():
        phone.take_turn()
    newcomer = run(here.join(CODE, name="Bilal"))
    assert newcomer.latest["room"]["phase"] == "lobby"
    phone.wait_until(lambda: phone.read("#place-2 b") == ["Bilal"])
    assert phone.read(RESULT)
    phone.tap("#announcement .primary")
    assert run(newcomer.until("table"))["event"] == "dealt"


def test_a_silent_line_is_noticed_and_mended(phone, here, run, proxy):
    phone.open(url=proxy.url)
    phone.set_clock(patience=0.2)
    phone.tap("#solo")
    phone.wait_for_turn()
    proxy.is_silent = True
    phone.wait_for("#connection:not(:empty)")
    proxy.is_silent = False
    phone.wait_until(lambda: not phone.read("#connection"))
    assert phone.wait_for_turn()


def test_only_a_page_that_has_slept_dials_again(phone):
    own_room(phone)
    phone.browser.execute_script("""window.time = Date.now();
        Date.now = () => time;
        window.dialled = 0;
        WebSocket = class extends WebSocket { counted = ++dialled };""")

    def dialled_after(away_s):
        if away_s:
            phone.set_hidden(True)
            phone.browser.execute_script(f"time += {away_s * 1000}")
        phone.set_hidden(False)
        return phone.browser.execute_script("return dialled")

    assert [dialled_after(away_s) for away_s in (0, 2, 60, 0)] == [0, 0, 1, 1]


def test_the_first_connection_is_tried_again_at_a_fresh_address(phone, here, run, proxy):
    run(here.gather(1))
    proxy.refusals = 2
    phone.join(url=proxy.url)
    phone.wait_for("#lobby")
    assert len(set(proxy.sockets_asked)) == 3
