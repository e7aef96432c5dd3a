import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.commands import Outage, Tick
from core.outcomes import Event, Refusal
from core.step import deadline
from tests.core.table import FIRST_HAS_SET, HOUR, NO_SET, Table, card


def called(setup="porco async"):
    table = Table(setup, FIRST_HAS_SET)
    table.slap(0)
    return table


def bluffed(by, setup="porco async"):
    table = Table(setup, FIRST_HAS_SET)
    table.bluff(by)
    return table


def react(table, player, ms):
    table.open(player)
    return table.slap(player, after=ms)


def test_whoever_looks_last_but_reacts_fastest_does_not_lose():
    table = called()
    react(table, 1, 900)
    react(table, 2, 700)
    table.wait(11 * HOUR)
    assert table.result is None
    react(table, 3, 400)
    assert (table.times, table.result.loser) == ([(3, 400), (2, 700), (1, 900)], 1)


def test_the_word_shows_a_few_seconds_after_the_look_and_only_to_the_looker():
    table = called()
    assert table.look(1) == (Event.LOOKED,)
    due = deadline(table.game)
    assert 5_500 <= due <= 7_500
    assert table.slap(1, after=500) == Refusal.TOO_EARLY
    assert (table.look(1), deadline(table.game)) == (Refusal.ALREADY_LOOKED, due)
    assert (table.view(1).cries, table.view().waiting) == ((), (2, 3))
    table.next_deadline()
    seen = [[(cry.word, cry.racing) for cry in table.view(v).cries] for v in (0, 1, 2, None)]
    assert seen == [[(0, False)], [(0, True)], [], []]


def test_a_slap_before_looking_is_a_look_and_the_pile_takes_none():
    table = called()
    assert table.slap(1, place="group") == Refusal.NO_EFFECT
    assert (table.slap(1), table.own(1).seal) == ((Event.LOOKED,), "opening")
    assert Table("porco async").slap(1, place="group") == Refusal.NO_EFFECT
    assert Table("porco async").look(1) == Refusal.NOTHING_TO_SEE


def test_the_eight_seconds_start_at_delivery():
    table = called()
    table.reveal(1)
    table.wait(2_000)
    table.deliver(1)
    table.wait(7_999)
    assert table.own(1).seal == "open"
    assert table.slap(1, after=1) == Refusal.TOO_LATE


@pytest.mark.parametrize("seed", range(5))
def test_never_opening_within_the_fresh_clock_is_slowest_of_all(seed):
    table = Table("porco async", FIRST_HAS_SET, seed=seed)
    table.slap(0, after=5 * HOUR)
    assert table.view().until == 17 * HOUR + 3_000
    react(table, 1, 7_000)
    table.open(2)
    table.wait(12 * HOUR)
    assert (table.times, table.result.loser) == ([(1, 7_000), (2, None), (3, None)], 3)


def test_a_look_begun_in_time_may_finish_after_the_clock():
    table = called()
    react(table, 1, 900)
    react(table, 2, 700)
    table.wait(table.view().until - table.now - 1)
    react(table, 3, 400)
    assert table.result.loser == 1


def test_overdue_turns_true_at_half_the_clock():
    table = Table("porco async")
    assert deadline(table.game) == 6 * HOUR
    assert not table.view().overdue
    table.next_deadline()
    assert (table.view().overdue, deadline(table.game)) == (True, 12 * HOUR)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda table: table.deliver(3, outcome="failed"),
        lambda table: table.wait(10_000),
        lambda table: (table.deliver(3), table.do(Outage(table.now + 900, since=table.now))),
    ],
)
def test_a_spoilt_look_is_sealed_again_and_never_punished(spoil):
    patient, absent = called(), called()
    for table in (patient, absent):
        react(table, 1, 900)
        react(table, 2, 700)
        table.reveal(3)
        spoil(table)
        assert table.own(3).seal == "sealed"
    patient.wait(HOUR)
    react(patient, 3, 1_000)
    assert patient.times == [(2, 700), (1, 900), (3, 1_000)]
    absent.wait(13 * HOUR)
    assert absent.result.loser == 1


def test_a_slap_heard_before_its_delivery_is_still_timed_from_it():
    table = called()
    react(table, 1, 900)
    react(table, 2, 700)
    table.reveal(3)
    table.slap(3, after=1_000)
    table.now -= 600
    table.deliver(3)
    assert table.times == [(3, 600), (2, 700), (1, 900)]


def test_the_fastest_slap_on_a_bluff_loses_once_all_have_looked():
    table = bluffed(by=0)
    react(table, 1, 900)
    react(table, 2, 500)
    table.open(3)
    assert table.result is None
    table.wait(8_000)
    assert (table.result.reason, table.result.loser, table.result.bluffer) == ("fooled", 2, 0)


def test_a_bluff_that_fools_nobody_gives_a_fresh_clock_and_is_the_tables_only_one():
    table = Table("porco async")
    table.pick(1, "4s")
    table.bluff(0)
    table.wait(12 * HOUR)
    assert (table.view().until, table.own(1).pick) == (24 * HOUR + 3_000, card("4s"))
    assert table.bluff(2) == Refusal.BLUFF_USED


