import os
from typing import Any

import js
from pyodide.ffi import to_js

from .exceptions import CryptoError

random = os.urandom


def call(function: str, *arguments: bytes) -> bytes:
    """One of TweetNaCl's, such as "box.before". It gives nothing where a box is not genuine."""
    found: Any = js.nacl
    for name in function.split("."):
        found = getattr(found, name)
    result = found(*map(to_js, arguments))
    if not hasattr(result, "to_bytes"):
        raise CryptoError(function)
    return bytes(result.to_bytes())
