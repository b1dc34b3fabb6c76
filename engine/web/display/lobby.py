"""The room: its rules, its lengths of match and its players."""

from engine.cards import SEATS
from engine.house_rules import read_rules, summary
from engine.house_rules.options import LARGEST_NUMBER, Number, Option
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import BY_GROUP, Rules
from engine.language.speech import tr
from engine.presentation.places import Place, place_at
from engine.presentation.questions import Finding, Question
from engine.presentation.rule_form import row_of
from engine.presentation.words import names
from engine.presentation.words.glossary import voice_of
from engine.room_protocol.messages import Chair, Room
from engine.room_protocol.wire import faces_in
from engine.web.display.table import Json

_LENGTHS = (
    *(("deals", target) for target in (1, 3, 5, 7)),
    *(("courts", target) for target in (1, 3)),
    ("points", 7),
    *(("minutes", target) for target in (15, 30, 60)),
)


def of_room(room: Room) -> Json:
    rules = read_rules(room.rules)
    places = {place_at(seat - room.you, rules.direction): seat for seat in SEATS}
    length = (rules.match_end, rules.match_target)
    may_edit = room.phase == "lobby" and room.you == room.owner
    lengths = _LENGTHS if length in _LENGTHS else (length, *_LENGTHS)
    return {
        "game": names.game_name(rules),
        "rules": summary(rules, voice_of(rules)),
        "owner_news": owner_news(room),
        "has_house_rules": names.has_house_rules(rules),
        "length": lengths.index(length),
        "lengths": lengths_of(rules, lengths),
        "players": [_player(room, places[place], place) for place in Place],
        "form": form_of(rules) if may_edit else [],
    }


def form_of(rules: Rules) -> list[Json]:
    return [_row(rules, key, option) for key, option in BY_GROUP.items()]


def lengths_of(rules: Rules, lengths: tuple[tuple[str, int], ...] = _LENGTHS) -> list[Json]:
    return [
        {"text": _length(rules, end, target), "rules": {"match_end": end, "match_target": target}}
        for end, target in lengths
    ]


def questions(step: Question | Finding) -> Json:
    if isinstance(step, Question):
        return {
            "text": step.text,
            "answers": [(text, questions(then)) for text, then in step.answers.items()],
        }
    return {
        "game": names.game_title(step.rules),
        "tagline": tr(PRESETS[step.rules.preset].tagline),
        "preset": step.rules.preset,
        "settled": step.answers,
    }


def owner_news(room: Room) -> str:
    """Who owns the room. Both faces say it whenever it changes."""
    owner = room.seats[room.owner].name or tr("Guest")
    away = next((each.name or tr("Guest") for each in room.seats if each.owed_the_room), "")
    if room.you == room.owner:
        text = tr("You are the host until {away} is back.") if away else tr("You are the host.")
    else:
        text = tr("{name} is the host until {away} is back.") if away else tr("{name} is the host.")
    return text.format(name=owner, away=away)


def _row(rules: Rules, key: str, option: Option) -> Json:
    say = voice_of(rules)
    ends = (option.lowest, option.highest) if isinstance(option, Number) else (1, LARGEST_NUMBER)
    return {"key": key, "group": say(option.group), "range": ends, **row_of(rules, key)._asdict()}


def _player(room: Room, seat: int, place: Place) -> Json:
    """At the table a bot goes by its place, so there its level has to say that it is a bot."""
    chair = room.seats[seat]
    is_playing_bot = chair.state == "bot" and room.phase != "lobby"
    detail = names.bot_title(chair.level) if is_playing_bot else _standing(chair)
    return {
        "portrait": faces_in(room)[seat],
        "seat": seat,
        "name": chair.name or tr(names.PLACE_NAMES[place]),
        "detail": detail or (tr("Host") if seat == room.owner else ""),
    }


def _standing(chair: Chair) -> str:
    match chair.state:
        case "bot":
            return names.level_name(chair.level)
        case "away":
            return tr("Away")
        case "covered":
            return tr("Bot playing")
        case "present":
            return tr("Ready") if chair.ready else ""


def _length(rules: Rules, end: str, target: int) -> str:
    say = voice_of(rules)
    one, several = {
        "deals": (tr("One deal"), tr("{count} deals")),
        "courts": (say("First court wins"), say("First to {count} courts")),
        "points": (tr("First point wins"), tr("First to {count} points")),
        "minutes": (tr("One minute"), tr("{count} minutes")),
    }[end]
    return (one if target == 1 else several).format(count=target)
