"""The first screen."""

from datetime import date
from functools import partial

from engine.language.catalogue import LANGUAGES
from engine.language.speech import tr
from engine.presentation import today
from engine.presentation.home import home_page
from engine.presentation.home_page import Control
from engine.web.game import challenges, history, keeping, learn, own_match, players, rules, tour
from engine.web.game.parts import Part, Parts, Then, choice, group, item, picture, tool
from engine.web.game.phone import Phone
from engine.web.game.settings import open_settings


def open_home(phone: Phone) -> None:
    phone.listeners["link"] = lambda message: challenges.follow_link(phone, message["text"])
    phone.listeners["record"] = partial(history.hear_of_record, phone)
    phone.open(partial(_draw, phone), "home")


def _draw(phone: Phone) -> Parts:
    game, waiting = phone.game, phone.match.unfinished
    note = today.note(game.challenges.cards, date.today())
    page = home_page(phone.settings, waiting, game.career.cups, note, phone.language)

    def door(key: str, control: Control, then: Then, art: str = "", look: str = "") -> Part:
        """Its `key` lets a tap on Home as it last was, before the engine had loaded, find it."""
        return item(control.title, control.note, art or None, then, key=key, look=look)

    language = choice(
        "",
        LANGUAGES,
        phone.language,
        lambda chosen: phone.change(language=chosen),
        name=page.language.spoken,
        key="language",
    )
    yield group(
        "bar",
        door(
            "player", page.player, partial(players.open_player, phone), f"portraits/{page.portrait}"
        ),
        language,
        tool(page.settings.title, "settings", partial(open_settings, phone), key="settings"),
    )
    cast = (picture(f"bots/{each}-calm") for each in page.cast)
    yield group("emblem", picture("emblems/wordmark", name=tr("Court Piece")), group("cast", *cast))
    new_match = partial(own_match.start, phone)
    play = partial(own_match.open_table, phone) if waiting else new_match
    yield group(
        "doors",
        keeping.offer(phone),
        door("game", page.game, partial(rules.open_games, phone)) | {"aside": page.change},
        door("play", page.play, play, look="primary play"),
        page.new_match and door("new match", page.new_match, new_match, look="quiet"),
        group(
            "tiles",
            door("friends", page.friends, lambda: phone.open_friends(), "glyphs/friends"),
            door("tour", page.tour, partial(tour.open_tour, phone), "glyphs/tour"),
            door("today", page.today, partial(challenges.open_today, phone), "glyphs/today"),
            door(
                "learn",
                page.learn,
                partial(learn.open_learn, phone),
                "glyphs/learn",
                "chosen" * page.is_newcomer,
            ),
        ),
    )
