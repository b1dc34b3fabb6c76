"""The honours, earned and still to earn."""

from courtpiece_gui.dialogs.honours import medals
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import label, scrolling
from engine.language.speech import tr
from engine.presentation.player_page import honours_of
from engine.progress.career import Career


class HonoursSheet(Sheet):
    def __init__(self, career: Career) -> None:
        super().__init__(tr("Honours"), 940, 700)
        honours = honours_of(career)
        self.body.addWidget(scrolling(medals(honours, 2)), 1)
        note = tr(
            "Earned: {count} of {all}. Any deal against bots counts, if it had no undo or hint."
        )
        self.footer.insertWidget(
            0,
            label(
                note.format(count=len(career.honours), all=len(honours.prizes)), "muted", wrap=True
            ),
            8,
        )
        self.add_button(tr("Close"), primary=True)
