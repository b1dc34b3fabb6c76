"""Renders the game's icon in each system's format. It needs Qt, so it runs as its own program."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from project import ICON_DRAWING, ICONS, emptied

_ICO_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_LINUX_SIDES = (16, 24, 32, 48, 64, 128, 256)


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON_DRAWING)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """A header, then a 16-byte entry for each picture, then the pictures."""
    directory, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIDES)), b""
    start = len(directory) + 16 * len(_ICO_SIDES)
    for side in _ICO_SIDES:
        picture, byte = png(side), side % 256
        offset = start + len(pictures)
        directory += struct.pack("<4B2H2I", byte, byte, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in _ICNS_SIDES.items()))


def main() -> None:
    _app = QGuiApplication(["icons", "-platform", "offscreen"])
    emptied(ICONS)
    (ICONS / "courtpiece.ico").write_bytes(ico())
    (ICONS / "courtpiece.icns").write_bytes(icns())
    for side in _LINUX_SIDES:
        (ICONS / f"{side}x{side}.png").write_bytes(png(side))


if __name__ == "__main__":
    main()
