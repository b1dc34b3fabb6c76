"""Adjusts a TrueType font in memory, in the few ways that Qt has no setting for."""

import struct
from collections.abc import Iterator

_CURSIVE, _EXTENSION = 3, 9
_BY_COORDINATES = 1


class FontFile:
    """The offsets are those of the OpenType specification."""

    def __init__(self, data: bytes) -> None:
        self._data = bytearray(data)
        self._tables: dict[bytes, slice] = {}
        for record in self._records():
            tag, _, start, length = struct.unpack_from(">4sIII", data, record)
            self._tables[tag] = slice(start, start + length)

    def rename(self, old: str, new: str) -> None:
        """The two words must be of one length."""
        table = self._tables[b"name"]
        for encoding in ("ascii", "utf-16-be"):
            self._data[table] = self._data[table].replace(
                old.encode(encoding), new.encode(encoding)
            )

    def set_weight(self, weight: int) -> None:
        self._write(b"OS/2", 4, weight)

    def set_line(self, ascent_em: float, descent_em: float) -> None:
        em = self._read(self._tables[b"head"].start + 18)
        ascent, descent = round(ascent_em * em), round(descent_em * em)
        self._write(b"hhea", 4, ascent, -descent, 0)
        self._write(b"OS/2", 68, ascent, -descent, 0, ascent, descent)

    def join_by_coordinates(self) -> None:
        """Qt scatters letters that are joined by outline points, as in Noto Nastaliq Urdu 2."""
        for joins in self._cursive_subtables():
            for index in range(2 * self._read(joins + 4)):
                if anchor := self._read(joins + 6 + 2 * index):
                    struct.pack_into(">H", self._data, joins + anchor, _BY_COORDINATES)

    def __bytes__(self) -> bytes:
        for record, table in zip(self._records(), self._tables.values(), strict=True):
            if table != self._tables[b"head"]:  # Its checksum has a rule of its own.
                content = self._data[table] + bytes(3)
                words = struct.unpack_from(f">{len(content) // 4}I", content)
                struct.pack_into(">I", self._data, record + 4, sum(words) % 2**32)
        return bytes(self._data)

    def _records(self) -> range:
        return range(12, 12 + 16 * self._read(4), 16)

    def _cursive_subtables(self) -> Iterator[int]:
        positions = self._tables[b"GPOS"].start
        lookups = positions + self._read(positions + 8)
        for lookup in self._offsets(lookups, count_at=0):
            for subtable in self._offsets(lookup, count_at=4):
                kind, further = self._read(lookup), 0
                if kind == _EXTENSION:
                    kind, further = struct.unpack_from(">HI", self._data, subtable + 2)
                if kind == _CURSIVE:
                    yield subtable + further

    def _offsets(self, start: int, count_at: int) -> list[int]:
        count = self._read(start + count_at)
        offsets = struct.unpack_from(f">{count}H", self._data, start + count_at + 2)
        return [start + offset for offset in offsets]

    def _read(self, place: int) -> int:
        return int.from_bytes(self._data[place : place + 2])

    def _write(self, tag: bytes, offset: int, *values: int) -> None:
        struct.pack_into(f">{len(values)}h", self._data, self._tables[tag].start + offset, *values)
