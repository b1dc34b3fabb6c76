"""The honours, earned and still to earn."""

from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import Picture, column, grid, label, row, scrolling, styled
from engine.language.speech import tr
from engine.presentation.words.dates import day_text
from engine.presentation.words.honours import HONOURS
from engine.progress.career import Career


class HonoursSheet(Sheet):
    def __init__(self, career: Career) -> None:
        super().__init__(tr("Honours"), 940, 700)
        styled(self, crowded=True)
        days, cells = career.honours, grid(18, 10)
        for index, (honour, (title, feat)) in enumerate(HONOURS.items()):
            name, day = (
                label(tr(title), "heading" if honour in days else "strong"),
                days.get(honour),
            )
            lines = [name, label(tr(feat), "muted", wrap=True)]
            if day:
                lines.append(label(day_text(day), "muted"))
            name.setAccessibleDescription(tr("Won") if day else "")
            medal = Picture("portrait", art.drawing("emblems", "medal" if day else "no-medal"))
            line = row(medal, column(None, *lines, None, gap=0))
            line.setStretch(1, 1)
            cells.addLayout(line, *divmod(index, 2))
            cells.setColumnStretch(index % 2, 1)
        self.body.addWidget(scrolling(cells), 1)
        note = tr(
            "Earned: {count} of {all}. Any deal against bots counts, if it had no undo or hint."
        )
        self.footer.insertWidget(
            0, label(note.format(count=len(days), all=len(HONOURS)), "muted", wrap=True), 8
        )
        self.add_button(tr("Close"), primary=True)
