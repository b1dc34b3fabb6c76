"""Accuracy follows choices, and the commands print it."""

import io
import json
from functools import reduce
from random import Random

import pytest
from msgspec.structs import replace

from engine.actions import parse_action
from engine.board import Board
from engine.bots.search.budget import Budget
from engine.cards import parse_cards
from engine.cli.bot_protocol import write_request
from engine.cli.main import main
from engine.coach import duel, trial
from engine.coach.rating import Marks, mark_deal, mark_match, total
from engine.deal import Deal
from engine.record import read_record, write_record
from tests.support.deals import (
    match_of,
    on_the_brink,
    random_stages,
    rules_of,
    view_on_turn,
)
from tests.support.kernel import needs_kernel

pytestmark = needs_kernel
SEVENTH_LEAD = 25


@pytest.fixture(autouse=True)
def few_layouts(monkeypatch):
    monkeypatch.setattr(trial, "LAYOUTS", 64)
    monkeypatch.setattr(duel, "LAYOUTS", 64)


def last_marks(deal):
    return list(mark_deal(deal, 0, Budget(), helped=range(SEVENTH_LEAD)))


def test_the_best_card_scores_one_and_a_blunder_nothing():
    [best], [blunder] = last_marks(on_the_brink("AH")), last_marks(on_the_brink("2C"))
    assert (best.marks.accuracy, best.theme) == (1, None)
    assert (blunder.marks.accuracy, blunder.theme) == (0, "pick-up")


def test_random_cards_score_next_to_nothing():
    deals = [random_stages(rules_of("double-sar"), Random(seed), 0)[-1] for seed in range(4)]
    marks = total(
        each.marks
        for deal in deals
        for seat in range(4)
        for each in mark_deal(deal, seat, Budget())
    )
    assert abs(1 - marks.lost / marks.at_risk) < 0.3


def test_the_margin_narrows_as_choices_add_up():
    few = Marks.of(0, 0.1) + Marks.of(0.1, 0.1)
    many = total([few] * 100)
    assert (few.rating, many.rating) == (1300, 1300)
    assert few.margin > 500 > 80 > many.margin > 60


def test_helped_choices_do_not_count_and_a_record_keeps_them():
    deal = on_the_brink("2C")
    match = match_of(deal.board.rules, deal)
    helped = read_record(write_record(replace(match, hints=1, helped=(SEVENTH_LEAD,))))
    unaided = mark_match(match, 0, Budget())
    assert mark_match(helped, 0, Budget()).choices == unaided.choices - 1
    assert mark_match(replace(match, hints=1), 0, Budget()).choices == 0


def test_the_rate_command_prints_one_line(tmp_path, capsys):
    deal, path = on_the_brink("2C"), tmp_path / "deal.courtpiece"
    path.write_bytes(write_record(match_of(deal.board.rules, deal)))
    assert main(["rate", str(path), "--seat", "0"]) == 0
    line = json.loads(capsys.readouterr().out)
    assert line.keys() == {"choices", "accuracy", "rating", "margin"}
    assert line["rating"] == pytest.approx(800 + 1000 * line["accuracy"], abs=6)


def test_the_hint_command_answers_a_bot_request(monkeypatch, capsys):
    request = write_request(view_on_turn(on_the_brink()), on_the_brink().dealt[0])
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(request)))
    assert main(["hint"]) == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["action"], line["why"]) == ("AH", "picks-up")
    assert "take 7 tricks" in line["text"]
    assert line["grades"]["AH"] == "best"
    assert line["grades"][line["against"]] == "mistake"
    start = Deal(
        Board.start(on_the_brink().board.rules, 3), tuple(map(parse_cards, line["line"]["hands"]))
    )
    assert start.dealt[0] == on_the_brink().dealt[0]
    start = reduce(Deal.apply, on_the_brink().actions, start)
    ends = [
        reduce(Deal.apply, map(parse_action, line["line"][each]), start).outcome
        for each in ("advised", "other")
    ]
    assert ends[0].winner == 0 and ends[0] != ends[1]
