"""The ways in which a deal can end, from the best for us to the worst."""

from engine.coach.trial import Prospect
from engine.house_rules.rules import Rules
from engine.language.speech import phrase, tr
from engine.presentation.words.advice import percent
from engine.presentation.words.glossary import voice_of

_ENDINGS = (
    phrase("We win all thirteen"),
    phrase("We make a court"),
    phrase("We win the deal"),
    phrase("They win the deal"),
    phrase("They make a court"),
    phrase("They win all thirteen"),
)
"""In the order of `Prospect.shares`."""
_WORTH_NAMING = 0.005


def titles(rules: Rules) -> dict[int, str]:
    """Those that these rules have, by their place among the shares."""
    places = range(len(_ENDINGS)) if rules.rewards_all_thirteen else range(1, len(_ENDINGS) - 1)
    return {place: voice_of(rules)(_ENDINGS[place]) for place in places}


def likeliest(rules: Rules, prospect: Prospect) -> str:
    shares = prospect.shares
    return voice_of(rules)(_ENDINGS[shares.index(max(shares))])


def in_words(rules: Rules, prospect: Prospect) -> str:
    """What a bar shows."""
    shares = prospect.shares
    return " ".join(
        tr("{instruction}: {chance}.").format(instruction=title, chance=percent(shares[place]))
        for place, title in titles(rules).items()
        if shares[place] >= _WORTH_NAMING
    )
