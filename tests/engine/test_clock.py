"""Sleep and suspension are not play."""

from random import Random

from engine import host
from engine.helpers.threads import AwakeClock
from engine.match import Match
from tests.support.deals import ONE_PERSON, rules_of


def test_a_timed_match_is_not_charged_for_a_night_asleep():
    now = [0.0]
    awake = AwakeClock(lambda: now[0])
    timed = Match.start(rules_of(match_end="minutes", match_target=5), ONE_PERSON)
    table = host.TableHost(timed, Random(1), awake)
    for seconds in (*[1] * 40, 8 * 3600, *[1] * 20):
        now[0] += seconds
        awake()
    table.act(table.turn, table.think())
    assert table.match.elapsed_s == 60
