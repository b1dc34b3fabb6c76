"""Puts a network error into words for the player."""

import errno
import sys

import aiohttp

from engine.errors import InputError
from engine.language.speech import phrase

PERMISSION_S = 30.0 if sys.platform == "darwin" else 0.0
"""macOS refuses local connections while it asks whether to allow them (Apple's TN3179)."""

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


def lacks_permission(error: Exception) -> bool:
    return bool(PERMISSION_S) and isinstance(error, OSError) and error.errno == errno.EHOSTUNREACH


def failure_of(error: Exception) -> InputError:
    return error if isinstance(error, InputError) else InputError(_sentence_for(error))


def _sentence_for(error: Exception) -> str:
    match error:
        case aiohttp.ClientProxyConnectionError() | aiohttp.ClientHttpProxyError():
            return NO_PROXY
        case aiohttp.ClientConnectorCertificateError():
            return UNTRUSTED
        case aiohttp.ClientResponseError(status=502 | 503 | 504):  # A proxy, with nothing behind.
            return UNREACHABLE
        case aiohttp.ClientResponseError() | aiohttp.RedirectClientError():
            return NOT_A_SERVER
    return NOT_PERMITTED if lacks_permission(error) else UNREACHABLE
