"""Every sentence that a player sees passes through `tr` or a voice, and so through Qt."""

from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QDateTime, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from courtpiece_gui.i18n import COMPILED, fonts
from engine.words import catalogue
from engine.words.catalogue import ENGLISH, LANGUAGES
from engine.words.voice import Voice, set_translator, tr, voice_of

__all__ = ["LANGUAGES", "Voice", "date_text", "pair_text", "speak", "spoken", "tr", "voice_of"]

_spoken = ENGLISH

set_translator(partial(QCoreApplication.translate, ""))


def speak(choice: str) -> bool:
    """Change to a language, or to the "system"'s, and say whether that is a change.

    It holds for the widgets that are made from now on.
    """
    global _spoken
    if QLocale().zeroDigit() != "0":
        QLocale.setDefault(QLocale(ENGLISH))  # Numbers keep the digits that are on the cards.
    language = catalogue.best_language(system_languages() if choice == "system" else [choice])
    if language == _spoken:
        return False
    for translator in _translators(_spoken):
        QCoreApplication.removeTranslator(translator)
    for translator in _translators(language):
        QCoreApplication.installTranslator(translator)
    _spoken = language
    mirrored = catalogue.is_right_to_left(language)
    QGuiApplication.setLayoutDirection(
        Qt.LayoutDirection.RightToLeft if mirrored else Qt.LayoutDirection.LeftToRight
    )
    fonts.set_for(language)
    return True


def spoken() -> str:
    return _spoken


def system_languages() -> list[str]:
    return QLocale.system().uiLanguages()


def date_text(when: QDateTime, form: str) -> str:
    """With the months named in the language, and the digits that are on the cards."""
    text = QLocale(_spoken).toString(when, form)
    return "".join(str(int(each)) if each.isdecimal() else each for each in text)


def pair_text(ours: object, theirs: object) -> str:
    """Ours is read first, whichever way the language runs."""
    mark = "\N{RIGHT-TO-LEFT MARK}" if catalogue.is_right_to_left(_spoken) else ""
    return f"{mark}{ours} – {theirs}"


@cache
def _translators(language: str) -> tuple[QTranslator, ...]:
    """Qt's own, for its menus and file dialogs, and the game's."""
    if language == ENGLISH:
        return ()
    qts, own = QTranslator(), QTranslator()
    qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    own.load(f"courtpiece_{language}", str(COMPILED))
    return qts, own
