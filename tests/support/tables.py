"""What a seat is told at a table of four people."""

from engine.host import TableHost
from engine.snapshot import Seat
from tests.support.deals import match_of

PEOPLE = tuple(map(Seat, ("Asha", "Bilal", "Chand", "Dara")))


def host_at(deal, seats=PEOPLE):
    return TableHost(match_of(deal.board.rules, deal, seats=seats))


def snapshot_at(deal, seat=0):
    return host_at(deal).snapshot(seat)
