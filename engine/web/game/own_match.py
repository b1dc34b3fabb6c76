"""The player's ordinary match against bots."""

from functools import partial

from engine.language.speech import tr
from engine.web.game import rules
from engine.web.game.parts import Then
from engine.web.game.phone import Phone
from engine.web.game.review import review_latest
from engine.web.game.table import Options, Table


def start(phone: Phone) -> None:
    replace_with(phone, tr("Start a new match"), lambda: phone.match.start(phone.settings.rules))


def replace_with(phone: Phone, verb: str, begin: Then) -> None:
    """It asks first, if a match is in progress."""

    def go() -> None:
        open_table(phone)
        begin()

    after_leaving(phone, phone.match.unfinished is not None, verb, go)


def after_leaving(phone: Phone, has_a_match: bool, verb: str, then: Then) -> None:
    if has_a_match:
        question = tr("The match in progress ends here, and is kept in the history as unfinished.")
        phone.ask(tr("Leave this match?"), question, verb, then)
    else:
        then()


def open_table(phone: Phone) -> None:
    def change_game() -> None:
        phone.close()
        rules.open_games(phone)

    def exits() -> dict[str, Then]:
        again = partial(phone.match.start, phone.settings.rules)
        return {tr("Change game"): change_game, tr("Play again"): again}

    phone.close_all()
    phone.change(tutorial_offered=True)
    Table(phone, phone.match, Options(exits, partial(review_latest, phone), outlasts_table=True))
