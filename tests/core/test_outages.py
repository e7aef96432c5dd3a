import pytest

from core.commands import Outage
from core.outcomes import Event, Refusal
from core.step import deadline
from tests.core.table import ALL_HAVE_SETS, FIRST_HAS_SET, HOUR, Table


def called(setup):
    """Player 0 calls at 3,000."""
    table = Table(setup, FIRST_HAS_SET)
    table.slap(0)
    return table


def test_the_time_at_which_a_pass_is_overdue_moves_with_its_clock():
    table = Table("porco")
    table.do(Outage(4_000, since=1_000))
    assert (deadline(table.game), table.view().until) == (8_000, 23_000)


def test_two_reports_that_overlap_give_the_time_back_once():
    table = Table("porco")
    table.do(Outage(4_000, since=1_000))
    table.do(Outage(4_001, since=2_000))
    assert table.view().until == 23_001


def test_a_bluff_in_the_middle_of_an_outage_costs_the_clock_none_of_it():
    table = Table("porco")
    table.bluff(0)
    table.do(Outage(63_000, since=2_000))
    assert (table.view().until, table.game.racers) == (81_000, ())


@pytest.mark.parametrize(("ended", "phase"), [(3_000, "cry"), (3_001, "showdown")])
def test_a_race_is_run_again_only_if_the_outage_outlasted_its_call(ended, phase):
    table = called("porco")
    table.do(Outage(ended, since=2_000))
    assert (table.view().phase, bool(table.game.racers)) == (phase, phase == "cry")


def test_a_wait_for_the_bots_call_starts_again_only_if_an_outage_cut_into_it():
    table = Table("porco", ALL_HAVE_SETS)
    assert table.do(Outage(0, since=-500)) == Refusal.NO_EFFECT
    table.do(Outage(60_000, since=1_000))
    seen = table.view()
    assert (seen.phase, seen.wait, seen.bot_calls) == ("showdown", 60_000, True)
    assert 62_500 <= deadline(table.game) <= 64_500


def test_a_race_that_is_put_off_twice_is_still_its_callers():
    table = called("porco")
    table.do(Outage(10_000, since=3_500))
    table.do(Outage(20_000, since=10_500))
    assert (table.view().bot_calls, table.view(0).wait, table.view(1).wait) == (False, None, 20_000)
    assert [(news.number, news.kind) for news in table.view().news] == [(1, "rerun"), (2, "rerun")]
    table.next_deadline()
    assert table.view().cries[0].player == 0


@pytest.mark.parametrize(("ended", "seal"), [(3_000, "opening"), (3_001, "sealed")])
def test_an_outage_that_ended_before_a_look_does_not_spoil_it(ended, seal):
    table = called("porco async")
    table.look(1)
    table.do(Outage(ended, since=2_000))
    assert table.own(1).seal == seal


@pytest.mark.parametrize(("after", "seal"), [(7_999, "sealed"), (8_000, "open")])
def test_an_outage_that_began_after_a_looks_time_ran_out_does_not_spoil_it(after, seal):
    table = called("porco async")
    table.open(1)
    table.do(Outage(HOUR, since=table.now + after))
    assert table.own(1).seal == seal


def test_a_late_press_on_the_word_of_a_spoilt_look_does_not_use_up_the_next_look():
    table = called("porco async")
    table.reveal(1)
    assert table.deliver(1, outcome="failed") == (Event.CHANGED,)
    assert table.slap(1, cry=1) == Refusal.TOO_LATE
    assert table.slap(1) == table.slap(2, cry=1) == (Event.LOOKED,)


def test_a_slap_on_a_sealed_word_whose_send_failed_is_excused_and_spoils_no_other_time():
    table = called("porco async")
    for player, ms in ((1, 900), (2, 700)):
        table.open(player)
        table.slap(player, after=ms)
    table.reveal(3)
    table.slap(3, after=2_000)
    table.deliver(3, outcome="failed")
    assert (table.times, table.result.loser) == ([(2, 700), (1, 900), (3, 2_000)], 1)
    assert [time.excused for time in table.result.times] == [False, False, True]


def test_the_clock_of_a_bluff_that_hides_a_call_runs_and_is_refunded_as_if_nothing_had_happened():
    hidden, plain = (Table("porco async", FIRST_HAS_SET) for _ in range(2))
    for table in (hidden, plain):
        table.bluff(1)
        table.wait(HOUR)
        table.open(0)
    assert Event.CALLED in hidden.slap(0, after=500)
    for table in (hidden, plain):
        table.wait(2 * HOUR - table.now)
        table.do(Outage(4 * HOUR, since=2 * HOUR))
    for now, overdue in ((8 * HOUR + 2_999, False), (8 * HOUR + 3_000, True)):
        for table in (hidden, plain):
            table.wait(now - table.now)
        assert hidden.view(3) == plain.view(3)
        assert (hidden.view(3).until, hidden.view(3).overdue) == (14 * HOUR + 3_000, overdue)
    assert not hidden.view(0).overdue


@pytest.mark.parametrize("computers", [(), (1, 2, 3)])
def test_the_wait_for_a_race_that_is_run_again_keeps_its_caller_when_it_is_reported(computers):
    table = Table("porco", FIRST_HAS_SET, computers=computers)
    table.slap(0)
    table.now = 10_000
    table.do(Outage(10_000, since=3_100))
    table.warn(None)
    table.next_deadline()
    assert (table.view().cries[0].player, table.view().bot_calls) == (0, False)
