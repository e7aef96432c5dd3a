import asyncio

import pytest

from adapters.contract import Limit
from bot.chat.delivery.budget_queue import BudgetQueue, Need
from bot.clock import DAY, MINUTE, SECOND, VirtualClock
from bot.model.messages import Urgency
from bot.store.budgets import Budgets
from bot.tasks import BackgroundTasks

WHOLE_BOT = Limit("", 20, SECOND)


class Rig:
    def __init__(self, redis):
        self.clock = VirtualClock(DAY)
        self.tasks = BackgroundTasks(self.clock)
        self.queue = BudgetQueue(Budgets(redis, self.clock, enforced=True), self.clock, self.tasks)
        self.granted = []

    async def ask(self, name, count, urgency, **details):
        async def spend(number):
            await self.queue.spend(
                Need("chat", [WHOLE_BOT], urgency, None, MINUTE, MINUTE, **details)
            )
            self.granted.append((name, number))

        for number in range(count):
            self.tasks.spawn(spend(number))
            await self.settle()

    async def settle(self):
        while self.tasks.busy:
            await asyncio.sleep(0.001)

    async def wait(self, ms):
        end = self.clock.now() + ms
        while (alarm := self.clock.next_alarm()) is not None and alarm <= end:
            self.clock.move_to(alarm)
            await self.settle()
        self.clock.move_to(end)

    def numbers(self, name):
        return [number for whose, number in self.granted if whose == name]


@pytest.fixture
async def rig(redis):
    yield (rig := Rig(redis))
    await rig.tasks.finish(0)


async def test_sends_that_wait_go_in_the_order_in_which_they_came(rig):
    await rig.ask("reply", 40, Urgency.LOBBY)
    await rig.wait(2 * SECOND)
    assert rig.numbers("reply") == list(range(40))


async def test_a_few_replies_do_not_wait_for_games_to_have_sent_everything(rig):
    await rig.ask("hand", 100, Urgency.GAME)
    await rig.ask("reply", 5, Urgency.LOBBY, is_reply=True)
    await rig.ask("lobby", 1, Urgency.LOBBY)
    await rig.wait(2 * SECOND)
    assert (len(rig.numbers("reply")), len(rig.numbers("lobby"))) == (5, 0)


async def test_budget_that_comes_free_goes_to_games_before_a_crowd_of_replies(rig):
    await rig.ask("reply", 100, Urgency.LOBBY, is_reply=True)
    await rig.wait(2 * SECOND)
    await rig.ask("hand", 18, Urgency.GAME)
    assert (len(rig.numbers("reply")), len(rig.numbers("hand"))) == (50, 1)
    await rig.wait(SECOND)
    assert (len(rig.numbers("reply")), len(rig.numbers("hand"))) == (50, 18)


async def test_games_over_days_take_half_and_leave_the_rest(rig):
    await rig.ask("prompt", 30, Urgency.GAME, unhurried=True)
    await rig.ask("reply", 2, Urgency.LOBBY, is_reply=True)
    assert (len(rig.numbers("prompt")), len(rig.numbers("reply"))) == (10 + 2, 2)


async def test_games_over_days_go_on_while_live_ones_leave_nothing_spare(rig):
    await rig.ask("hand", 14, Urgency.GAME)
    await rig.ask("prompt", 5, Urgency.GAME, unhurried=True)
    assert rig.numbers("prompt") == [0, 1]
