"""The player's own page, and the others who share this phone."""

from datetime import date
from functools import partial

from engine.helpers.player_text import LONGEST_NAME, tidy_name
from engine.language.speech import tr
from engine.presentation import family, player_page
from engine.presentation.family import BoardLine
from engine.presentation.home import player_name
from engine.presentation.player_page import Shelf
from engine.presentation.words.rating import rating_of
from engine.progress.settings import PORTRAITS
from engine.web.game import history
from engine.web.game.parts import (
    Part,
    Parts,
    button,
    card,
    field,
    group,
    heading,
    item,
    line,
    note,
    row,
    title,
    when,
)
from engine.web.game.phone import Phone


def name_field(phone: Phone) -> Part:
    """With the portrait, which a tap changes."""
    (name, *names), (portrait, *portraits) = phone.settings.names, phone.settings.portraits
    wear_next = partial(phone.change, portraits=((portrait + 1) % PORTRAITS, *portraits))
    face = button(
        "", wear_next, "face", name=tr("Change the portrait"), art=f"portraits/{portrait}"
    )

    def rename(typed: str) -> None:
        phone.change(names=(tidy_name(typed), *names))

    return group("sitter", face, field(tr("Your name"), name, rename, LONGEST_NAME))


def open_player(phone: Phone) -> None:
    def draw() -> Parts:
        career = phone.game.career
        rating = rating_of(list(phone.game.ratings.deals.values()))
        yield title(player_name(phone.settings))
        yield name_field(phone)
        yield card(heading(tr("Your rating")), line(rating.figure, "figure"), note(rating.note))
        yield row(
            button(tr("Past matches"), partial(history.open_history, phone)),
            button(tr("Statistics"), partial(history.open_statistics, phone)),
        )
        yield button(tr("Who is playing?"), partial(_open_family, phone))
        yield from _shelf(player_page.cups_of(career), "emblems/cup", "emblems/no-medal")
        yield from _shelf(player_page.honours_of(career), "emblems/medal", "emblems/no-medal")

    phone.open(draw)


def _shelf(shelf: Shelf, won: str, still_to_win: str) -> Parts:
    prizes = (
        item(
            each.title,
            each.note,
            won if each.is_won else still_to_win,
            aside=each.day or tr("Won") * each.is_won,
        )
        for each in shelf.prizes
    )
    yield card(row(heading(shelf.title), note(shelf.tally)), *prizes)


def _open_family(phone: Phone) -> None:
    household, new_name = phone.game.household, [""]

    def add() -> None:
        player = household.add(new_name[0], family.free_portrait(household), like=phone.settings)
        phone.change_player(player.id)

    def delete(player: str) -> None:
        household.remove(player)
        if player == phone.game.player:
            phone.change_player(household.last_seated)

    def member(each: BoardLine, *, may_delete: bool) -> Part:
        pairs = zip(family.board_headings(), each.figures, strict=True)
        figures = "\n".join(f"{subject}: {figure}" for subject, figure in pairs)
        question = tr("Delete this player?"), family.deleting_question(each.name), tr("Delete")
        asking = partial(phone.ask, *question, partial(delete, each.player.id))
        name = tr("Delete {name}").format(name=each.name)
        return group(
            "member",
            item(
                each.name,
                figures,
                f"portraits/{each.player.portrait}",
                partial(phone.change_player, each.player.id),
                is_chosen=each.player.id == phone.game.player,
            ),
            when(may_delete, button(tr("Delete"), asking, "quiet", name=name)),
        )

    def draw() -> Parts:
        board = family.family_board(household, date.today())
        yield title(tr("Who is playing?"))
        yield from (member(each, may_delete=len(board) > 1) for each in board)
        for each in household.everybody:
            if each.removed_at:
                undo = button(tr("Bring back"), partial(household.bring_back, each.id))
                yield card(note(family.deleted_note(household, each)), undo)
        naming = partial(new_name.__setitem__, 0)
        yield card(
            field(tr("New player’s name"), new_name[0], naming, LONGEST_NAME),
            button(tr("Add player"), add, "primary"),
        )

    phone.open(draw)
