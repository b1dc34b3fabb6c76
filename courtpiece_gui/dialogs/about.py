"""The version, and the licences."""

from courtpiece_gui.dialogs.sheet import Sheet
from courtpiece_gui.language import tr
from courtpiece_gui.widgets import label
from engine import __version__


class About(Sheet):
    def __init__(self) -> None:
        super().__init__(tr("About Court Piece"), 560)
        self.body.addWidget(label(tr("Version {version}").format(version=__version__), "strong"))
        self.add_button(tr("Close"), primary=True)
