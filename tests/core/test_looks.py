"""The steps of a sealed cry, and of the wait for a word."""

import pytest

from core.commands import Delivered, Shout, Slap, Tick, Warned
from core.outcomes import Event, Refusal
from core.races import race_of
from core.step import deadline
from core.view import News
from tests.core.table import ALL_HAVE_SETS, FIRST_HAS_SET, HOUR, Table


def called(setup="porco async", **details):
    table = Table(setup, FIRST_HAS_SET, **details)
    table.slap(0)
    return table


def test_a_pick_or_a_bluff_is_told_to_look_first_only_while_there_is_a_seal():
    table = called()
    assert table.pick(1) == table.bluff(1) == Refusal.LOOK_FIRST
    table.look(1)
    assert table.pick(1) == table.bluff(1) == table.pick(0) == Refusal.RACE_IS_ON


def test_only_a_sealed_cry_has_a_seal_and_its_maker_has_nothing_to_open():
    assert [called().own(player).seal for player in (0, 1)] == ["done", "sealed"]
    assert Table("porco async").own(0).seal is None
    assert [called("porco").own(player).seal for player in (0, 1)] == [None, None]


def test_a_look_that_is_under_way_carries_on_when_a_call_slips_under_the_bluff():
    table = Table("porco async", FIRST_HAS_SET)
    table.bluff(1)
    table.open(0)
    table.look(2)
    before = table.view(2)
    assert Event.CALLED in table.slap(0, after=500)
    assert table.view(2) == before
    table.next_deadline()
    assert [cry.word for cry in table.view(2).cries] == [0]


def test_a_bluff_that_everyone_sees_through_is_announced_and_the_clock_starts_afresh():
    table = Table("porco async")
    table.bluff(0)
    word = table.view(0).cries[0].word
    table.wait(HOUR)
    for player in (1, 2, 3):
        table.open(player)
    table.wait(8_000)
    seen = table.view()
    assert seen.news == (News(number=1, kind="bluff_failed", player=0, word=word),)
    assert (seen.until, table.own(1).seal) == (table.now + 12 * HOUR, None)


def test_a_slap_150_ms_after_a_sealed_word_is_timed_from_its_delivery():
    table = called()
    table.reveal(1)
    table.wait(100)
    table.deliver(1)
    table.slap(1, after=150)
    table.wait(12 * HOUR - table.now + 3_000)
    assert (table.result.times[0].ms, table.result.times[0].retimed) == (150, False)


@pytest.mark.parametrize("move", [lambda at: Slap(at, 1, 1), lambda at: Shout(at, 1)])
@pytest.mark.parametrize("late", [100, 150, 900])
def test_a_move_after_the_word_was_due_but_before_it_was_shown_is_a_false_start(move, late):
    table = called("burro async")
    table.look(1)
    assert table.do(move(deadline(table.game) + late)) == (Event.FALSE_START,)
    assert table.own(1).false_start


def test_one_look_tells_nothing_of_how_long_another_will_wait():
    def wait(seed, player, after):
        table = called(seed=seed)
        table.wait(after)
        table.look(player)
        return deadline(table.game) - table.now

    first = [wait(seed, 1, 0) for seed in range(6)]
    assert first != [wait(seed, 2, 0) for seed in range(6)]
    assert first != [wait(seed, 1, 1) for seed in range(6)]


def test_a_sealed_race_is_on_from_the_earliest_look_that_is_not_over():
    table = called()

    def began_at():
        return race_of(table.game).began_at(table.game)

    assert began_at() is None
    table.open(1)
    second_look = table.now
    table.look(2)
    assert began_at() == 3_000
    table.slap(1, after=500)
    assert began_at() == second_look


def test_a_look_has_one_copy_of_its_wait_to_send():
    table = called()
    assert table.game.unsent_waits == []
    table.look(1)
    table.look(2)
    assert table.game.unsent_waits == [(3_000, 1), (3_000, 2)]
    table.warn(1, outcome="sending")
    assert table.game.unsent_waits == [(3_000, 2)]
    table.wait(4_500)
    assert table.game.unsent_waits == []


def test_the_bots_call_has_a_wait_to_send_to_every_chat_but_only_when_live():
    table = Table("porco", ALL_HAVE_SETS)
    assert table.game.unsent_waits == [(0, None), (0, 0), (0, 1), (0, 2)]
    table.warn(None, 1)
    assert table.game.unsent_waits == [(0, 0), (0, 2)]
    over_days = Table("porco async", ALL_HAVE_SETS)
    assert (over_days.game.unsent_waits, over_days.view(0).wait) == ([], None)


@pytest.mark.parametrize(("ms", "early"), [(1_999, True), (2_000, False)])
def test_the_grace_in_a_wait_is_counted_on_the_platforms_clock(ms, early):
    table = Table("porco", ALL_HAVE_SETS)
    table.do(Warned(900, 0, 1, platform_at=90_000))
    outcome = table.do(Slap(2_400, 1, 1, platform_at=90_000 + ms))
    assert (outcome == Refusal.TOO_EARLY) is early


def test_a_sealed_race_is_timed_on_the_platforms_clock_and_a_computer_by_its_own():
    table = called(computers=(2, 3))
    table.reveal(1)
    table.do(Delivered(table.now, 1, 1, platform_at=90_000))
    table.slap(1, after=900, platform_at=90_200)
    while table.result is None:
        table.next_deadline()
    assert table.times[0] == (1, 200)
    assert [(time.ms >= 350, time.excused) for time in table.result.times[1:]] == [
        (True, False)
    ] * 2


def test_a_word_that_is_shown_late_gives_its_send_the_full_time_and_takes_no_more_warnings():
    table = called()
    table.look(1)
    table.do(Tick(60_000))
    assert deadline(table.game) == 70_000
    assert table.do(Warned(60_000, 3_000, 1)) == Refusal.NO_EFFECT


def test_a_second_look_is_not_excused_by_the_first_having_been_spoilt():
    table = called()
    table.reveal(3)
    table.deliver(3, outcome="failed")
    for player, ms in ((1, 500), (2, 600), (3, 700)):
        table.open(player)
        table.slap(player, after=ms)
    assert table.result.loser == 3


def test_a_spoilt_look_does_not_forget_the_bluff_and_a_new_hand_does():
    table = Table("porco async", FIRST_HAS_SET)
    table.bluff(1)
    table.open(0)
    table.slap(0, after=500)
    table.reveal(1)
    table.deliver(1, outcome="failed")
    assert [table.view(player).cry_count for player in (1, 2)] == [2, 1]
    while table.result is None:
        table.next_deadline()
    assert table.game.veil is None
