"""The named games. A preset is only a set of option values."""

from dataclasses import dataclass, replace

from engine.house_rules.rules import Rules
from engine.language.speech import phrase

_PUNJAB, _INDIA = phrase("Pakistan and North India"), phrase("India")
_IRAN, _SURINAME = phrase("Iran"), phrase("Suriname")

_EVERY_TABLES = "direction trump match_end match_target win_points court_points"
_SAR = "blind_call redeal revoke streak_court goon_courts"
_PILE = "first_pickup pickup_on_twelfth ace_rule"


@dataclass(frozen=True)
class Preset:
    name: str
    tagline: str
    rules: Rules
    region: str = _PUNJAB
    customs: str = ""
    """The options that this game's tables differ over. The editors show them first."""
    finds_caller_by_ace: bool = False
    """The first caller is shown being found by turning cards up. It changes no chance."""

    def varies_in(self, key: str) -> bool:
        return key in f"{_EVERY_TABLES} {self.customs}".split()


_PILE_GAME = Rules(
    collect="two-in-a-row",
    court="all-thirteen",
    stop="when-decided",
    streak_court=0,
    court_passes_deal=False,
    match_end="deals",
    match_target=7,
)
_POINTS_GAME = Rules(
    stop="when-decided", streak_court=0, court_passes_deal=False, match_end="points", match_target=7
)

_GAMES = (
    Preset(
        phrase("Single Sar"),
        phrase("The classic: first to seven tricks."),
        Rules(),
        customs=f"{_SAR} stop bavney_courts court_passes_deal",
    ),
    Preset(
        phrase("Double Sar"),
        phrase("Win two in a row to take the pile."),
        replace(_PILE_GAME, preset="double-sar", redeal="no-card-above-ten", first_pickup=5),
        customs=f"{_SAR} {_PILE}",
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
        customs=f"{_SAR} {_PILE} reveal must_trump",
    ),
    Preset(
        phrase("Be-ranga"),
        phrase("No call: the first card off suit sets the rung."),
        replace(_PILE_GAME, preset="be-ranga", trump="first-void", goon_courts=3),
        customs=f"{_SAR} {_PILE}",
    ),
    Preset(
        phrase("Hokm"),
        phrase("The Persian game: hakem, kot and points."),
        replace(_POINTS_GAME, preset="hokm"),
        _IRAN,
        "blind_call redeal no_trump_calls sweep_points play_on failed_sweep",
        finds_caller_by_ace=True,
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
        _INDIA,
        f"{_PILE} tens_tie streak_court",
    ),
    Preset(
        phrase("Mendikot"),
        phrase("Win the tens, with the hukum face down."),
        replace(
            _POINTS_GAME,
            preset="mendikot",
            trump="hidden",
            goal="tens",
            court="all-tens",
            court_points=(2, 2),
            call_from=13,
            reveal="forced",
            must_trump=False,
            tens_tie="tricks",
            sweep_points=3,
        ),
        _INDIA,
        "call_from reveal must_trump tens_tie sweep_points",
    ),
    Preset(
        phrase("Troefcall"),
        phrase("Take the kap, or risk it for a baunie."),
        replace(
            _POINTS_GAME,
            preset="troefcall",
            direction="clockwise",
            redeal="no-picture-in-13",
            win_points=(2, 2),
            court_points=(5, 5),
            match_target=30,
            sweep_points=15,
            play_on="by-choice",
            failed_sweep="loses-deal",
        ),
        _SURINAME,
        "redeal sweep_points play_on failed_sweep",
    ),
)

PRESETS = {game.rules.preset: game for game in _GAMES}

REGIONS = {
    region: [key for key, game in PRESETS.items() if game.region == region]
    for region in (_PUNJAB, _INDIA, _IRAN, _SURINAME)
}
"""The games by where they are played."""
