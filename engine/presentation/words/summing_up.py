"""The sentences that sum a match up."""

from collections.abc import Iterator, Mapping

from engine.bots import LEVELS
from engine.cards import DECK, Card, team_of
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.words import names
from engine.presentation.words.rating import rating_of
from engine.presentation.words.themes import THEMES
from engine.progress.play_keys import play_key
from engine.progress.ratings import RatedDeal, costly_habits
from engine.snapshot import own_seat


def of_the_play(
    match: Match, seat: int, rated: Mapping[str, RatedDeal], *, is_rating: bool
) -> Iterator[str]:
    """The best play, and what the match did to the rating."""
    if is_rating:
        yield tr("Your latest deals are being rated…")
        return
    decided = (
        log for log, each in zip(match.logs, match.results, strict=True) if each.winner is not None
    )
    numbers = {
        play_key(log.hands, log.actions, seat): number for number, log in enumerate(decided, 1)
    }
    plays = [
        (each.finest, numbers[key])
        for key, each in rated.items()
        if key in numbers and each.finest and each.finest.card in DECK
    ]
    if plays:
        finest, number = max(plays, key=lambda each: each[0].gain)
        yield tr("Your best play: the {card}, at trick {trick} of deal {deal}.").format(
            card=names.card_name(Card(finest.card)), trick=finest.trick_number, deal=number
        )
    earlier = rating_of([each for key, each in rated.items() if key not in numbers]).settled
    before, now = earlier.rating if earlier else None, rating_of(list(rated.values())).settled
    if now is None:
        if rated:
            yield tr("Your rating is still provisional.")
        return
    if before in (None, now.rating):
        yield tr("Your rating is {rating}, give or take {margin}.").format(
            rating=now.rating, margin=now.margin
        )
    else:
        yield tr("Your rating goes from {before} to {after}.").format(
            before=before, after=now.rating
        )


def after_a_match(match: Match, rated: Mapping[str, RatedDeal]) -> str:
    """What to try next, after one that is no part of the tour."""
    team = team_of(own_seat(match.seats))
    beaten = [each.level for each in match.seats[1 - team :: 2]]
    if match.end and match.end.winner == team:
        harder = LEVELS[
            max((LEVELS.index(each) for each in beaten if each in LEVELS), default=0) + 1 :
        ]
        if harder:
            return tr("Next, try opponents of level {level}.").format(
                level=names.level_name(harder[0])
            )
        return tr("Next, try today’s challenge against Master.")
    if habits := costly_habits(list(rated.values())):
        return tr("Next, try the lesson “{lesson}”.").format(lesson=tr(THEMES[habits[0][0]].title))
    return tr("Next, take your revenge.")
