"""One of the players of `tests.benchmarks.relay`, inside its own network namespace."""

import asyncio
import sys
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from threading import Thread

NAMES = ("Asha", "Bilal", "Chandni", "Dara")
"""The host, the desktop guest and the two phones."""
PORTS = (18081, 18082)
_SITE_PORT = 18080
_PATIENCE_S = 600


async def joined(connect, delay_s, reader, writer):
    async def carry(source, sink):
        later = partial(asyncio.get_running_loop().call_later, delay_s)
        with suppress(OSError):
            while data := await source.read(65536):
                later(sink.write, data)
        later(sink.close)

    try:
        far_reader, far_writer = await connect()
    except OSError:
        writer.close()
    else:
        with suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))


async def lead_to_brokers(folder):
    for port in PORTS:
        onward = partial(asyncio.open_unix_connection, folder / str(port))
        await asyncio.start_server(partial(joined, onward, 0), "127.0.0.1", port)
    await asyncio.Event().wait()


def note(name, folder, card):
    with (folder / f"{name}.cards").open("a") as file:
        print(card, file=file)


def link_in(folder):
    while not (folder / "link").exists():
        time.sleep(0.2)
    return (folder / "link").read_text()


def at_a_desktop(name, folder):
    from PySide6.QtWidgets import QApplication

    from courtpiece_gui.app.window import MainWindow
    from courtpiece_gui.friends.store import FriendsStore
    from courtpiece_gui.look import theme
    from courtpiece_gui.table import clicks
    from engine.online.relay.brokers import Broker
    from engine.progress.home import Home
    from engine.progress.settings import Settings, write_settings
    from tests.gui import driver
    from tests.gui.friends.support import Friend
    from tests.support.deals import rules_of

    driver._PATIENCE_S, clicks.time = _PATIENCE_S, driver.Clock()
    theme.dress(app := QApplication())
    home, is_host = folder / name, name == NAMES[0]
    is_back = home.exists()
    if not is_back:
        home.mkdir()
        rules = rules_of("double-sar", match_end="deals", match_target=1, redeal="never")
        settings = Settings(speed="instant", tutorial_offered=True).with_rules(rules)
        (home / "settings.json").write_bytes(write_settings(settings))
    FriendsStore(Home(home), str, app).remember(
        brokers=tuple(Broker(f"ws://127.0.0.1:{port}") for port in PORTS),
        uses_shipped_brokers=False,
        knows_of_relay=True,
        site=f"http://127.0.0.1:{_SITE_PORT}",
    )
    player = Friend(MainWindow(Home(home), Random()), home, clicks.time)
    if is_back:
        player.come_back()
    elif is_host:
        player.open_friends(name)
        player.press("Anywhere")
        player.press("Host")
        player.wait_for("Connected.")
        player.press("Copy link")
        (folder / "draft").write_text(app.clipboard().text())
        (folder / "draft").rename(folder / "link")
        player.wait_until(lambda: all(each in player.sees() for each in NAMES))
        player.press("Start the match")
    else:
        player.join(link_in(folder).partition("#")[2], name, expect=NAMES[0])

    def has_finished():
        time.sleep(0.05)
        if player.is_at_table and player.table.choices() and player.view.on_turn:
            action = player.view.legal()[0]
            if player.view.legal_cards():
                note(name, folder, action)
            player.take(action)
        return player.history() and (not is_host or (folder / "over").exists())

    player.wait_until(has_finished)
    player.window.close()


def at_a_phone(name, folder):
    sys.path.append("packaging")
    import static_site
    from tests.engine.web import phone as phones
    from tests.engine.web.chromium import open_chromium

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    static_site.build_page(site := folder / name / "site", brokers=())
    server = ThreadingHTTPServer(("127.0.0.1", _SITE_PORT), partial(Quiet, directory=site))
    Thread(target=server.serve_forever, daemon=True).start()
    phones.PATIENCE_S = _PATIENCE_S
    with open_chromium(folder / name) as browser:
        phone = phones.Phone(browser, "")
        phone.open(url=link_in(folder))
        phone.type("#name", name)
        phone.tap("#join")
        while True:
            while not phone.read(f"{phones.PLAYABLE}, #table [data-choice], {phones.RESULT}"):
                time.sleep(0.2)
            if phone.read(phones.RESULT):
                return
            for card in phone.cards(phones.PLAYABLE)[:1]:
                note(name, folder, card)
            phone.take_turn()


if __name__ == "__main__":
    name, folder = sys.argv[1], Path(sys.argv[2])
    Thread(target=asyncio.run, args=(lead_to_brokers(folder),), daemon=True).start()
    (at_a_desktop if name in NAMES[:2] else at_a_phone)(name, folder)
