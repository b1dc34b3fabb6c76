"""Where the player is asked for something: the prompt above the hand, and the call for trump."""

from functools import partial
from itertools import chain

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton, QFrame

from courtpiece_gui.look import art
from courtpiece_gui.widgets.basics import (
    Picture,
    button,
    column,
    frame,
    label,
    row,
    show_texts,
    styled,
    tool_button,
)
from engine.actions import Blind, Call, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.cards import SUITS, Card, Order
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.dilemma import Dilemma
from engine.presentation.words import names
from engine.presentation.words.glossary import voice_of
from engine.snapshot import Choice, Request

_LOOKS: dict[Choice, str] = {
    Reveal(): "plain",
    Request.CORRECT: "primary",
    Request.LET_STAND: "plain",
    Request.CLAIM: "primary",
    Request.PLAY_FOR_ME: "plain",
    Blind(): "plain",
    Redeal(): "plain",
}


class ChoicePanel(QFrame):
    chosen = Signal(object)

    def __init__(self, look: str, choices: tuple[Choice, ...]) -> None:
        super().__init__()
        styled(self, look=look)
        self.buttons: dict[Choice, QAbstractButton] = {
            choice: button("", partial(self.chosen.emit, choice), _LOOKS.get(choice, "primary"))
            for choice in choices
        }

    def offer(self, rules: Rules, choices: set[Choice]) -> None:
        say = voice_of(rules)
        for choice, each in self.buttons.items():
            each.setVisible(choice in choices)
            if choice in names.CHOICES:
                each.setText(say(names.CHOICES[choice]))

    def offers(self) -> list[str]:
        return [each.text() for each in self.buttons.values() if each.isVisibleTo(self)]


class Prompt(ChoicePanel):
    def __init__(self) -> None:
        super().__init__("prompt", tuple(_LOOKS))
        self.text = label(look="strong", centred=True)
        self.text.setContentsMargins(14, 0, 14, 0)
        self.setLayout(row(self.text, *self.buttons.values(), gap=4, margins=(3, 2)))
        self.text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def offer(self, rules: Rules, choices: set[Choice]) -> None:
        """A reveal cannot be taken back, so it stands out only where nothing else can be done."""
        super().offer(rules, choices)
        is_optional = any(isinstance(choice, Card) for choice in choices)
        styled(self.buttons[Reveal()], look="plain" if is_optional else "primary")

    def say(self, text: str, *, lit: bool, alert: bool) -> None:
        show_texts({self.text: text})
        styled(self.text, alert=alert)
        styled(self, lit=lit)
        self.setVisible(bool(text) or any(each.isVisibleTo(self) for each in self.buttons.values()))


class CallPanel(ChoicePanel):
    """It opens in the empty middle of the table, clear of the hand."""

    def __init__(self) -> None:
        super().__init__("card", (Blind(), Redeal()))
        suits: dict[Choice, QAbstractButton] = {}
        for suit in SUITS:
            choose = partial(self.chosen.emit, Call(suit))
            suits[Call(suit)] = tool_button(names.suit_title(suit), QIcon(), choose, "suit")
        orders: dict[Choice, QAbstractButton] = {}
        for order in Order:
            choose = partial(self.chosen.emit, NoTrump(order))
            orders[NoTrump(order)] = made = button(names.order_title(order), choose)
            made.setToolTip(names.order_meaning(order))
            made.setAccessibleDescription(names.order_meaning(order))
        others = row(None, *orders.values(), *self.buttons.values(), None, gap=4)
        self.buttons = suits | orders | self.buttons
        self.title = label(look="title", centred=True)
        self.advice = label(look="muted", centred=True)
        self.setLayout(
            column(
                self.title,
                row(*suits.values()),
                self.advice,
                others,
                gap=10,
                margins=(18, 14),
            )
        )

    def offer(self, rules: Rules, choices: set[Choice]) -> None:
        super().offer(rules, choices)
        for suit in SUITS:
            self.buttons[Call(suit)].setIcon(art.suit_icon(suit))
        say = voice_of(rules)
        self.title.setText(say("Call the rung"))
        self.title.show()
        self.advice.show()
        if NoTrump(Order.NARAS) in choices:
            self.advice.setText(tr("Saras has no trumps. Nor has naras, where twos are high."))
        elif Redeal() in choices:
            self.advice.setText(tr("These five are poor enough for a redeal."))
        elif Blind() in choices:
            self.advice.setText(tr("A blind call leaves it to your seventh card."))
        else:
            self.advice.setText(tr("Your longest suit is usually best."))

    def sentences(self) -> list[str]:
        return [self.title.text(), ", ".join(self.offers())]


class DilemmaPanel(ChoicePanel):
    """Stop or play on, with what each has at stake."""

    def __init__(self) -> None:
        super().__init__("card", (Stop(), PlayOn()))
        self._title = label(look="title", centred=True)
        self._stakes = {
            choice: [label(look=look, wrap=True) for look in ("", "muted")]
            for choice in self.buttons
        }
        crown = Picture("crest", art.drawing("emblems", "crown"))
        lines = column(row(None, crown, self._title, None), gap=6, margins=(10, 8))
        for choice, each in self.buttons.items():
            side = row(column(*self._stakes[choice], gap=2), each, margins=(10, 6))
            side.setStretch(0, 1)
            lines.addWidget(frame("well", side))
        self.setLayout(lines)

    def show_dilemma(self, dilemma: Dilemma) -> None:
        self._title.setText(dilemma.title)
        for choice, text, stakes in dilemma.sides:
            self.buttons[choice].setText(text)
            self.buttons[choice].setAccessibleDescription(" ".join(stakes))
            show_texts(dict(zip(self._stakes[choice], [*stakes, ""], strict=False)))

    def sentences(self) -> list[str]:
        sides = ((each.text(), each.accessibleDescription()) for each in self.buttons.values())
        return [self._title.text(), *chain.from_iterable(sides)]
