"""What people type and paste: the one reader for codes, links, addresses, rules and names."""

import re
import unicodedata

LONGEST_NAME = 24

_PUNCTUATION = str.maketrans(
    {
        "\N{ARABIC SEMICOLON}": ";",
        "\N{ARABIC COMMA}": ",",
        "\N{ARABIC THOUSANDS SEPARATOR}": ",",
        "\N{ARABIC QUESTION MARK}": "?",
        "\N{ARABIC FULL STOP}": ".",
        "\N{ARABIC DECIMAL SEPARATOR}": ".",
        "\N{DEVANAGARI DANDA}": ".",
        "\N{DEVANAGARI DOUBLE DANDA}": ".",
        "\N{DEVANAGARI ABBREVIATION SIGN}": ".",
        "\N{DEVANAGARI SIGN VISARGA}": ":",
        "\N{ARABIC TATWEEL}": "-",
        "\N{MINUS SIGN}": "-",
        "\\": None,
    }
)
# Bold, italics, code, spoilers and quoted lines. Marks inside a word or a path are kept.
_FORMATTING = re.compile(r"(?<![\w/])[*_~`|]+|[*_~`|]++(?![\w/])|^[ >]*>", re.MULTILINE)

_JOINER = "\N{ZERO WIDTH JOINER}"
# Persian and Hindi spelling needs the two joiners, and the flags of some countries need the tags.
_UNSEEN_IN_NAMES = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_PAIR_OF_LETTERS = "[\U0001f1e6-\U0001f1ff]{2}"
_ATTACHED = "[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
_SYMBOL = re.compile(f"(?:{_PAIR_OF_LETTERS}|.)(?:{_ATTACHED}|{_JOINER}[^\\w\\s])*")


def plain(text: str) -> str:
    """With Western digits and punctuation, and without a chat's formatting and unseen marks."""
    letters = "".join(map(_plain_letter, unicodedata.normalize("NFKC", text)))
    return _FORMATTING.sub("", letters.translate(_PUNCTUATION))


def tidy_name(text: str) -> str:
    """One line without hidden controls. An emoji is kept whole, even one newer than this Python."""
    visible = "".join(
        each
        for each in " ".join(text.split())
        if unicodedata.category(each) not in ("Cc", "Cf", "Cs") or _UNSEEN_IN_NAMES.match(each)
    )
    return shortened(visible.strip()).strip()


def shortened(name: str, longest: int = LONGEST_NAME) -> str:
    """To the longest that a name may be, and never in the middle of an emoji."""
    ends = (symbol.end() for symbol in _SYMBOL.finditer(name))
    return name[: max((end for end in ends if end <= longest), default=0)]


def _plain_letter(letter: str) -> str:
    match unicodedata.category(letter):
        case "Cf":
            return ""
        case "Pd":
            return "-"
        case "Nd":
            return str(unicodedata.digit(letter))
    return letter
