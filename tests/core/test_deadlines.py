"""Players whose deadlines differ, as their nights do."""

import pytest

from core.commands import Outage, Postpone
from core.deadlines import deadlines_of
from core.outcomes import Refusal
from tests.core.table import FIRST_HAS_SET, HOUR, Table


def postpone(table, player, hours):
    due = deadlines_of(table.game, player)[0]
    return table.do(Postpone(table.now, player, due, due + hours * HOUR))


@pytest.fixture
def table():
    table = Table("spoons async")
    postpone(table, 1, 3)
    postpone(table, 2, 6)
    return table


def test_each_player_sees_their_own_deadline_and_the_group_the_last(table):
    assert [table.view(p).until // HOUR for p in (0, 1, 2, 3, None)] == [12, 15, 18, 12, 18]
    assert table.view().until_for == (2,) and table.view(2).until_for == ()


def test_the_table_stops_waiting_for_each_in_turn_and_moves_at_the_last(table):
    table.wait(12 * HOUR)
    assert table.view().waiting == (1, 2) and table.view(0).time_is_up
    table.wait(3 * HOUR)
    assert table.view().waiting == (2,) and table.game.pass_number == 1
    table.wait(3 * HOUR)
    assert table.game.pass_number == 2 and table.view().waiting == (0, 1, 2, 3)
    assert [player.missed for player in table.game.players] == [1, 1, 1, 1]


def test_a_player_whose_time_is_up_may_still_move_but_is_not_waited_for(table):
    table.wait(13 * HOUR)
    for player in (0, 1, 2):
        table.pick(player)
    table.wait(0)
    assert table.game.pass_number == 2
    assert [player.missed for player in table.game.players] == [0, 0, 0, 1]


def test_a_deadline_is_never_brought_forward_revived_or_put_off_for_ever(table):
    assert postpone(table, 2, -1) == Refusal.NO_EFFECT
    assert postpone(table, 2, 42) != Refusal.NO_EFFECT
    assert postpone(table, 2, 1) == Refusal.NO_EFFECT
    table.wait(12 * HOUR)
    assert table.do(Postpone(table.now, 0, 12 * HOUR, 20 * HOUR)) == Refusal.NO_EFFECT


def test_a_live_deadline_cannot_be_postponed():
    assert postpone(Table("spoons"), 0, 1) == Refusal.NO_EFFECT


def test_downtime_after_the_tables_clock_is_given_back_to_whoever_has_longer(table):
    table.wait(16 * HOUR)
    table.do(Outage(at=19 * HOUR, since=17 * HOUR))
    assert table.view(2).until == 20 * HOUR


def test_a_sealed_call_waits_for_the_last_deadline():
    table = Table("spoons async", FIRST_HAS_SET)
    table.slap(0)
    postpone(table, 3, 5)
    table.wait(16 * HOUR)
    assert table.result is None and table.view().waiting == (3,)
    table.open(3)
    table.slap(3, after=500)
    table.wait(0)
    assert table.result.loser in (1, 2)


def test_a_call_over_a_bluff_keeps_the_deadlines_of_those_who_have_not_looked():
    def seen(calls):
        table = Table("spoons async", FIRST_HAS_SET)
        table.bluff(1)
        postpone(table, 3, 5)
        table.wait(HOUR)
        table.open(0)
        if calls:
            table.slap(0, after=500)
            postpone(table, 3, 4)
        views = []
        for _ in range(3):
            table.wait(5 * HOUR)
            views += [table.view(viewer) for viewer in (2, 3, None)]
        return views

    assert seen(calls=True) == seen(calls=False)
    assert seen(calls=True)[-1].waiting == (3,)
