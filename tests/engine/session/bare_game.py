"""An evening's play in a Python that has no Qt, no aiohttp, no threads and no sockets.

python -m tests.engine.session.bare_game FOLDER
"""

import _thread
import json
import sys
import threading
from pathlib import Path
from random import Random


def refuse(*_):
    raise RuntimeError("can't start new thread")


def play(session, runner, until):
    while not until(update := session.latest):
        if update and update.snapshot.result:
            session.take(Move(update.generation, Request.NEXT_DEAL))
        elif update and update.snapshot.view.on_turn:
            action = choose("casual", update.snapshot.view, Random(update.generation))
            session.take(Move(update.generation, action))
        elif update:
            session.go_on(update.generation)
        runner.settle()
    return update.snapshot


def main(folder):
    runner = InTurn()
    game = Game(Household(Home(folder)), runner, Random(4))
    trial.LAYOUTS = duel.LAYOUTS = 32
    game.budget = lambda stop, _=None: Budget(layouts=64, stop=stop)

    tour_round = Tour(game).begin(STOPS[0], "cat", game.settings.rules)
    epilogue = Epilogue(game, tour_round)
    last = play(tour_round, runner, until=lambda update: update and update.snapshot.end)
    review = Review(game, deal_in(last), last.seats, 0)
    runner.settle()

    match = OwnMatch(game)
    hints = Hints(game, match)
    match.start(changed(game.settings.rules, "match_end", "minutes"))
    turn = play(match, runner, until=lambda update: update and update.snapshot.view.on_turn)
    hints.ask()
    runner.settle()
    return {
        "won": last.end.winner == 0,
        "cups": game.career.cups,
        "notes": epilogue.notes,
        "rated": len(game.ratings.deals) == sum(last.score.deals),
        "reviewed": 0 < len(review.verdicts) == len(review.turns) and review.story,
        "hinted": hints.hint.action in turn.view.legal(),
    }


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(("PySide6", "aiohttp", "asyncio", "socket", "platformdirs")))
    threading.Thread.start = _thread.start_new_thread = refuse

    from engine.bots import choose
    from engine.bots.search.budget import Budget
    from engine.coach import duel, trial
    from engine.house_rules import changed
    from engine.progress.home import Home
    from engine.progress.household import Household
    from engine.progress.tour import STOPS
    from engine.session.epilogue import Epilogue, deal_in
    from engine.session.game import Game
    from engine.session.hints import Hints
    from engine.session.own_match import OwnMatch
    from engine.session.review import Review
    from engine.session.session import Move
    from engine.session.tour import Tour
    from engine.snapshot import Request
    from tests.support.runner import InTurn

    print(json.dumps(main(Path(sys.argv[1]))))
