"""Gathers the panels, and shows a scene on all of them."""

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtWidgets import QAbstractButton, QWidget

from courtpiece_gui.look import theme
from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.hud.announcements import BannerPanel, FadeIn, ResultPanel
from courtpiece_gui.table.hud.choices import CallPanel, DilemmaPanel, Prompt
from courtpiece_gui.table.hud.markers import Markers
from courtpiece_gui.table.hud.placing import BOTTOM, TOP_LEFT, TOP_RIGHT, pin
from courtpiece_gui.table.hud.plates import Plate, TrumpPanel
from courtpiece_gui.table.hud.scoreboard import Scoreboard
from courtpiece_gui.table.options import TableOptions
from courtpiece_gui.widgets.basics import frame, glyph, round_button, row, tool_button
from engine.actions import Call, Stop
from engine.cards import SEATS
from engine.language.speech import tr
from engine.presentation.dilemma import dilemma_of
from engine.presentation.places import Place, place_of
from engine.presentation.scene import Scene
from engine.progress.settings import Settings
from engine.snapshot import Choice, Request


class Overlay(QObject):
    chosen = Signal(object)
    menu_wanted = Signal()
    hint_wanted = Signal()
    last_trick_wanted = Signal()
    score_sheet_wanted = Signal()

    def __init__(
        self, table: QWidget, tools: tuple[QWidget, ...], *, can_pause: bool, assists: bool
    ) -> None:
        super().__init__(table)
        self.markers = Markers(table)
        self.scoreboard, self.trump = Scoreboard(), TrumpPanel()
        self.plates = {place: Plate() for place in Place}
        self.prompt, self.call, self.dilemma = Prompt(), CallPanel(), DilemmaPanel()
        self.asking = (self.call, self.dilemma, self.prompt)
        self.banner, self.result = BannerPanel(), ResultPanel()
        self.undo = tool_button(tr("Undo"), glyph("undo"), self._ask_to_undo)
        self.last_trick = tool_button(
            tr("Last trick"), glyph("last-trick"), self.last_trick_wanted.emit
        )
        self.hint = tool_button(tr("Hint"), glyph("hint"), self.hint_wanted.emit)
        self.tools = frame("", row(*tools, self.hint, self.undo, self.last_trick, gap=4))
        if tools or not assists:
            self.hint.hide()
            self.undo.hide()
        name, picture = (tr("Pause and menu"), "pause") if can_pause else (tr("Menu"), "menu")
        self.menu = round_button(name, picture, self.menu_wanted.emit)
        self.score = round_button(tr("Scores"), "score", self.score_sheet_wanted.emit)

        middle = (self.prompt, self.call, self.dilemma, self.result, self.banner)
        for each in (
            self.scoreboard,
            self.trump,
            *self.plates.values(),
            *(plate.reach for plate in self.plates.values()),
            *middle,
            self.tools,
            self.menu,
            self.score,
        ):
            each.setParent(table)
        self._fades = {each: FadeIn(each) for each in middle[1:]}
        for each in middle:
            each.hide()
        for panel in self.asking:
            panel.chosen.connect(self.chosen)

    def passing_buttons(self) -> list[QAbstractButton]:
        """The buttons that come and go in the middle of the table, the likeliest first."""
        panels = (*self.asking, self.result)
        return [
            self.result.go_on,
            *(each for p in panels for each in p.findChildren(QAbstractButton)),
        ]

    def show_scene(
        self,
        shown: Scene,
        geometry: Geometry,
        settings: Settings,
        options: TableOptions,
        choices: set[Choice],
        complaint: str,
    ) -> None:
        snapshot = shown.snapshot
        view, board = snapshot.view, snapshot.view.board
        self.scoreboard.show_snapshot(snapshot, options.heading, options.progress)
        self.trump.setVisible(not shown.is_drawing)
        self.trump.show_scene(shown)
        for seat in SEATS:
            place = place_of(view, seat)
            portrait = options.portraits[seat] if options.portraits else settings.portraits[place]
            is_chosen = portrait != Settings().portraits[place] and not options.keeps_faces
            self.plates[place].show_seat(shown, seat, portrait, is_chosen)
        self.undo.setEnabled(Request.UNDO in snapshot.requests)
        self.hint.setEnabled(Request.HINT in snapshot.requests and bool(choices))
        self.last_trick.setEnabled(bool(board.tricks))

        calling = any(isinstance(choice, Call) for choice in choices)
        self.call.offer(board.rules, choices)
        if deciding := Stop() in choices:
            self.dilemma.show_dilemma(dilemma_of(snapshot))
        self.prompt.offer(board.rules, set() if calling or deciding else choices)
        text = complaint or shown.prompt
        self.prompt.say(text, lit=bool(choices) and view.on_turn, alert=bool(complaint))
        result = snapshot.result if shown.live and snapshot.open_hands else None
        if result:
            self.result.show_result(snapshot, result, tells_match=options.tells_match)
        if shown.banner:
            self.banner.show_banner(shown.banner)
        fades = settings.speed != "instant" and not settings.reduced_motion
        for panel, visible in (
            (self.call, calling),
            (self.dilemma, deciding),
            (self.result, result),
            (self.banner, shown.banner),
        ):
            if visible and panel.isHidden() and fades:
                self._fades[panel].play()
            panel.setVisible(bool(visible))

        hands_are_open = bool(snapshot.open_hands) and settings.show_hands
        is_grand = bool(shown.banner and shown.banner.story)
        for place in (Place.LEFT, Place.RIGHT):  # The ribbon runs across them.
            self.plates[place].setVisible(not is_grand)
        if calling or hands_are_open or is_grand or (shown.dealt is not None and not board.plays()):
            self.markers.hide()
        else:
            self.markers.show_scene(shown, geometry)
        pin(self.banner, geometry.ribbon if is_grand else geometry.centre)
        self._arrange(
            geometry, hands_are_open, is_summary=bool(snapshot.end) and options.tells_match
        )

    def _arrange(self, geometry: Geometry, hands_are_open: bool, *, is_summary: bool) -> None:
        margin, unit = geometry.margin, geometry.unit
        pin(self.scoreboard, QPointF(0, 0), margin=margin)
        pin(self.menu, QPointF(geometry.width, 0), margin=margin)
        pin(self.score, QPointF(self.menu.x(), self.menu.geometry().bottom() + 5), TOP_LEFT)
        width = 270 * unit * theme.text_scale(self.trump.window().size())
        pin(self.trump, QPointF(self.menu.x() - margin / 2, margin), TOP_RIGHT, width=width)
        for place, plate in self.plates.items():
            clearance = 22 * unit if hands_are_open and place is Place.PARTNER else 0
            pin(plate, geometry.plate(place) + QPointF(0, clearance), margin=margin)
            box = plate.geometry()  # The mark lies on the end that faces the pile.
            end = (
                box.left() - 14 * unit
                if place in (Place.RIGHT, Place.PARTNER)
                else box.right() + 14 * unit
            )
            pin(plate.reach, QPointF(end, box.center().y()))
        pin(self.tools, QPointF(geometry.width, geometry.height), margin=margin)
        pin(self.prompt, geometry.prompt)
        pin(self.call, geometry.from_centre(0, 24))
        pin(self.dilemma, geometry.prompt + QPointF(0, 26 * unit), BOTTOM, width=430 * unit)
        widest = max(self.plates[place].width() for place in (Place.LEFT, Place.RIGHT))
        width = min((700 if is_summary else 560) * unit, geometry.width - 2 * (margin + widest))
        pin(self.result, geometry.from_centre(0, 24), width=width)
        under_partners_word = self.plates[Place.PARTNER].geometry().bottom() + round(30 * unit)
        self.result.move(self.result.x(), max(self.result.y(), under_partners_word))

    def _ask_to_undo(self) -> None:
        self.chosen.emit(Request.UNDO)
