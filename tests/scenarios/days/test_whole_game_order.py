"""🎯 for the whole game."""

import pytest

from bench.cost import visits
from bot.clock import MINUTE
from tests.scenarios.days.steps import (
    latest,
    order,
    order_whole_game,
    owes_a_pick,
    race,
    rings,
    sealed,
)
from tests.scenarios.party import Party


@pytest.fixture
async def party(stage):
    return await Party.gather(stage, 4, "SPOONS!").start("/new spoons async")


async def end_the_hand(party):
    await party.stage.wait(MINUTE)
    await party.stage.do(party.robots[-1].slap(party.robots[-1].hand))


async def test_one_press_on_the_first_hand_holds_for_later_ones(stage, party):
    ann, bob, *_ = party
    before = len(rings(ann.dm))
    await order_whole_game(stage, ann)
    await end_the_hand(party)
    assert "Hand 2" in latest(ann).text and "✅" in latest(ann).text
    assert len(rings(ann.dm)) == before
    assert owes_a_pick(bob) and latest(bob).button("🎯 Whole game") is None


async def test_it_outlasts_an_order_for_one_deal(stage, party):
    ann = party.robots[0]
    await end_the_hand(party)
    await order_whole_game(stage, ann)
    rank = ann.cards[0].label[0]
    await order(stage, ann, rank)
    assert f"Collecting for you: {rank}, and my best in every later hand" in latest(ann).text
    await end_the_hand(party)
    assert "Collecting for you: my best" in latest(ann).text


async def test_one_press_cancels_it(stage, party):
    ann = party.robots[0]
    await order_whole_game(stage, ann)
    await stage.do(ann.press("✖️", latest(ann)))
    await end_the_hand(party)
    assert owes_a_pick(ann) and not latest(ann).silent


async def test_it_can_be_cancelled_by_someone_who_is_only_ever_shown_calls(stage, party):
    for robot in party:
        await order_whole_game(stage, robot)
    racers = list(filter(sealed, party))
    await stage.do(racers[0].press("✖️", latest(racers[0])))
    for robot in racers:
        await race(party, robot)
    assert [robot for robot in party if owes_a_pick(robot)] == racers[:1]


async def test_a_default_game_across_four_zones_rings_at_most_eight_times_and_never_at_night(stage):
    count = await visits.play(stage, 1, visits.WHOLE_GAME)
    assert min(count.rings) >= 3 and max(count.rings) <= 8
    assert count.night_rings == [0, 0, 0, 0]


async def test_whoever_takes_the_first_button_is_done_in_eleven_visits_and_four_days(stage):
    count = await visits.play(stage, 1, visits.FIRST_BUTTON)
    assert max(count.visits) <= 11 and count.days <= 4
    assert abs(count.days - count.days_told) <= 1
