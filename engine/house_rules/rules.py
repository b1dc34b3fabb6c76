"""Every house-rule option, declared once. The defaults are Single Sar."""

from dataclasses import dataclass, fields
from typing import Literal

from engine.house_rules.options import Choice, Conflict, Number, Option, Points, Switch
from engine.language.speech import phrase

DEALING = phrase("Dealing and the rung")
PILE = phrase("The pile")
WINNING = phrase("Winning a deal")
SCORING = phrase("Scoring the match")


@dataclass(frozen=True)
class Rules:
    preset: str = "single-sar"
    """The game these rules started from. It names them, and no rule depends on it."""

    direction: Literal["anticlockwise", "clockwise"] = Choice(
        group=DEALING,
        label=phrase("Direction of play"),
        explanation=phrase("Which neighbour plays after you."),
        choices={
            "anticlockwise": (phrase("Anticlockwise"), phrase("Play passes to the right.")),
            "clockwise": (phrase("Clockwise"), phrase("Play passes to the left.")),
        },
    ).default("anticlockwise")

    trump: Literal["called", "hidden", "first-void", "first-void-from-five"] = Choice(
        group=DEALING,
        label=phrase("Choosing the rung"),
        explanation=phrase("How the trump suit is decided."),
        choices={
            "called": (
                phrase("Called aloud"),
                phrase("The caller names the rung after seeing {call_from} cards."),
            ),
            "hidden": (
                phrase("A hidden card"),
                phrase(
                    "The caller lays one of {call_from} cards face down. Its suit is the rung, "
                    "but only once a player who cannot follow suit has it revealed."
                ),
            ),
            "first-void": (
                phrase("First card off suit"),
                phrase("Nobody calls. The first card that does not follow suit sets the rung."),
            ),
            "first-void-from-five": (
                phrase("Off suit, from five cards"),
                phrase(
                    "Play starts with five cards each. The first card off suit sets the rung, "
                    "and the rest are dealt after that trick, or after the fifth."
                ),
            ),
        },
    ).default("called")

    blind_call: bool = Switch(
        group=DEALING,
        label=phrase("Blind call"),
        explanation=phrase("The caller may leave the rung to their seventh card."),
        when_on=phrase("The caller may leave the rung to their seventh card, shown to all."),
        conflicts=(
            Conflict(
                "trump",
                lambda rules: rules.blind_call and rules.trump != "called",
                phrase("A blind call needs a rung that is called aloud."),
            ),
            Conflict(
                "call_from",
                lambda rules: rules.blind_call and rules.call_from == 13,
                phrase("A caller who sees all thirteen cards cannot call blind."),
            ),
        ),
    ).default(False)

    redeal: Literal[
        "never", "no-card-above-ten", "no-card-above-nine", "no-picture", "no-picture-in-13"
    ] = Choice(
        group=DEALING,
        label=phrase("Redeal"),
        explanation=phrase("When the caller may show poor cards and be dealt again."),
        choices={
            "never": (phrase("Never"), ""),
            "no-card-above-ten": (
                phrase("Nothing above a ten"),
                phrase("A caller with nothing above a ten may ask for a redeal."),
            ),
            "no-card-above-nine": (
                phrase("Nothing above a nine"),
                phrase("A caller with nothing above a nine may ask for a redeal."),
            ),
            "no-picture": (
                phrase("No picture card"),
                phrase("A caller with no jack, queen or king may ask for a redeal."),
            ),
            "no-picture-in-13": (
                phrase("No picture in thirteen"),
                phrase(
                    "A caller with no jack, queen or king among all thirteen cards may ask for "
                    "a redeal instead of leading."
                ),
            ),
        },
        conflicts=(
            Conflict(
                "trump",
                lambda rules: rules.redeal != "never" and rules.nobody_calls,
                phrase("When nobody calls, nobody can ask for a redeal."),
            ),
            Conflict(
                "trump",
                lambda rules: rules.redeal == "no-picture-in-13" and rules.trump != "called",
                phrase("A redeal on thirteen cards needs a rung that is called aloud."),
            ),
            Conflict(
                "call_from",
                lambda rules: (
                    rules.redeal not in ("never", "no-picture-in-13") and rules.call_from == 13
                ),
                phrase("A caller who sees all thirteen cards has no redeal on five."),
            ),
        ),
    ).default("never")

    redeal_limit: int = Number(
        group=DEALING,
        label=phrase("Redeals in a row"),
        explanation=phrase("After this many, the caller must play the cards."),
        lowest=0,
        lowest_name=phrase("No limit"),
        when_raised=phrase("Redeals in a row are limited to {redeal_limit}."),
        matters=lambda rules: rules.redeal != "never",
    ).default(0)

    collect: Literal["each-trick", "two-in-a-row"] = Choice(
        group=PILE,
        label=phrase("Collecting tricks"),
        explanation=phrase("Whether tricks are taken at once or pile up in the middle."),
        choices={
            "each-trick": (phrase("Each trick"), phrase("Each trick goes to its winner's team.")),
            "two-in-a-row": (
                phrase("Two in a row"),
                phrase(
                    "Tricks pile up until one player wins two in a row and picks them all up. "
                    "The last trick takes what is left."
                ),
            ),
        },
    ).default("each-trick")

    first_pickup: int = Number(
        group=PILE,
        label=phrase("First pick-up"),
        explanation=phrase("The earliest trick that can end in a pick-up."),
        lowest=2,
        highest=12,
        when_raised=phrase("There is no pick-up before trick {first_pickup}."),
        matters=lambda rules: rules.has_pile,
    ).default(2)

    pickup_on_twelfth: bool = Switch(
        group=PILE,
        label=phrase("Pick-up on the twelfth"),
        explanation=phrase("Turn this off to leave the pile for the last trick."),
        when_off=phrase("There is no pick-up on trick 12."),
        matters=lambda rules: rules.has_pile,
    ).default(True)

    ace_rule: Literal["none", "no-pickup", "second-is-low"] = Choice(
        group=PILE,
        label=phrase("Two aces running"),
        explanation=phrase("Some tables think two aces too easy a way to take the pile."),
        choices={
            "none": (phrase("Count as usual"), ""),
            "no-pickup": (
                phrase("Do not pick up"),
                phrase("Two wins that are both made with aces do not pick up."),
            ),
            "second-is-low": (
                phrase("Second ace is low"),
                phrase(
                    "An ace led straight after winning with an ace ranks below the two, "
                    "except in the last trick."
                ),
            ),
        },
        matters=lambda rules: rules.has_pile,
    ).default("none")

    goal: Literal["tricks", "tens"] = Choice(
        group=WINNING,
        label=phrase("The goal"),
        explanation=phrase("What a team must collect to win the deal."),
        choices={
            "tricks": (phrase("Seven tricks"), phrase("Seven tricks win the deal.")),
            "tens": (
                phrase("The tens"),
                phrase("Three tens win the deal."),
            ),
        },
    ).default("tricks")

    court: Literal["first-seven", "all-thirteen", "all-tens"] = Choice(
        group=WINNING,
        label=phrase("A court is"),
        explanation=phrase("The great win that every team hopes for."),
        choices={
            "first-seven": (
                phrase("The first seven tricks"),
                phrase("Winning the first seven tricks is a court."),
            ),
            "all-thirteen": (
                phrase("All thirteen tricks"),
                phrase("Collecting all thirteen tricks is a court."),
            ),
            "all-tens": (phrase("All four tens"), phrase("Collecting all four tens is a court.")),
        },
        conflicts=(
            Conflict(
                "collect",
                lambda rules: rules.court == "first-seven" and rules.has_pile,
                phrase("A court by the first seven tricks cannot go with a pile."),
            ),
            Conflict(
                "goal",
                lambda rules: (rules.court == "all-tens") != rules.plays_for_tens,
                phrase("Playing for the tens and a court by all four tens go together."),
            ),
        ),
    ).default("first-seven")

    stop: Literal["when-decided", "at-court", "never"] = Choice(
        group=WINNING,
        label=phrase("Play stops"),
        explanation=phrase("Whether the last tricks are played once they change nothing."),
        choices={
            "when-decided": (
                phrase("Once it is decided"),
                phrase("Play stops once the winner is known and no court is still at stake."),
            ),
            "at-court": (
                phrase("Only at a court"),
                phrase("All thirteen tricks are played, unless a court is made first."),
            ),
            "never": (phrase("After all thirteen"), phrase("All thirteen tricks are played.")),
        },
    ).default("at-court")

    revoke: Literal["prevent", "penalise"] = Choice(
        group=WINNING,
        label=phrase("Failing to follow suit"),
        explanation=phrase("At a real table you can revoke, and pay for it."),
        choices={
            "prevent": (phrase("Is not possible"), ""),
            "penalise": (
                phrase("Costs a court"),
                phrase(
                    "Failing to follow suit when you can gives the other team a court, unless "
                    "you correct it before the trick leaves the table."
                ),
            ),
        },
        conflicts=(
            Conflict(
                "trump",
                lambda rules: rules.revoke == "penalise" and rules.starts_from_five,
                phrase("With cards still to be dealt, nobody could tell who failed to follow."),
            ),
            Conflict(
                "reveal",
                lambda rules: rules.revoke == "penalise" and rules.forces_reveal,
                phrase("A forced reveal cannot go with a penalty for failing to follow suit."),
            ),
            Conflict(
                "sweep_points",
                lambda rules: rules.revoke == "penalise" and rules.sweep_points > 0,
                phrase("Points for a sweep cannot go with a penalty for failing to follow suit."),
            ),
        ),
    ).default("prevent")

    bavney_courts: int = Number(
        group=WINNING,
        label=phrase("Bavney"),
        explanation=phrase("Courts for going on to win all thirteen. By tradition, 52."),
        lowest=0,
        lowest_name=phrase("Off"),
        when_raised=phrase(
            "After a court, play goes on: all thirteen tricks are a bavney, worth {bavney_courts}."
        ),
        conflicts=(
            Conflict(
                "court",
                lambda rules: rules.bavney_courts > 0 and rules.court != "first-seven",
                phrase("A bavney needs a court by the first seven tricks."),
            ),
            Conflict(
                "revoke",
                lambda rules: rules.bavney_courts > 0 and rules.revoke == "penalise",
                phrase("A bavney cannot go with a penalty for failing to follow suit."),
            ),
        ),
    ).default(0)

    streak_court: int = Number(
        group=SCORING,
        label=phrase("Court by streak"),
        explanation=phrase("This many deals won in a row count as a court."),
        lowest=0,
        lowest_name=phrase("Off"),
        when_raised=phrase("A winning streak of {streak_court} is a court too."),
    ).default(7)

    goon_courts: int = Number(
        group=SCORING,
        label=phrase("Goon court"),
        explanation=phrase("Courts scored when the dealer's team makes a court."),
        lowest=1,
        when_raised=phrase("A court by the dealer's team is a goon court, worth {goon_courts}."),
    ).default(1)

    court_passes_deal: bool = Switch(
        group=SCORING,
        label=phrase("A court passes the deal"),
        explanation=phrase("After a court against the dealer, their partner deals."),
        when_on=phrase("After a court for the caller's team, the dealer's partner deals."),
    ).default(True)

    match_end: Literal["courts", "points", "deals", "minutes"] = Choice(
        group=SCORING,
        label=phrase("The match is counted in"),
        explanation=phrase("After deals or minutes, more courts win, and then more deals."),
        choices={
            "courts": (
                phrase("Courts"),
                phrase("The first team with {match_target} courts wins the match."),
            ),
            "points": (
                phrase("Points"),
                phrase("The first team with {match_target} points wins the match."),
            ),
            "deals": (
                phrase("Deals"),
                phrase("The match ends after deal {match_target}. Courts decide it, then deals."),
            ),
            "minutes": (
                phrase("Minutes"),
                phrase("The match ends after minute {match_target}. Courts decide it, then deals."),
            ),
        },
    ).default("courts")

    match_target: int = Number(
        group=SCORING,
        label=phrase("Match length"),
        explanation=phrase("How many courts, points, deals or minutes."),
        lowest=1,
    ).default(1)

    win_points: tuple[int, int] = Points(
        group=SCORING,
        label=phrase("Points for a deal"),
        explanation=phrase("For the caller's team, and for the dealer's."),
        summary=phrase(
            "A deal scores {win_points[0]} for the caller's team and {win_points[1]} for the "
            "dealer's."
        ),
        matters=lambda rules: rules.match_end == "points",
    ).default((1, 1))

    court_points: tuple[int, int] = Points(
        group=SCORING,
        label=phrase("Points for a court"),
        explanation=phrase("For the caller's team, and for the dealer's."),
        summary=phrase(
            "A court scores {court_points[0]} for the caller's team and {court_points[1]} for "
            "the dealer's."
        ),
        matters=lambda rules: rules.match_end == "points",
    ).default((2, 3))

    # The options from here on are written only where they are used. See `write_rules`.

    call_from: Literal[5, 13] = Choice(
        group=DEALING,
        label=phrase("The caller sees"),
        explanation=phrase("How many cards are dealt before the rung is chosen."),
        choices={5: (phrase("Five cards"), ""), 13: (phrase("All thirteen"), "")},
        matters=lambda rules: not rules.nobody_calls,
    ).default(5)

    no_trump_calls: bool = Switch(
        group=DEALING,
        label=phrase("Saras and naras"),
        explanation=phrase("The caller may choose to play without trumps."),
        when_on=phrase(
            "The caller may play without trumps: saras (aces high), naras (twos high, aces "
            "low) or tak-naras (aces high, then twos, down to kings)."
        ),
        conflicts=(
            Conflict(
                "trump",
                lambda rules: rules.no_trump_calls and rules.trump != "called",
                phrase("Playing without trumps needs a rung that is called aloud."),
            ),
            Conflict(
                "collect",
                lambda rules: rules.no_trump_calls and rules.has_pile,
                phrase("Playing without trumps cannot go with a pile."),
            ),
        ),
    ).default(False)

    reveal: Literal["on-request", "forced"] = Choice(
        group=DEALING,
        label=phrase("Revealing the rung"),
        explanation=phrase("Whether a player who cannot follow suit has a choice."),
        choices={
            "on-request": (phrase("If they ask"), ""),
            "forced": (
                phrase("Always"),
                phrase("The first player who cannot follow suit must have it revealed."),
            ),
        },
        matters=lambda rules: rules.trump == "hidden",
    ).default("on-request")

    must_trump: bool = Switch(
        group=DEALING,
        label=phrase("Duty to trump"),
        explanation=phrase("Whoever has the rung revealed must play a trump if they hold one."),
        when_off=phrase("Whoever has the rung revealed need not play a trump."),
        matters=lambda rules: rules.trump == "hidden",
    ).default(True)

    tens_tie: Literal["caller", "tricks"] = Choice(
        group=WINNING,
        label=phrase("Two tens each"),
        explanation=phrase("Who wins when the tens are shared."),
        choices={
            "caller": (
                phrase("The caller's team"),
                phrase("At two tens each, the caller's team wins."),
            ),
            "tricks": (
                phrase("The team with seven tricks"),
                phrase("At two tens each, the team with seven tricks wins."),
            ),
        },
        matters=lambda rules: rules.plays_for_tens,
    ).default("caller")

    sweep_points: int = Number(
        group=WINNING,
        label=phrase("Points for a sweep"),
        explanation=phrase("For going on from a court to take all thirteen tricks."),
        lowest=0,
        lowest_name=phrase("Off"),
        when_raised=phrase("All thirteen tricks are a sweep, which scores {sweep_points}."),
        conflicts=(
            Conflict(
                "court",
                lambda rules: rules.sweep_points > 0 and rules.court == "all-thirteen",
                phrase("Here all thirteen tricks are the court itself."),
            ),
        ),
    ).default(0)

    play_on: Literal["always", "by-choice"] = Choice(
        group=WINNING,
        label=phrase("After the first seven"),
        explanation=phrase("Whether a team that has its court plays on for all thirteen."),
        choices={
            "always": (phrase("Play goes on"), ""),
            "by-choice": (
                phrase("Stop or play on"),
                phrase("After the first seven tricks, the winner chooses to stop or to play on."),
            ),
        },
        conflicts=(
            Conflict(
                "court",
                lambda rules: rules.play_on == "by-choice" and rules.court != "first-seven",
                phrase("The choice to play on needs a court by the first seven tricks."),
            ),
            Conflict(
                "sweep_points",
                lambda rules: rules.play_on == "by-choice" and not rules.rewards_all_thirteen,
                phrase("There is nothing to play on for until all thirteen tricks score."),
            ),
        ),
    ).default("always")

    failed_sweep: Literal["keeps-court", "loses-deal"] = Choice(
        group=WINNING,
        label=phrase("Playing on and failing"),
        explanation=phrase("What it costs to lose a trick after choosing to play on."),
        choices={
            "keeps-court": (phrase("Costs nothing"), ""),
            "loses-deal": (
                phrase("Loses the deal"),
                phrase("A team that plays on and loses a trick loses the deal, and its court."),
            ),
        },
        conflicts=(
            Conflict(
                "play_on",
                lambda rules: rules.failed_sweep == "loses-deal" and rules.play_on != "by-choice",
                phrase("Only a team that chose to play on can be made to pay for it."),
            ),
        ),
    ).default("keeps-court")

    @property
    def nobody_calls(self) -> bool:
        return self.trump in ("first-void", "first-void-from-five")

    @property
    def starts_from_five(self) -> bool:
        return self.trump == "first-void-from-five"

    @property
    def forces_reveal(self) -> bool:
        return self.trump == "hidden" and self.reveal == "forced"

    @property
    def rewards_all_thirteen(self) -> bool:
        """All thirteen tricks are worth more than an ordinary court."""
        return bool(self.bavney_courts or self.sweep_points)

    @property
    def plays_for_tens(self) -> bool:
        return self.goal == "tens"

    @property
    def has_pile(self) -> bool:
        return self.collect == "two-in-a-row"


OPTIONS: dict[str, Option] = {
    each.name: each.metadata["option"] for each in fields(Rules) if each.metadata
}

BY_GROUP = {
    key: option
    for group in (DEALING, PILE, WINNING, SCORING)
    for key, option in OPTIONS.items()
    if option.group == group
}
"""The options, in the order in which the editors and the summary show them."""
