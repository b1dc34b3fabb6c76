"""A tour of every screen by keyboard alone, in whatever language the game speaks.

A leg starts from a home of its own, and yields the name of each screen as it comes to it.
"""

from datetime import date
from random import Random

from PySide6.QtWidgets import QApplication

from courtpiece_gui.learning.study import StudyPanel
from courtpiece_gui.table.coach.hints import HintPanel
from courtpiece_gui.widgets.controls import Segments
from engine.actions import Call, Reveal
from engine.cards import Card
from engine.challenge.code import Challenge
from engine.challenge.scorecard import DealScore, Help, Scorecard
from engine.coach.rating import Marks
from engine.coach.themes import Theme
from engine.language.speech import tr
from engine.lessons.pages import Use
from engine.lessons.steps import Task
from engine.lessons.tutorial import STEPS
from engine.online.relay.brokers import shipped
from engine.progress.home import Home
from engine.progress.household import Household
from engine.progress.ratings import RatedDeal
from engine.progress.settings import Settings
from engine.progress.summary import summarise
from engine.record import write_record
from engine.snapshot import Seat
from tests.support.brokers import free_port
from tests.support.deals import deal_of, match_of, random_stages, rules_of, won_by
from tests.support.households import progress_in

SEATS = (Seat("You"), *(Seat("", "beginner", character=key) for key in ("owl", "parrot", "hare")))
_MOST_KEYS = 60


def press(player, text):
    """Tab, and the arrows inside a row of choices, as far as the control with this English name."""
    if door := player.door_to(text):
        press(player, door)
    wanted = tr(text)
    for _ in range(_MOST_KEYS):
        focus = QApplication.focusWidget()
        if wanted in (getattr(focus, "text", str)(), focus.accessibleName()):
            return player.key("Space")
        row = focus.parent().buttons.values() if isinstance(focus.parent(), Segments) else []
        names = [each.text() for each in row]
        if wanted in names:
            is_later = names.index(wanted) > names.index(focus.text())
            player.key("Right" if is_later != focus.isRightToLeft() else "Left")
        else:
            player.key("Tab")
    raise AssertionError(f"the keys do not reach {text!r} among: {player.sees()}")


def play(player, card):
    while player.table._input.touch.selected != card:
        player.key(card.suit.value)
    player.key("Return")


def save(folder, rules, *deals):
    match = match_of(rules, *deals, seats=SEATS)
    (folder / "current.courtpiece").write_bytes(write_record(match))


def first_run(open_game, _folder):
    player = open_game()
    yield "start"
    press(player, "Which is ours?")
    yield "first question"
    for answer in ("The tens", "Yes", "One player lays a card face down"):
        press(player, answer)
    yield "longest question"
    press(player, "Only if they ask")
    yield "rules found"
    player.key("Escape")
    yield "game"
    for answer in (
        "Which is ours?",
        "Seven tricks",
        "Yes",
        "One player names a suit",
        "A court",
        "Not sure",
    ):
        press(player, answer)
    yield "most answers"
    player.key("Escape")
    press(player, "House rules")
    yield "house rules"
    for tab in ("Play", "Looks", "Language and sound"):
        press(player, tab)
        yield f"settings {tab}"
    press(player, "House rules")
    for button in ("Save as…", "Paste"):
        press(player, button)
        yield button
        player.key("Escape")
    player.key("Escape", "F1")
    yield "keys"
    for button in (
        "How to play",
        "About",
        "Your page",
        "Meet the bots",
        "Language",
        "Today’s challenge",
    ):
        player.key("Escape", "Escape")
        press(player, button)
        yield button
    press(player, "Calendar")
    yield "calendar"
    player.key("Escape")
    press(player, "New challenge")
    yield "new challenge"


def tutorial(open_game, _folder):
    player = open_game()
    press(player, "Teach me")
    for number, step in enumerate(STEPS, 1):
        yield f"tutorial {number}"
        if not isinstance(step, Task):
            player.key("Return")
        elif isinstance(step.answer, Call):
            player.key(step.answer.suit.value)
        else:
            play(player, step.answer or player.hand()[0])


