"""Puts a phone at a table of long names, in any position of any match."""

from msgspec.structs import replace

from engine.online.rooms.play import Play
from engine.room_protocol.messages import Greeted
from engine.snapshot import Event
from tests.engine.web.phone import CODE

NAMES = (
    "Muhammad Abdullah Khalid",
    "محمدرضا حسین\N{ZERO WIDTH NON-JOINER}زاده",
    "Venkatanarasimharajuvari",
    "लक्ष्मीनारायण चतुर्वेदी",
)
"""By seat."""


class Stage:
    def __init__(self, phone, here, run):
        self._phone, self._here, self._run = phone, here, run
        self._guests = []  # A guest who is not held on to hangs up.

    @property
    def room(self):
        return self._here.server.rooms[CODE]

    def open_lobby(self, language="en"):
        self._phone.open(language)
        self._phone.type("#name", NAMES[0])
        self._phone.tap("#create")
        self._phone.wait_for("#lobby")

    def invite(self, *seats):
        """The first to come sits opposite. In a match they wait at the door."""
        for seat in seats:
            guest = self._run(self._here.knock(CODE, name=NAMES[seat]))
            self._run(guest.until("welcome"))
            self._guests.append(guest)

    def seat_everybody(self):
        self.open_lobby()
        self.invite(2, 1, 3)

    def show(self, match):
        """It stands still, whoever is on turn."""
        room = self.room

        async def put_on_the_table():
            room.stop()
            seated = replace(match, seats=room._seats())
            room.rules, room.play = match.rules, Play(seated, room.people, room._context, print)
            room.play.plan = lambda: None
            room.people[1].is_covered = True  # The longest that a plate can say.
            room._publish(Event.RESUMED)
            # The page has drawn the table once it shows a greeting that was sent after it.
            room.outbox.add(room.people[0].connection, Greeted(0, "hello"))
            room.outbox.save_and_send()

        self._run(put_on_the_table())
        self._phone.wait_for(".toast")
        self._phone.read(".toast", "each.remove()")
