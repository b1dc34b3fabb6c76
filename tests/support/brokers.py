"""Debian's Mosquitto, on loopback."""

import shutil
import socket
import subprocess
import time

import pytest

_PROGRAM = shutil.which("mosquitto") or shutil.which("/usr/sbin/mosquitto")
needs_mosquitto = pytest.mark.skipif(_PROGRAM is None, reason="mosquitto is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Broker:
    def __init__(self, folder):
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"ws://127.0.0.1:{self.port}"
        self._settings = folder / f"mosquitto-{self.port}.conf"
        self._settings.write_text(
            f"allow_anonymous true\nset_tcp_nodelay true\nlistener {self.plain_port} 127.0.0.1\n"
            f"listener {self.port} 127.0.0.1\nsocket_domain ipv4\nprotocol websockets\n"
        )
        self._process = None
        self.start()

    def start(self):
        self._process = subprocess.Popen(
            [_PROGRAM, "-c", self._settings], stderr=subprocess.DEVNULL
        )
        while self._process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.01)
        raise AssertionError("mosquitto did not start")

    def kill(self):
        self._process.kill()
        self._process.wait()
