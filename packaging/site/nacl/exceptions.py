class CryptoError(Exception):
    pass
