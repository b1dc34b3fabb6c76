"""The tour's screen: the map, and beside it the stop that is picked."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFrame

from courtpiece_gui.dialogs.cast import character_card
from courtpiece_gui.review.screen import review_latest
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import Exit, TableOptions
from courtpiece_gui.tour.honours import HonoursSheet
from courtpiece_gui.tour.map import TourMap
from courtpiece_gui.tour.postcard import Postcard
from courtpiece_gui.widgets.basics import button, column, frame, label, row, scrolling
from courtpiece_gui.widgets.controls import Dropdown
from engine.house_rules.presets import PRESETS
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.words import names
from engine.presentation.words.characters import CHARACTERS
from engine.presentation.words.tour import prizes, terms
from engine.progress import tour
from engine.progress.tour import STOPS, Stop, stop_of
from engine.session.tour import Round, Tour


class TourScreen(FeltScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._career, self._tour = shell, shell.game.career, Tour(shell.game)
        self._waiting: Match | None = None
        self.stop = STOPS[0]
        self.map = TourMap()
        self.map.picked.connect(self._show_stop)
        self._title, self._prizes = label(look="heading", wrap=True), label(look="muted", wrap=True)
        self._postcard, self._rivals = Postcard(), column(gap=6)
        settings = shell.settings
        self._games = {
            settings.name_of(rules) or names.game_title(rules): rules
            for rules in map(settings.rules_of, PRESETS)
        } | settings.rule_sets
        self._own_game = settings.name_of(settings.rules) or names.game_title(settings.rules)
        self.game = Dropdown({})
        self.game.edited.connect(self._choose_game)
        self._terms = label(look="muted", wrap=True)
        self.partner = Dropdown({})
        self.partner.edited.connect(self._choose_partner)
        self.first_focus = self.play = button("", self._play, "primary")
        heading = row(
            button(tr("Back"), shell.close_screen, "back"),
            label(tr("The tour"), "title"),
            None,
            button(tr("Honours"), lambda: shell.sheets.open(HonoursSheet(self._career)), "back"),
            gap=14,
        )
        self.setLayout(row(column(heading, self.map, margins=(18, 16)), self._side_panel(), gap=0))
        QShortcut(QKeySequence("Esc"), self).activated.connect(shell.close_screen)

    def showEvent(self, event: QShowEvent) -> None:
        self._waiting = self._tour.waiting()
        begun = stop_of(self._waiting) if self._waiting else None
        self._show_stop(begun or tour.next_stop(self._career.cups) or STOPS[-1])

    def refit(self) -> None:
        super().refit()
        self.map.arrange()

    @property
    def _is_begun(self) -> bool:
        return self._waiting is not None and stop_of(self._waiting) == self.stop

    def _side_panel(self) -> QFrame:
        choices = column(gap=4)
        for title, control in {tr("Your partner"): self.partner, tr("Game"): self.game}.items():
            control.setAccessibleName(title)
            control.setMinimumContentsLength(8)
            control.setSizeAdjustPolicy(
                Dropdown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            choices.addWidget(label(title, "strong"))
            choices.addWidget(control)
        lines = self._title, self._postcard, self._prizes, self._rivals, self._terms
        about = scrolling(column(*lines, None))
        return frame("side", column(about, choices, self.play, gap=10, margins=(14, 14)))

    def _show_stop(self, stop: Stop) -> None:
        self.stop, cups = stop, self._career.cups
        self.map.show_tour(cups, stop)
        self._postcard.show_stop(stop)
        self._title.setText(tr("{city} · {venue}").format(city=tr(stop.city), venue=tr(stop.venue)))
        while old := self._rivals.takeAt(0):
            if card := old.widget():
                card.hide()
                card.deleteLater()
        for key in stop.rivals:
            self._rivals.addWidget(character_card(key, self._career.rivalry(key)))
        self._prizes.setText(tr("You have won this cup.") if stop.key in cups else prizes(stop))
        partners, wanted = tour.partners_for(stop, cups), self._shell.settings.tour_partner
        self.partner.set_names({key: tr(CHARACTERS[key].name) for key in partners})
        self.partner.set_value(wanted if wanted in partners else partners[-1])
        title, rules = self._own_game, tour.round_rules(self._games[self._own_game])
        if (match := self._waiting) and self._is_begun:
            self.partner.set_value(match.seats[2].character)
            title, rules = match.rules_name or names.game_title(match.rules), match.rules
        self.game.set_names({each: each for each in (*self._games, title)})
        self.game.set_value(title)
        self._terms.setText(terms(rules))
        is_open = tour.is_open(stop, cups)
        for control in (self.partner, self.game):
            control.setEnabled(is_open and not self._is_begun)
        self.play.setEnabled(is_open)
        offer = tr("Continue this round") if self._is_begun else tr("Play this round")
        self.play.setText(offer if is_open else tr("Win the stop before it first"))

    def _choose_game(self) -> None:
        self._own_game = self.game.value()
        self._terms.setText(terms(tour.round_rules(self._games[self._own_game])))

    def _choose_partner(self) -> None:
        self._shell.set_settings(replace(self._shell.settings, tour_partner=self.partner.value()))

    def _play(self) -> None:
        if self._waiting and self._is_begun:
            self._open_table(self._tour.resume(self._waiting))
        elif self._waiting:
            question = tr(
                "The match in progress ends here, and is kept in the history as unfinished."
            )
            sheet = Message(tr("Leave this match?"), question, plain=False)
            sheet.add_button(tr("Cancel"))
            sheet.add_button(tr("Play this round"), self._begin, primary=True)
            self._shell.sheets.open(sheet)
        else:
            self._begin()

    def _begin(self) -> None:
        rules = self._games[self._own_game]
        self._open_table(self._tour.begin(self.stop, self.partner.value(), rules))

    def _open_table(self, session: Round) -> None:
        shell = self._shell
        options = TableOptions(
            menu={tr("Back to the map"): shell.close_screen, tr("Quit"): shell.close},
            again=Exit(tr("Back to the map"), shell.close_screen),
            review=partial(review_latest, shell),
            keeps_faces=True,
            assists=False,
        )
        shell.open_screen(make_side_table(shell, session, options))