def the_tour(open_game, _folder):
    player = open_game(tutorial_offered=True)
    player.window.game.career.win_cup("tehran")
    player.window.game.career.note(match_of(rules_of(), "0" * 7, seats=SEATS), 0, date(2026, 9, 30))
    press(player, "The tour")
    yield "map"
    press(player, "Honours")
    yield "honours"
    player.key("Escape")
    press(player, "Play this round")
    player.wait_until(player.table.choices)
    yield "round"


def big_pile(open_game, folder):
    rules = rules_of("double-sar")
    save(folder, rules, won_by("010101012", rules).history()[-1])
    player = open_game(tracker=True)
    player.key("Return")
    yield from _with_hint(player, "big pile")
    player.key("P")
    press(player, "Concede this deal")
    yield "concede"


def summary(open_game, folder):
    rules = rules_of("single-sar", match_end="deals", match_target=7, bavney_courts=52)
    match = match_of(rules, *("01" * 6 + "0", "10" * 6 + "1") * 3)
    save(
        folder,
        rules,
        *map(match.deal_at, range(6)),
        won_by("0" * 13, rules, dealer=match.result.next_dealer).history()[-4],
    )
    player = open_game()
    player.key("Return")
    yield "chase"
    play(player, player.view.legal()[0])
    yield "summary"


def learning(open_game, _folder):
    player = open_game(tutorial_offered=True)
    press(player, "Learn")
    yield "learn"
    press(player, tr("{0}: {1}").format(tr("Lesson"), tr("The tens")))
    study = player.table.session
    for number, page in enumerate(study.pages, 1):
        if page.use is Use.SOLVE:
            yield f"lesson {number} unanswered"
            play(player, player.view.legal()[0])
        if page.use is not Use.READ:
            player.wait_until(player.table.findChild(StudyPanel).panel.text.isVisible)
        yield f"lesson {number}"
        player.key("O")
        yield f"play so far {number}"
        player.key("Escape", "PageDown")


def history(open_game, folder):
    progress, rng = progress_in(folder), Random(3)
    for game in ("double-sar", "hokm", "dehla-pakad", "hidden-rung"):
        rules = rules_of(game, match_end="deals", match_target=1, redeal="never")
        match = match_of(rules, random_stages(rules, rng, 0)[-1], seats=SEATS)
        progress.history.keep(match, 0)
        [deal] = summarise(match).deals
        marks = Marks.of(rng.uniform(0, 0.1), 0.2) + Marks.of(0, 0.3)
        mistakes = tuple((theme, 0.1) for theme in (Theme.HOLDING, Theme.TRICKS, Theme.RUFFS))
        progress.ratings.add(RatedDeal(deal.play, deal.cards, match.started, marks, mistakes))
    player = open_game(tutorial_offered=True)
    press(player, "Your page")
    player.wait_until(lambda: not player.window.current.is_reading)
    yield "overview"
    press(player, "Matches")
    player.window.current.setFocus()
    player.wait_until(lambda: not player.window.current.is_reading)
    yield "matches"
    player.key("Delete")
    yield "delete"
    player.key("Escape", "Return")
    yield "record"
    press(player, "Review this deal")
    player.wait_until(lambda: not player.offers(tr("Cancel")))
    yield "review"
    while not player.offers(tr("Why?")):
        player.key("Left" if player.window.current.review.step > 9 else "Right")
    player.key("W")
    player.wait_until(lambda: tr("Thinking…") not in player.sees())
    yield "why"
    player.key("Escape")
    for tab in ("Statistics", "Fairness"):
        press(player, tab)
        yield tab


def family(open_game, folder):
    household = Household(Home(folder))
    for name in ("Muhammad Abdullah Farooq", "محمدرضا حسین‌زاده", "Nani", "Bilal"):
        last = household.add(name, 4, like=Settings())
    household.remove(last.id)
    scores = (DealScore(True, (7, 6)),) * 3
    progress_in(folder).challenges.keep(Scorecard(Challenge.daily(date.today()).code, scores))
    player = open_game(tutorial_offered=True)
    press(player, "Your page")
    yield "household"
    press(player, "Players")
    yield "family"
    player.key("Return")
    yield "family without a name"
    player.key("Escape", "Escape")
    press(player, "Settings")
    press(player, "Backup")
    yield "backup"


