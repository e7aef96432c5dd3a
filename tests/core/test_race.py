from itertools import permutations

import pytest

from core.commands import Delivered, Outage, Shout, Slap
from core.outcomes import Event, Refusal
from core.step import deadline
from tests.core.table import FIRST_HAS_SET, Table

THREE = ("Ah Ad Ac As", "2h 2d 3c 3s", "3h 3d 2c 2s")


def called(setup="porco", hands=THREE, **details):
    """Player 0 calls at 3,000."""
    table = Table(setup, hands, **details)
    table.slap(0)
    return table


def race(*commands):
    table = called()
    for command in commands:
        table.do(command)
    table.wait(19_000)
    return table


def copy(at, player, outcome="arrived"):
    return Delivered(at, 1, player, outcome)


def slap(at, player, place="own"):
    return Slap(at, player, 1, place)


def test_each_racer_is_timed_from_their_own_copy_in_whatever_order_we_hear():
    commands = (copy(3_100, 1), copy(3_900, 2), slap(3_800, 1), slap(4_400, 2))
    for order in permutations(commands):
        table = race(*order)
        assert (table.times, table.result.loser) == ([(2, 500), (1, 700)], 1)


def test_a_slap_is_timed_from_the_copy_where_it_was_made():
    copies = (copy(3_050, None), copy(3_400, 1), copy(3_400, 2))
    assert race(*copies, slap(4_000, 1, "group"), slap(4_100, 2)).times == [(2, 700), (1, 950)]


def test_a_slap_that_beats_its_own_copy_is_timed_from_the_earliest():
    copies = (copy(3_050, None), copy(3_100, 1), copy(5_000, 2))
    assert race(*copies, slap(3_700, 1), slap(3_800, 2)).times == [(1, 600), (2, 750)]


def test_slaps_that_beat_every_copy_are_zero_in_arrival_order():
    table = race(slap(3_020, 1), slap(3_010, 2), copy(3_100, 1), copy(3_100, 2))
    assert (table.times, table.result.loser) == ([(2, 0), (1, 0)], 1)


@pytest.mark.parametrize(("slapped", "time"), [(3_549, (549, True)), (3_550, (150, False))])
def test_a_slap_within_150_ms_of_its_copy_is_timed_from_the_players_earliest(slapped, time):
    copies = (copy(3_400, None), copy(3_000, 1), copy(3_000, 2))
    table = race(*copies, slap(slapped, 1, "group"), slap(3_700, 2))
    first = table.result.times[0]
    assert (first.player, (first.ms, first.retimed)) == (1, time)
    assert table.game.players[1].slaps == (() if first.retimed else (150,))


def test_another_players_copy_is_not_used_while_one_of_ones_own_had_shown():
    copies = (copy(3_000, 2), copy(3_300, None), copy(3_900, 1))
    assert race(*copies, slap(3_950, 1), slap(3_700, 2)).times == [(1, 650), (2, 700)]


def test_the_platforms_clock_is_used_where_it_stamped_both_ends():
    shown = 90_000  # for both, though the second send returned 300 ms later
    copies = [Delivered(at, 1, n, platform_at=shown) for n, at in ((1, 3_100), (2, 3_400))]
    slaps = [Slap(3_100 + ms, n, 1, platform_at=shown + ms) for n, ms in ((1, 700), (2, 900))]
    assert race(*copies, *slaps).times == [(1, 700), (2, 900)]
    assert race(*copies, slaps[0], slap(4_000, 2)).times == [(2, 600), (1, 700)]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("last", [1, 2])
def test_equal_times_go_by_the_platforms_order(seed, last):
    table = called(seed=seed)
    table.deliver()
    for player in (1, 2):
        table.do(Slap(3_500, player, 1, order=10 + (player == last)))
    assert table.result.loser == last


def test_a_slap_on_the_groups_copy_waits_for_that_copys_report():
    commands = (copy(3_000, 1), copy(3_000, 2), slap(3_700, 2), Slap(3_900, 1, 1, "group", cry=1))
    assert race(*commands, copy(3_400, None)).times == [(1, 500), (2, 700)]


