"""Puts a panel at a point of the table."""

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtWidgets import QFrame, QWidget

from courtpiece_gui.table.geometry import Geometry
from engine.presentation.places import Place, place_of
from engine.view import View

MIDDLE, TOP_LEFT, TOP, TOP_RIGHT = (0.5, 0.5), (0.0, 0.0), (0.5, 0.0), (1.0, 0.0)
RIGHT, BOTTOM = (1.0, 0.5), (0.5, 1.0)

_WIDEST_ASIDE = 330


def pin(
    widget: QWidget,
    point: QPointF,
    anchor: tuple[float, float] = MIDDLE,
    *,
    size: QSize | None = None,
    width: float | None = None,
    margin: int = 0,
) -> None:
    """Size `widget` to its content, and lay its `anchor` on `point`, `margin` inside the table."""
    table = widget.parentWidget()
    if table is None or widget.isHidden():
        return
    if layout := widget.layout():
        layout.activate()
    if size is None:
        size = widget.sizeHint().expandedTo(widget.minimumSize()).boundedTo(widget.maximumSize())
    if width is not None:
        size.setWidth(max(round(width), widget.minimumSizeHint().width()))
        size.setHeight(widget.heightForWidth(size.width()))
    x = min(point.x() - anchor[0] * size.width(), table.width() - margin - size.width())
    y = min(point.y() - anchor[1] * size.height(), table.height() - margin - size.height())
    widget.setGeometry(round(max(margin, x)), round(max(margin, y)), size.width(), size.height())


def pin_aside(
    widget: QWidget, places: Geometry, view: View | None = None, by: Place = Place.RIGHT
) -> None:
    """Between the trick and one side's cards. It grows upwards, so that its buttons stay put.

    Rather than reach a panel above, it spreads over the backs of those cards.
    """
    hides = view and view.board.face_down and place_of(view, view.board.caller) is by
    room = places.width / 2 - (218 + (208 if hides else 150)) * places.unit
    width = min(room, _WIDEST_ASIDE * places.unit)
    foot = places.from_centre(by.side * (218 + min((room - width) / places.unit, 40)), 72)
    for extra in (0, 60, 120):
        pin(widget, foot, (0 if by is Place.RIGHT else 1, 1), width=width + extra * places.unit)
        if not _touches_a_panel(widget):
            return


def _touches_a_panel(widget: QWidget) -> bool:
    reach = widget.geometry().adjusted(0, -20, 0, 0)  # The tracker may be about to gain a line.
    return any(
        isinstance(each, QFrame)
        and each.property("look") in ("panel", "slate")
        and not each.isHidden()
        and each.geometry().intersects(reach)
        for each in (widget.parent() or widget).children()
        if each is not widget
    )


def pin_bubble(bubble: QWidget, plate: QRect, place: Place, margin: int) -> None:
    if place is Place.PARTNER:
        corner = QPointF(plate.right() + 6, plate.bottom() + 12)
    else:
        corner = QPointF(plate.left() + 20, plate.top() - 14)
    pin(bubble, corner, (0, 1), margin=margin)
