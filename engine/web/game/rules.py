"""Changing the game: its rules, its length and its bots. A choice holds from the next match."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.bots.cast import CAST
from engine.errors import IllegalError
from engine.helpers.player_text import LONGEST_NAME, plain, tidy_name
from engine.house_rules import changed, conflict_of, summary
from engine.house_rules.options import LARGEST_NUMBER
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import OPTIONS, Rules
from engine.house_rules.text import read_rules_text, write_rules_text
from engine.language.speech import phrase, tr
from engine.presentation import game_sheet
from engine.presentation.questions import Finding, Question, answered, first_question
from engine.presentation.words import names
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.how_to_play import sections_of
from engine.progress import line_up
from engine.web.display.lobby import form_of
from engine.web.game.parts import (
    Part,
    Parts,
    bullets,
    button,
    card,
    choice,
    field,
    footer,
    group,
    heading,
    item,
    line,
    note,
    part,
    picture,
    row,
    sharer,
    title,
    when,
)
from engine.web.game.phone import Phone

_LONGEST_PASTE = 2000


def open_games(phone: Phone) -> None:
    lengths = game_sheet.Lengths()

    def keep(rules: Rules) -> None:
        phone.adopt(phone.settings.with_rules(rules))

    def draw() -> Parts:
        settings, rules = phone.settings, phone.settings.rules
        yield title(tr("Change game"))
        tiles = (
            item(
                each.name,
                each.origin,
                then=partial(_offer, phone, each.rules),
                is_chosen=each.is_chosen,
            )
            for each in game_sheet.tiles(settings)
        )
        yield group("tiles", *tiles)
        yield note(next((it.about for it in game_sheet.tiles(settings) if it.is_chosen), ""))
        yield row(
            button(tr("Which is ours?"), partial(_open_questions, phone)),
            button(tr("House rules"), partial(_open_own_rules, phone)),
        )
        yield heading(tr("Length"))
        yield row(
            field(
                "",
                str(rules.match_target),
                lambda typed: keep(changed(rules, "match_target", _length_in(typed))),
                len(str(LARGEST_NUMBER)),
                name=tr("Length"),
                look="number",
            ),
            choice(
                "",
                game_sheet.units(rules),
                rules.match_end,
                lambda unit: keep(lengths.in_unit(rules, unit)),
                name=tr("Length"),
            ),
        )
        yield heading(tr("The bots"))
        yield from _bots(phone)
        yield footer(button(tr("Close"), phone.close, "primary"))

    phone.open(draw)


def open_how_to_play(phone: Phone, rules: Rules) -> None:
    def draw() -> Parts:
        yield title(tr("How to play {game}").format(game=names.game_name(rules)))
        for subject, sentences in sections_of(rules).items():
            yield card(heading(subject), bullets(sentences))

    phone.open(draw)


def editor(rules: Rules, keep: Callable[[Rules], object]) -> Part:
    """Every option of the house rules."""

    def take(change: list[Any]) -> None:
        key, value = change[0], OPTIONS[change[0]].read(*change)
        if conflict := conflict_of(rules, key, value):
            raise IllegalError(voice_of(rules)(conflict.why))
        keep(changed(rules, key, value))

    return part("rules", rows=form_of(rules), take=take, key="rules")


def _length_in(typed: str) -> int:
    digits = plain(typed).strip()
    if not (digits.isascii() and digits.isdigit() and 1 <= int(digits) <= LARGEST_NUMBER):
        sentence = phrase("Type a whole number from {low} to {high}.")
        raise IllegalError(sentence, low=1, high=LARGEST_NUMBER)
    return int(digits)


def _bots(phone: Phone) -> Parts:
    settings, levels = phone.settings, game_sheet.levels()
    cast = line_up.cast_of(settings)

    def seat(place: int, key: str) -> None:
        phone.adopt(line_up.with_character(settings, place, key))

    yield row(
        choice(
            tr("Partner"),
            levels,
            CAST[cast[line_up.PARTNER]].level,
            lambda level: phone.adopt(line_up.with_partner_of(settings, level)),
        ),
        choice(
            tr("Opponents"),
            levels,
            CAST[cast[line_up.RIGHT]].level,
            lambda level: phone.adopt(line_up.with_opponents_of(settings, level)),
        ),
    )
    for place, each in enumerate(game_sheet.sitters(settings)):
        pick = choice(
            each.title,
            game_sheet.characters(),
            each.character,
            partial(seat, place),
            detail=each.style,
        )
        yield group("sitter", picture(f"bots/{each.character}-calm"), pick)
    yield line(game_sheet.why_bots_are_weak(settings), "alert")


def _offer(phone: Phone, rules: Rules) -> None:
    def take() -> None:
        phone.adopt(phone.settings.with_rules(rules))

    if warning := game_sheet.warning(phone.settings, rules):
        phone.ask(tr("Replace your house rules?"), warning, tr("Replace"), take)
    else:
        take()


def _open_own_rules(phone: Phone) -> None:
    def keep(rules: Rules) -> None:
        phone.adopt(phone.settings.with_rules(rules))

    def save_as(typed: str) -> None:
        sets, rules, name = phone.settings.rule_sets, phone.settings.rules, tidy_name(typed)
        save = partial(phone.change, rule_sets={**sets, name: rules})
        if sets.get(name, rules) != rules:
            text = tr("“{name}” will be deleted. This cannot be undone.").format(name=name)
            phone.ask(tr("Replace your house rules?"), text, tr("Replace"), save)
        elif name:
            save()

    def ask_to_delete(name: str) -> None:
        others = {key: each for key, each in phone.settings.rule_sets.items() if key != name}
        text = tr("“{name}” will be deleted. This cannot be undone.").format(name=name)
        delete = partial(phone.change, rule_sets=others)
        phone.ask(tr("Delete this saved set?"), text, tr("Delete"), delete)

    def paste(text: str) -> None:
        if text.strip():
            _offer(phone, read_rules_text(text))

    def draw() -> Parts:
        rules = phone.settings.rules
        name, standard = phone.settings.name_of(rules), PRESETS[rules.preset].rules
        yield title(tr("House rules"))
        yield heading(name or names.game_title(rules))
        yield editor(rules, keep)
        yield button(tr("Back to the standard game"), partial(_offer, phone, standard))
        yield card(heading(tr("The rules at this table")), bullets(summary(rules, voice_of(rules))))
        yield field(tr("Name these rules"), name, save_as, LONGEST_NAME)
        yield when(name, button(tr("Delete"), partial(ask_to_delete, name)))
        yield field(tr("Paste"), "", paste, _LONGEST_PASTE, key=write_rules_text(rules))
        yield sharer(tr("Copy as text"), write_rules_text(rules))

    phone.open(draw)


def _open_questions(phone: Phone) -> None:
    path: list[Question | Finding] = [first_question()]

    def use(rules: Rules) -> None:
        phone.adopt(phone.settings.with_rules(rules))
        phone.close()

    def draw() -> Parts:
        step = path[-1]
        back = when(len(path) > 1, button(tr("Back"), path.pop))
        yield title(tr("Find your family’s rules"))
        if isinstance(step, Question):
            yield heading(step.text)
            for text, then in step.answers.items():
                yield item(text, then=partial(path.append, then), key=f"{len(path)} {text}")
            yield back
            return
        rules = answered(phone.settings.rules_of(step.rules.preset), step.answers)
        yield heading(tr("Your game is {game}.").format(game=names.game_title(rules)))
        yield card(bullets(summary(rules, voice_of(rules))))
        yield footer(back, button(tr("Use these rules"), partial(use, rules), "primary"))

    phone.open(draw)