def test_only_a_players_first_slap_counts():
    table = called()
    table.deliver()
    table.slap(1, after=100)
    assert table.slap(1, after=100) == table.slap(0) == Refusal.ALREADY_SLAPPED
    table.slap(2)
    assert table.times == [(1, 100), (2, 200)]


def test_the_last_racer_gets_the_slowest_time_and_a_grace_from_their_latest_copy():
    table = called()
    for command in (copy(3_100, 1), copy(3_200, 2), slap(3_800, 1)):
        table.do(command)
    assert deadline(table.game) == 4_400
    table.do(copy(3_600, None))
    assert deadline(table.game) == 4_800
    table.wait(1_800)
    assert (table.times, table.result.loser, table.result.by_lot) == (
        [(1, 700), (2, None)],
        2,
        False,
    )


def test_after_eight_seconds_the_lot_chooses_among_those_who_never_slapped():
    losers = set()
    for seed in range(20):
        table = called(seed=seed)
        table.deliver()
        assert deadline(table.game) == 11_000
        table.wait(8_000)
        assert table.result.by_lot
        losers.add(table.result.loser)
    assert losers == {1, 2}


@pytest.mark.parametrize("seed", range(8))
def test_missed_moves_decide_before_the_lot(seed):
    table = Table("porco", seed=seed)
    for player in (0, 1, 3):
        table.pick(player)
    table.wait(17_000)
    table.hold(*FIRST_HAS_SET)
    table.call(0)
    table.wait(8_000)
    assert table.result.loser == 2


@pytest.mark.parametrize(
    ("commands", "loser"),
    [
        pytest.param([copy(3_100, 2, "failed")], None, id="failed"),
        pytest.param([], None, id="never reported"),
        pytest.param([copy(3_100, 2, "failed"), copy(3_100, None)], None, id="only the group's"),
        pytest.param([copy(3_100, 2, "failed"), slap(3_200, 2)], 1, id="excused but faster"),
        pytest.param([copy(3_100, 2, "closed"), copy(3_100, None)], 2, id="blocked"),
        pytest.param([copy(3_100, 2, "closed"), copy(3_100, None, "closed")], 2, id="no group"),
        pytest.param([copy(3_100, 2, "closed"), copy(3_100, None, "failed")], None, id="neither"),
        pytest.param([copy(3_100, 2, "closed")], None, id="the group's never reported"),
    ],
)
def test_nobody_loses_through_the_bots_fault(commands, loser):
    result = race(copy(3_100, 1), slap(3_900, 1), *commands).result
    assert result.loser == loser
    assert (result.reason, result.redeal) == (
        ("redeal", "undelivered") if loser is None else ("slowest", None)
    )


def test_behind_an_excused_racer_the_slower_of_the_others_loses():
    table = called(hands=FIRST_HAS_SET)
    table.deliver(1, 2)
    table.deliver(3, outcome="failed")
    table.slap(2, after=400)
    table.slap(1, after=100)
    table.wait(0)
    assert table.result.loser == 1
    assert [time.player for time in table.result.times if time.excused] == [3]


def test_with_no_private_chat_a_racer_is_timed_from_the_groups_copy_or_the_call():
    both = (copy(3_100, 1), slap(3_900, 1), copy(3_100, 2, "closed"), slap(4_000, 2))
    assert race(copy(3_500, None), *both).times == [(2, 500), (1, 800)]
    assert race(copy(3_500, None, "closed"), *both).times == [(1, 800), (2, 1_000)]


def test_a_copy_has_ten_seconds_to_be_reported_and_is_reported_once():
    table = called()
    assert table.deliver(1) == (Event.DELIVERED,)
    assert table.deliver(1) == table.do(Delivered(3_000, 7, 2)) == Refusal.NO_EFFECT
    assert deadline(table.game) == 13_000


def test_a_racer_must_also_shout_in_burro():
    table = Table("burro", THREE)
    assert table.shout(1) == (Event.CHANGED,)
    table.call(0)
    assert table.do(Shout(2_999, 2)) == (Event.CHANGED,)
    assert table.slap(1, after=100) == table.shout(2, after=100) == (Event.HALF_SLAPPED,)
    assert table.slap(2, after=100) == (Event.SLAPPED,)
    table.shout(1, after=100)
    assert table.times == [(2, 300), (1, 400)]


