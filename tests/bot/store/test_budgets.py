import asyncio

import pytest

from adapters.contract import Limit
from bot.clock import SECOND
from bot.model.messages import Urgency
from bot.store.budgets import Budgets

WHOLE_BOT, GROUP = Limit("", 30, 1000), Limit("group", 20, 60_000)
DM = Limit("dm", 3, 1000, refills=True)


@pytest.fixture
def budgets(store, clock):
    return Budgets(store, clock, enforced=True)


async def sends(budgets, limits, urgency=Urgency.CALL):
    """How many go out at once, and how long the next must wait."""
    count = 0
    while not (wait := max(await budgets.spend("chat", limits, urgency))):
        count += 1
    return count, wait


async def test_each_urgency_leaves_room_for_the_next(budgets):
    spent = [await sends(budgets, [GROUP], urgency) for urgency in sorted(Urgency)]
    assert spent == [(10, 60_000), (4, 60_000), (3, 60_000), (3, 60_000)]


async def test_a_window_frees_each_send_as_it_grows_old(budgets, clock):
    start = clock.now()
    await budgets.spend("chat", [GROUP], Urgency.CALL)
    clock.move_to(start + 10_000)
    assert await sends(budgets, [GROUP]) == (19, 50_000)
    clock.move_to(start + 60_000)
    assert await sends(budgets, [GROUP]) == (1, 10_000)


async def test_a_bucket_refills_one_send_at_a_time(budgets, clock):
    assert await sends(budgets, [DM], Urgency.GAME) == (2, 1000)
    assert await sends(budgets, [DM]) == (1, 1000)
    clock.move_to(clock.now() + 1400)
    assert await sends(budgets, [DM]) == (1, 600)
    clock.move_to(clock.now() + 30_000)
    assert await sends(budgets, [DM]) == (3, 1000)


async def test_a_send_that_one_budget_refuses_costs_no_other(budgets):
    assert await sends(budgets, [WHOLE_BOT, DM]) == (3, 1000)
    assert await sends(budgets, [WHOLE_BOT]) == (27, 1000)


async def test_sends_that_ask_together_share_a_call_and_are_served_in_order(budgets, store):
    asking = (budgets.spend("chat", [WHOLE_BOT, DM], Urgency.CALL) for _ in range(4))
    assert await asyncio.gather(*asking) == [(0, 0), (0, 0), (0, 0), (0, 1000)]
    assert len(await store.keys("tappo:receipt:*")) == 1


async def test_asking_spends_nothing(budgets):
    assert await budgets.wait("chat", [DM], Urgency.CALL) == 0
    assert await sends(budgets, [DM]) == (3, 1000)


async def test_budgets_that_are_off_never_wait(budgets, store, clock):
    await sends(budgets, [DM])
    assert await Budgets(store, clock, enforced=False).wait("chat", [DM], Urgency.SPARE) == 0


@pytest.mark.parametrize(
    ("limit", "urgency", "crowded"),
    [(WHOLE_BOT, Urgency.GAME, True), (WHOLE_BOT, Urgency.LOBBY, False), (DM, Urgency.GAME, False)],
)
async def test_the_bot_is_crowded_after_five_seconds_of_games_waiting(
    budgets, clock, limit, urgency, crowded
):
    for _ in range(5):
        assert not await budgets.crowded("chat")
        await sends(budgets, [limit], urgency)
        clock.move_to(clock.now() + 1000)
    assert await budgets.crowded("chat") == crowded
    clock.move_to(clock.now() + 15_000)
    assert not await budgets.crowded("chat")


@pytest.mark.parametrize("limit", [Limit("", 1, SECOND), Limit("chat", 1, SECOND, refills=True)])
async def test_a_send_stamped_by_a_clock_that_was_ahead_causes_no_long_wait(budgets, clock, limit):
    await budgets.spend("chat", [limit], Urgency.CALL)
    clock._now -= 3600 * SECOND
    assert await budgets.wait("chat", [limit], Urgency.CALL) == SECOND
