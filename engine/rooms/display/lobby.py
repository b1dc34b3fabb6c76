"""The room: its rules, its lengths of match and its players."""

from engine.cards import SEATS
from engine.house_rules import read_rules, summary
from engine.places import Place, place_at
from engine.rooms.display.table import Json
from engine.rooms.messages import Chair, Room
from engine.rules import Rules
from engine.words import names
from engine.words.voice import tr, voice_of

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
    lengths = _LENGTHS if length in _LENGTHS else (length, *_LENGTHS)
    return {
        "game": names.game_name(rules),
        "rules": summary(rules, voice_of(rules)),
        "has_house_rules": names.has_house_rules(rules),
        "length": lengths.index(length),
        "lengths": [
            {
                "text": _length(rules, end, target),
                "rules": {"match_end": end, "match_target": target},
            }
            for end, target in lengths
        ],
        "players": [_player(room, places[place], place) for place in Place],
    }


def _player(room: Room, seat: int, place: Place) -> Json:
    chair = room.seats[seat]
    return {
        "seat": seat,
        "name": chair.name or tr(names.PLACE_NAMES[place]),
        "detail": _standing(chair) or (tr("Host") if seat == room.owner else ""),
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
