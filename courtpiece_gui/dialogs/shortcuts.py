"""The list of keys, which F1 opens on any screen."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QVBoxLayout

from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import column, grid, label, row, scrolling
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words import spoken
from engine.presentation.words.glossary import voice_of

Keys = dict[str, str]
"""What each key does."""


def playing_keys(rules: Rules) -> Keys:
    say = voice_of(rules)
    keys = {
        tr("Left, Right"): tr("Choose a card"),
        tr("Enter, Space"): tr("Play it, hurry, or deal on"),
        "S, H, D, C": tr("Call a suit, or go to it"),
        "Tab": tr("Go to the buttons"),
        "U, Ctrl+Z": tr("Undo"),
        "I": tr("Hint"),
        "L": tr("Last trick"),
        "T": tr("Score sheet"),
        "P, Esc": tr("Pause and menu"),
    }
    if rules.trump == "hidden":
        keys |= {"R": say("Reveal the rung"), "K": tr("Peek at your hidden card")}
    return keys


class Shortcuts(Sheet):
    def __init__(self, rules: Rules) -> None:
        super().__init__(tr("Keys"), 800, 500)
        say = voice_of(rules)
        at_table = playing_keys(rules) | {
            "W, Q": tr("Praise or scold partner, after a deal"),
            "M": tr("Sound on or off"),
            "G": tr("Greet your friends"),
        }
        anywhere = {
            "Tab, Shift+Tab": tr("Next or previous control"),
            "Esc": tr("Close, or go back"),
            "F1": tr("All the keys"),
            "F11": tr("Full screen"),
        }
        aloud = {
            "1": tr("Read your hand"),
            "2": tr("Read the trick"),
            "3": say("Read the rung and the pile"),
            "4": tr("Read the score"),
        }
        left = column(_section(tr("At the table"), at_table), None)
        right = column(
            _section(tr("Anywhere"), anywhere),
            _section(tr("With a screen reader"), aloud),
            None,
            gap=22,
        )
        self.first_focus = scrolling(row(left, right, gap=30, margins=(8, 6)), tr("Keys"))
        self.first_focus.setAccessibleDescription(
            spoken.joined(_lines(at_table) + _lines(anywhere) + _lines(aloud))
        )
        self.body.addWidget(self.first_focus)
        self.add_button(tr("Close"), primary=True)


def add_help_key(shell: Shell) -> None:
    key = QShortcut(QKeySequence("F1"), shell)
    key.setAutoRepeat(False)
    key.activated.connect(partial(_toggle, shell))


def _toggle(shell: Shell) -> None:
    if isinstance(shell.sheets.top, Shortcuts):
        shell.sheets.top.accept()
        return
    shell.sheets.open(Shortcuts(shell.current.rules or shell.settings.rules))


def _section(heading: str, keys: Keys) -> QVBoxLayout:
    cells = grid(16, 8)
    cells.setColumnStretch(1, 1)
    for line, (key, meaning) in enumerate(keys.items()):
        cells.addWidget(label(key, "strong"), line, 0)
        cells.addWidget(label(meaning, wrap=True), line, 1)
    return column(label(heading, "heading"), cells)


def _lines(keys: Keys) -> list[str]:
    return [f"{key}: {meaning}" for key, meaning in keys.items()]
