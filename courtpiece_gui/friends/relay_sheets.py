"""What a player is told before a first game through a broker, and their own brokers."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from courtpiece_gui.friends.store import FriendsStore
from courtpiece_gui.i18n.language import tr
from courtpiece_gui.shell.sheet import Message, Sheet
from courtpiece_gui.widgets.basics import button, label, setting_row, styled
from courtpiece_gui.widgets.controls import Toggle
from engine.errors import InputError
from engine.relay.brokers import MOST_BROKERS, read_brokers, shipped
from engine.rooms.codes import read_server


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


class RelaySettings(Sheet):
    def __init__(self, store: FriendsStore) -> None:
        super().__init__(tr("Relay settings"), 720)
        styled(self, crowded=True)
        self._store, memory = store, store.memory
        self.public = Toggle()
        self.public.set_value(memory.uses_shipped_brokers)
        words = label(tr("Use the public broker"), "strong"), label(", ".join(shipped()), "muted")
        self.body.addWidget(setting_row(*words, self.public))
        own = tr("Your own MQTT brokers. A user name and password go into each invitation.")
        self.body.addWidget(label(own, "muted", wrap=True))
        typed = [*memory.brokers, *[""] * MOST_BROKERS][: MOST_BROKERS - 1]
        self.brokers = [
            self._field(each, own, "wss://name:password@broker.example.org:8081") for each in typed
        ]
        page = tr("The address of the page for phones. Without one, only this app can join.")
        self.body.addWidget(label(page, "muted", wrap=True))
        self.site = self._field(memory.phones_page, page, "https://example.org/court-piece")
        self._fault = styled(label(look="muted", wrap=True), alert=True)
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
        return [self.public.value(), *(each.text() for each in (*self.brokers, self.site))]

    def _field(self, text: str, name: str, example: str) -> QLineEdit:
        field = QLineEdit(text, placeholderText=example)
        field.setAccessibleName(name)
        field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.body.addWidget(field)
        return field

    def _save(self) -> None:
        try:
            brokers = read_brokers([each.text() for each in self.brokers if each.text().strip()])
            site = read_server(self.site.text()) if self.site.text().strip() else ""
        except InputError as error:
            self._fault.setText(error.describe(tr))
            return
        if not (brokers or self.public.value()):
            self._fault.setText(tr("A game needs at least one broker."))
            return
        if self.site.isModified():
            self._store.remember(site=site)
        self._store.remember(brokers=brokers, uses_shipped_brokers=self.public.value())
        self.accept()
