"""Choosing the file of a record, a backup or a picture, in the system's own file dialog."""

import time
from pathlib import Path

import platformdirs
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.language.speech import phrase, tr
from engine.record import SUFFIX

_RECORDS, _BACKUPS = phrase("Court Piece records (*.courtpiece)"), phrase("Backups (*.zip)")
_PICTURES = phrase("Pictures (*.png)")


def ask_to_open(window: QWidget, history: Path) -> Path | None:
    """It starts in the history, where every past match is."""
    dialog = _dialog(window, tr("Open a record"), _RECORDS, history)
    return _ask(dialog, QFileDialog.FileMode.ExistingFile)


def ask_to_save(window: QWidget) -> Path | None:
    dialog = _dialog(window, tr("Save this record"), _RECORDS)
    return _ask_for_new(dialog, time.strftime("%Y-%m-%d %H.%M") + SUFFIX)


def ask_for_backup(window: QWidget) -> Path | None:
    return _ask(_dialog(window, tr("Backup"), _BACKUPS), QFileDialog.FileMode.ExistingFile)


def ask_to_save_backup(window: QWidget, name: str) -> Path | None:
    return _ask_for_new(_dialog(window, tr("Backup"), _BACKUPS), name)


def ask_to_save_picture(window: QWidget, name: str) -> Path | None:
    return _ask_for_new(_dialog(window, tr("Share the evening"), _PICTURES), name)


def _dialog(window: QWidget, title: str, files: str, *folders: Path) -> QFileDialog:
    choices = (*folders, platformdirs.user_documents_path())
    dialog = QFileDialog(window, title, str(next(filter(Path.is_dir, choices), Path.home())))
    dialog.setNameFilters([tr(files), tr("All files (*)")])
    return dialog


def _ask_for_new(dialog: QFileDialog, name: str) -> Path | None:
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    return _ask(dialog, QFileDialog.FileMode.AnyFile)


def _ask(dialog: QFileDialog, mode: QFileDialog.FileMode) -> Path | None:
    dialog.setFileMode(mode)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