def challenge(open_game, folder):
    won, lost = (
        DealScore(True, (13, 0), courts=1, accuracy=100),
        DealScore(False, (0, 13), courts=3),
    )
    helped = DealScore(True, (7, 5), helps=tuple(Help), accuracy=40)
    code = Challenge.new(rules_of("hidden-rung", goon_courts=5)).code
    card = Scorecard(code, (won, helped, lost, won, lost), (lost, won, lost, lost, won))
    progress_in(folder).challenges.keep(card)
    player = open_game(tutorial_offered=True)
    press(player, "Today’s challenge")
    yield "challenges played"
    press(player, "Result")
    yield "challenge result"


def mid_deal(open_game, folder):
    rules = rules_of("dehla-pakad", match_end="points", ace_rule="no-pickup")
    save(folder, rules, "0" * 13, won_by("001123012", rules, dealer=1).history()[-1])
    player = open_game(tracker=True)
    yield "start with a match"
    press(player, "New match")
    yield "leave the match"
    player.key("Escape")
    press(player, "Continue")
    yield from _with_hint(player, "table")
    for key, name in (("L", "last trick"), ("T", "score sheet"), ("P", "menu")):
        player.key(key)
        yield name
        player.key("Escape")


def calling(open_game, folder):
    rules = rules_of("double-sar", blind_call=True)
    save(folder, rules, deal_of("", rules, hands={0: "2S 5H 9H 7D 3C"}))
    player = open_game()
    player.key("Return")
    yield from _with_hint(player, "call")


def customs(open_game, folder):
    no_picture = {0: "AS 2S 3S 4S 2H 3H 4H 2D 3D 4D 2C 3C TC"}
    no_spades = {0: "2H 3H 4H TH 2D 3D 4D 5D 2C 3C 4C 5C 6C"}
    naras, troefcall = rules_of("hokm", no_trump_calls=True, blind_call=True), rules_of("troefcall")
    deals = {
        "no trumps": deal_of("", naras, hands={0: "2S 2H 3H 4D AC"}),
        "tak-naras": deal_of("trump tak-naras, 9S KS 5S", naras, dealer=0),
        "hiding from 13": deal_of("", rules_of("mendikot")),
        "forced reveal": deal_of("hide 7H, AS", rules_of("mendikot"), hands=no_spades, dealer=2),
        "no picture": deal_of("trump S", troefcall, hands=no_picture),
        "stop or play on": won_by("0" * 7, troefcall),
    }
    player = open_game(tracker=True, tutorial_offered=True)
    for name, deal in deals.items():
        save(folder, deal.board.rules, deal)
        record = (folder / "current.courtpiece").rename(folder / f"{name}.courtpiece")
        player.window.open_record(record)
        player.wait_until(lambda: player.offers(tr("Play on from here")))
        press(player, "Play on from here")
        if player.sheet:
            player.key("Return")
        player.wait_until(lambda deal=deal: player.table.choices() and player.view == deal.view(0))
        yield from _with_hint(player, name)


def hidden_rung(open_game, folder):
    rules = rules_of("hidden-rung")
    save(folder, rules, _hidden_rung_to_reveal(rules, caller=0))
    player = open_game(tracker=True)
    player.key("Return")
    yield from _with_hint(player, "hidden rung")
    press(player, "All choices")
    yield "all choices"
    player.key("Escape")
    press(player, "Show me")
    player.wait_until(lambda: player.window.current.showing.has_parted)
    yield "an example"
    player.key("Escape")
    player.key("R")
    yield "revealed"


def their_hidden_rung(open_game, folder):
    rules = rules_of("hidden-rung")
    save(folder, rules, _hidden_rung_to_reveal(rules, caller=1))
    player = open_game(tracker=True)
    player.key("Return")
    yield from _with_hint(player, "their hidden rung")


