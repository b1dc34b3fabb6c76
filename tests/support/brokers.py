"""Debian's Mosquitto, on loopback."""

import getpass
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


def certificate_in(folder):
    """A self-signed one for loopback, and its key."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    try:
        subprocess.run([*command.split(), *names], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("openssl is needed to make a certificate")
    return certificate, key


def logins_in(folder, **passwords):
    """Lines of a broker's settings that let in these users, and nobody else."""
    file = folder / "passwords"
    file.write_text("")
    for name, password in passwords.items():
        subprocess.run(["mosquitto_passwd", "-b", file, name, password], check=True)
    return f"user {getpass.getuser()}\npassword_file {file}\nmax_packet_size 4096"


class Broker:
    def __init__(self, folder, everywhere="allow_anonymous true", on_websockets=""):
        """The last two are lines of its settings."""
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"ws://127.0.0.1:{self.port}"
        self._settings = folder / f"mosquitto-{self.port}.conf"
        self._settings.write_text(
            f"{everywhere}\nset_tcp_nodelay true\nlistener {self.plain_port} 127.0.0.1\n"
            f"listener {self.port} 127.0.0.1\nsocket_domain ipv4\nprotocol websockets\n"
            f"{on_websockets}\n"
        )
        self._process = None
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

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
