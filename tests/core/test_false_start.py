"""The three waits for a word: the bot's call, a race run again and an opened seal."""

from itertools import permutations
from statistics import median

import msgspec
import pytest

from core.commands import Delivered, Outage, Slap, Warned
from core.doubt import MOST_RERUNS
from core.outcomes import Event, Refusal
from core.state import Racer, Showdown
from core.step import deadline
from tests.core.table import ALL_HAVE_SETS, FIRST_HAS_SET, HOUR, Table


def showdown(setup="porco", **details):
    """The wait began at 0, which is now."""
    table = Table(setup, ALL_HAVE_SETS, **details)
    table.now = 0
    return table


def rerun(setup="porco"):
    table = Table(setup, FIRST_HAS_SET)
    table.call(0)
    table.now = 60_000
    table.do(Outage(60_000, since=3_100))
    return table


def looking(word="call", setup="porco async"):
    """Player 1 has just opened player 2's bluff, or player 0's call."""
    table = Table(setup, FIRST_HAS_SET)
    table.slap(0) if word == "call" else table.bluff(2)
    table.look(1)
    return table


def verdict(table):
    return table.result.reason, table.result.loser


@pytest.mark.parametrize("wait", [showdown, rerun])
def test_a_slap_is_told_to_wait_for_two_seconds_and_then_loses_the_hand(wait):
    table = wait()
    assert table.slap(1, after=1_999) == Refusal.TOO_EARLY
    assert table.slap(1, after=1) == (Event.FALSE_START, Event.HAND_ENDED)
    assert (verdict(table), table.result.losses) == (("false_start", 1), 1)
    assert table.game.players[1].slaps == ()


def test_the_caller_of_a_race_that_is_run_again_has_nothing_to_wait_for():
    table = rerun()
    assert [table.view(viewer).wait for viewer in (0, 1, None)] == [None, 60_000, 60_000]
    assert table.slap(0, after=2_400) == Refusal.TOO_EARLY
    assert table.slap(1, cry=1) == Refusal.TOO_LATE


def test_the_word_comes_after_two_and_a_half_to_four_and_a_half_seconds_and_mostly_early():
    waits = [deadline(showdown(seed=seed).game) for seed in range(1_000)]
    assert min(waits) == 2_500
    assert 4_400 < max(waits) <= 4_500
    assert 2_700 < median(waits) < 2_900
    assert 20 < sum(wait > 4_000 for wait in waits) < 80


def test_the_wait_is_counted_from_when_it_reached_the_last_player():
    table = showdown()
    length = deadline(table.game)
    assert table.warn(None, 0, 1, 2, outcome="sending") == (Event.DELIVERED,)
    table.warn(0, 1)
    table.wait(6_000)
    assert table.slap(2) == Refusal.TOO_EARLY
    table.warn(2)
    assert deadline(table.game) == 6_000 + length
    assert table.warn(2) == table.do(Warned(6_000, 77, None)) == Refusal.NO_EFFECT
    assert table.slap(2, after=1_999) == Refusal.TOO_EARLY
    table.slap(0)
    assert verdict(table) == ("false_start", 0)


def test_a_player_with_no_private_chat_is_warned_by_the_groups_copy():
    table = showdown()
    length = deadline(table.game)
    table.warn(None, outcome="sending")
    assert deadline(table.game) == length
    table.warn(1, outcome="closed")
    table.wait(3_000)
    table.warn(None)
    assert table.slap(1, after=1_999, place="group") == Refusal.TOO_EARLY
    table.slap(1, after=1, place="group")
    assert verdict(table) == ("false_start", 1)


def test_blocking_the_bot_does_not_make_slapping_free():
    table = showdown()
    table.warn(None, 1, outcome="closed")
    table.slap(1, after=2_000)
    assert verdict(table) == ("false_start", 1)


@pytest.mark.parametrize(("outcome", "held"), [("sending", 10_000), ("failed", 0)])
def test_whoever_the_wait_never_reached_cannot_make_a_false_start(outcome, held):
    table = showdown()
    length = deadline(table.game)
    table.warn(1, outcome=outcome)
    assert table.slap(1, after=held + length - 1) == Refusal.TOO_EARLY
    table.wait(1)
    assert table.do(Slap(table.now - 1, 1, 1)) == Refusal.TOO_EARLY
    table.deliver()
    for player, after in ((1, 100), (0, 300), (2, 100)):
        table.slap(player, after=after)
    assert verdict(table) == ("slowest", 2)


def test_no_copy_is_awaited_for_a_computer():
    table = showdown(computers=(2,))
    length = table.game.showdown.at
    table.warn(2, outcome="sending")
    assert deadline(table.game) == length


