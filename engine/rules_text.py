"""House rules as one short line that survives a chat message, such as

    Court Piece rules: double-sar; first-pickup=3; ace-rule=no-pickup.

Hyphens stand for underscores, which chat apps turn into italics. The full stop shows that the
line arrived whole.
"""

import re
import unicodedata

from engine.errors import MalformedError
from engine.house_rules import departures, read_rules
from engine.rules import Rules
from engine.wording import phrase

_OPENING = "Court Piece rules:"
_LINE = re.compile(r"court\s+piece\s+rules\s*:([^.]*)(\.?)")
_DASHES = str.maketrans("\u2010\u2011\u2013\u2014_", "-----")


def write_rules_text(rules: Rules) -> str:
    parts = [
        f"{key.replace('_', '-')}={_spelled(value)}" for key, value in departures(rules).items()
    ]
    return f"{_OPENING} {'; '.join([rules.preset, *parts])}."


def read_rules_text(text: str) -> Rules:
    """The rules in `text`, whatever stands before and after them."""
    # Chat apps add unseen marks, above all round right-to-left text.
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    found = _LINE.search(visible.translate(_DASHES).lower())
    if found is None:
        raise MalformedError(
            phrase('No rules were found. Copy the whole line that starts with "{opening}".'),
            opening=_OPENING,
        )
    if not found[2]:
        raise MalformedError(phrase("The line is cut short. Copy it up to its full stop."))
    preset, *parts = "".join(found[1].split()).split(";")
    written: dict[str, object] = {"preset": preset}
    for part in filter(None, parts):
        key, _, spelled = part.partition("=")
        value = _value(spelled)
        if written.setdefault(key.replace("-", "_"), value) != value:
            raise MalformedError(phrase('"{key}" is given twice, with two values.'), key=key)
    return read_rules(written)


def _spelled(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "/".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _value(spelled: str) -> object:
    if re.fullmatch(r"\d{1,9}", spelled):
        return int(spelled)
    if "/" in spelled:
        return [_value(each) for each in spelled.split("/")]
    return {"yes": True, "no": False}.get(spelled, spelled)
