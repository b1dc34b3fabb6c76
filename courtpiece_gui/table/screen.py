"""The table screen: it shows each update from the host, and answers with the player's move."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent

from courtpiece_gui.session.updates import Move, Update
from courtpiece_gui.shell.screen import Screen
from courtpiece_gui.sound.cues import Cue
from courtpiece_gui.storage.settings import Settings
from courtpiece_gui.table import timing
from courtpiece_gui.table.access.commentary import Commentary
from courtpiece_gui.table.clicks import ClickGuard
from courtpiece_gui.table.director import Director
from courtpiece_gui.table.frames import Frame
from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.hand_input import HandInput
from courtpiece_gui.table.hud.choices import Choice
from courtpiece_gui.table.hud.focus_ring import FocusRing
from courtpiece_gui.table.hud.overlay import Overlay
from courtpiece_gui.table.layout import Layout, sorted_hand
from courtpiece_gui.table.soundtrack import Soundtrack
from courtpiece_gui.table.stage import Stage
from courtpiece_gui.table.storyboard import Beat, storyboard
from courtpiece_gui.table.timing import Motion
from courtpiece_gui.widgets.screen_reader import announce
from engine.actions import Call, Hide, Reveal
from engine.board import Phase
from engine.cards import Card, Suit
from engine.rules import Rules
from engine.snapshot import Event, Request, Snapshot
from engine.words import status

_NEWS = (Event.DEALT, Event.ACTED, Event.RELEASED)


class TableScreen(Screen):
    moved = Signal(Move)
    caught_up = Signal(int)
    """The update with this generation has been seen, so the host may go on."""
    rematch_wanted = Signal()
    drawn = Signal()
    """A frame has been laid out, so panels that are not the overlay's can follow."""
    came_to_rest = Signal()
    """An update has been shown to its end, whether or not the table then moved for the player."""

    can_pause = True
    """False where other people play on, whatever covers this table."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.stage = Stage(self)
        self.first_focus = self.stage
        self.overlay = Overlay(self)
        self.frame: Frame | None = None
        self._settings = settings
        self.places = Geometry(self.size())
        self._update: Update | None = None
        self._answered = False
        self._paused = True
        self._complaint = self._notice = ""

        self._guard = ClickGuard(self)
        for each in self.overlay.passing_buttons():
            each.installEventFilter(self._guard)
        self.overlay.chosen.connect(self.choose)
        self.overlay.result.went_on.connect(self._go_on)

        self._input = HandInput(self.stage, self._guard)
        self._input.needs_two_clicks = settings.clicks_to_play == "two"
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
        self._soundtrack.set_volume(_volume(settings))

        self._director = Director(self)
        self._director.beat_began.connect(self._show_beat)
        self._director.finished.connect(self._carry_on)
        self._director.finished.connect(self.came_to_rest)
        self._input.hurried.connect(self._director.hurry)

        self._complaint_timer = QTimer(self, singleShot=True, interval=timing.COMPLAINT_MS)
        self._complaint_timer.timeout.connect(partial(self._complain, ""))
        self._notice_timer = QTimer(self, singleShot=True, interval=timing.COMPLAINT_MS)
        self._notice_timer.timeout.connect(partial(self.notify, ""))
        self._deal_on_timer = QTimer(self, singleShot=True, interval=timing.DEAL_ON_MS)
        self._deal_on_timer.timeout.connect(self._go_on)
        self._add_shortcuts()

    @property
    def snapshot(self) -> Snapshot | None:
        """The latest from the host, which the frame on show may not have reached yet."""
        return self._update.snapshot if self._update else None

    @property
    def rules(self) -> Rules | None:
        return self.snapshot.view.board.rules if self.snapshot else None

    @property
    def is_busy(self) -> bool:
        """An update is still being shown."""
        return self._director.is_running

    def choices(self) -> set[Choice]:
        """What the player can choose at this moment."""
        snapshot = self.snapshot
        if not (snapshot and self.frame and self.frame.live) or self._answered:
            return set()
        requests = snapshot.requests - {Request.UNDO, Request.HINT, Request.NEXT_DEAL}
        if Request.CLAIM in requests:
            requests -= {Request.PLAY_FOR_ME}
        if snapshot.automatic or snapshot.seats[snapshot.view.seat].level:
            return set()
        if snapshot.trick_waits:
            return {*requests}
        if not snapshot.view.on_turn:
            return {each for each in requests if each is Request.CORRECT}
        return {*requests, *snapshot.view.allowed()}

    def show_update(self, update: Update) -> None:
        self._update, self._answered, self._complaint = update, False, ""
        self._deal_on_timer.stop()
        if update.event is not Event.REFRESHED:
            self.stage.stop_celebrating()
        snapshot = update.snapshot
        beats = storyboard(update)
        if not snapshot.view.on_turn:
            beats[-1] = beats[-1]._replace(motion=timing.BOT_PAUSE)
        elif self._sole_action():
            beats[-1] = beats[-1]._replace(motion=timing.SOLE_CARD_PAUSE)
        elif update.event in _NEWS and not (snapshot.automatic or snapshot.trick_waits):
            beats[-1] = beats[-1]._replace(cue=Cue.YOUR_TURN)
        hand = sorted_hand(snapshot.view.hand, snapshot.view.board.trump, self._settings)
        self._commentary.tell(update, beats, hand)
        self._director.play(beats, self.pace_of(snapshot))

    def pace_of(self, snapshot: Snapshot) -> float:
        hastened = snapshot.automatic and not snapshot.result
        return timing.PACE[self._settings.speed] * (timing.AUTOMATIC_PACE if hastened else 1)

    def hurry(self) -> None:
        self._director.hurry()

    def choose(self, choice: Choice) -> None:
        if self._update and not self._answered:
            self._answered = True
            self.stage.setFocus()
            self.moved.emit(Move(self._update.generation, choice))

    def lift(self, card: Card) -> None:
        self._input.select(card)

    def notify(self, notice: str) -> None:
        """Put a few words in the prompt for a moment."""
        self._notice = notice
        if notice:
            self._notice_timer.start()
            announce(self, notice)
        self._draw(Motion(timing.HOVER_MS))

    def set_settings(self, settings: Settings) -> None:
        self._settings = settings
        self._soundtrack.set_volume(_volume(settings))
        self._input.needs_two_clicks = settings.clicks_to_play == "two"
        self._draw(timing.STILL)

    def set_paused(self, paused: bool) -> None:
        self._director.set_paused(paused and self.can_pause)
        self._soundtrack.set_paused(paused and self.can_pause)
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refit()

    def showEvent(self, event: QShowEvent) -> None:
        self.refit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.refit()
        return super().event(event)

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

    def _show_beat(self, beat: Beat) -> None:
        was_animating = self.frame is not None and not self.frame.live
        self.frame = beat.frame
        if beat.frame.live and was_animating:
            self._guard.animation_ended()
        if beat.frame.banner and beat.frame.banner.celebrate:
            self.stage.celebrate()
        self._soundtrack.cue(beat.cue, beat.motion)
        self._draw(beat.motion)

    def _draw(self, motion: Motion) -> None:
        if self.frame is None or not self.isVisible():
            return
        choices = self.choices()
        cards = self._layout(self.frame).own_cards()
        playable = tuple(card for card in cards if card in choices or Hide(card) in choices)
        waiting = not choices and not (self.frame.live and self.frame.snapshot.open_hands)
        self._input.offer(cards, playable, waiting)
        worded = replace(self.frame, caption=self._notice or self.frame.caption)
        self.overlay.show_frame(worded, self.places, self._settings, choices, self._complaint)
        self._lay_out(self.frame, motion)
        self.drawn.emit()

    def _lay_out(self, frame: Frame, motion: Motion) -> None:
        slots, selected = self._layout(frame).slots(), self._input.touch.selected
        self.stage.lay_out(slots, motion)
        self._commentary.show_frame(frame, slots, selected, is_asked=bool(self.choices()))

    def _layout(self, frame: Frame) -> Layout:
        return Layout(frame, self.places, self._settings, self._input.touch)

    def _follow_touch(self) -> None:
        if self.frame:
            at_once = self._input.touch.dragged_to or self._settings.speed == "instant"
            motion = timing.STILL if at_once else Motion(timing.HOVER_MS)
            self._lay_out(self.frame, motion)

    def _choose_card(self, card: Card) -> None:
        if snapshot := self.snapshot:
            view = snapshot.view
            hiding = view.board.phase is Phase.CALLING and view.board.rules.trump == "hidden"
            action = Hide(card) if hiding else card
            if refusal := view.refusal(action):
                self._complain(status.complaint(view, refusal))
            else:
                self._choose_if_offered(action)

    def _complain(self, complaint: str) -> None:
        if complaint:
            self._complaint_timer.start()
            announce(self, complaint)
        if complaint != self._complaint:
            self._complaint = complaint
            self._draw(Motion(timing.HOVER_MS))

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
        """Not after an undo: the player went back in order to look."""
        update = self._update
        if update and self._settings.play_sole_card and update.event is not Event.REWOUND:
            legal = update.snapshot.view.legal()
            if len(legal) == 1 and not update.snapshot.trick_waits:
                return legal[0]
        return None

    def _carry_on(self) -> None:
        assert self._update is not None
        snapshot = self._update.snapshot
        if (sole := self._sole_action()) and sole in self.choices():
            self.choose(sole)
        elif snapshot.result and snapshot.result.winner is None and not snapshot.end:
            self.choose(Request.NEXT_DEAL)
        else:
            self._deal_on_later()
            self.caught_up.emit(self._update.generation)

    def _deal_on_later(self) -> None:
        snapshot = self.snapshot
        at_rest = self.frame is not None and self.frame.live
        if (
            snapshot
            and at_rest
            and self._settings.deal_on
            and Request.NEXT_DEAL in snapshot.requests
        ):
            self._deal_on_timer.start()

    def _go_on(self) -> None:
        if self.snapshot and self.snapshot.end:
            if not self._answered:
                self._answered = True
                self.stage.setFocus()
                self.rematch_wanted.emit()
        else:
            self.choose(Request.NEXT_DEAL)


def _volume(settings: Settings) -> int:
    return settings.volume if settings.sound else 0
