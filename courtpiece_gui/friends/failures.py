"""What can go wrong on the way to a room, besides the troubles that a server reports."""

import errno
import sys
from enum import Enum

import aiohttp

from courtpiece_gui.friends.hosting import NoPortError
from courtpiece_gui.friends.reader import GarbledError
from engine.errors import InputError
from engine.language.speech import phrase
from engine.online.relay.guest import NoBrokerError, NoHostError
from engine.online.relay.local import OtherHostError
from engine.presentation.words import relay

PERMISSION_S = 30.0 if sys.platform == "darwin" else 0.0
"""macOS refuses local connections while it asks whether to allow them (Apple's TN3179)."""


class Failure(Enum):
    UNREACHABLE = phrase(
        "The host cannot be reached. Check that the game is open there, that you are on the same "
        "network or VPN, and that no firewall is in the way."
    )
    NOT_PERMITTED = phrase(
        "The host cannot be reached. Check that the game is open there, and that Court Piece is "
        "allowed under System Settings, Privacy & Security, Local Network."
    )
    NO_PROXY = phrase("This computer’s proxy does not let the game through to that server.")
    UNTRUSTED = phrase("The server’s certificate is not trusted, so nothing was sent to it.")
    NOT_A_SERVER = phrase("Something answers at that address, but not a Court Piece server.")
    GARBLED = phrase("The server sent something that Court Piece cannot understand.")
    NO_PORT = phrase(
        "The network port for hosting is in use or blocked. Close any other copy of Court Piece, "
        "and try again."
    )
    NO_HOST = relay.NO_HOST
    OTHER_HOST = relay.OTHER_HOST
    NO_BROKER = relay.NO_BROKER


def lacks_permission(error: Exception) -> bool:
    return bool(PERMISSION_S) and isinstance(error, OSError) and error.errno == errno.EHOSTUNREACH


def failure_of(error: Exception) -> Failure | InputError:
    match error:
        case InputError():
            return error
        case aiohttp.ClientProxyConnectionError() | aiohttp.ClientHttpProxyError():
            return Failure.NO_PROXY
        case _ if lacks_permission(error):
            return Failure.NOT_PERMITTED
        case NoHostError():
            return Failure.NO_HOST
        case NoBrokerError():
            return Failure.NO_BROKER
        case OtherHostError():
            return Failure.OTHER_HOST
        case NoPortError():
            return Failure.NO_PORT
        case GarbledError():
            return Failure.GARBLED
        case aiohttp.ClientConnectorCertificateError():
            return Failure.UNTRUSTED
        case aiohttp.ClientResponseError(status=502 | 503 | 504):  # A proxy, with nothing behind.
            return Failure.UNREACHABLE
        case aiohttp.ClientResponseError() | aiohttp.RedirectClientError():
            return Failure.NOT_A_SERVER
        case _:
            return Failure.UNREACHABLE
