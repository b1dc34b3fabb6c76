"""A family's own Mosquitto, set up as the manual says."""

import getpass
import subprocess

from engine.relay import switchboard
from tests.support.brokers import Broker, certificate_in, needs_mosquitto
from tests.support.guests import in_event_loop
from tests.support.relayed import far_venue


@needs_mosquitto
@in_event_loop
async def test_a_game_goes_through_tls_and_a_password(tmp_path, monkeypatch):
    (certificate, key), passwords = certificate_in(tmp_path), tmp_path / "passwords"
    subprocess.run(["mosquitto_passwd", "-b", "-c", passwords, "family", "p@ss"], check=True)
    broker = Broker(
        tmp_path,
        f"user {getpass.getuser()}\npassword_file {passwords}\nmax_packet_size 4096",
        f"certfile {certificate}\nkeyfile {key}",
    )
    broker.url = f"wss://family:p%40ss@127.0.0.1:{broker.port}"
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setattr(switchboard, "_trust", switchboard._trust.__wrapped__)
    try:
        async with far_venue([broker]) as far:
            owner, friend = await far.start()
        assert owner.latest["table"]["dealer"] == friend.latest["table"]["dealer"]
    finally:
        broker.kill()
