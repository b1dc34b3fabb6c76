"""The small sheets of the lobby and the table."""

from collections.abc import Callable
from functools import partial

from courtpiece_gui.friends import words
from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Message, Sheet
from courtpiece_gui.widgets.basics import Picture, column, frame, label, row, styled
from engine.cards import team_of
from engine.language.speech import tr
from engine.room_protocol.messages import GREETINGS, FromClient, Greet, HandOver, Remove, Room
from engine.room_protocol.wire import faces_in

Say = Callable[[FromClient], object]


class GreetingSheet(Sheet):
    def __init__(self, say: Say) -> None:
        super().__init__(tr("Greet the table"), 380)
        for key, text in GREETINGS.items():
            each = self.closing_button(tr(text), partial(say, Greet(key)), "on-felt")
            self.first_focus = self.first_focus or each
            self.body.addWidget(each)
        why = tr("There is no chat, and no greeting during a deal: partners may not signal.")
        self.body.addWidget(label(why, "muted", wrap=True))
        self.add_button(tr("Cancel"))


class FirewallSheet(Message):
    def __init__(self) -> None:
        text = tr(
            "If friends on the same Wi-Fi cannot join, Windows Firewall may be keeping them out. "
            "Open Windows Security, Firewall & network protection, Allow an app through firewall. "
            "Choose Change settings, and tick both Private and Public beside Court Piece.\n\n"
            "A guest Wi-Fi may also keep devices apart. A phone’s hotspot usually works."
        )
        super().__init__(tr("Friends cannot join?"), text)


class PlayersSheet(Sheet):
    def __init__(self, room: Room, say: Say) -> None:
        super().__init__(tr("Players"), 520)
        for seat, portrait in enumerate(faces_in(room)):
            name = label(words.name_and_level(room, seat), "strong")
            styled(name, team="us" if team_of(seat) == team_of(room.you) else "them")
            who = column(None, name, label(words.role(room, seat), "muted"), None, gap=1)
            line = row(Picture("portrait", art.face(portrait)), who, None, gap=10)
            line.setContentsMargins(2, 0, 2, 8)
            if may_hand_over(room, seat):
                give = self.closing_button(tr("Make host"), partial(say, HandOver(seat)), "plain")
                give.setAccessibleName(
                    tr("Make {name} the host").format(name=words.name(room, seat))
                )
                line.addWidget(give)
            if may_remove(room, seat):
                remove = self.closing_button(tr("Remove"), partial(say, Remove(seat)), "plain")
                remove.setAccessibleName(words.removal(room, seat))
                line.addWidget(remove)
            self.body.addWidget(frame("row", line))
        self.add_button(tr("Close"), primary=True)


class LeaveSheet(Message):
    def __init__(
        self, is_host: bool, for_good: Callable[[], object], for_now: Callable[[], object]
    ) -> None:
        if is_host:
            text = tr(
                "This computer runs the game, so it stops for everybody. You can save it and bring "
                "it back later with the same code, or close it for good."
            )
        else:
            text = tr(
                "If you keep your seat, a bot plays for you until you return. If you give it up, "
                "the bot stays."
            )
        super().__init__(tr("Leave this game?"), text, plain=False)
        self.add_button(tr("Close the game") if is_host else tr("Give up my seat"), for_good)
        self.add_button(tr("Save for later") if is_host else tr("Keep my seat"), for_now)
        self.add_button(tr("Stay"), primary=True)


def may_remove(room: Room, seat: int) -> bool:
    chair = room.seats[seat]
    return room.you == room.owner != seat and chair.state != "bot" and not chair.runs_the_game


def may_hand_over(room: Room, seat: int) -> bool:
    return room.you == room.owner != seat and room.seats[seat].present