@pytest.mark.parametrize(
    ("after", "expected"),
    [(-101, "false_start"), (-1, "false_start"), (149, "false_start"), (150, "slowest")],
)
def test_a_slap_within_150_ms_of_the_word_is_a_false_start_in_whatever_order_we_hear(
    after, expected
):
    shown = deadline(showdown().game) + 100
    heard = (Delivered(shown, 1, 1), Slap(shown + after, 1, 1), Slap(shown + 600, 2, 1))
    for order in permutations(heard):
        table = showdown()
        table.next_deadline()
        table.deliver(0, 2)
        for command in (Slap(shown + 200, 0, 1), *order):
            table.do(command)
        assert verdict(table) == (expected, 1 if expected == "false_start" else 2)


def test_of_two_false_starts_the_first_loses_and_the_others_times_are_kept():
    table = showdown()
    table.next_deadline()
    table.deliver()
    for player, after in ((2, 100), (1, 90), (0, 500)):
        table.do(Slap(table.now + after, player, 1))
    assert (verdict(table), table.times) == (("false_start", 1), [(1, None), (2, None), (0, 500)])
    assert [player.slaps for player in table.game.players] == [(500,), (), ()]


def test_a_send_that_returns_late_does_not_make_a_press_on_the_word_a_false_start():
    table = showdown()
    table.next_deadline()
    table.deliver(0, 2)
    for player, after in ((0, 400), (1, 100), (2, 100)):
        table.slap(player, after=after, cry=1)
    table.wait(1_000)
    table.deliver(1)
    assert (verdict(table), table.times) == (("slowest", 2), [(0, 400), (1, 500), (2, 600)])


def test_nor_does_a_slow_send_that_returns_just_before_the_press():
    table = showdown()
    table.next_deadline()
    table.deliver(0, 2)
    table.wait(600)
    table.deliver(1)
    for player, after in ((1, 100), (0, 100), (2, 100)):
        table.slap(player, after=after, cry=1)
    assert verdict(table) == ("slowest", 2)


def race_with_a_late_return(table, late, *, on_cry):
    """Player 1 slaps in 300 ms on the word, or in 400 elsewhere. Its send returns `late`."""
    table.next_deadline()
    made, cry = table.now, table.game.last_cry
    table.deliver(0, 2)
    table.do(Delivered(made + late, cry, 1))
    table.do(Slap(made + 300, 1, 1, cry=cry) if on_cry else Slap(made + 400, 1, 1))
    table.slap(0, after=700)
    table.slap(2, after=200)


@pytest.mark.parametrize("on_cry", [True, False])
@pytest.mark.parametrize("late", range(0, 1_000, 50))
def test_however_late_each_send_returns_an_honest_slap_wins_in_the_end(late, on_cry):
    table = showdown()
    for _ in range(1 + MOST_RERUNS):
        if table.result is None:
            race_with_a_late_return(table, late, on_cry=on_cry)
    assert verdict(table) == ("slowest", 2)


def test_a_slap_that_may_be_a_lucky_guess_does_not_win_either():
    table = showdown()
    race_with_a_late_return(table, 200, on_cry=True)
    assert (table.result, table.view().news[-1].kind) == (None, "rerun")


def test_a_polled_press_on_the_word_is_no_false_start_for_being_dated_too_early():
    table = showdown()
    table.next_deadline()
    table.deliver()
    table.slap(1, after=100, cry=1, backdated=300)
    for player in (0, 2):
        table.slap(player, after=300)
    assert (table.result, table.view().news[-1].kind) == (None, "rerun")


@pytest.mark.parametrize(("looks", "loser"), [(True, 3), (False, 1)])
def test_after_a_sealed_word_that_player_must_look_again_at_once(looks, loser):
    table = looking()
    table.next_deadline()
    table.wait(200)
    table.deliver(1)
    table.slap(1, after=100, cry=1)
    assert table.own(1).seal == "sealed"
    for player, ms in ((2, 800), (3, 900), (1, 300))[: 2 + looks]:
        table.open(player)
        table.slap(player, after=ms, cry=1)
    table.wait(12 * HOUR)
    assert verdict(table) == ("slowest", loser)


def test_having_seen_the_groups_copy_is_no_false_start_in_the_dm():
    table = showdown()
    table.next_deadline()
    table.deliver(None, 0, 2)
    table.slap(0, after=400)
    table.deliver(1)
    for player in (1, 2):
        table.slap(player, after=100)
    assert (verdict(table), table.times) == (("slowest", 2), [(0, 400), (1, 500), (2, 600)])


