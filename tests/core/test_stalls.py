"""The bot stands still for a moment, and then reads all that was waiting."""

import pytest

from core.commands import Delivered, Slap, Stalled, Tick
from core.doubt import MOST_RERUNS
from core.outcomes import Refusal
from core.step import deadline
from tests.core.table import ALL_HAVE_SETS, FIRST_HAS_SET, Table


def stall(table, ms, after=0):
    table.wait(after)
    table.now += ms
    return table.do(Stalled(table.now, since=table.now - ms))


def called(setup="merda", **details):
    table = Table(setup, FIRST_HAS_SET, **details)
    table.call(0)
    return table


def slap_together(table, *players, **details):
    for order, player in enumerate(players):
        table.do(Slap(table.now, player, 1, order=order, **details))


def ran_again(table):
    return table.result is None and table.view().news[-1].kind == "rerun"


def test_the_pick_clock_gets_a_stall_back_once():
    table = Table("merda")
    until = table.view().until
    stall(table, 500)
    assert table.do(Stalled(table.now, since=table.now - 500)) == Refusal.NO_EFFECT
    assert table.view().until == until + 500


def test_slaps_that_waited_out_a_stall_together_are_raced_again():
    table = called()
    stall(table, 2_000, after=50)
    slap_together(table, 1, 2, 3)
    assert ran_again(table)


def test_so_is_a_slap_that_may_have_beaten_a_computer():
    table = called(computers=(2, 3))
    stall(table, 4_000, after=50)
    slap_together(table, 1)
    table.wait(0)
    assert ran_again(table)


def test_a_loser_who_is_clear_all_the_same_loses_and_rough_times_set_no_record():
    table = called()
    stall(table, 1_000, after=50)
    slap_together(table, 1, 2)
    table.slap(3, after=600)
    assert table.result.loser == 3
    assert [player.slaps for player in table.game.players] == [(), (), (), (1_650,)]


@pytest.mark.parametrize("slaps", [True, False])
def test_the_last_racer_gains_nothing_by_causing_a_stall(slaps):
    table = called()
    table.slap(1, after=400)
    table.slap(2, after=100)
    stall(table, 3_000, after=1)
    table.slap(3) if slaps else table.wait(500)
    assert table.result.loser == 3


def test_the_last_racer_keeps_their_time_if_the_stall_kept_the_call_from_their_page():
    table = Table("merda web", FIRST_HAS_SET, computers=(2, 3))
    table.slap(0)
    stall(table, 4_000)
    table.slap(1, after=200, cry=1, measured=200)
    table.wait(2_000)
    assert table.times[0] == (1, 200)


@pytest.mark.parametrize("estimated", [False, True])
def test_the_platforms_own_stamps_hold_but_not_one_worked_out_from_an_arrival(estimated):
    table = Table("merda", FIRST_HAS_SET)
    table.slap(0)
    for player in (1, 2, 3):
        table.do(Delivered(table.now, 1, player, platform_at=90_000))
    stall(table, 2_000, after=50)
    for player, ms in ((1, 300), (2, 500), (3, 400)):
        table.slap(player, platform_at=90_000 + ms, estimated=estimated)
    assert ran_again(table) if estimated else table.result.loser == 2


def test_a_copy_reported_late_does_not_make_its_racer_look_quick():
    table = Table("merda", FIRST_HAS_SET)
    table.slap(0)
    table.deliver(1, 2)
    table.slap(1, after=600)
    table.slap(2, after=100)
    stall(table, 1_000)
    table.deliver(3)
    table.slap(3, after=600)
    assert ran_again(table)


@pytest.mark.parametrize(("computers", "loser"), [((), 2), ((3,), None)])
def test_a_host_that_stalls_in_every_race_still_finishes_it(computers, loser):
    table = called(computers=computers)
    for _ in range(1 + MOST_RERUNS):
        if table.game.showdown:
            table.next_deadline()
            table.deliver()
        stall(table, 4_000, after=50)
        slap_together(table, *(player for player in (3, 1, 2) if player not in computers))
        table.wait(0)
    assert table.result.loser == loser


def test_a_forgiven_slap_that_is_read_late_is_still_forgiven():
    waiting, dealt, bluffed = Table("porco", ALL_HAVE_SETS), Table("porco"), Table("porco")
    waiting.now = dealt.now = 0
    cry_at = deadline(waiting.game)
    bluffed.bluff(0)
    bluffed.deliver()
    for table in (waiting, dealt, bluffed):
        stall(table, 2_200, after=100)
        assert table.slap(1) == Refusal.TOO_EARLY
    assert deadline(waiting.game) == cry_at + 2_200


def test_a_sealed_slap_that_a_stall_made_the_slowest_is_taken_again():
    table = Table("merda async", FIRST_HAS_SET)
    table.slap(0)
    for player, ms in ((1, 600), (2, 700)):
        table.open(player)
        table.slap(player, after=ms)
    table.open(3)
    stall(table, 2_000, after=100)
    table.slap(3)
    table.open(3)
    table.slap(3, after=300)
    assert table.result.loser == 2


def test_a_tick_stops_short_of_a_time_out_that_is_not_confirmed():
    table = Table("merda")
    overdue, until = deadline(table.game), table.view().until
    table.do(Tick(until, confirmed=overdue))
    assert (deadline(table.game), table.game.pass_number) == (until, 1)
    table.do(Tick(until, confirmed=until))
    assert table.game.pass_number == 2
