"""The first screen: continue a match, or choose a game and play."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QIcon, QPixmap, QShowEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGridLayout

from courtpiece_gui.app.game_picker import GamePicker
from courtpiece_gui.look import art
from courtpiece_gui.look.card_pictures import paint_fan
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.widgets.basics import (
    button,
    column,
    frame,
    grid,
    label,
    row,
    show_texts,
    styled,
)
from courtpiece_gui.widgets.controls import Dropdown, Segments, Stepper
from engine import kernel
from engine.bots import LEVELS, SEARCHING
from engine.cards import parse_cards
from engine.house_rules import changed
from engine.house_rules.options import LARGEST_NUMBER
from engine.language.speech import phrase, tr
from engine.presentation.words import names, status
from engine.presentation.words.characters import CHARACTERS
from engine.presentation.words.glossary import voice_of
from engine.progress.settings import Settings
from engine.session.seating import cast_of
from engine.snapshot import Snapshot

_LENGTHS = {
    "deals": (phrase("deal"), phrase("deals"), 7),
    "courts": (phrase("court"), phrase("courts"), 1),
    "points": (phrase("point"), phrase("points"), 7),
    "minutes": (phrase("minute"), phrase("minutes"), 20),
}
"""Each unit's name for one and for several, and its usual number."""
_Entries = Mapping[str, Callable[[], object]]
_FAN = parse_cards("AS JC QD KS QH")
_POSTER_SHARE = 0.46


