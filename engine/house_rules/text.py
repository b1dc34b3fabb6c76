"""House rules as one short line that survives a chat message, such as

    Court Piece rules: double-sar; first-pickup=3; ace-rule=no-pickup.

Hyphens stand for underscores, which chat apps turn into italics. The full stop shows that the
line arrived whole.
"""

import re

from engine.errors import MalformedError
from engine.helpers.player_text import plain
from engine.house_rules import departures, read_rules
from engine.house_rules.rules import Rules
from engine.language.speech import phrase

_OPENING = "Court Piece rules:"
_LINE = re.compile(r"court\s+piece\s+rules\s*:([^.]*)(\.?)")


def write_rules_text(rules: Rules) -> str:
    parts = [
        f"{key.replace('_', '-')}={_spelled(value)}" for key, value in departures(rules).items()
    ]
    return f"{_OPENING} {'; '.join([rules.preset, *parts])}."


def read_rules_text(text: str) -> Rules:
    """The rules in `text`, whatever stands before and after them."""
    found = _LINE.search(plain(text).lower())
    if found is None:
        raise MalformedError(
            phrase('No rules were found. Copy the whole line that starts with "{opening}".'),
            opening=_OPENING,
        )
    if not found[2]:
        raise MalformedError(phrase("The line is cut short. Copy it up to its full stop."))
    preset, *parts = re.split("[;,]", "".join(found[1].replace("_", "-").split()))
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
