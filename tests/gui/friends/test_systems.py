"""Proxies, macOS's question and Windows's firewall, each as its maker documents it."""

import asyncio
import errno
import socket

import msgspec
import pytest

from courtpiece_gui.friends import failures, invite_panel, sockets
from tests.gui.fit import misfits
from tests.gui.friends.support import LOOPBACK, ROOM, WELCOME, scripted

LOBBY = {"ABC123": [WELCOME, msgspec.structs.replace(ROOM, phase="lobby")]}


@pytest.fixture
def set_proxy(monkeypatch):
    """No name is looked up, so nothing can leave this machine."""

    def look_up(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    return lambda proxy: monkeypatch.setenv("http_proxy", proxy)


def test_a_far_server_is_reached_through_the_systems_proxy(arrive, serve, set_proxy):
    set_proxy(serve(scripted(LOBBY)))
    bilal = arrive("bilal")
    bilal.join("http://cards.invalid/#ABC123")
    assert bilal.window.current.invitation.link == "http://cards.invalid/#ABC123"


def test_a_near_server_is_not_and_a_dead_proxy_is_named(arrive, serve, set_proxy):
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        set_proxy(f"http://{LOOPBACK}:{closed.getsockname()[1]}")
        arrive("asha").join(f"{serve(scripted(LOBBY))}/#ABC123")
        arrive("bilal").join("http://cards.invalid/#ABC123", expect=failures.NO_PROXY)


def test_what_counts_as_the_local_network():
    near = ["192.168.1.5:47610", "100.64.0.7", "[fe80::1]", "localhost", "nani-pc", "pi.local"]
    hosts = [*near, "cards.example.org", "8.8.8.8"]
    assert [each for each in hosts if sockets.is_local(f"http://{each}")] == near


@pytest.mark.parametrize(
    ("refusals", "patience_s", "expected"),
    [(3, 60, "Invite friends"), (10**6, 1e-9, failures.NOT_PERMITTED)],
    ids=["allowed", "denied"],
)
def test_macos_refuses_while_it_asks(arrive, serve, monkeypatch, refusals, patience_s, expected):
    connect, left = asyncio.SelectorEventLoop.sock_connect, iter(range(refusals))

    async def asking(*arguments):
        if next(left, None) is not None:
            raise OSError(errno.EHOSTUNREACH, "No route to host")
        await connect(*arguments)

    monkeypatch.setattr(asyncio.SelectorEventLoop, "sock_connect", asking)
    monkeypatch.setattr(failures, "PERMISSION_S", patience_s)
    bilal = arrive("bilal")
    bilal.join(f"{serve(scripted(LOBBY))}/#ABC123", expect=expected)
    assert expected in bilal.sees()


def test_a_windows_host_is_told_about_the_firewall(arrive, monkeypatch):
    monkeypatch.setattr(invite_panel, "HAS_FIREWALL", True)
    asha = arrive("asha")
    asha.host()
    assert misfits(asha.window) == []
    asha.press("Friends cannot join?")
    assert "Allow an app through firewall" in asha.sees()
