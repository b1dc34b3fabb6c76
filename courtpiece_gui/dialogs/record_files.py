"""Choosing a record's file, in the system's own file dialog."""

import time
from pathlib import Path

import platformdirs
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.language.speech import tr
from engine.record import SUFFIX


def ask_to_open(window: QWidget, history: Path) -> Path | None:
    """It starts in the history, where every past match is."""
    folder = history if history.is_dir() else platformdirs.user_documents_path()
    return _ask(_dialog(window, tr("Open a record"), folder), QFileDialog.FileMode.ExistingFile)


def ask_to_save(window: QWidget) -> Path | None:
    dialog = _dialog(window, tr("Save this record"), platformdirs.user_documents_path())
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX)
    dialog.selectFile(time.strftime("%Y-%m-%d %H.%M") + SUFFIX)
    return _ask(dialog, QFileDialog.FileMode.AnyFile)


def _dialog(window: QWidget, title: str, folder: Path) -> QFileDialog:
    dialog = QFileDialog(window, title, str(folder if folder.is_dir() else Path.home()))
    dialog.setNameFilters([tr("Court Piece records (*.courtpiece)"), tr("All files (*)")])
    return dialog


def _ask(dialog: QFileDialog, mode: QFileDialog.FileMode) -> Path | None:
    dialog.setFileMode(mode)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