class StartScreen(FeltScreen):
    settings_changed = Signal(Settings)
    play_wanted = Signal()
    continue_wanted = Signal()
    tutorial_wanted = Signal()
    cast_wanted = Signal()
    shown = Signal()

    def __init__(
        self, settings: Settings, leads: _Entries, features: _Entries, links: _Entries
    ) -> None:
        """Each of the `leads` has a line under its name, which `show_standings` fills."""
        super().__init__()
        self._settings = settings

        self.resume = button(tr("Continue"), self.continue_wanted.emit, "play")
        self._standing, self._score = label(look="strong", wrap=True), label(look="muted")
        saved = row(
            column(None, self._standing, self._score, None, gap=1), self.resume, margins=(18, 10)
        )
        saved.setStretch(0, 1)
        self._saved = frame("card", saved)

        self._welcome = frame(
            "card",
            row(
                column(
                    None,
                    label(tr("New to Court Piece?"), "strong"),
                    label(tr("Learn it in five minutes."), "muted"),
                    None,
                    gap=1,
                ),
                None,
                button(tr("No thanks"), self.withdraw_tutorial, "quiet"),
                button(tr("Teach me"), self.tutorial_wanted.emit),
                margins=(18, 10),
            ),
        )

        self.games = GamePicker()
        self.games.chosen.connect(self._choose_game)
        self.target = Stepper(1, LARGEST_NUMBER)
        self.unit = Dropdown(dict.fromkeys(_LENGTHS, ""))
        levels = {level: names.level_name(level) for level in LEVELS}
        self.partner, self.opponents = Segments(levels), Segments(levels)
        self._slow_bots = label(look="muted", wrap=True)
        self._targets: dict[tuple[str, str], int] = {}
        """By game and unit, so that a look at another unit does not lose the length."""
        self.play = button(tr("Play"), self.play_wanted.emit, "play")
        self.cast = button("", self.cast_wanted.emit, "cast")
        self.cast.setAccessibleName(tr("Choose the bots"))
        self.cast.setToolTip(tr("Choose the bots"))
        self._cast_shown: tuple[str, ...] = ()
        last_line = row(self.play, self.cast)
        last_line.setStretch(0, 1)
        new_match = frame(
            "card",
            column(
                self.games,
                self._choices(),
                self._slow_bots,
                last_line,
                gap=12,
                margins=(18, 16),
            ),
        )
        self.target.edited.connect(self._choose_target)
        self.unit.edited.connect(self._choose_unit)
        self.partner.edited.connect(self._choose_partner)
        self.opponents.edited.connect(self._choose_opponents)

        self.links = {text: button(text, then, "quiet") for text, then in links.items()}
        panels = column(
            None,
            styled(self._welcome, span="start"),
            styled(self._saved, span="start"),
            styled(new_match, span="start"),
            None,
            gap=10,
        )
        ways = grid(8, 8)
        self._standings = [label(look="muted", centred=True) for _ in leads]
        for index, (text, then) in enumerate(leads.items()):
            tile = button("", then, "lead")
            tile.setAccessibleName(text)
            title = label(text, "heading", centred=True)
            tile.setLayout(column(None, title, self._standings[index], None, gap=0, margins=(4, 2)))
            ways.addWidget(tile, 0, index)
        for index, (text, then) in enumerate(features.items()):
            ways.addWidget(button(text, then, "on-felt"), 1, index)
        poster = column(None, row(None, ways, None), None)
        poster.setStretch(0, 14)
        sides = row(poster, row(None, panels, None))
        sides.setStretch(0, round(_POSTER_SHARE * 100))
        sides.setStretch(1, round((1 - _POSTER_SHARE) * 100))
        self.setLayout(
            column(sides, row(None, *self.links.values(), None, gap=2), gap=2, margins=(16, 14))
        )
        self.show_saved(None)

    def set_settings(self, settings: Settings) -> None:
        self._settings = settings
        rules = settings.rules
        self._welcome.setVisible(not settings.tutorial_offered and self._saved.isHidden())
        self.games.set_settings(settings)
        self.target.set_value(rules.match_target)
        for unit, (one, several, _) in _LENGTHS.items():
            name = one if rules.match_target == 1 else several
            self.unit.describe(unit, voice_of(rules)(name), "")
        self.unit.set_value(rules.match_end)
        searches = {settings.partner_level, settings.opponent_level} & SEARCHING.keys()
        show_texts({self._slow_bots: _why_bots_are_weak() if searches else ""})
        self.partner.set_value(settings.partner_level)
        self.opponents.set_value(settings.opponent_level)
        if (cast := cast_of(settings)) != self._cast_shown:
            self._cast_shown = cast
            self.cast.setIcon(_faces(cast[::-1]))
            self.cast.setAccessibleDescription(
                tr(", ").join(tr(CHARACTERS[key].name) for key in cast)
            )

    def show_standings(self, *lines: str) -> None:
        for each, line in zip(self._standings, lines, strict=True):
            each.setText(line)
            if tile := each.parentWidget():
                tile.setAccessibleDescription(line)

    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()

    def show_saved(self, snapshot: Snapshot | None) -> None:
        """Offer to continue the match in `snapshot`, if there is one."""
        self._saved.setVisible(snapshot is not None)
        self.set_settings(self._settings)
        styled(self.play, look="play-second" if snapshot else "play")
        self.first_focus = self.resume if snapshot else self.play
        if snapshot:
            self._standing.setText(status.match_heading(snapshot))
            self._score.setText(status.match_score(snapshot))

    def withdraw_tutorial(self) -> None:
        """It is offered once: until the player takes it, declines it or plays."""
        if not self._settings.tutorial_offered:
            self.settings_changed.emit(replace(self._settings, tutorial_offered=True))

    def backdrop(self, ratio: float) -> QPixmap:
        """The felt, a fan of cards and the game's name."""
        unit = min(self.width() / 1200, self.height() / 800)
        inset = self.width() * (_POSTER_SHARE / 2 + 0.015)
        across = self.width() - inset if self.isRightToLeft() else inset
        centre = QPointF(across, self.height() / 2 - 150 * unit)
        poster = art.paint_felt(self.size(), ratio, centre, 540 * unit)
        with art.smooth_painter(poster) as painter:
            painter.translate(centre)
            QSvgRenderer(art.drawing("emblems", "wordmark")).render(
                painter, QRectF(-250 * unit, 175 * unit, 500 * unit, 500 * unit * 140 / 600)
            )
            paint_fan(painter, _FAN, QPointF(0, -10 * unit), 168 * unit, reach=2.08, turn=11.5)
        return poster

    def _choices(self) -> QGridLayout:
        cells = grid(14, 7)
        lines = {
            tr("Match length"): (self.target, self.unit),
            tr("Your partner"): (self.partner,),
            tr("Opponents"): (self.opponents,),
        }
        for line, (title, controls) in enumerate(lines.items()):
            cells.addWidget(label(title, "strong"), line, 0)
            cells.addLayout(row(*controls, gap=7), line, 1)
            for control in controls:
                control.setAccessibleName(title)
        cells.setColumnStretch(1, 1)
        return cells

    def _choose_game(self, game: str) -> None:
        self.settings_changed.emit(replace(self._settings, game=game))

    def _choose_target(self) -> None:
        rules = changed(self._settings.rules, "match_target", self.target.value())
        self.settings_changed.emit(self._settings.with_rules(rules))

    def _choose_unit(self) -> None:
        unit, rules = self.unit.value(), self._settings.rules
        if unit != rules.match_end:
            self._targets[rules.preset, rules.match_end] = rules.match_target
            target = self._targets.get((rules.preset, unit), _LENGTHS[unit][2])
            rules = changed(changed(rules, "match_end", unit), "match_target", target)
            self.settings_changed.emit(self._settings.with_rules(rules))

    def _choose_partner(self) -> None:
        right, _, left = self._settings.cast
        self.settings_changed.emit(
            replace(self._settings, partner_level=self.partner.value(), cast=(right, "", left))
        )

    def _choose_opponents(self) -> None:
        cast = ("", self._settings.cast[1], "")
        self.settings_changed.emit(
            replace(self._settings, opponent_level=self.opponents.value(), cast=cast)
        )


def _faces(characters: tuple[str, ...]) -> QIcon:
    side, step = 114, 105
    picture = art.blank(QSize(side + step * (len(characters) - 1), side))
    with art.smooth_painter(picture) as painter:
        for index, key in enumerate(characters):
            QSvgRenderer(art.bot(key)).render(painter, QRectF(index * step, 0, side, side))
    return QIcon(picture)


def _why_bots_are_weak() -> str:
    if kernel.compiled() is None:
        return tr(
            "This copy lacks the compiled kernel, so Expert and Master are slower and weaker."
        )
    if not kernel.has_policy():
        return tr(
            "The file policy.bin is missing or damaged, so Expert and Master are weaker. "
            "Install the game again."
        )
    return ""
