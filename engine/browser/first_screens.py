"""Home as a newcomer first sees it. The site holds it, to show while the engine is loading."""

from pathlib import Path

from engine.browser.runner import SlicedRunner
from engine.language.catalogue import LANGUAGES
from engine.language.speech import set_translator
from engine.progress.home import Home
from engine.web.display.table import Json
from engine.web.game.home import open_home
from engine.web.game.phone import Phone


def first_screens(empty_folder: Path) -> dict[str, Json]:
    """By language."""
    screens = {}
    for language in LANGUAGES:
        runner = SlicedRunner(lambda: None, None, lambda: None)
        open_home(phone := Phone(Home(empty_folder), runner, [language]))
        runner.settle()
        screens[language] = phone.news()[0]
    set_translator(str)
    return screens
