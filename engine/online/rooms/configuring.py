"""What a `configure` message makes of a room's rules and of its bots' levels."""

from dataclasses import replace

from engine.bots import LEVELS
from engine.house_rules import changed, conflict_of, read_rules
from engine.house_rules.rules import OPTIONS, Rules
from engine.presentation.questions import answered
from engine.room_protocol.messages import Configure, Trouble, TroubleError


def rules_after(message: Configure, old: Rules) -> Rules:
    """Raises KeyError for an unknown option, and InputError for a value that it cannot take."""
    rules = old if message.rules is None else read_rules(message.rules)
    if message.keep_length and rules.preset == old.preset:
        rules = replace(rules, match_end=old.match_end, match_target=old.match_target)
    if message.length:
        for key, value in zip(("match_end", "match_target"), message.length, strict=True):
            rules = changed(rules, key, _read(key, value))
    if message.answers:
        rules = answered(rules, {key: _read(key, each) for key, each in message.answers.items()})
    if message.change:
        key, value = message.change[0], _read(*message.change)
        if conflict_of(rules, key, value):
            raise TroubleError(Trouble.NOT_ALLOWED)
        rules = changed(rules, key, value)
    return rules


def levels_after(message: Configure, old: tuple[str, ...]) -> tuple[str, ...]:
    levels = list(message.levels or old)
    if message.level:
        seat, level = message.level
        levels[seat] = level
    if not set(levels) <= set(LEVELS):
        raise TroubleError(Trouble.NOT_ALLOWED)
    return tuple(levels)


def _read(key: str, value: object) -> object:
    return OPTIONS[key].read(key, value)
