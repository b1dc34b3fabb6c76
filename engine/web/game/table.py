"""The page's table, with a session on the phone behind it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.actions import Action, Hide, parse_action
from engine.cards import SEATS, Card
from engine.coach.hint import Hint
from engine.language.speech import tr
from engine.presentation import timing
from engine.presentation.offer import action_with, choices_of
from engine.presentation.places import place_of
from engine.presentation.reactions import Mood
from engine.presentation.words import advice, names, results, status
from engine.session.company import Company
from engine.session.epilogue import Epilogue
from engine.session.hints import Hints
from engine.session.session import Move, Session, Update
from engine.session.showing import Showing
from engine.snapshot import Choice, Event, Request, Snapshot
from engine.web.display.table import Json, of_table
from engine.web.game import coach, rules, settings
from engine.web.game.partner import partner_buttons
from engine.web.game.parts import (
    Part,
    Parts,
    Then,
    button,
    footer,
    group,
    heading,
    item,
    line,
    title,
    tool,
    when,
)
from engine.web.game.phone import Phone, Screen
from engine.web.game.so_far import open_so_far

_NEWS = (Event.DEALT, Event.ACTED, Event.RELEASED)


class Advice(NamedTuple):
    """What the coach or the guide says, and points at."""

    title: str
    text: str = ""
    hint: Hint | None = None
    lifted: Action | None = None
    glowing: Card | None = None
    spot: str = ""
    is_alert: bool = False
    is_final: bool = False
    """No card is to be played."""


class Options(NamedTuple):
    exits: Callable[[], Mapping[str, Then]] = dict
    """The ways on from a match that is over. The last is the likeliest."""
    review: Callable[[Snapshot], object] | None = None
    leave: Callable[[Then], object] = lambda close: close()
    advice: Callable[[], Advice | None] = lambda: None
    tools: Callable[[], Parts] | None = None
    """In place of Hint and Undo."""
    closed: Then = lambda: None
    """Called once the session has saved all that it had to."""
    heading: str = ""
    outlasts_table: bool = False
    """The session goes on when the player leaves."""


class Table(Screen):
    def __init__(self, phone: Phone, session: Session, options: Options) -> None:
        super().__init__(self._draw, "table")
        self._phone, self._session, self._options = phone, session, options
        self.cloth = session.table
        self._is_in_view, self._is_covered = False, True
        self._unsent: list[Update] = []
        self._answered = 0
        """The latest generation that the characters have reacted to."""
        self._hints = Hints(phone.game, session)
        self._company = None if session.is_practice else Company(phone.game)
        self._epilogue = None if session.is_practice else Epilogue(phone.game, session)
        for close in (
            options.closed,
            partial(session.set_paused, True) if options.outlasts_table else session.close,
            session.updated.connect(self._unsent.append),
            self._hints.close,
            self._epilogue.close if self._epilogue else str,
        ):
            self.at_close.callback(close)
        phone.push(self)

    def leave(self, close: Then) -> None:
        self._options.leave(close)

    def set_state(self, *, is_in_view: bool, is_covered: bool) -> None:
        latest = self._session.latest
        if is_in_view and not self._is_in_view and latest and not self._unsent:
            self._unsent.append(replace(latest, event=Event.RESUMED))
        if is_covered != self._is_covered:
            self._session.set_paused(is_covered)
        self._is_in_view, self._is_covered = is_in_view, is_covered
        while is_in_view and self._unsent:
            self._send(self._unsent.pop(0))

    def hear(self, message: Json) -> None:
        match message["type"]:
            case "move":
                text = message["choice"]
                choice = Request(text) if text in set(Request) else parse_action(text)
                if not self._session.take(Move(message["generation"], choice)):
                    self._phone.send("again")
            case "shown":
                self._go_on(message["generation"])
            case "menu":
                self._phone.open_sheet(self._menu)

    def extras(self) -> Json:
        if not (latest := self._session.latest):
            return {"table": None}
        snapshot, told = latest.snapshot, self._advice() or Advice("")
        hint, view = told.hint, snapshot.view
        grades = hint.grades.items() if hint else ()
        lifted = told.lifted or (hint.action if hint else None)
        return {
            "table": {
                "players": [self._player(snapshot, seat) for seat in _by_place(snapshot)],
                "takes_moves": self._session.takes_moves and not told.is_final,
                "lifted": lifted and _on_page(lifted),
                "glowing": told.glowing and str(told.glowing),
                "spot": told.spot,
                "grades": {
                    _on_page(action): (grade, advice.GRADES[grade][0])
                    for action, grade in grades
                    if action in view.legal()
                },
            }
        }

    def _send(self, update: Update) -> None:
        snapshot, chosen = update.snapshot, self._phone.settings
        display = of_table(snapshot, update.event, chosen)
        is_hastened = snapshot.automatic and not snapshot.result
        pace = timing.PACE[chosen.speed] * (timing.AUTOMATIC_PACE if is_hastened else 1)
        pause = timing.STILL if snapshot.view.on_turn else timing.BOT_PAUSE
        by_itself, wait_ms = self._by_itself(update)
        is_asked = update.event in _NEWS and snapshot.actions and not by_itself
        if update.event is Event.DEALT and self._options.outlasts_table:
            self._phone.send_home()
        self._phone.send(
            "table",
            event=update.event,
            generation=update.generation,
            display=display,
            pace=pace * self._session.pace,
            pause_ms=pause.total * pace,
            cue="your_turn" if is_asked else None,
            by_itself=by_itself and {"choice": str(by_itself), "ms": wait_ms},
        )

    def _by_itself(self, update: Update) -> tuple[Choice | None, float]:
        """What the table chooses for the player, and after how long."""
        snapshot, chosen = update.snapshot, self._phone.settings
        if snapshot.result and Request.NEXT_DEAL in snapshot.requests:
            if snapshot.result.winner is None:
                return Request.NEXT_DEAL, 0
            return Request.NEXT_DEAL if chosen.deal_on else None, timing.DEAL_ON_MS
        is_wanted = chosen.play_sole_card and not self._session.is_practice
        if is_wanted and update.event is not Event.REWOUND and len(snapshot.actions) == 1:
            return snapshot.actions[0], timing.SOLE_CARD_PAUSE.total
        return None, 0

    def _go_on(self, generation: int) -> None:
        latest = self._session.latest
        if self._company and latest and latest.generation == generation > self._answered:
            self._answered = generation
            self._react(self._company, latest)
        self._session.go_on(generation)

    def _react(self, company: Company, update: Update) -> None:
        if reaction := company.react(update):
            snapshot = update.snapshot
            self._phone.send(
                "reaction",
                faces=[
                    self._face(snapshot, at, reaction.mood_of(at)) for at in _by_place(snapshot)
                ],
                remarks=[(place_of(snapshot.view, at), text) for at, text in reaction.remarks],
                ms=timing.HELLO_MS // 2 if reaction.remarks else timing.REACTION_MS,
            )

    def _face(self, snapshot: Snapshot, seat: int, mood: Mood = Mood.CALM) -> str:
        if character := snapshot.seats[seat].character:
            return f"bots/{character}-{mood}"
        return f"portraits/{self._phone.settings.portraits[place_of(snapshot.view, seat)]}"

    def _player(self, snapshot: Snapshot, seat: int) -> Json:
        level = snapshot.seats[seat].level
        return {
            "seat": seat,
            "art": self._face(snapshot, seat),
            "name": names.player(snapshot, seat),
            "detail": names.bot_title(level) if level else "",
        }

    def _advice(self) -> Advice | None:
        hint, latest = self._hints.hint, self._session.latest
        if hint and latest:
            instruction = advice.instruction(latest.snapshot.view.board.rules, hint.action)
            return Advice(instruction, advice.reason(latest.snapshot, hint), hint)
        return Advice(tr("Thinking…")) if self._hints.asked_about else self._options.advice()

    def _asking(self, request: Request) -> Then | None:
        latest = self._session.latest
        if not (latest and request in latest.snapshot.requests):
            return None
        return partial(self._session.take, Move(latest.generation, request))

    def _draw(self) -> Parts:
        """Each group has its own place on the table."""
        if not (latest := self._session.latest):
            return
        snapshot, options = latest.snapshot, self._options
        may_hint = Request.HINT in snapshot.requests and choices_of(snapshot)
        hint = tool(tr("Hint"), "hint", self._hints.ask if may_hint else None)
        if may_hint:
            hint |= {"take": partial(self._ask_for_hint, snapshot), "wants_raised": True}
        helps = (
            when(not self._hints.asked_about, hint),
            tool(tr("Undo"), "undo", self._asking(Request.UNDO)),
        )
        yield group("tools", *(options.tools() if options.tools else helps))
        if told := self._advice():
            words = heading(told.title), line(told.text, "alert" if told.is_alert else None)
            yield group("advice", *words, self._links(snapshot, told.hint) if told.hint else None)
        if snapshot.open_hands or snapshot.end:
            notes = self._epilogue.notes if self._epilogue else []
            talk = partner_buttons(self._phone, snapshot)
            yield group("notes", *(line(each, "us") for each in notes), talk)
            exits = list(options.exits().items()) if snapshot.end else []
            review = None
            if options.review and snapshot.open_hands:
                review = button(tr("Review"), partial(options.review, snapshot))
            others = [button(*each) for each in exits[:-1]]
            yield group("exits", review, *others, *(button(*it, "primary") for it in exits[-1:]))

    def _ask_for_hint(self, snapshot: Snapshot, raised: str | None) -> None:
        self._hints.ask(action_with(snapshot.view, Card(raised)) if raised else None)

    def _links(self, snapshot: Snapshot, hint: Hint) -> Part:
        showing = partial(Showing, self._phone.game, hint, snapshot.seats)
        return coach.links(self._phone, snapshot.view.board.rules, hint, showing)

    def _menu(self) -> Parts:
        phone, latest = self._phone, self._session.latest
        if latest:
            snapshot, concede = latest.snapshot, self._asking(Request.CONCEDE)
            yield title(self._options.heading or status.match_heading(snapshot))
            yield item(tr("The score"), art="glyphs/score", then=phone.close_sheet, does="score")
            last_trick = item(
                tr("The last trick"), "", "glyphs/last-trick", phone.close_sheet, does="last_trick"
            )
            yield when(snapshot.view.board.tricks, last_trick)
            if phone.settings.tracker or self._session.is_practice:
                so_far = partial(open_so_far, phone, snapshot)
                yield item(tr("The play so far"), art="glyphs/score", then=so_far)
            how_to_play = partial(rules.open_how_to_play, phone, snapshot.view.board.rules)
            yield item(tr("How to play"), art="glyphs/learn", then=how_to_play)
            yield item(
                tr("Settings"), "", "glyphs/settings", partial(settings.open_settings, phone)
            )
            if concede:
                question = tr("Concede this deal?"), results.price_of_conceding(snapshot.view)
                asking = partial(phone.ask, *question, tr("Concede"), concede)
                yield item(tr("Concede this deal"), art="glyphs/minus", then=asking)
        yield item(tr("Leave this table"), "", "glyphs/back", partial(self.leave, phone.close))
        yield footer(button(tr("Play on"), phone.close_sheet, "primary"))


def _by_place(snapshot: Snapshot) -> list[int]:
    return sorted(SEATS, key=partial(place_of, snapshot.view))


def _on_page(action: Action) -> str:
    """A card is known by itself, though it is to be hidden, and a button by its choice."""
    return str(action.card if isinstance(action, Hide) else action)
