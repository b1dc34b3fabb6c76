"""An unexpected error goes to the log file, and the player is told."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from courtpiece_gui.shell.sheet import Message, SheetStack
from engine.language.speech import tr

_log = logging.getLogger(__name__)


class FaultReporter(QObject):
    _happened = Signal(str)

    def __init__(self, log_file: Path) -> None:
        super().__init__()
        self._log_file = log_file
        self._sheets: SheetStack | None = None
        self._told: set[str] = set()
        with suppress(OSError):
            log_file.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            log_file, maxBytes=500_000, backupCount=1, encoding="utf-8", delay=True
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        logging.getLogger().addHandler(handler)
        # Queued, since the error may be on the worker thread, or in the middle of painting.
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch

    def report_to(self, sheets: SheetStack) -> None:
        self._sheets = sheets

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        _log.error("Unexpected error", exc_info=(kind, error, trace))
        if self._sheets is None:
            sys.__excepthook__(kind, error, trace)
        self._happened.emit(f"{kind.__name__}: {error}"[:300])

    def _tell(self, cause: str) -> None:
        """Once for each cause, or an error in every frame would bury the window in dialogs."""
        if self._sheets is None or cause in self._told:
            return
        self._told.add(cause)
        text = tr(
            "Your match is saved up to the last card. If the table is stuck, close the game and "
            "open it again.\n\n{cause}\n\nThe details are in {path}."
        )
        self._sheets.open(
            Message(tr("Something went wrong"), text.format(cause=cause, path=self._log_file))
        )
