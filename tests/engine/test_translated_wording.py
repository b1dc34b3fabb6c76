"""Faults that show only when a translation is filled in, or stands beside another."""

import re
from collections import defaultdict

import pytest

from engine.cards import Suit
from engine.house_rules.presets import PRESETS
from engine.language.catalogue import ENGLISH, LANGUAGES, file_of, read_translations
from engine.language.speech import translating
from engine.presentation.words import names
from engine.presentation.words.characters import CHARACTERS
from engine.presentation.words.glossary import GLOSSARIES, voice_of, word_pairs

TEXTS = {each: read_translations(file_of(each)) for each in sorted(LANGUAGES.keys() - {ENGLISH})}
each_language = pytest.mark.parametrize("language", TEXTS)

_LETTER = r"[\w\u064b-\u065f\u0900-\u0963]"
POSTPOSITIONS = {
    "ur": "کا|کی|کے|کو|نے|سے|میں|پر|تک|والا|والی|والے|جیسا|جیسی|جیسے",
    "hi": "का|की|के|को|ने|से|में|पर|तक|वाला|वाली|वाले|जैसा|जैसी|जैसे",
}
# A masculine word in -a changes before a postposition. These are feminine, or never change.
UNCHANGING = {
    "ur": "چڑیا تیرہ یا ہمیشہ بادشاہ زیادہ وجہ بندرگاہ جگہ یہ وہ",
    "hi": "हमेशा योजना सीमा सेवा ज़्यादा भाषा",
}
ENDS_IN_A = r"\S+[اہा]"
CARD_VALUES = r"\{(?:cards?|other|thing)\}"

# English labels that may read alike, because they mean the same or never meet on one screen.
ALIKE = [
    {"continue", "resume", "go on"},
    {"cancel", "keep it"},
    {"drawn", "level"},
    {"leading", "led"},
    {"normal", "standard"},
    {"your card", "your hand"},
    {"no undo", "off"},
    {"rung", "trump", "hokm"},
    {"join", "join game"},
    {"link copied", "link is copied"},
    {"against", "opponent", "them"},
    {"blind call", "call blind"},
    {"reveal rung", "revealing rung"},
    {"forward", "next", "later", "up next"},
    {"detail", "detail view"},
    {"play goes on", "game goes on"},
]
# Persian for "short", which only starts like "kot".
UNRELATED = ("کوتاه", "کوتاهش")
# Each reads as the English word beside it.
MISREAD = {
    "ur": {"کالر": "collar", "کرنل": "colonel", "نرس": "nurse", "مرموز": "mysterious"},
    "hi": {"कॉलर": "collar"},
    "fa": {"پولکاری": "sequin work"},
}


def before_postpositions(language, pattern, text):
    return re.findall(rf"({pattern})[”\"]? (?:{POSTPOSITIONS[language]})(?!{_LETTER}|-)", text)


def in_the_wrong_case(language, text):
    found = before_postpositions(language, f"{CARD_VALUES}|{ENDS_IN_A}", text)
    return set(found) - set(UNCHANGING[language].split())


def speaking(language):
    return translating(lambda text: TEXTS[language].get(text, text))


def plain(label):
    """As it is heard: without capitals, articles, a plural's s or punctuation."""
    label = re.sub(r"[&….!?:'’\u06d4\u061f\u0964]", "", label.casefold())
    return " ".join(word for word in label.split() if word not in ("a", "the")).removesuffix("s")


def reading_alike(texts):
    by_translation = defaultdict(set)
    for source, text in texts.items():
        if "{" not in source and len(source.split()) <= 4:
            by_translation[plain(text)].add(plain(source))
    groups = (each for each in by_translation.values() if len(each) > 1)
    return [each for each in groups if not any(each <= allowed for allowed in ALIKE)]


@each_language
def test_different_labels_read_differently(language):
    assert reading_alike(TEXTS[language]) == []


def test_an_ellipsis_does_not_tell_two_labels_apart():
    assert reading_alike({"Save": "सेव करें", "Save as…": "सेव करें…"})


@pytest.mark.parametrize("language", POSTPOSITIONS)
@pytest.mark.parametrize("preset", ["single-sar", *GLOSSARIES])
def test_no_card_or_direct_case_comes_before_a_postposition(language, preset):
    with speaking(language):
        texts = list(map(voice_of(PRESETS[preset].rules), TEXTS[language]))
    assert [text for text in texts if in_the_wrong_case(language, text)] == []


@pytest.mark.parametrize(
    ("language", "text"),
    [("ur", "{card} کو"), ("ur", "چڑیا کا یکہ کو"), ("hi", "{other} से"), ("hi", "तोता ने")],
)
def test_the_wrong_case_is_found(language, text):
    assert in_the_wrong_case(language, text)


@pytest.mark.parametrize(("language", "postposition"), [("ur", "نے"), ("hi", "ने")])
def test_the_names_of_players_and_suits_have_one_form(language, postposition):
    """So any sentence may put a postposition after them."""
    players = [*names.PLACE_NAMES, *(each.name for each in CHARACTERS.values())]
    with speaking(language):
        values = [*map(TEXTS[language].get, players), *map(names.suit_word, Suit)]
    assert [each for each in values if in_the_wrong_case(language, f"{each} {postposition}")] == []


@pytest.mark.parametrize("language", POSTPOSITIONS)
def test_no_sentence_takes_a_player_for_a_man(language):
    """A verb agrees with its subject, so a name is followed by a postposition or by nothing."""
    subject = rf"\{{name\}} (?!(?:{POSTPOSITIONS[language]})(?!{_LETTER}))(?={_LETTER})"
    assert [text for text in TEXTS[language].values() if re.search(subject, text)] == []


@each_language
def test_a_glossary_has_every_form_of_its_words(language):
    texts = TEXTS[language]
    words = set(re.findall(f"{_LETTER}+", " ".join(texts.values())))
    for glossary in GLOSSARIES.values():
        usual = tuple(word_pairs(texts[glossary]))
        assert {word for word in words if word.startswith(usual)} <= {*usual, *UNRELATED}


@pytest.mark.parametrize(
    ("language", "preset", "source", "text"),
    [
        ("ur", "hokm", "Caller", "حاکم"),
        ("ur", "hokm", "The caller's team", "حاکم کی ٹیم"),
        ("ur", "troefcall", "Their sweep", "ان کی باؤنی"),
        ("ur", "troefcall", "Points for a sweep", "باؤنی کے پوائنٹ"),
        ("hi", "hokm", "The caller's team", "हाकिम की टीम"),
        ("hi", "troefcall", "Our sweep", "हमारी बाउनी"),
    ],
)
def test_a_games_own_word_keeps_its_case_and_gender(language, preset, source, text):
    with speaking(language):
        assert voice_of(PRESETS[preset].rules)(source) == text


@each_language
def test_no_word_reads_as_another(language):
    words = set(re.findall(f"{_LETTER}+", " ".join(TEXTS[language].values())))
    assert {word: sense for word, sense in MISREAD[language].items() if word in words} == {}
