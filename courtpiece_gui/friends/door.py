"""Tells a room's owner of somebody who waits to come in, and takes the answer."""

from functools import partial

from courtpiece_gui.friends import words
from courtpiece_gui.friends.sheets import Say
from courtpiece_gui.shell.sheet import Sheet
from engine.cards import partner_of
from engine.helpers.player_text import tidy_name
from engine.language.speech import tr
from engine.room_protocol.messages import Admit, Guest, Room


def unanswered(room: Room) -> list[Guest]:
    return [each for each in room.waiting if each.seat is None and room.you == room.owner]


def knock(guest: Guest) -> str:
    return tr("{name} is asking to join").format(name=tidy_name(guest.name) or tr("Guest"))


class AdmitSheet(Sheet):
    def __init__(self, room: Room, guest: Guest, say: Say) -> None:
        super().__init__(knock(guest), 560)
        for seat, chair in enumerate(room.seats):
            if chair.present or any(each.seat == seat for each in room.waiting):
                continue
            if chair.state != "bot":
                offer = tr("Give them the seat of {name}").format(name=words.name(room, seat))
            elif seat == partner_of(room.you):
                offer = tr("As your partner, from the next deal")
            else:
                offer = tr("As an opponent, from the next deal")
            made = self.closing_button(
                offer.replace("&", "&&"), partial(say, Admit(guest.number, seat)), "on-felt"
            )
            self.body.addWidget(made)
        self.add_button(tr("Turn them away"), partial(say, Admit(guest.number, None)))
        self.add_button(tr("Not now"), primary=True)
