"""The player's choices, and their file."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, fields, replace

from engine.bots import LEVELS
from engine.challenge.rule_digits import for_one_deal
from engine.errors import InputError, MalformedError
from engine.helpers.documents import parse_document, shaped, write_document
from engine.helpers.player_text import LONGEST_NAME
from engine.house_rules import read_rules, same_game, write_rules
from engine.house_rules.habits import Habit
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import Rules
from engine.language.speech import phrase
from engine.progress.choices_file import ChoicesFile
from engine.progress.home import Home

FORMAT = "courtpiece-settings"
VERSION = 2
SUIT_ORDERS = ("SHCD", "SDCH", "HSDC", "SHDC", "CDHS")

_Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
PORTRAITS = 8
_Portrait = Annotated[int, Meta(ge=0, lt=PORTRAITS)]

PrizeBack = Literal["turquoise", "truck", "pearl", "copper", "midnight"]
PrizeTable = Literal[
    "tehran", "isfahan", "shiraz", "karachi", "mumbai", "delhi", "peshawar", "lahore"
]

_RULE_SHELVES = ("games", "rule_sets")
_CHOICES = {
    "game": tuple(PRESETS),
    "partner_level": LEVELS,
    "opponent_level": LEVELS,
    "suit_order": SUIT_ORDERS,
}


class _NamedRules(Struct):
    """Stored in a list, because an object's keys lose their letter case on reading."""

    name: _Name
    rules: dict[str, Any]


class Settings(Struct, frozen=True, kw_only=True):
    game: str = "double-sar"
    partner_level: str = "expert"
    opponent_level: str = "expert"
    cast: tuple[_Name, _Name, _Name] = ("", "", "")
    """The characters on the right, opposite and on the left. An empty one goes by the level."""
    reactions: bool = True
    undo: Literal["free", "fair", "none"] = "fair"
    tour_partner: _Name = "elephant"
    partner_returns: bool = True
    partner_ruffs: bool = True
    partner_pick_ups: bool = True
    partner_signals: bool = True
    names: tuple[_Name, _Name, _Name, _Name] = ("", "", "", "")
    """By place at the table: you, right, partner, left. An empty name is the place's own."""
    portraits: tuple[_Portrait, _Portrait, _Portrait, _Portrait] = (0, 3, 1, 2)
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    suit_order: str = SUIT_ORDERS[0]
    trumps_first: bool = True
    clicks_to_play: Literal["one", "two"] = "one"
    play_sole_card: bool = False
    show_hands: bool = True
    deal_on: bool = False
    tracker: bool = False
    tutorial_offered: bool = False
    language: Literal["system", "en", "ur", "hi", "fa"] = "system"
    sound: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    table: Literal["emerald", "indigo", "crimson", PrizeTable] = "emerald"
    back: Literal["crimson", "indigo", "saffron", PrizeBack] = "crimson"
    four_colours: bool = False
    large_indices: bool = False
    text_size: Literal["normal", "large", "larger"] = "normal"
    reduced_motion: bool = False
    full_screen: bool = False
    games: dict[str, Rules] = {}
    """Each game's rules as this player last set them."""
    rule_sets: dict[str, Rules] = {}
    """The sets that anybody in the household has saved by name."""
    player: Annotated[str, Meta(pattern="^[0-9a-f]{0,16}$")] = ""
    """Who played last, and so whom the game opens as."""

    @property
    def rules(self) -> Rules:
        """The rules of the next match."""
        return self.rules_of(self.game)

    @property
    def habits(self) -> frozenset[Habit]:
        """Those that the player's partner keeps to."""
        return frozenset(habit for habit in Habit if getattr(self, habit_key(habit)))

    def rules_of(self, game: str) -> Rules:
        return self.games.get(game, PRESETS[game].rules)

    def name_of(self, rules: Rules) -> str:
        """That of the saved set with these rules, if any. The match may be of another length."""
        alike = [name for name, saved in self.rule_sets.items() if same_game(saved, rules)]
        return max(reversed(alike), key=lambda name: self.rule_sets[name] == rules, default="")

    def name_in_challenge(self, rules: Rules) -> str:
        """That of the saved set from which a challenge with these rules is made, if any."""
        if rules == for_one_deal(PRESETS[rules.preset].rules) != for_one_deal(self.rules):
            return ""
        alike = [name for name, saved in self.rule_sets.items() if for_one_deal(saved) == rules]
        return max(reversed(alike), key=lambda name: name == self.name_of(self.rules), default="")

    def would_lose_house_rules(self, rules: Rules) -> bool:
        """Whether these would take the place of some that are kept nowhere else."""
        old = self.rules_of(rules.preset)
        is_replaceable = same_game(old, rules) or same_game(old, PRESETS[old.preset].rules)
        return not (is_replaceable or self.name_of(old))

    def with_rules_from(self, other: "Settings") -> "Settings":
        """With the house rules and saved sets that only `other` has. Its own all stay."""
        sets = dict(self.rule_sets)
        for name, rules in other.rule_sets.items():
            names = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
            free = (each for each in chain([name], names) if sets.get(each, rules) == rules)
            sets[next(free)] = rules
        return replace(self, games={**other.games, **self.games}, rule_sets=sets)

    def with_rules(self, rules: Rules) -> "Settings":
        return replace(self, game=rules.preset, games={**self.games, rules.preset: rules})


def habit_key(habit: Habit) -> str:
    return f"partner_{habit.name.lower()}"


def settings_file(home: Home, player: str) -> ChoicesFile[Settings]:
    path = home.folder_of(player).config / "settings.json"
    return ChoicesFile(home, path, read_settings, write_settings, Settings(), _RULE_SHELVES)


def write_settings(settings: Settings) -> bytes:
    document = asdict(settings)
    for shelf in _RULE_SHELVES:
        document[shelf] = [
            _NamedRules(name, write_rules(rules)) for name, rules in document[shelf].items()
        ]
    return write_document(FORMAT, VERSION, document)


def read_settings(data: bytes) -> tuple[Settings, InputError | None]:
    """Every setting that is sound, and the first that is not."""
    document = parse_document(data, FORMAT, VERSION)
    values: dict[str, Any] = {shelf: {} for shelf in _RULE_SHELVES}
    faults: list[InputError] = []
    for field in fields(Settings):
        key = field.name
        if key in _RULE_SHELVES:
            entries = []
            with _noting(key, faults):
                entries = shaped(document.get(key, []), list[Any])
            for entry in entries:
                with _noting(key, faults):
                    named = shaped(entry, _NamedRules)
                    rules = read_rules(named.rules)
                    values[key][rules.preset if key == "games" else named.name] = rules
        elif key in document:
            with _noting(key, faults):
                values[key] = _offered(key, shaped(_folded(key, document[key]), field.type))
    return Settings(**values), next(iter(faults), None)


def _folded(key: str, value: object) -> object:
    """A choice is read in any letter case, as it is in a record."""
    if not isinstance(value, str):
        return value
    return value.strip().upper() if key == "suit_order" else value.strip().lower()


def _offered(key: str, value: object) -> object:
    if key in _CHOICES and value not in _CHOICES[key]:
        raise MalformedError(phrase('"{value}" is not one of the choices.'), value=value)
    return value


@contextmanager
def _noting(key: str, faults: list[InputError]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        faults.append(MalformedError(phrase('Setting "{key}": {cause}'), key=key, cause=error))