@pytest.mark.parametrize("choice", [None, 0, 1, 2])
def test_in_burro_any_button_pressed_too_soon_is_a_false_start(choice):
    table = showdown("burro")
    table.next_deadline()
    table.deliver()
    right = table.view().cries[0].choices.index(0)
    table.slap(1, after=100, cry=1, choice=choice)
    for player in (1, 0, 2):
        table.slap(player, after=300, cry=1, choice=right)
    assert verdict(table) == ("false_start", 1)


def test_burros_word_typed_in_a_wait_is_a_false_start_too():
    table = showdown("burro")
    assert table.shout(1, after=1_999) == (Event.CHANGED,)
    table.shout(1, after=1)
    assert verdict(table) == ("false_start", 1)
    for word, reason in (("call", "false_start"), ("bluff", "fooled")):
        table = looking(word, "burro async")
        assert table.shout(1, after=2_000) == (Event.FALSE_START,)
        table.wait(12 * HOUR)
        assert verdict(table) == (reason, 1)


def finish(table):
    """Whoever has yet to look does, and slaps only on the call."""
    for racer in table.game.racers:
        if racer.seal == "sealed":
            table.open(racer.player)
            if not table.game.cry.is_bluff:
                table.slap(racer.player, after=900)
    table.wait(8_000)


@pytest.mark.parametrize(("word", "reason"), [("call", "false_start"), ("bluff", "fooled")])
def test_a_slap_between_the_look_and_the_word_loses_once_all_have_looked(word, reason):
    table = looking(word)
    assert table.slap(1, after=1_999) == Refusal.TOO_EARLY
    assert table.slap(1, after=1) == (Event.FALSE_START,)
    assert (table.own(1).seal, table.own(1).false_start, table.result) == ("done", True, None)
    assert table.slap(1, after=3_000) == Refusal.ALREADY_SLAPPED
    finish(table)
    assert (verdict(table), table.result.times[0].false_start) == ((reason, 1), True)


@pytest.mark.parametrize(("after", "loser"), [(149, 1), (150, 3)])
def test_a_slap_within_150_ms_of_a_sealed_word_is_a_false_start(after, loser):
    table = looking()
    table.next_deadline()
    table.wait(100)
    table.deliver(1)
    table.slap(1, after=after)
    finish(table)
    assert table.result.loser == loser


def test_a_false_start_loses_even_to_someone_who_never_looked():
    table = looking()
    table.slap(1, after=2_000)
    table.wait(12 * HOUR)
    assert verdict(table) == ("false_start", 1)


def test_a_set_does_not_turn_a_false_start_on_a_sealed_bluff_into_a_call():
    table = Table("porco async", FIRST_HAS_SET)
    table.bluff(2)
    table.open(0)
    table.slap(0, after=149)
    finish(table)
    assert verdict(table) == ("fooled", 0)


def test_a_sealed_word_waits_until_the_look_has_been_answered():
    table = looking()
    length = deadline(table.game) - table.now
    table.warn(1, outcome="sending")
    assert table.slap(1, after=5_000) == Refusal.TOO_EARLY
    table.warn(1)
    assert deadline(table.game) == table.now + length
    assert table.warn(1) == table.warn(3) == Refusal.NO_EFFECT


def test_a_sealed_word_whose_send_returns_late_is_timed_from_when_it_was_sent():
    table = looking()
    table.next_deadline()
    table.slap(1, after=700, cry=1)
    table.wait(300)
    table.deliver(1)
    finish(table)
    assert (table.times[0], table.result.times[0].retimed) == ((1, 700), True)
    assert table.game.players[1].slaps == ()


def test_a_spoilt_look_forgets_what_was_pressed_in_it():
    table = looking(setup="burro async")
    table.next_deadline()
    table.slap(1, after=10)
    table.do(Outage(table.now + 900, since=table.now))
    assert table.game.racer(1) == Racer(1, "sealed", excused=True)


def test_in_a_wait_that_an_earlier_release_stored_nobody_was_warned():
    table = showdown()
    table.game = msgspec.structs.replace(table.game, showdown=Showdown(3_000))
    assert table.slap(1, after=2_999) == Refusal.TOO_EARLY
    table.wait(1)
    assert table.do(Slap(2_999, 1, 1)) == Refusal.TOO_EARLY


def test_a_time_that_comes_with_a_slap_is_a_computers_unless_it_says_otherwise():
    assert msgspec.convert({"player": 1, "at": 5, "reaction": 900}, Racer).by_computer
    assert not Racer(1, at=5, reaction=900, made_by="person").by_computer
