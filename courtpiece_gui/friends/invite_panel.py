"""The invitation: a code to read out, a link to send and a QR code to scan."""

import sys
from ipaddress import IPv4Address

import segno
from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from courtpiece_gui.friends import hosting
from courtpiece_gui.friends.store import FriendsStore, SavedSeat
from courtpiece_gui.look import palette
from courtpiece_gui.widgets.basics import ElidedLabel, button, column, label, row, styled
from courtpiece_gui.widgets.controls import Dropdown
from courtpiece_gui.widgets.screen_reader import announce
from engine.language.speech import tr
from engine.online.relay.host import Reach
from engine.online.relay.invitation import RelayInvitation, find_invitation
from engine.online.relay.local import TWEETNACL
from engine.online.rooms.codes import Invitation, local_code
from engine.presentation.words.relay import NO_SEALING

_QUIET_MODULES = 3
HAS_FIREWALL = sys.platform == "win32"
"""Windows drops guests without a word, unless the host allowed them when it first asked."""


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The link as a QR code"))
        self._rows: list[bytes] = []

    def show_link(self, link: str) -> None:
        self._rows = [bytes(line) for line in segno.make_qr(link).matrix]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Modules are whole device pixels, since a camera needs sharp edges."""
        ratio, count = self.devicePixelRatioF(), len(self._rows)
        side = int(self.width() * ratio)
        module = max(1, side // (count + 2 * _QUIET_MODULES))
        start = (side - module * count) // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.IVORY))
            painter.drawRoundedRect(self.rect(), 9, 9)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.scale(1 / ratio, 1 / ratio)
            ink = QColor(palette.WELL)
            for y, line in enumerate(self._rows):
                for x in (x for x, is_dark in enumerate(line) if is_dark):
                    place = QRect(start + x * module, start + y * module, module, module)
                    painter.fillRect(place, ink)


class InvitePanel(QFrame):
    firewall_help_wanted = Signal()
    relay_settings_wanted = Signal()

    def __init__(self, store: FriendsStore) -> None:
        super().__init__()
        styled(self, look="card")
        self._store = store
        self._saved_seat: SavedSeat | None = None
        self.link = self.whole_code = ""
        self._reach = Reach()
        self._scan = label(tr("Phones scan the square."), "muted", wrap=True)
        self.qr = QrCode()
        self.code = label(look="title", centred=True)
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._link = ElidedLabel("muted")
        self._link.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._copy_code = button(tr("Copy code"), self._put_code)
        self._copy_link = button(tr("Copy link"), self._put_link)
        self.address = Dropdown({})
        self.address.setAccessibleName(tr("The network that your friends are on"))
        self.address.setToolTip(self.address.accessibleName())
        self.address.setMinimumContentsLength(8)
        self.address.setSizeAdjustPolicy(
            Dropdown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.address.edited.connect(self._choose_address)
        self._terms = label(look="muted", wrap=True)
        self._firewall = button(tr("Friends cannot join?"), self.firewall_help_wanted.emit, "quiet")
        self._settings = button(tr("Relay settings"), self.relay_settings_wanted.emit, "quiet")
        self._settings.hide()
        ways = column(
            label(tr("Invite friends"), "heading"),
            self._scan,
            None,
            self._copy_code,
            self._copy_link,
            gap=5,
        )
        names = column(self.code, self._link, gap=0)
        self.setLayout(
            column(
                row(self.qr, ways, gap=14),
                names,
                self.address,
                self._terms,
                self._firewall,
                self._settings,
                margins=(16, 14),
            )
        )

    def show_saved_seat(self, saved_seat: SavedSeat) -> None:
        self._saved_seat = saved_seat
        if invitation := find_invitation(saved_seat.relay):
            self._show_relayed(invitation)
            return
        addresses = hosting.own_addresses() if saved_seat.hosted_port else {}
        line = tr("{network} · {address}")
        self.address.set_names(
            {str(at): line.format(network=name, address=at) for at, name in addresses.items()}
        )
        self.address.setCurrentIndex(max(0, self.address.findData(self._store.memory.address)))
        self.address.setVisible(len(addresses) > 1)
        self._firewall.setVisible(HAS_FIREWALL and bool(addresses))
        if saved_seat.hosted_port and not addresses:
            self._terms.setText(tr("This computer is on no network, so nobody else can join."))
        elif saved_seat.host_key:
            self._terms.setText(tr("Encrypted. The hosting computer holds all the cards."))
        elif saved_seat.server.startswith("https:"):
            self._terms.setText(tr("Encrypted. The server holds all the cards."))
        else:
            self._terms.setText(tr("Not encrypted. The hosting computer holds all the cards."))
        styled(self._terms, alert=bool(saved_seat.hosted_port and not addresses))
        if saved_seat.hosted_port and not TWEETNACL.is_file():
            styled(self._scan, alert=True).setText(tr(NO_SEALING))
        self._show_invitation()

    def show_relay(self, reach: Reach) -> None:
        self._reach = reach
        if reach.faults:
            text = reach.faults[0].describe(tr)
        elif not reach.is_up:
            text = tr("Not connected to the relay yet. Still trying…")
        elif self.link and not reach.serves_phones:
            text = tr("Connected. Friends can join from this app, but phones may not get in yet.")
        else:
            text = tr("Connected. Friends can join from anywhere.")
        is_amiss = bool(reach.faults) or not reach.is_up
        self._settings.setVisible(is_amiss)
        if self.isVisible() and text != self._terms.text():
            announce(self, text)
        styled(self._terms, alert=is_amiss).setText(text)

    def _show_relayed(self, invitation: RelayInvitation) -> None:
        """A relayed game's code is too long to show, so it can only be copied."""
        site = self._store.memory.phones_page
        self.whole_code, self.link = invitation.text, invitation.link(site) if site else ""
        for each in (self.code, self._link, self.address, self._firewall):
            each.hide()
        self.qr.setVisible(bool(site))
        self._copy_link.setVisible(bool(site))
        if site:
            self.qr.show_link(self.link)
            self._scan.setText(tr("Phones scan the square."))
        else:
            self._scan.setText(
                tr(
                    "No page for phones is set under Relay settings, so friends join from this "
                    "app, by the code."
                )
            )
        self._name_buttons()
        is_host = self._saved_seat and self._saved_seat.hosted_port
        self.show_relay(self._reach if is_host else Reach(is_up=True, serves_phones=True))

    def _choose_address(self) -> None:
        self._store.remember(address=self.address.value())
        self._show_invitation()

    def _show_invitation(self) -> None:
        assert self._saved_seat is not None
        server, port = self._saved_seat.server, self._saved_seat.hosted_port
        if port:
            server = f"http://{self.address.value() or hosting.LOOPBACK}:{port}"
        invitation = Invitation(server, self._saved_seat.code, self._saved_seat.host_key)
        self.link = invitation.link
        self.whole_code = _code_of(invitation)
        self.code.setText(self.whole_code)
        self._link.setText(invitation._replace(key="").link)  # This one is for typing.
        self.qr.show_link(self.link)
        self._name_buttons()

    def _put_code(self) -> None:
        QGuiApplication.clipboard().setText(self.whole_code)
        self._name_buttons()
        self._copy_code.setText(tr("Code copied"))

    def _put_link(self) -> None:
        QGuiApplication.clipboard().setText(self.link)
        self._name_buttons()
        self._copy_link.setText(tr("Link copied"))

    def _name_buttons(self) -> None:
        self._copy_code.setText(tr("Copy code"))
        self._copy_link.setText(tr("Copy link"))


def _code_of(invitation: Invitation) -> str:
    """The code that carries the address, if this address is one that a code can carry."""
    host, _, port = invitation.server.removeprefix("http://").partition(":")
    try:
        return local_code(IPv4Address(host), int(port), invitation.code)
    except ValueError:
        return invitation.code
