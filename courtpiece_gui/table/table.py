"""The table: it shows each update from its session, and answers with the player's move."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from courtpiece_gui.i18n.language import spoken
from courtpiece_gui.shell.screen import Screen
from courtpiece_gui.table.access.commentary import Commentary
from courtpiece_gui.table.clicks import ClickGuard
from courtpiece_gui.table.director import Director, TimedBeat, timed
from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.hand_input import HandInput
from courtpiece_gui.table.hud.focus_ring import FocusRing
from courtpiece_gui.table.hud.overlay import Overlay
from courtpiece_gui.table.layout import Layout
from courtpiece_gui.table.options import TableOptions
from courtpiece_gui.table.soundtrack import Soundtrack
from courtpiece_gui.table.stage import Stage
from courtpiece_gui.widgets.basics import styled
from courtpiece_gui.widgets.screen_reader import announce
from engine.actions import Call, Reveal
from engine.cards import Card, Suit
from engine.house_rules.rules import Rules
from engine.presentation import timing
from engine.presentation.beats import beats_of
from engine.presentation.hand_order import sorted_hand
from engine.presentation.offer import action_with, choices_of, complaint_about
from engine.presentation.scene import Scene
from engine.presentation.timing import Cue, Motion
from engine.progress.settings import Settings
from engine.session.session import Move, Session, Update
from engine.snapshot import Choice, Event, Request, Snapshot

_NEWS = (Event.DEALT, Event.ACTED, Event.RELEASED)


class Table(Screen):
    caught_up = Signal()
    """An update has been shown to its end, and the table made no move for the player."""
    drawn = Signal()
    """A scene has been laid out, so panels that are not the overlay's can follow."""
    hurried = Signal()
    """The player clicked or pressed a key while there was nothing to choose."""

    def __init__(self, settings: Settings, session: Session, options: TableOptions) -> None:
        super().__init__()
        styled(self, language=spoken())
        self.session, self.options = session, options._replace(tells_match=session.tells_match)
        self.cloth = session.table
        self.stage = Stage(self)
        self.first_focus = self.stage
        self.overlay = Overlay(
            self, options.tools, can_pause=session.can_pause, assists=options.assists
        )
        self.scene: Scene | None = None
        self.glowing: Card | None = None
        """A card to point out, in place of the scene's own."""
        self.places = Geometry(self.size())
        self._update: Update | None = None
        self._answered = False
        self._paused = True
        self._complaint = self._notice = ""

        self._guard = ClickGuard(self)
        for each in self.overlay.passing_buttons():
            self.guard(each)
        self.overlay.chosen.connect(self.choose)
        self.overlay.result.went_on.connect(self._go_on)
        self.overlay.result.left.connect(lambda: self.options.leave.then())
        self.overlay.result.review_wanted.connect(self._review)

        self._input = HandInput(self.stage, self._guard)
        self._input.touched.connect(self._follow_touch)
        self._input.chose.connect(self._choose_card)
        self._input.suit_typed.connect(self._call)
        self._input.stepped_away.connect(self._focus_buttons)
        self._input.touched.connect(FocusRing(self.stage).hide)

        self._commentary = Commentary(self, self.stage, self.overlay)
        self._commentary.card_reached.connect(self._input.select)
        self._commentary.card_pushed.connect(self._choose_card)
        self._commentary.hand_left.connect(self._input.let_go)
        self._soundtrack = Soundtrack(self)

        self._director = Director(self)
        self._director.beat_began.connect(self._show_beat)
        self._director.finished.connect(self._carry_on)
        self._input.hurried.connect(self._director.hurry)
        self._input.hurried.connect(self.hurried)
        self.at_close.callback(session.updated.connect(self.show_update))
        self.at_close.callback(session.changed.connect(self.redraw))
        self.at_close.callback(session.fell_behind.connect(self._director.hurry))

        self._complaint_timer = QTimer(self, singleShot=True, interval=timing.COMPLAINT_MS)
        self._complaint_timer.timeout.connect(partial(self.complain, ""))
        self._notice_timer = QTimer(self, singleShot=True, interval=timing.COMPLAINT_MS)
        self._notice_timer.timeout.connect(partial(self.notify, ""))
        self._deal_on_timer = QTimer(self, singleShot=True, interval=timing.DEAL_ON_MS)
        self._deal_on_timer.timeout.connect(self._go_on)
        self._add_shortcuts()
        self.set_settings(settings)

    @property
    def snapshot(self) -> Snapshot | None:
        """The latest from the host, which the scene on show may not have reached yet."""
        return self._update.snapshot if self._update else None

    @property
    def latest(self) -> Update | None:
        return self._update

    @property
    def rules(self) -> Rules | None:
        return self.snapshot.view.board.rules if self.snapshot else None

    @property
    def is_busy(self) -> bool:
        """An update is still being shown."""
        return self._director.is_running

    @property
    def lifted(self) -> Card | None:
        return self._input.touch.selected

    def choices(self) -> set[Choice]:
        """What the player can choose at this moment."""
        snapshot = self.snapshot
        is_open = self._is_at_rest and self.session.takes_moves and not self._answered
        return set(choices_of(snapshot)) if snapshot and is_open else set()

    def show_update(self, update: Update) -> None:
        self._update, self._answered, self._complaint = update, False, ""
        self._deal_on_timer.stop()
        if update.event is not Event.REFRESHED:
            self.stage.stop_celebrating()
        snapshot = update.snapshot
        story = beats_of(snapshot, update.event)
        beats = timed(story)
        if not snapshot.view.on_turn:
            beats[-1] = beats[-1]._replace(motion=timing.BOT_PAUSE)
        elif self._sole_action():
            beats[-1] = beats[-1]._replace(motion=timing.SOLE_CARD_PAUSE)
        elif update.event in _NEWS and not (snapshot.automatic or snapshot.trick_waits):
            beats[-1] = beats[-1]._replace(cue=Cue.YOUR_TURN)
        hand = sorted_hand(snapshot.view.hand, snapshot.view.board, self.settings)
        self._commentary.tell(update, story, hand)
        hastened = snapshot.automatic and not snapshot.result
        pace = timing.PACE[self.settings.speed] * (timing.AUTOMATIC_PACE if hastened else 1)
        self._director.play(beats, pace * self.session.pace)

    def choose(self, choice: Choice) -> None:
        if self._update and not self._answered:
            self._answered = self.session.take(Move(self._update.generation, choice))
            if self._answered:
                self.stage.setFocus()

    def lift(self, card: Card | None) -> None:
        self._input.let_go()
        if card:
            self._input.select(card)

    def guard(self, button: QWidget) -> None:
        """Shield a button that appears suddenly from a click that was meant for something else."""
        button.installEventFilter(self._guard)

    def redraw(self) -> None:
        """It does nothing during an animation, which draws its next scene soon enough."""
        if self._is_at_rest:
            self._draw(timing.STILL)

    def complain(self, complaint: str) -> None:
        if complaint:
            self._complaint_timer.start()
            announce(self, complaint)
        if complaint != self._complaint:
            self._complaint = complaint
            self._draw(Motion(timing.HOVER_MS))

    def notify(self, notice: str) -> None:
        """Put a few words in the prompt for a moment."""
        self._notice = notice
        if notice:
            self._notice_timer.start()
            announce(self, notice)
        self._draw(Motion(timing.HOVER_MS))

    def set_settings(self, settings: Settings) -> None:
        if self.options.tracker is not None:
            settings = replace(settings, play_sole_card=False, tracker=self.options.tracker)
        self.settings = settings
        self._soundtrack.set_volume(settings.volume if settings.sound else 0)
        self._input.needs_two_clicks = settings.clicks_to_play == "two"
        self._draw(timing.STILL)

    def set_paused(self, paused: bool) -> None:
        self._director.set_paused(paused and self.session.can_pause)
        self._soundtrack.set_paused(paused and self.session.can_pause)
        self.session.set_paused(paused)
        if paused == self._paused:
            return
        self._paused = paused
        if paused:
            self._deal_on_timer.stop()
            self._input.let_go()
        else:
            self._guard.table_uncovered()
            self._deal_on_later()

    def refit(self) -> None:
        if self.isVisible():
            self.places = Geometry(self.size())
            self.stage.fit(self.places)
            self._draw(timing.STILL)

    def shut_down(self) -> None:
        self.set_paused(True)
        self._director.set_paused(True)
        self._soundtrack.set_paused(True)
        super().shut_down()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A suit's letter rises to here from whichever button has the focus."""
        if not self._input.type_suit(event.key()):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refit()

    def showEvent(self, event: QShowEvent) -> None:
        self.refit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.refit()
        return super().event(event)

    @property
    def _is_at_rest(self) -> bool:
        return self.scene is not None and self.scene.live

    def _add_shortcuts(self) -> None:
        overlay = self.overlay
        for keys, press in (
            (("U", "Ctrl+Z"), overlay.undo.click),
            (("I", "?"), overlay.hint.click),
            (("L",), overlay.last_trick.click),
            (("T",), overlay.score.click),
            (("P", "Esc"), overlay.menu.click),
            (("R",), partial(self._choose_if_offered, Reveal())),
            (("K",), self._input.toggle_peek),
        ):
            shortcut = QShortcut(self)
            shortcut.setAutoRepeat(False)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(press)

    def _show_beat(self, beat: TimedBeat) -> None:
        was_animating = self.scene is not None and not self.scene.live
        self.scene = beat.scene
        if beat.scene.live and was_animating:
            self._guard.animation_ended()
        if beat.scene.banner and beat.scene.banner.celebrate:
            self.stage.celebrate()
        self._soundtrack.cue(beat.cue, beat.motion)
        self._draw(beat.motion)

    def _draw(self, motion: Motion) -> None:
        if self.scene is None or not self.isVisible():
            return
        choices = self.choices()
        cards = self._layout(self.scene).own_cards()
        playable = tuple(
            card for card in cards if action_with(self.scene.snapshot.view, card) in choices
        )
        waiting = not choices and not (self.scene.live and self.scene.snapshot.open_hands)
        self._input.offer(cards, playable, waiting)
        worded = replace(self.scene, caption=self._notice or self.scene.caption)
        waits_for = self.session.waits_for(self.scene.snapshot)
        self.overlay.result.set_exits(
            self.scene.snapshot, self.options, waits_for, enabled=self.session.takes_moves
        )
        self.overlay.show_scene(
            worded, self.places, self.settings, self.options, choices, self._complaint
        )
        self.stage.proclaim(self.scene.banner, self.places)
        self._lay_out(self.scene, motion)
        self.drawn.emit()

    def _lay_out(self, scene: Scene, motion: Motion) -> None:
        slots, selected = self._layout(scene).slots(), self._input.touch.selected
        self.stage.lay_out(slots, motion)
        self._commentary.show_scene(scene, slots, selected, is_asked=bool(self.choices()))

    def _layout(self, scene: Scene) -> Layout:
        scene = replace(scene, glowing=self.glowing or scene.glowing)
        return Layout(scene, self.places, self.settings, self._input.touch)

    def _follow_touch(self) -> None:
        if self.scene:
            at_once = self._input.touch.dragged_to or self.settings.speed == "instant"
            motion = timing.STILL if at_once else Motion(timing.HOVER_MS)
            self._lay_out(self.scene, motion)

    def _choose_card(self, card: Card) -> None:
        if snapshot := self.snapshot:
            if complaint := complaint_about(snapshot.view, card):
                self.complain(complaint)
            else:
                self._choose_if_offered(action_with(snapshot.view, card))

    def _call(self, letter: str) -> None:
        self._choose_if_offered(Call(Suit(letter)))

    def _choose_if_offered(self, choice: Choice) -> None:
        if choice in self.choices():
            self.choose(choice)

    def _focus_buttons(self) -> None:
        if self.overlay.result.isVisible():
            self._go_on()
        elif visible := [each for each in self.overlay.passing_buttons() if each.isVisible()]:
            visible[0].setFocus()

    def _sole_action(self) -> Choice | None:
        """None after an undo, since the player went back in order to look."""
        update = self._update
        if update and self.settings.play_sole_card and update.event is not Event.REWOUND:
            legal = update.snapshot.view.legal()
            if len(legal) == 1 and not update.snapshot.trick_waits:
                return legal[0]
        return None

    def _carry_on(self) -> None:
        assert self._update is not None
        snapshot, generation = self._update.snapshot, self._update.generation
        if (sole := self._sole_action()) and sole in self.choices():
            self.choose(sole)
        elif snapshot.result and snapshot.result.winner is None and not snapshot.end:
            self.choose(Request.NEXT_DEAL)
        else:
            self._deal_on_later()
            self.caught_up.emit()
        self.session.go_on(generation)

    def _deal_on_later(self) -> None:
        requests = self.snapshot.requests if self.snapshot else ()
        if self._is_at_rest and self.settings.deal_on and Request.NEXT_DEAL in requests:
            self._deal_on_timer.start()

    def _review(self) -> None:
        if self.snapshot:
            self.options.review(self.snapshot)

    def _go_on(self) -> None:
        if self.snapshot and self.session.waits_for(self.snapshot):
            return
        if self.snapshot and self.snapshot.end:
            if not self._answered:
                self._answered = True
                self.stage.setFocus()
                self.options.again.then()
        else:
            self.choose(Request.NEXT_DEAL)
