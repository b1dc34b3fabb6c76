from .exceptions import CryptoError
from .utils import call, random

_NONCE = 24


class SecretBox:
    KEY_SIZE = 32

    def __init__(self, key: bytes) -> None:
        if len(key) != self.KEY_SIZE:
            raise ValueError("a key has 32 bytes")
        self._key = key

    def __bytes__(self) -> bytes:
        return self._key

    def encrypt(self, plain: bytes) -> bytes:
        nonce = random(_NONCE)
        return nonce + call("secretbox", plain, nonce, self._key)

    def decrypt(self, sealed: bytes) -> bytes:
        if len(sealed) < _NONCE:
            raise CryptoError("it is cut short")
        return call("secretbox.open", sealed[_NONCE:], sealed[:_NONCE], self._key)
