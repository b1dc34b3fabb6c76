"""The named games. A preset is only a set of option values."""

from dataclasses import dataclass, replace

from engine.rules import Rules
from engine.wording import phrase


@dataclass(frozen=True)
class Preset:
    name: str
    tagline: str
    rules: Rules


_PILE_GAME = Rules(
    collect="two-in-a-row",
    court="all-thirteen",
    stop="when-decided",
    streak_court=0,
    court_passes_deal=False,
    match_end="deals",
    match_target=7,
)

_GAMES = (
    Preset(phrase("Single Sar"), phrase("The classic: first to seven tricks."), Rules()),
    Preset(
        phrase("Double Sar"),
        phrase("Win two in a row to take the pile."),
        replace(_PILE_GAME, preset="double-sar", redeal="no-card-above-ten", first_pickup=5),
    ),
    Preset(
        phrase("Hidden Rung"),
        phrase("The rung lies face down until asked for."),
        replace(
            _PILE_GAME,
            preset="hidden-rung",
            trump="hidden",
            redeal="no-card-above-ten",
            first_pickup=3,
            pickup_on_twelfth=False,
            goon_courts=3,
        ),
    ),
    Preset(
        phrase("Be-ranga"),
        phrase("No call: the first card off suit sets the rung."),
        replace(_PILE_GAME, preset="be-ranga", trump="first-void", goon_courts=3),
    ),
    Preset(
        phrase("Hokm"),
        phrase("The Persian game: hakem, kot and points."),
        Rules(
            preset="hokm",
            stop="when-decided",
            streak_court=0,
            court_passes_deal=False,
            match_end="points",
            match_target=7,
        ),
    ),
    Preset(
        phrase("Dehla Pakad"),
        phrase("Catch the tens as they fall in the pile."),
        replace(
            _PILE_GAME,
            preset="dehla-pakad",
            goal="tens",
            court="all-tens",
            streak_court=7,
            court_passes_deal=True,
        ),
    ),
)

PRESETS = {game.rules.preset: game for game in _GAMES}