def revoke(open_game, folder):
    rules = rules_of("hokm", revoke="penalise")
    save(folder, rules, deal_of("trump H, AS 2S 3S", rules, hands={0: "4S 5D"}, dealer=0))
    player = open_game()
    player.key("Return")
    play(player, Card("5D"))
    yield "revoke"


def deal_lost(open_game, folder):
    rules = rules_of("hidden-rung", trump="called", match_target=2)
    save(folder, rules, won_by("1" * 13, rules))
    player = open_game()
    player.key("Return")
    yield "deal result"
    press(player, "Scold partner")
    player.wait_until(lambda: player.sheet.talk.answer)
    yield "partner's answer"


def match_won(open_game, folder):
    rules = rules_of("single-sar", bavney_courts=52)
    save(folder, rules, won_by("0" * 13, rules).history()[-4])
    player = open_game()
    player.key("Return")
    play(player, player.view.legal()[0])
    assert player.table.snapshot.end
    yield "match result"


def friends(open_game, _folder):
    player = open_game(tutorial_offered=True, names=("Asha", "", "", ""))
    press(player, "Play with friends")
    yield "host or join"
    press(player, "Join")
    yield "no code"
    press(player, "Host")
    player.wait_until(lambda: tr("Invite friends") in player.sees())
    yield "lobby"
    for button in ("Greet", "Change the rules", "Leave"):
        press(player, button)
        yield f"lobby {button}"
        player.key("Escape")
    press(player, "Start the match")
    player.wait_until(lambda: player.table.choices())
    yield "shared table"
    player.key("P")
    yield "shared menu"
    for button in ("Players", "Settings"):
        press(player, button)
        yield f"shared {button}"
        player.key("Escape", "P")
    for button in ("Leave the game", "Save for later", "Play with friends", "On a server"):
        press(player, button)
    yield "host or join with a saved game"


def anywhere(open_game, _folder):
    assert not shipped(), "this leg hosts, so it must run without the public broker"
    player = open_game(tutorial_offered=True, names=("Asha", "", "", ""))
    press(player, "Play with friends")
    press(player, "Anywhere")
    yield "anywhere"
    press(player, "Relay settings")
    yield "relay settings"
    player.write(player.sheet.brokers[0], f"ws://127.0.0.1:{free_port()}")
    player.write(player.sheet.site, "https://example.org/court-piece")
    press(player, "Save")
    press(player, "Host")
    yield "relay notice"
    press(player, "Go on")
    player.wait_until(lambda: tr("Invite friends") in player.sees())
    yield "relay lobby"


def score_pad(open_game, _folder):
    rules = rules_of("troefcall", streak_court=3, match_target=20)
    player = open_game(tutorial_offered=True, game="troefcall", games={"troefcall": rules})
    press(player, "Play with friends")
    press(player, "Score pad for real cards")
    yield "who is at the table"
    press(player, "Start scoring")
    for _ in range(2):
        press(player, player.window.current.view.offers[2].spoken)
    yield "pad after a match"
    press(player, "Next match")
    yield "pad"
    press(player, "Score sheet")
    yield "correction"
    player.key("Escape")
    press(player, "Share")
    yield "picture"
    player.key("Escape")
    for button in ("New evening", "Earlier evenings"):
        press(player, button)
        yield button


def _with_hint(player, name):
    yield name
    player.key("I")
    player.wait_until(lambda: player.table.findChild(HintPanel).hints.hint)
    yield f"{name} with a hint"


def _hidden_rung_to_reveal(rules, caller):
    rng = Random(1)
    while True:
        for deal in random_stages(rules, rng, 0):
            if (
                deal.board.caller == caller
                and deal.board.trick
                and Reveal() in deal.view(0).legal()
            ):
                return deal


LEGS = (
    *(the_tour, big_pile, summary, customs, family, score_pad),
    *(first_run, tutorial, learning, history, challenge, mid_deal, calling),
    *(hidden_rung, their_hidden_rung, revoke, deal_lost, match_won, friends, anywhere),
)
