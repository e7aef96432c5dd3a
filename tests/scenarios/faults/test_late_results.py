"""A chat that falls behind is still sent every result, in order, and then the standings."""

import re

import pytest

from adapters.contract import RetryLater
from bot.chat.delivery.budget_queue import NoBudget
from bot.chat.delivery.table_sender import TableSender
from bot.clock import MINUTE, SECOND
from tests.scenarios.live.steps import lose, stored, without_set
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage


@pytest.mark.parametrize("error", [NoBudget, RetryLater])
async def test_results_that_wait_are_not_dropped_for_later_ones(redis, monkeypatch, error):
    async with Stage(redis, "telegram") as stage:
        party = await Party.gather(stage, 4, "MERDA!").start("/new merda hands=3")
        attempt, back = TableSender.attempt, stage.clock.now() + MINUTE

        async def group_waits(sender, send, *others):
            if not send.chat.private and stage.clock.now() < back:
                return error(5 * SECOND)
            return await attempt(sender, send, *others)

        monkeypatch.setattr(TableSender, "attempt", group_waits)
        for _ in range(3):
            await lose(party, without_set(party)[0])
        assert party.results == []
        await stage.restart()
        await stage.wait(MINUTE)
        texts = "\n".join(message.text for message in party.robots[0].public)
        assert re.findall(r"End of hand (\d)|(🏁)", texts) == [
            *((hand, "") for hand in "123"),
            ("", "🏁"),
        ]
        assert (await stored(party)).unsent_results == []
