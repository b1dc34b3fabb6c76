"""Compiles translations for QTranslator, as lrelease does.

It takes a few milliseconds, so no .qm file is kept that could fall behind its .ts file.
"""

import struct
from collections.abc import Container, Mapping

_MAGIC = bytes.fromhex("3cb86418caef9c95cd211cbf60a1bddd")
_HASHES, _MESSAGES = 0x42, 0x69
_END, _TRANSLATION, _SOURCE, _CONTEXT = b"\x01", 3, 6, 7


def compiled(translations: Mapping[str, str], anywhere: Container[str]) -> bytes:
    """All in the one nameless context, but for the sources that hold `anywhere`."""
    index, messages = [], bytearray()
    for source, translation in translations.items():
        index.append((_elf_hash(source.encode()), len(messages)))
        messages += _block(_TRANSLATION, translation.encode("utf-16-be"))
        context = b"" if source in anywhere else _block(_CONTEXT, b"")
        messages += _block(_SOURCE, source.encode()) + context + _END
    hashes = b"".join(struct.pack(">II", *entry) for entry in sorted(index))
    return _MAGIC + _block(_HASHES, hashes) + _block(_MESSAGES, bytes(messages))


def _block(tag: int, content: bytes) -> bytes:
    return struct.pack(">BI", tag, len(content)) + content


def _elf_hash(text: bytes) -> int:
    value = 0
    for byte in text:
        value = (value << 4) + byte
        value = (value ^ (value >> 24 & 0xF0)) & 0x0FFFFFFF
    return value or 1
