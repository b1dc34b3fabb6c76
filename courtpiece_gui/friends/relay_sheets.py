"""What a player is told before a first game through a broker, and their own brokers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout, QLineEdit

from courtpiece_gui.friends.store import FriendsStore
from courtpiece_gui.shell.sheet import Message, Sheet
from courtpiece_gui.widgets.basics import button, label, setting_row, styled
from courtpiece_gui.widgets.controls import Toggle
from courtpiece_gui.widgets.screen_reader import announce
from engine.errors import InputError
from engine.language.speech import tr
from engine.online.relay.brokers import MOST_BROKERS, Broker, Login, checked, shipped, split
from engine.online.rooms.codes import read_server


class RelayTerms(Message):
    def __init__(self, store: FriendsStore, then: Callable[[], object]) -> None:
        text = tr(
            "A game between cities goes through a free public service that a third party runs, or "
            "through one that the host has chosen.\n\n"
            "It can see your internet address and when messages pass. It cannot see cards or "
            "names, which are sealed from one player’s device to the host’s.\n\n"
            "Nobody promises that it works: it may be down, or blocked where you are."
        )
        super().__init__(tr("Before you play from anywhere"), text, plain=False)

        def agree() -> None:
            store.remember(knows_of_relay=True)
            then()

        self.add_button(tr("Cancel"))
        self.add_button(tr("Go on"), agree, primary=True)


class NewInvitation(Message):
    def __init__(self, invitation: str) -> None:
        text = tr(
            "The relay settings have changed this game’s invitation. Send the new one to any "
            "friend who cannot get in. Their seat is kept."
        )
        super().__init__(tr("A new invitation"), text, plain=False)
        self.add_button(tr("Close"))
        copy = partial(QGuiApplication.clipboard().setText, invitation)
        self.add_button(tr("Copy the invitation"), copy, primary=True)


class _LoginFields:
    def __init__(self, login: Login, title: str) -> None:
        self.name, self.password = _field(title, tr("User name")), _field(title, tr("Password"))
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        self.show(login)

    def show(self, login: Login) -> None:
        self.name.setText(login.name)
        self.password.setText(login.password)

    @property
    def login(self) -> Login:
        return Login(self.name.text().strip(), self.password.text())


class _BrokerFields:
    def __init__(self, broker: Broker, titles: Sequence[str]) -> None:
        self.address = _field(titles[0], "wss://broker.example.org:8081", broker.address)
        self.own = _LoginFields(broker.own, titles[1])
        self.guests = _LoginFields(broker.guests, titles[2])
        self.address.editingFinished.connect(self._hide_login)
        self.address.textEdited.connect(self._hide_pasted_login)
        logins = (self.own.name, self.own.password, self.guests.name, self.guests.password)
        self.fields = (self.address, *logins)

    @property
    def broker(self) -> Broker:
        address, login = split(self.address.text())
        return Broker(address, self.own.login if login == Login() else login, self.guests.login)

    def _hide_login(self) -> None:
        """Move a login out of the address, into the host's own fields."""
        broker = self.broker
        self.address.setText(broker.address)
        self.own.show(broker.own)

    def _hide_pasted_login(self, text: str) -> None:
        if "@" in text and text.strip() == QGuiApplication.clipboard().text().strip():
            self._hide_login()


class RelaySettings(Sheet):
    def __init__(self, store: FriendsStore, faults: Sequence[InputError] = ()) -> None:
        """`faults` are those of the game that is being hosted."""
        super().__init__(tr("Relay settings"), 920)
        self._store, memory = store, store.memory
        self.public = Toggle()
        self.public.set_value(memory.uses_shipped_brokers)
        words = label(tr("Use the public broker"), "strong"), label(", ".join(shipped()), "muted")
        self.body.addWidget(setting_row(*words, self.public))
        self.rows = self._add_brokers(memory.brokers)
        self.brokers = [each.address for each in self.rows]
        page = tr("The address of the page for phones. Without one, only this app can join.")
        self.body.addWidget(label(page, "muted", wrap=True))
        self.site = _field(page, "https://example.org/court-piece", memory.phones_page)
        self.body.addWidget(self.site)
        self._fault = styled(label(look="muted", wrap=True), alert=True)
        self._fault.setText(" ".join(each.describe(tr) for each in faults))
        self.footer.insertWidget(0, self._fault, 20)
        self.add_button(tr("Cancel"))
        self.save = button(tr("Save"), self._save, "primary")
        self.save.setDefault(True)
        self.footer.addWidget(self.save)
        self._at_first = self._typed()

    @property
    def has_changes(self) -> bool:
        return self._typed() != self._at_first

    def _typed(self) -> list[object]:
        return [self.public.value(), self.site.text(), *(each.broker for each in self.rows)]

    def _add_brokers(self, brokers: Sequence[Broker]) -> list[_BrokerFields]:
        titles = (
            tr("Your own MQTT brokers"),
            tr("Your login, never shared"),
            tr("Guests’ login, in each invitation"),
        )
        table = QGridLayout()
        for title, start, span in zip(titles, (0, 1, 3), (1, 2, 2), strict=True):
            table.addWidget(label(title, "muted", wrap=True), 0, start, 1, span)
        blanks = [Broker("")] * (MOST_BROKERS - 1 - len(brokers))
        rows = [_BrokerFields(each, titles) for each in (*brokers, *blanks)]
        for line, each in enumerate(rows, 1):
            for place, field in enumerate(each.fields):
                table.addWidget(field, line, place)
                table.setColumnStretch(place, 2 if place else 5)
        self.body.addLayout(table)
        return rows

    def _save(self) -> None:
        try:
            typed = [checked(each.broker) for each in self.rows if each.broker != Broker("")]
            site = read_server(self.site.text()) if self.site.text().strip() else ""
        except InputError as error:
            self._complain(error.describe(tr))
            return
        if not (typed or self.public.value()):
            self._complain(tr("A game needs at least one broker."))
            return
        if self.site.isModified():
            self._store.remember(site=site)
        brokers = tuple(dict.fromkeys(typed))
        self._store.remember(brokers=brokers, uses_shipped_brokers=self.public.value())
        self.accept()

    def _complain(self, text: str) -> None:
        self._fault.setText(text)
        announce(self, text)


def _field(title: str, example: str, text: str = "") -> QLineEdit:
    field = QLineEdit(text, placeholderText=example)
    field.setAccessibleName(title)
    field.setAccessibleDescription(example)
    field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    field.setCursorPosition(0)
    return field
