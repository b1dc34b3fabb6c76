"""The screen that offers to host a game, to join one, or to return to the last."""

from functools import partial

from engine.browser.hosting import Hosting
from engine.language.speech import tr
from engine.presentation.words import relay
from engine.web.game.own_match import after_leaving
from engine.web.game.pad import open_pad
from engine.web.game.parts import Parts, button, card, field, heading, item, line, note, title, when
from engine.web.game.phone import Phone
from engine.web.game.players import name_field

_LONGEST_URL = 300


def open_friends(phone: Phone, hosting: Hosting) -> None:
    def host() -> None:
        if not phone.settings.names[0]:
            phone.tell(tr("Type your name first, so that your friends know you."))
        else:
            after_leaving(phone, bool(hosting.memory.code), tr("Host"), hosting.open_room)

    def join() -> None:
        phone.send("join", name=phone.settings.names[0], portrait=phone.settings.portraits[0])

    def draw() -> Parts:
        is_saved = bool(hosting.memory.code)
        yield title(tr("Play with friends"))
        yield name_field(phone)
        going_back = button(tr("Return to the game"), hosting.enter_room, "primary")
        yield when(
            is_saved, card(heading(tr("The game that you were hosting is saved")), going_back)
        )
        yield card(
            heading(tr("Host a game")),
            line(tr("Friends join by a link. This phone holds the cards, so keep the game open.")),
            button(
                tr("Host"), host if hosting.has_a_broker else None, None if is_saved else "primary"
            ),
        )
        yield card(heading(tr("Join a game")), button(tr("Join"), join))
        promise = tr("Play with real cards, and this pad keeps the score.")
        yield item(tr("Score pad"), promise, "glyphs/score", partial(open_pad, phone))
        yield note(tr(relay.TERMS_IN_BRIEF))
        yield field(
            tr("Your own broker"),
            hosting.memory.own_broker,
            hosting.choose_broker,
            _LONGEST_URL,
            detail=tr("It takes the place of that service. Your guests get any login in it."),
            hint="wss://",
            look="address",
        )

    phone.open(draw)
