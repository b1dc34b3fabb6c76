"""Sets the window's language: the game's sentences, Qt's own, the direction and the fonts."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QDateTime, QLibraryInfo, QLocale, QTranslator

from courtpiece_gui.i18n import COMPILED, fonts
from courtpiece_gui.i18n.writing import write_in
from engine.language import catalogue
from engine.language.catalogue import ENGLISH
from engine.language.speech import set_translator

_spoken = ENGLISH


def speak(choice: str) -> bool:
    """Change to a language, or to the "system"'s, and say whether that is a change.

    It holds for the widgets that are made from now on.
    """
    global _spoken
    if QLocale().zeroDigit() != "0":
        QLocale.setDefault(QLocale(ENGLISH))  # Numbers keep the digits that are on the cards.
    language = language_for(choice)
    write_in(language)
    if language == _spoken:
        return False
    for translator in _translators(_spoken):
        QCoreApplication.removeTranslator(translator)
    for translator in _translators(language):
        QCoreApplication.installTranslator(translator)
    _spoken = language
    set_translator(catalogue.translator(language))
    fonts.set_prose_for(language)
    return True


def language_for(choice: str) -> str:
    return catalogue.best_language(system_languages() if choice == "system" else [choice])


def spoken() -> str:
    return _spoken


def system_languages() -> list[str]:
    return QLocale.system().uiLanguages()


def date_text(when: QDateTime, form: str) -> str:
    """With the months named in the language, and the digits that are on the cards."""
    text = QLocale(_spoken).toString(when, form)
    return "".join(str(int(each)) if each.isdecimal() else each for each in text)


@cache
def _translators(language: str) -> tuple[QTranslator, ...]:
    """For Qt's menus and file dialogs: its own words, and ours for those that it lacks."""
    if language == ENGLISH:
        return ()
    qts, ours = QTranslator(), QTranslator()
    qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    ours.load(f"qt_texts_{language}", str(COMPILED))
    return qts, ours
