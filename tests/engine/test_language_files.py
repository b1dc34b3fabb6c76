"""The Qt Linguist files are whole, and the engine speaks from them without Qt."""

import re

import pytest

import translations
from engine.house_rules.presets import PRESETS
from engine.language import catalogue
from engine.language.catalogue import ENGLISH, LANGUAGES, file_of, read_translations
from engine.language.speech import translating
from engine.presentation.words.glossary import GLOSSARIES, voice_of, word_pairs

each_language = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {ENGLISH}))


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    file = tmp_path_factory.mktemp("lupdate") / "courtpiece_en.ts"
    translations.update([file])
    return read_translations(file).keys()


@each_language
def test_the_file_has_the_sentences_of_the_source(language, sources):
    differing = read_translations(file_of(language)).keys() ^ sources
    assert not differing, "run packaging/translations.py, and translate what it adds"


@each_language
def test_every_sentence_is_translated(language):
    assert [each for each, text in read_translations(file_of(language)).items() if not text] == []


@each_language
def test_translations_keep_their_placeholders(language):
    def marks(text):
        return set(re.findall(r"\{[^{}]*\}|[{}]", text))

    found = read_translations(file_of(language)).items()
    assert [source for source, text in found if text and marks(text) != marks(source)] == []


@each_language
def test_the_glossaries_can_be_read(language):
    for glossary in map(catalogue.translator(language), GLOSSARIES.values()):
        assert len(word_pairs(glossary)) == glossary.count("=") > 0


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["ur-PK", "en"], "ur"),
        (["de", " fa;q=0.8", "en;q=0.5"], "fa"),
        (["hi_IN.UTF-8"], "hi"),
        (["en-IN", "hi"], "en"),
        (["C", "", "../ur"], "en"),
    ],
)
def test_the_first_language_that_the_game_speaks_is_chosen(tags, language):
    assert catalogue.best_language(tags) == language


def test_a_latin_name_does_not_turn_a_line_around():
    source = "Waiting for {name} to start"
    text = catalogue.translator("ur")(source).format(name="Sam")
    assert text.startswith("\N{RIGHT-TO-LEFT MARK}")
    assert "\N{FIRST STRONG ISOLATE}Sam\N{POP DIRECTIONAL ISOLATE}" in text


def test_hokm_has_its_own_words():
    say = voice_of(PRESETS["hokm"].rules)
    text = say("Courts in Court Piece: the caller's rung, {court}")
    assert text == "Kots in Court Piece: the hakem's hokm, {court}"


def test_only_whole_words_are_swapped_in_any_script():
    with translating(lambda text: "रंग=हुक्म" if text in GLOSSARIES.values() else text):
        assert voice_of(PRESETS["hokm"].rules)("रंग, रंगीन") == "हुक्म, रंगीन"