def test_a_word_typed_twice_before_the_call_stops_counting_for_that_hand():
    table = Table("burro", THREE)
    assert [table.shout(1) for _ in range(3)] == [*[(Event.CHANGED,)] * 2, Refusal.NO_EFFECT]
    table.call(0)
    assert table.shout(1, after=400) == Refusal.WORD_SPENT
    table.wait(8_000)
    table.hold(*THREE)
    table.call(0)
    assert table.shout(1, after=400) == (Event.HALF_SLAPPED,)


def test_of_two_halves_heard_out_of_order_the_later_one_is_timed():
    table = called("burro")
    table.deliver()
    table.do(Shout(3_900, 1))
    table.do(Slap(3_400, 1, 1))
    table.wait(9_000)
    assert table.times == [(1, 900), (2, None)]


def test_the_right_word_is_hand_and_shout_and_each_wrong_one_costs_half_a_second():
    table = called("burro")
    table.deliver()
    choices = table.view().cries[0].choices
    right = choices.index(0)
    assert len(set(choices)) == 3
    assert table.slap(2, after=249, cry=1, choice=(right + 1) % 3) == Refusal.WRONG_WORD
    for wrong in (1, 2):
        assert table.slap(1, after=1, cry=1, choice=(right + wrong) % 3) == (Event.WRONG_WORD,)
    table.slap(1, after=49, cry=1, choice=right)
    table.slap(2, after=600, cry=1, choice=right)
    assert table.times == [(2, 900), (1, 1_300)]
    assert [time.wrong_words for time in table.result.times] == [0, 2]


def test_a_bluff_shows_the_same_shuffled_words_and_a_slap_on_it_needs_none():
    positions = set()
    for seed in range(20):
        table = Table("burro", THREE, seed=seed)
        table.bluff(0)
        (cry,) = table.view().cries
        assert cry.choices == called("burro", seed=seed).view().cries[0].choices
        assert cry.word in cry.choices
        positions.add(cry.choices.index(0))
        table.slap(1, after=250)
        assert table.result.reason == "fooled"
    assert positions == {0, 1, 2}


def test_a_clock_gets_back_the_part_of_an_outage_that_overlaps_it_once():
    table = Table("tappo")
    table.do(Outage(40_000, since=10_000))
    assert table.do(Outage(40_000, since=10_000)) == Refusal.NO_EFFECT
    assert table.view().until == 50_000
    table = Table("tappo")
    table.do(Outage(4_000, since=-60_000))
    assert table.view().until == 24_000
    assert table.do(Outage(90_000, since=24_000)) == Refusal.NO_EFFECT


def test_an_outage_lapses_a_bluff_with_nobody_fooled():
    table = Table("tappo")
    table.bluff(0)
    table.do(Outage(63_000, since=3_500))
    assert (table.view().phase, table.view().until) == ("passing", 80_000)
    assert table.do(Slap(63_001, 1, 1, cry=1)) == Refusal.TOO_LATE


def test_a_race_cut_by_an_outage_is_run_again():
    table = called()
    table.deliver()
    table.slap(1, after=200)
    table.now = 60_000
    table.do(Outage(60_000, since=3_300))
    seen = table.view()
    assert (seen.phase, seen.shown, seen.news[-1].kind) == ("showdown", (), "rerun")
    assert table.slap(2) == Refusal.TOO_EARLY
    assert 62_500 <= deadline(table.game) <= 64_500
    table.next_deadline()
    assert [(cry.number, cry.player) for cry in table.view().cries] == [(2, 0)]
    table.deliver()
    assert table.slap(1, cry=1) == Refusal.TOO_LATE
    table.slap(2, after=300)
    table.slap(1, after=100)
    assert table.times == [(2, 300), (1, 400)]


def test_a_race_that_an_outage_does_not_overlap_stands():
    table = called()
    table.deliver()
    assert table.do(Outage(2_900, since=1_000)) != Refusal.NO_EFFECT
    assert table.do(Outage(60_000, since=11_000)) == Refusal.NO_EFFECT
    assert table.game.cry_numbers == (1,)
