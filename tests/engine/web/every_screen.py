"""A walk through every screen of the game on the phone. It stops on each, and gives its name."""

from datetime import date

from engine.language.speech import tr
from engine.lessons.steps import Task
from engine.lessons.tutorial import STEPS
from engine.presentation.today import today
from engine.session.partner_talk import Tone

SAFARI = {"is_installed": False, "is_safari": True, "days_since_offer": None}


def walk(game):
    game.phone.change(
        speed="instant", opponent_level="casual", partner_level="casual", tracker=True
    )
    yield "home"
    for part in (_games, _match, _player, _learn, _today, _tour, _friends):
        yield from part(game)
        game.phone.close_all()
        game.send("browser", **SAFARI)
    yield "home with a match"
    game.tap("settings")
    yield "settings"
    game.tap(tr("Keep your progress safe"))
    yield "keeping"


def _games(game):
    game.tap("game")
    yield "games"
    game.tap(tr("House rules"))
    yield "house rules"
    game.send("back")
    game.tap(tr("Which is ours?"))
    yield "a question"
    while answers := [each for each in game.parts if each["kind"] == "item"]:
        game.tap(answers[0]["key"])
    yield "a finding"


def _match(game):
    game.tap("play")
    game.await_turn()
    game.tap(tr("Hint"))
    yield "a hint"
    for _ in range(6):
        game.move(game.choices[0])
        game.await_turn()
    game.tap(tr("Hint"))
    yield "a later hint"
    game.tap(tr("All choices"))
    yield "all choices"
    game.send("back")
    game.send("menu")
    yield "menu"
    game.tap(tr("The play so far"))
    yield "so far"
    game.send("back")
    game.play_deal()
    yield "result"
    game.tap(tr(Tone.SCOLD.offer))
    yield "partner's answer"
    game.send("back")
    game.tap(tr("Review"))
    yield "review"
    game.phone.close_all()
    game.send("browser", **SAFARI)
    game.tap("new match")
    yield "a question on a sheet"
    game.tap(tr("Start a new match"))


def _player(game):
    game.tap("player")
    game.put(tr("Your name"), "Muhammad Abdurrahman")
    yield "player"
    game.tap(tr("Statistics"))
    yield "statistics"
    game.send("back")
    game.tap(tr("Past matches"))
    yield "history"
    game.tap(next(each["key"] for each in game.parts if each["kind"] == "item"))
    yield "a past match"
    game.send("back")
    game.send("back")
    game.phone.game.household.add("Zainab", 2, like=game.phone.settings)
    game.tap(tr("Who is playing?"))
    yield "family"


def _learn(game):
    game.tap("learn")
    yield "learn"
    game.tap(tr("The rules"))
    yield "how to play"
    game.send("back")
    game.tap(tr("Puzzles"))
    yield "a puzzle"
    game.move(game.choices[0])
    yield "its answer"
    game.send("back")
    game.tap(tr("Lesson"))
    game.tap(tr("Next"))
    yield "a lesson"
    game.tap(tr("Show me"))
    yield "an example"
    game.send("back")
    game.send("back")
    game.tap(tr("Tutorial"))
    longest = sorted(STEPS, key=lambda step: len(tr(step.text)))[-3:]
    for step in STEPS:
        game.await_turn()
        if step in longest or step is STEPS[-1]:
            yield f"tutorial: {step.title}"
        if isinstance(step, Task):
            game.move(str(step.answer or game.choices[0]))
        elif step is not STEPS[-1]:
            game.tap(tr("Next"))


def _today(game):
    game.tap("today")
    yield "today"
    game.tap(today(game.phone.settings, [], date.today()).common.verb)
    game.tap(tr("Play deal {number}").format(number=1))
    game.play_deal()
    game.tap(tr("Compare with Master"))
    yield "a challenge"
    game.tap(tr("Deal {number}").format(number=1))
    yield "a comparison"


def _tour(game):
    game.tap("tour")
    yield "tour"


def _friends(game):
    game.tap("friends")
    yield "friends"
    game.tap(tr("Score pad"))
    yield "the pad's players"
    game.tap(tr("Start scoring"))
    game.tap(next(each["key"] for each in game.parts if each["kind"] == "item"))
    yield "the pad"
    game.tap([each["key"] for each in game.parts if each["kind"] == "item"][-1])
    yield "a correction"
