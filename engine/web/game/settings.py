"""The settings that a phone has a use for."""

from functools import partial

from engine import __version__
from engine.language.speech import tr
from engine.presentation.preferences import Preference, preferences
from engine.presentation.words.habits import HABITS
from engine.progress.settings import habit_key
from engine.progress.tour import looks_won
from engine.web.game import keeping
from engine.web.game.parts import Part, Parts, card, choice, heading, note, title, toggle
from engine.web.game.phone import Phone


def open_settings(phone: Phone) -> None:
    def draw() -> Parts:
        in_use = phone.settings.table, phone.settings.back
        offered = preferences((*looks_won(phone.game.career.cups), *in_use))
        volume, now = offered["volume"], phone.settings.volume
        steps = {str(each): str(each) for each in sorted({*range(20, 101, 20), now})}
        offered["volume"] = volume._replace(explanation="", options=steps)
        sections = {
            tr("The pace"): ("speed", "deal_on", "reactions"),
            tr("Sound"): ("sound", "volume"),
            tr("Your hand"): ("suit_order", "trumps_first", "play_sole_card", "undo", "tracker"),
            tr("Partner"): tuple(map(habit_key, HABITS)),
            tr("Table and cards"): ("table", "back"),
            tr("Easier on the eyes"): ("four_colours", "large_indices", "reduced_motion"),
            "": ("language",),
        }
        yield title(tr("Settings"))
        yield keeping.panel(phone)
        for subject, keys in sections.items():
            yield card(heading(subject), *(_control(phone, key, offered[key]) for key in keys))
        yield note(tr("Version {version}").format(version=__version__))

    phone.open(draw)


def _control(phone: Phone, key: str, offered: Preference) -> Part:
    value, put = getattr(phone.settings, key), partial(_put, phone, key)
    if offered.options:
        return choice(
            offered.title, offered.options, str(value), put, detail=offered.explanation, key=key
        )
    return toggle(offered.title, value, put, offered.explanation)


def _put(phone: Phone, key: str, value: str | bool) -> None:
    phone.change(**{key: int(value) if key == "volume" else value})