def test_a_set_calls_over_a_bluff_unseen_by_whoever_has_not_looked():
    table = bluffed(by=1)
    table.open(2)
    table.wait(HOUR)
    table.open(0)
    before = table.view(3), table.view()
    assert Event.CALLED in table.slap(0, after=150)
    assert (table.view(3), table.view()) == before
    assert [table.own(player).seal for player in (1, 2, 3)] == ["sealed"] * 3
    assert (table.view(2).cry_count, table.view(2).until) == (2, table.now + 12 * HOUR)
    for player, ms in ((3, 500), (2, 600), (1, 700)):
        react(table, player, ms)
    assert (table.result.caller, table.result.loser) == (0, 1)


def test_a_set_neither_calls_nor_loses_once_somebody_is_fooled():
    table = bluffed(by=1)
    react(table, 2, 900)
    assert react(table, 0, 300) == (Event.SLAPPED,)
    table.wait(12 * HOUR)
    assert (table.result.reason, table.result.loser) == ("fooled", 2)


MOVES = {
    "pick": lambda table, player: table.pick(player),
    "bluff": lambda table, player: table.bluff(player),
    "look": lambda table, player: table.look(player),
    "slap": lambda table, player: table.slap(player),
    "slap the cry": lambda table, player: table.slap(player, cry=1, choice=0),
    "slap the pile": lambda table, player: table.slap(player, place="group"),
    "shout": lambda table, player: table.shout(player),
    "collect": lambda table, player: table.collect(player, "best"),
    "ask": lambda table, player: table.say(player, f"{player}?"),
    "warn": lambda table, player: table.warn(player),
    "deliver": lambda table, player: table.deliver(player),
    "wait": lambda table, player: table.wait(player * 900),
    "sleep": lambda table, player: table.wait(7 * HOUR * (table.now < HOUR)),
}


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(["burro async", "merda async questions"]),
    st.lists(st.tuples(st.sampled_from(sorted(MOVES)), st.integers(1, 3)), max_size=25),
)
def test_a_call_and_a_bluff_are_the_same_until_opened(setup, moves):
    call, bluff = called(setup), bluffed(0, setup)
    opened = set()
    for name, player in moves:
        outcomes = MOVES[name](call, player), MOVES[name](bluff, player)
        assert player in opened or outcomes[0] == outcomes[1]
        if not call.game.cries or not bluff.game.cries:
            break
        opened |= {each for each in (1, 2, 3) if call.view(each).cries or bluff.view(each).cries}
        for viewer in {None, 1, 2, 3} - opened:
            assert call.view(viewer) == bluff.view(viewer)


def test_a_sealed_bluff_is_announced_as_a_call():
    assert Table("porco async").bluff(0) == (Event.CALLED,)


def test_a_standing_order_picks_at_once_and_can_be_changed_or_cancelled():
    table = Table("porco async", ("Ah Ad Ac 3s", *NO_SET[1:]))
    assert table.own(0).targets == ("A", "2", "3", "4")
    assert table.collect(0, "best") == (Event.ORDERED,)
    assert deadline(table.game) == table.now
    assert table.do(Tick(table.now)) == (Event.PICKED,)
    assert table.own(0).pick == card("3s")
    table.collect(0, "3")
    table.wait(0)
    assert table.own(0).pick.rank == "A"
    table.collect(0, None)
    for player in (1, 2, 3):
        table.pick(player)
    table.wait(HOUR)
    assert table.view().waiting == (0, 1, 2, 3)


def test_a_standing_order_calls_but_never_races_and_ends_with_the_deal():
    table = Table("porco async", FIRST_HAS_SET)
    table.collect(1, "2")
    table.wait(HOUR)
    assert table.view().phase == "passing"
    table.collect(0, "A")
    table.wait(HOUR)
    assert table.view().waiting == (1, 2, 3)
    react(table, 2, 500)
    react(table, 3, 500)
    table.wait(11 * HOUR)
    assert (table.result.caller, table.result.loser, table.own(1).order) == (0, 1, None)


def test_the_lot_chooses_among_orders_that_complete_together():
    callers = set()
    for seed in range(20):
        hands = ("Ah Ad Ac As", "2h 2d 2c 2s", "3h 3d 3c 4s", "4h 4d 4c 3s")
        table = Table("porco async", hands, seed=seed)
        table.collect(0, "best")
        table.collect(1, "best")
        table.wait(0)
        callers |= {0, 1} - set(table.view().waiting)
    assert callers == {0, 1}


def test_orders_are_for_async_games_and_name_something_in_the_deck():
    assert Table("porco").collect(0, "A") == Refusal.NO_ORDERS
    assert Table("porco async").collect(0, "7") == Refusal.BAD_ORDER
    assert Table("ship async", 3).own(0).targets == ("hearts", "diamonds", "clubs")
