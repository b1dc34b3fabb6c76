"""The window in other languages."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, Qt, QTranslator
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QTextLayout
from PySide6.QtWidgets import QLineEdit

from courtpiece_gui import cli
from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.i18n import fonts, language
from courtpiece_gui.i18n.qt_texts import QT_TEXTS
from engine.language import catalogue
from engine.language.speech import tr
from engine.presentation.words.names import pair_text
from engine.progress.home import Home


def choose_language(player, code):
    """In the settings, which are open."""
    player.press(tr("Language and sound"))
    player.pick(player.sheet.general_tab.controls["language"], code)
    player.press(tr("Save"))


def in_language(code, text):
    return catalogue.sentences(code)[text]


@pytest.mark.parametrize("code", catalogue.LANGUAGES)
def test_the_window_finds_every_sentence(dressed_app, code):
    language.speak(code)
    sentences = catalogue.sentences(code)
    assert {source: tr(source) for source in sentences} == sentences
    assert dressed_app.isRightToLeft() == (code in ("ur", "fa"))


def test_the_menu_of_a_field_is_translated_where_qt_has_no_words(dressed_app):
    language.speak("hi")
    field = QLineEdit()
    entries = [each.text().split("\t")[0] for each in field.createStandardContextMenu().actions()]
    assert in_language("hi", "&Paste") in entries
    assert not any(each.isascii() for each in entries if each)


def test_qts_words_are_where_qt_looks_for_them(dressed_app):
    """Qt's German shows which sources and contexts it has."""
    german = QTranslator()
    assert german.load("qtbase_de", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    language.speak("ur")
    for context, texts in QT_TEXTS.items():
        for text in texts:
            assert german.translate(context, text), (context, text)
            assert QCoreApplication.translate(context, text) == in_language("ur", text)


def test_the_game_follows_the_system(launch, monkeypatch):
    monkeypatch.setattr(language, "system_languages", lambda: ["ta-IN", "hi-IN"])
    assert launch().offers(in_language("hi", "Play"))


def test_the_setting_comes_before_the_system(launch, monkeypatch):
    monkeypatch.setattr(language, "system_languages", lambda: ["hi-IN"])
    assert launch(language="en").offers("Play")


def test_the_command_line_holds_for_one_run(dressed_app, qtbot, folder):
    window = MainWindow(Home(folder), language="fa_IR")
    qtbot.addWidget(window)
    window.set_settings(replace(window.settings, tutorial_offered=True))
    assert window.start.play.text() == in_language("fa", "Play")
    assert window.settings.language == "system"


def test_an_unknown_language_is_refused(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--language", "xx"])
    assert "en, ur, hi, fa" in capsys.readouterr().err


def test_a_switch_keeps_the_match_and_never_mirrors_the_table(launch):
    player = launch()
    player.press("Play")
    player.play_until(lambda: player.view.board.tricks)
    player.point_away()
    actions, poses = player.actions, set(player.poses())

    def plates_from_the_left():
        plates = player.table.overlay.plates
        return sorted(plates, key=lambda place: (plates[place].x(), place))

    plates = plates_from_the_left()

    player.menu("Settings")
    choose_language(player, "ur")
    player.point_away()
    assert player.offers(in_language("ur", "Last trick"))
    assert player.table.overlay.scoreboard.layoutDirection() is Qt.LayoutDirection.RightToLeft
    assert (player.actions, set(player.poses())) == (actions, poses)
    assert plates_from_the_left() == plates

    player.play_deal()
    player.set(language="en")
    player.settle()
    player.press("Next deal")
    assert player.table.snapshot.result is None


def test_a_switch_on_the_start_screen_still_offers_the_match(launch):
    player = launch()
    player.press("Play")
    actions = player.actions
    player.menu("Start screen")
    player.press("Settings")
    choose_language(player, "hi")
    player.press(in_language("hi", "Continue"))
    assert player.actions == actions


def test_a_switch_from_hindi_brings_the_typeface_of_urdu(dressed_app):
    if None in [fonts.family_of(each) for each in (fonts.NASKH, fonts.NASTALIQ, fonts.DEVANAGARI)]:
        pytest.skip("the Noto fonts are not installed")
    for code in ("hi", "ur"):
        language.speak(code)
        font = dressed_app.font()
        font.setPixelSize(37)
        line = QTextLayout(catalogue.LANGUAGES["ur"], font)
        line.beginLayout()
        line.createLine()
        line.endLayout()
        families = {run.rawFont().familyName() for run in line.glyphRuns()}
    assert families == {fonts.family_of(fonts.NASKH)}


def test_dates_and_scores_keep_the_digits_of_the_cards(dressed_app):
    language.speak("fa")
    assert language.date_text(QDate(2025, 3, 9).startOfDay(), "d MMMM yyyy") == "9 مارس 2025"
    assert pair_text(7, 3) == "\N{RIGHT-TO-LEFT MARK}\u20687\u2069 – \u20683\u2069"


@pytest.mark.parametrize(
    ("code", "typeface"),
    [("ur", fonts.NASTALIQ), ("ur", fonts.NASKH), ("fa", fonts.NASKH), ("hi", fonts.DEVANAGARI)],
)
def test_every_word_stays_within_its_line(dressed_app, code, typeface):
    family = fonts.family_of(typeface)
    if family is None:
        pytest.skip("the Noto fonts are not installed")
    font = QFont(family)
    font.setPixelSize(100)
    headroom = fonts.HEADROOM_EM if typeface is fonts.NASTALIQ else 0
    line = QFontMetricsF(font)
    top, bottom = -line.ascent() - 100 * headroom, line.descent()
    for word in {word for text in catalogue.sentences(code).values() for word in text.split()}:
        ink = QPainterPath()
        ink.addText(0, 0, font, word)
        assert top - 1 < ink.boundingRect().top() <= ink.boundingRect().bottom() < bottom + 1, word
