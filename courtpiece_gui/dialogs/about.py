"""The version, and the licences."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import label, row
from courtpiece_gui.widgets.controls import Dropdown
from engine import __version__
from engine.language.speech import tr

LICENCES = art.PACKAGE / "licences"
"""The installers' build fills it. A copy installed from source bundles nothing, and has none."""

_FIRST_SHOWN = "Qt and PySide6"


class About(Sheet):
    def __init__(self) -> None:
        titles = sorted((path.stem for path in LICENCES.glob("*.txt")), key=str.casefold)
        super().__init__(tr("About Court Piece"), 680, 600 if titles else None)
        terms = tr(
            "Court Piece is free software, under the MIT licence. It uses Qt {version} and "
            "PySide6, copyright The Qt Company Ltd. and others, under the GNU LGPL, version 3."
        )
        self.body.addWidget(label(tr("Version {version}").format(version=__version__), "strong"))
        self.body.addWidget(label(terms.format(version=qVersion()), wrap=True))
        if titles:
            self._add_licences(titles)
        self.add_button(tr("Close"), primary=True)

    def _add_licences(self, titles: list[str]) -> None:
        self.choice = Dropdown({title: title for title in titles})
        self.choice.setAccessibleName(tr("Licences"))
        self.choice.currentIndexChanged.connect(self._show_licence)
        self.licence = QPlainTextEdit()
        self.licence.setAccessibleName(tr("Licence text"))
        self.licence.setReadOnly(True)
        self.licence.setFrameShape(QFrame.Shape.NoFrame)
        self.body.addLayout(row(label(tr("Licences"), "strong"), None, self.choice))
        self.body.addWidget(self.licence, stretch=1)
        self.choice.set_value(_FIRST_SHOWN if _FIRST_SHOWN in titles else titles[0])
        self._show_licence()

    def _show_licence(self) -> None:
        path = LICENCES / f"{self.choice.value()}.txt"
        self.licence.setPlainText(path.read_text(encoding="utf-8"))
