"""What the score pad says. It speaks of both teams by their names, and takes neither side."""

from collections.abc import Sequence

from engine.cards import next_seat, partner_of
from engine.house_rules.options import Choice
from engine.house_rules.rules import OPTIONS, Rules
from engine.language.speech import tr
from engine.outcome import Court
from engine.presentation.places import Place, place_at
from engine.presentation.words.glossary import voice_of
from engine.progress.pad_tally import Ending, Tally
from engine.score import Result


def players(names: Sequence[str]) -> list[str]:
    """By chair. One who was given no name has a number."""
    return [
        name or tr("Player {number}").format(number=chair + 1) for chair, name in enumerate(names)
    ]


def team(names: Sequence[str], number: int) -> str:
    return tr("{first} and {second}").format(first=names[number], second=names[number + 2])


def callers_role(rules: Rules) -> str:
    say = voice_of(rules)
    return tr("Leading") if rules.nobody_calls else say("Caller")


def who_deals(names: Sequence[str], tally: Tally) -> str:
    say = voice_of(tally.rules)
    if tally.rules.nobody_calls:
        sentence = tr("{dealer} deals, and {caller} leads")
    elif tally.rules.trump == "hidden":
        sentence = say("{dealer} deals, and {caller} hides the rung")
    else:
        sentence = tr("{dealer} deals, and {caller} calls")
    return sentence.format(dealer=names[tally.dealer], caller=names[tally.caller])


def why(tally: Tally) -> str:
    return f"{_why_the_dealer(tally)} {_why_the_caller(tally.rules)}"


def title_of(rules: Rules, result: Result) -> str:
    """A word or two for how a deal ended."""
    say = voice_of(rules)
    if result.winner is None:
        return tr("Redeal")
    titles = {
        None: tr("Won the deal"),
        Court.BAVNEY: tr("Bavney"),
        Court.SWEEP: say("Sweep"),
        Court.REVOKE: say("Court by revoke"),
        Court.STREAK: say("Court by streak"),
    }
    is_goon = result.is_goon and rules.goon_courts > 1
    return titles.get(result.court, say("Goon court") if is_goon else say("Court"))


def meaning_of(rules: Rules, ending: Ending) -> str:
    """What must have happened at the table."""
    match ending:
        case Ending.REDEAL:
            return _chosen(rules, "redeal")
        case Ending.COURT:
            return _chosen(rules, "court")
        case Ending.ALL_THIRTEEN:
            return tr("All thirteen tricks")
        case Ending.REVOKE:
            return tr("The others failed to follow suit")
    if rules.failed_sweep == "loses-deal":
        return tr("Seven tricks, or the others played on and failed")
    if not rules.plays_for_tens:
        return tr("Seven tricks")
    say = voice_of(rules)
    if rules.tens_tie == "tricks":
        return tr("Three tens, or two with seven tricks")
    return say("Three tens, or two for the caller's team")


def worth_of(rules: Rules, result: Result) -> str:
    """What it adds, where that does not go without saying."""
    say = voice_of(rules)
    if rules.match_end == "points" and result.points_won:
        sentence = tr("1 point") if result.points_won == 1 else tr("{count} points")
        return sentence.format(count=result.points_won)
    if result.courts_won > 1:
        return say("{count} courts").format(count=result.courts_won)
    return ""


def _why_the_dealer(tally: Tally) -> str:
    say, last = voice_of(tally.rules), tally.last
    if tally.is_chosen:
        return tr("The players chose this dealer.")
    if last is None:
        return tr("The first dealer was drawn by lot: press a name to choose another.")
    if last.winner is None:
        return tr("After a redeal, the same player deals again.")
    if last.next_dealer == next_seat(last.dealer):
        return tr("The dealer's team won, so the deal has passed to the next player.")
    if last.next_dealer == partner_of(last.dealer):
        return say("The dealer's team suffered a court, so the dealer's partner takes the deal.")
    return tr("The dealer's team lost, so the same player deals again.")


def _why_the_caller(rules: Rules) -> str:
    say, is_right = voice_of(rules), place_at(1, rules.direction) is Place.RIGHT
    if rules.nobody_calls and is_right:
        return tr("Nobody calls, and the player on the dealer's right leads.")
    if rules.nobody_calls:
        return tr("Nobody calls, and the player on the dealer's left leads.")
    if is_right:
        return say("The caller sits on the dealer's right.")
    return say("The caller sits on the dealer's left.")


def _chosen(rules: Rules, key: str) -> str:
    """In the words of the rule editor."""
    option = OPTIONS[key]
    assert isinstance(option, Choice)
    return voice_of(rules)(option.choices[getattr(rules, key)][0])
