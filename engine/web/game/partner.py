"""The buttons that praise and scold partner after a deal, and the sheet on which it answers."""

from functools import partial

from engine.language.speech import tr
from engine.presentation.reactions import Mood
from engine.presentation.words import names
from engine.session.partner_talk import PartnerTalk, Tone, can_talk
from engine.snapshot import Snapshot
from engine.web.game.parts import (
    Part,
    Parts,
    button,
    cards,
    footer,
    group,
    heading,
    item,
    note,
    row,
    title,
    when,
)
from engine.web.game.phone import Phone


def partner_buttons(phone: Phone, snapshot: Snapshot) -> Part | None:
    buttons = (button(tr(it.offer), partial(_open, phone, snapshot, it), "quiet") for it in Tone)
    return when(can_talk(phone.game, snapshot), row(*buttons))


def _open(phone: Phone, snapshot: Snapshot, tone: Tone) -> None:
    talk = PartnerTalk(phone.game, snapshot, tone)
    face = f"bots/{talk.character}-{Mood.GLAD if tone is Tone.PRAISE else Mood.GLUM}"

    def step(text: str, by: int) -> Part:
        return button(text, partial(talk.step, by) if talk.can_step(by) else None)

    def draw() -> Parts:
        yield title(tr(tone.words))
        if talk.trick:
            own = {play.card: "won" for play in talk.trick if play.seat == talk.seat}
            yield heading(talk.subject)
            yield group("trick", *(note(names.player(snapshot, it.seat)) for it in talk.trick))
            yield cards((play.card for play in talk.trick), own, "trick")
        yield item(names.player(snapshot, talk.seat), talk.answer or tr("Thinking…"), face)
        yield row(step(tr("Earlier trick"), -1), step(tr("Later trick"), 1))
        yield footer(button(tr("Close"), phone.close_sheet, "primary"))

    phone.open_sheet(draw).at_close.callback(talk.close)
