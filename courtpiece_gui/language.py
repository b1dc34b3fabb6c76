"""Every sentence that a player sees passes through `tr` or a voice, and so through Qt."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from engine.words.voice import Voice, set_translator, tr, voice_of

__all__ = ["LANGUAGES", "Voice", "tr", "voice_of"]

LANGUAGES = ("en",)

set_translator(partial(QCoreApplication.translate, ""))
