"""Standing orders."""

import pytest

from bot.clock import MINUTE
from tests.fakes.robot import CARD
from tests.scenarios.days.steps import (
    hours,
    latest,
    order,
    owes_a_pick,
    race,
    rings,
    sealed,
)
from tests.scenarios.party import Party


@pytest.fixture
async def party(stage):
    return await Party.gather(stage, 4, "SPOONS!").start("/new spoons async")


def ranks(robot):
    return [CARD.fullmatch(card.label)[1] for card in robot.cards]


async def pass_without(party, absent):
    await party.stage.do([party.pick(robot) for robot in party if robot is not absent])


async def test_an_order_picks_at_once_keeps_its_rank_and_never_rings(stage, party):
    ann = party.robots[0]
    wanted, before = ranks(ann)[-1], len(rings(ann.dm))
    await order(stage, ann, wanted)
    assert f"🎯 Collecting for you: {wanted}" in latest(ann).text
    for number in (2, 3):
        held = ranks(ann).count(wanted)
        await pass_without(party, ann)
        assert f"pass {number}" in latest(ann).text and "✅" in latest(ann).text
        assert ranks(ann).count(wanted) >= held
    assert len(rings(ann.dm)) == before


async def test_a_changed_order_changes_the_pick(stage, party):
    ann = party.robots[0]
    for wanted in sorted(set(ranks(ann))):
        await order(stage, ann, wanted)
        assert f"Collecting for you: {wanted}" in latest(ann).text
        assert "You pass" in latest(ann).text
        assert f"You pass {wanted}" not in latest(ann).text


async def test_a_cancelled_order_asks_again_at_the_next_pass(stage, party):
    ann = party.robots[0]
    await order(stage, ann)
    await stage.do(ann.press("✖️", latest(ann)))
    assert "Collecting" not in latest(ann).text
    await pass_without(party, ann)
    assert owes_a_pick(ann) and not latest(ann).silent


async def test_a_hand_first_asks_what_to_collect_and_keeps_its_cards(stage, party):
    ann = party.robots[0]
    labels = [button.label for button in latest(ann).buttons]
    kinds = [f"🎯 {rank}" for rank in dict.fromkeys(ranks(ann))]
    assert labels[:-2] == ["🎯 my best", *kinds, *(card.label for card in ann.cards)]
    assert "What will you collect?" in latest(ann).text and "is a trap" in latest(ann).text


async def test_a_pick_by_hand_overrides_the_orders_for_that_pass(stage, party):
    ann = party.robots[0]
    await order(stage, ann)
    card = next(card for card in ann.cards if f"You pass {card.label}" not in latest(ann).text)
    await stage.do(ann.pick(card))
    await pass_without(party, ann)
    assert card.label not in [held.label for held in ann.cards]
    assert "Collecting for you" in latest(ann).text


async def test_orders_call_but_never_race_and_end_with_the_deal(stage, party):
    for robot in party:
        await order(stage, robot)
    await stage.wait(MINUTE)
    *racers, asleep = filter(sealed, party)
    for robot in racers:
        await race(party, robot)
    await hours(stage, 12)
    assert party.results[0].startswith(f"💥 {asleep.name} · too slow")
    assert all(owes_a_pick(robot) and "Hand 2" in latest(robot).text for robot in party)


async def test_whoever_an_order_calls_for_is_told_so(stage, party):
    for robot in party:
        await order(stage, robot)
    (caller,) = (robot for robot in party if not sealed(robot))
    assert "called" in latest(caller).text


async def test_in_ship_an_order_is_for_a_suit(stage):
    party = await Party.gather(stage, 4).start("/new ship async")
    ann = party.robots[0]
    await order(stage, ann, "♥️")
    assert "Collecting for you: ♥️" in latest(ann).text
    assert "♥️ to" not in latest(ann).text


async def test_an_order_from_an_earlier_hand_is_refused(stage, party):
    ann = party.robots[0]
    menu = latest(ann)
    best = menu.button("🎯 my best")
    await stage.wait(MINUTE)
    await stage.do(ann.slap(ann.hand))
    receipt = await stage.do(stage.platform.press(ann.user, menu, best))
    assert receipt.text.startswith("That button is from an earlier hand.")


async def test_a_live_hand_offers_no_orders(stage):
    party = await Party.gather(stage, 3).start("/new spoons")
    assert party.robots[0].cards and party.robots[0].newest("🎯") is None
