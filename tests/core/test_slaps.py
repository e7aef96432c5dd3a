"""What a live slap comes to at the edges of the rules."""

import pytest

from core import cries
from core.commands import Delivered, Shout, Slap
from core.outcomes import Event, Refusal
from core.step import deadline
from tests.core.table import ALL_HAVE_SETS, FIRST_HAS_SET, Table

THREE = FIRST_HAS_SET[:3]


def test_making_the_same_half_of_a_slap_twice_does_not_complete_it():
    table = Table("burro", THREE)
    table.call(0)
    table.slap(1, after=300)
    table.shout(2)
    assert (table.slap(1), table.shout(2)) == (Refusal.ALREADY_SLAPPED, Refusal.NO_EFFECT)


def test_a_slap_whose_halves_were_heard_out_of_order_is_over():
    table = Table("burro", THREE)
    table.call(0)
    table.do(Shout(3_900, 1))
    assert table.do(Slap(3_400, 1, 1)) == (Event.SLAPPED,)
    assert table.do(Shout(4_000, 1)) == Refusal.NO_EFFECT


def test_a_word_typed_at_the_moment_of_the_call_counts():
    table = Table("burro", THREE)
    table.call(0)
    assert table.shout(1) == (Event.HALF_SLAPPED,)


def test_the_right_word_is_not_in_the_same_place_under_each_cry():
    game = Table("burro").game
    assert {cries.choices(game, number).index(0) for number in range(1, 20)} == {0, 1, 2}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("pressed_on", [1, 2])
def test_a_word_is_judged_by_the_buttons_of_the_cry_that_it_was_pressed_on(seed, pressed_on):
    table = Table("burro", THREE, seed=seed)
    table.bluff(1)
    table.call(0)
    right = table.view().cries[pressed_on - 1].choices.index(0)
    assert table.slap(2, after=500, cry=pressed_on, choice=right) == (Event.SLAPPED,)


@pytest.mark.parametrize(("after", "early"), [(249, True), (250, False)])
def test_with_no_report_of_a_bluff_the_time_to_read_it_runs_from_when_it_was_made(after, early):
    table = Table("porco")
    table.bluff(0)
    assert (table.slap(1, after=after) == Refusal.TOO_EARLY) is early


def test_a_racer_whose_copy_failed_is_excused_even_if_they_slap_last():
    table = Table("porco", FIRST_HAS_SET)
    table.slap(0)
    table.deliver(None, 1, 2)
    table.deliver(3, outcome="failed")
    for player in (1, 2, 3):
        table.do(Slap(3_500 + player, player, 1))
    assert (table.times[-1], table.result.loser) == ((3, 503), 2)


def test_a_racer_with_no_chat_at_all_is_waited_for_and_timed_from_the_call():
    table = Table("porco", THREE)
    table.slap(0)
    table.deliver(None, 2, outcome="closed")
    table.do(Delivered(3_200, 1, 1))
    table.do(Slap(3_800, 1, 1))
    assert deadline(table.game) == 3_000 + 600 + 500


def test_a_false_start_is_ranked_by_the_first_touch_and_not_by_the_finished_slap():
    table = Table("burro", ALL_HAVE_SETS)
    table.now = 0
    table.next_deadline()
    table.deliver()
    right = table.view().cries[0].choices.index(0)
    table.slap(1, after=10)
    table.slap(2, after=10, cry=1, choice=right)
    table.shout(1, after=500)
    table.slap(0, cry=1, choice=right)
    assert (table.result.reason, table.result.loser) == ("false_start", 1)


def test_a_slap_that_beats_every_copy_is_retimed_and_kept_out_of_the_record():
    table = Table("porco", THREE)
    table.slap(0)
    table.slap(1, after=400)
    table.deliver(None, 1, 2, outcome="closed")
    table.slap(2, after=100)
    assert [(time.ms, time.retimed) for time in table.result.times] == [(400, True), (500, True)]
    assert table.game.players[1].slaps == ()


def test_a_slap_within_150_ms_of_the_bots_call_is_a_false_start_though_no_copy_arrived():
    table = Table("porco", ALL_HAVE_SETS)
    table.now = 0
    table.next_deadline()
    table.deliver(outcome="closed")
    table.slap(0, after=149)
    table.slap(1, after=1)
    table.slap(2)
    assert [time.player for time in table.result.times if time.false_start] == [0]


def test_a_bluffer_who_calls_over_their_own_bluff_is_the_caller():
    table = Table("porco", THREE)
    table.bluff(0)
    table.slap(0)
    assert [(cry.player, cry.racing) for cry in table.view(0).cries] == [(0, False)] * 2
