from .exceptions import CryptoError
from .secret import SecretBox
from .utils import call

PublicKey = bytes


class PrivateKey(bytes):
    @property
    def public_key(self) -> bytes:
        return call("scalarMult.base", bytes(self))


class Box(SecretBox):
    def __init__(self, own: PrivateKey, other: bytes) -> None:
        # Unlike libsodium, TweetNaCl accepts a key that makes the shared secret zero.
        if not any(call("scalarMult", bytes(own), other)):
            raise CryptoError("nobody could hold that key")
        super().__init__(call("box.before", other, bytes(own)))
